package render

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestDrawingClipsAndBlends(t *testing.T) {
	sprite := MustParseSheet("color r ff0000\n= dot\nr.\n#r\n")["dot"][0]
	c := NewCanvas(2, 2)
	c.Clear(Black)
	c.Blit(sprite, -1, -1)
	c.Stamp(sprite, 1, 1, 3, RGB(0x00ff00))
	c.Fill(Rect(1, -5, 9, 6), White.WithAlpha(128))
	c.Plot(2, 0, White)
	if want := []Color{RGB(0xff0000), RGB(0x808080), Black, RGB(0x00ff00)}; !slices.Equal(c.Pix, want) {
		t.Errorf("got %x, want %x", c.Pix, want)
	}
}

func TestSheetErrorsNameTheLine(t *testing.T) {
	for _, bad := range []string{
		"= a\n##\n###", "= a\n# #\n#", "= a\n#\nx", "; note\n\n##", "= a\n#\n= a", "\n\ncolor x red",
	} {
		if _, err := ParseSheet(bad); err == nil || !strings.Contains(err.Error(), "line 3") {
			t.Errorf("%q: error %v", bad, err)
		}
	}
}

func TestWrapFitsAndLosesNothing(t *testing.T) {
	pen := Pen{Face: NewSheetFace(MustParseSheet("= ?a\n### #\n"), 2)}
	rapid.Check(t, func(t *rapid.T) {
		text, width := rapid.StringMatching(`[aé ]{0,60}`).Draw(t, "text"), rapid.IntRange(4, 50).Draw(t, "width")
		lines := pen.Wrap(text, width)
		for _, line := range lines {
			if pen.Width(line) > width {
				t.Fatalf("%q is too wide", line)
			}
		}
		if squeeze := strings.NewReplacer(" ", "").Replace; squeeze(strings.Join(lines, "")) != squeeze(text) {
			t.Fatalf("got %q", lines)
		}
	})
}

func TestFitKeepsTheShape(t *testing.T) {
	wide, tall := Tube{W: 320, H: 240}, Tube{W: 224, H: 256, Sideways: true}
	for _, c := range []struct {
		tube     Tube
		rotation int
		want     image.Rectangle
	}{
		{wide, 0, Rect(240, 0, 1440, 1080)}, {tall, 0, Rect(555, 0, 810, 1080)},
		{wide, 90, Rect(555, 0, 810, 1080)}, {tall, 270, Rect(240, 0, 1440, 1080)},
	} {
		if got := Fit(c.tube, image.Pt(1920, 1080), Mount{Rotation: c.rotation}).Rect; got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestPointerFindsThePixelThatIsShownThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tube := Tube{W: 224, H: 256, Sideways: rapid.Bool().Draw(t, "sideways")}
		screen := image.Pt(rapid.IntRange(800, 4000).Draw(t, "w"), rapid.IntRange(800, 4000).Draw(t, "h"))
		v := Fit(tube, screen, Mount{Rotation: 90 * rapid.IntRange(0, 3).Draw(t, "turns")})
		pixel := image.Pt(rapid.IntRange(0, 223).Draw(t, "x"), rapid.IntRange(0, 255).Draw(t, "y"))
		x, y := v.ToScreen((float64(pixel.X)+0.5)/224, (float64(pixel.Y)+0.5)/256)
		if got := v.ToCanvas(image.Pt(int(x), int(y))); got != pixel {
			t.Fatalf("got %v", got)
		}
	})
}

func TestPointerFollowsRotationMarginsAndCurvature(t *testing.T) {
	tube := Tube{W: 320, H: 240}
	for _, rotation := range []int{0, 90, 180, 270} {
		v := Fit(tube, image.Pt(1920, 1440), Mount{Rotation: rotation, Margin: image.Pt(5, 3)})
		v.Bend = 0.05
		for _, at := range []image.Point{{0, 0}, {319, 0}, {5, 230}, {160, 120}, {300, 239}} {
			x, y := v.ToScreen((float64(at.X)+0.5)/320, (float64(at.Y)+0.5)/240)
			if got := v.ToCanvas(image.Pt(int(x), int(y))); got != at {
				t.Errorf("at %d degrees, %v comes back as %v", rotation, at, got)
			}
		}
	}
}

func TestCompositeScreenIsFilledInsideItsMargins(t *testing.T) {
	v := Fit(Tube{W: 320, H: 240}, image.Pt(720, 240), Mount{Aspect: 4.0 / 3, Margin: image.Pt(5, 5)})
	if v.Rect != image.Rect(36, 12, 684, 228) {
		t.Errorf("the picture is at %v", v.Rect)
	}
}

func TestShadeGoesFromOneOpacityToTheOther(t *testing.T) {
	c := NewCanvas(1, 3)
	c.Clear(White)
	c.Shade(c.Bounds(), Black, 0, 255)
	if _, middle, _, _ := c.At(0, 1).Channels(); c.At(0, 0) != White || middle < 120 || middle > 135 || c.At(0, 2) != Black {
		t.Errorf("it paints %x", c.Pix)
	}
}
