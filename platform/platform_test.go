package platform

import (
	"bytes"
	"cmp"
	"image/png"
	"os"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/veandco/go-sdl2/mix"

	"upright/assets"
	"upright/internal/host"
	"upright/internal/synth"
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

// openTestSpeaker has the long sounds "a" to "z" in the bank "test", and a broken one.
func openTestSpeaker(t *testing.T) (s *speaker, warnings *[]string) {
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	files := fstest.MapFS{"sfx/test/broken.wav": {Data: []byte("RIFF")}}
	long := synth.WAV(make([]float64, 20*synth.Rate))
	for name := 'a'; name <= 'z'; name++ {
		files["sfx/test/"+string(name)+".wav"] = &fstest.MapFile{Data: long}
	}
	warnings = new([]string)
	opened, err := SDL{}.OpenSpeaker(host.SpeakerOptions{Files: files, Warn: func(m string) { *warnings = append(*warnings, m) }})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(opened.Close)
	return opened.(*speaker), warnings
}

// sounding lists what is playing and not fading out.
func sounding(s *speaker) (names string) {
	for name := 'a'; name <= 'z'; name++ {
		for channel := range voiceCount {
			if mix.Playing(channel) != 0 && mix.FadingChannel(channel) != mix.FADING_OUT &&
				mix.GetChunk(channel) == s.banks["test"][string(name)] {
				names += string(name)
			}
		}
	}
	return names
}

func testSound(name rune) host.Sound { return host.Sound{Bank: "test", Name: string(name)} }

func TestLoopsFollowWhatIsAskedFor(t *testing.T) {
	s, _ := openTestSpeaker(t)
	s.Play(testSound('z'), 0)
	for _, step := range []struct {
		loops [4]host.Sound
		heard string
	}{
		{[4]host.Sound{testSound('a'), testSound('b')}, "abz"},
		{[4]host.Sound{testSound('b'), testSound('c')}, "bcz"},
		{[4]host.Sound{}, "z"},
	} {
		s.Sustain(host.Ambience{Loops: step.loops})
		if sounding(s) != step.heard {
			t.Errorf("heard %q, want %q", sounding(s), step.heard)
		}
	}
	s.Hush()
	if sounding(s) != "" {
		t.Errorf("heard %q after a hush", sounding(s))
	}
}

func TestImportantSoundWinsAVoice(t *testing.T) {
	s, _ := openTestSpeaker(t)
	for i := range rune(voiceCount) {
		s.Play(testSound('a'+i), 1)
	}
	s.Play(testSound('y'), 0)
	s.Play(testSound('z'), 2)
	if heard := sounding(s); heard != "bcdefghijklmnopz" {
		t.Errorf("heard %q", heard)
	}
}

func TestBrokenSoundIsOneWarning(t *testing.T) {
	s, warnings := openTestSpeaker(t)
	for range 3 {
		s.Play(host.Sound{Bank: "test", Name: "broken"}, 0)
		s.Play(testSound('a'), 0)
	}
	if len(*warnings) != 1 || sounding(s) != "a" {
		t.Errorf("warnings %q, heard %q", *warnings, sounding(s))
	}
}

func TestMixerAsksForSmallBuffers(t *testing.T) {
	openTestSpeaker(t)
	sizes := make(chan int, 1)
	mix.SetPostMix(func(buffer []uint8) {
		select {
		case sizes <- len(buffer):
		default:
		}
	})
	if samples := <-sizes / 4; samples > 512 {
		t.Errorf("the buffer is %d samples", samples)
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
