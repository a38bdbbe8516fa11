package platform

import (
	"bytes"
	"cmp"
	"image/png"
	"os"
	"runtime"
	"slices"
	"testing"

	"upright/assets"
	"upright/internal/host"
	"upright/render"
)

func TestFontsMatchTheirDrawings(t *testing.T) {
	text, bold := assets.SourceFaces()
	for _, font := range []struct {
		file  []byte
		drawn render.SheetFace
	}{{assets.TextFont, text}, {assets.BoldFont, bold}} {
		face, err := SDL{}.LoadFace(slices.Clone(font.file), font.drawn.Height())
		if err != nil {
			t.Fatal(err)
		}
		runtime.GC() // the face must have kept its file
		if face.Height() != font.drawn.Height() {
			t.Errorf("a line is %d high, and is drawn %d high", face.Height(), font.drawn.Height())
		}
		sameInk := func(a, b render.Color) bool { return a.Alpha() == b.Alpha() }
		for r, drawn := range font.drawn {
			if got := face.Glyph(r); got.W != drawn.W || !slices.EqualFunc(got.Pix, drawn.Pix, sameInk) {
				t.Errorf("%q differs from its drawing: run make assets", r)
			}
		}
		if face.Glyph('語').W == 0 || face.Glyph(0) == nil {
			t.Error("a missing character has no stand-in")
		}
	}
}

func TestLoadPicture(t *testing.T) {
	drawn := &render.Canvas{W: 3, H: 1, Pix: []render.Color{render.RGB(0xff0000), render.RGBA(0, 1, 2, 128), render.White}}
	var file bytes.Buffer
	if err := png.Encode(&file, drawn.Image()); err != nil {
		t.Fatal(err)
	}
	if got, err := (SDL{}).LoadPicture(file.Bytes()); err != nil || !slices.Equal(got.Pix, drawn.Pix) {
		t.Errorf("got %v, error %v", got, err)
	}
	for _, bad := range []string{"", "not a picture"} {
		if _, err := (SDL{}).LoadPicture([]byte(bad)); err == nil {
			t.Errorf("%q loaded", bad)
		}
	}
}

func TestPiSoundCardsAreOpenedThroughALSAsConversion(t *testing.T) {
	const cards = " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n                      bcm2835 Headphones\n 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n"
	outputs := alsaOutputs(cards)
	if len(outputs) != 2 || outputs[1] != (host.SoundOutput{ID: "sysdefault:CARD=vc4hdmi0", Name: "HDMI 0"}) {
		t.Fatalf("the outputs are %v", outputs)
	}
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	t.Setenv("AUDIODEV", "")
	for _, output := range []string{outputs[1].ID, ""} {
		opened, err := SDL{}.OpenSpeaker(host.SpeakerOptions{Output: output})
		if err != nil || os.Getenv("AUDIODEV") != cmp.Or(output, usualAudioDevice) {
			t.Fatalf("AUDIODEV is %q, and the error %v", os.Getenv("AUDIODEV"), err)
		}
		opened.Close()
	}
}
