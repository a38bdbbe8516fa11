package render

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// These tests hold each fast way of drawing to the same drawing done with Plot.

func anyColor(t *rapid.T) Color {
	alpha := rapid.OneOf(rapid.SampledFrom([]uint8{0, 255}), rapid.Uint8()).Draw(t, "alpha")
	return Color(rapid.Uint32().Draw(t, "color")).WithAlpha(alpha)
}

// anyCanvas repeats its pixels, so that it has runs.
func anyCanvas(t *rapid.T) *Canvas {
	c := NewCanvas(rapid.IntRange(0, 40).Draw(t, "w"), rapid.IntRange(0, 5).Draw(t, "h"))
	for rest := c.Pix; len(rest) > 0; {
		n := min(rapid.IntRange(1, 20).Draw(t, "run"), len(rest))
		copy(rest, slices.Repeat([]Color{anyColor(t)}, n))
		rest = rest[n:]
	}
	return c
}

func anyPlace(t *rapid.T) image.Point {
	return image.Pt(rapid.IntRange(-10, 45).Draw(t, "x"), rapid.IntRange(-3, 7).Draw(t, "y"))
}

// expectPlotted fails unless draw does what plotting each pixel of a rectangle would.
func expectPlotted(t *rapid.T, r image.Rectangle, paint func(x, y int) Color, draw func(*Canvas)) {
	got := anyCanvas(t)
	want := &Canvas{W: got.W, H: got.H, Pix: slices.Clone(got.Pix)}
	for y := range r.Dy() {
		for x := range r.Dx() {
			want.Plot(r.Min.X+x, r.Min.Y+y, paint(x, y))
		}
	}
	draw(got)
	if !slices.Equal(got.Pix, want.Pix) {
		t.Fatalf("got %x, want %x", got.Pix, want.Pix)
	}
}

func TestFillPlotsEachPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, paint := image.Rectangle{Min: anyPlace(t), Max: anyPlace(t)}, anyColor(t)
		expectPlotted(t, r, func(_, _ int) Color { return paint }, func(c *Canvas) { c.Fill(r, paint) })
	})
}

func TestGradientPlotsEachPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, top, bottom := image.Rectangle{Min: anyPlace(t), Max: anyPlace(t)}, anyColor(t), anyColor(t)
		shade := func(_, y int) Color { return top.Mix(bottom, uint8(255*y/max(r.Dy()-1, 1))) }
		expectPlotted(t, r, shade, func(c *Canvas) { c.Gradient(r, top, bottom) })
	})
}

func TestBlitAndBlitLayerPlotEachPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sprite, at := anyCanvas(t), anyPlace(t)
		r := sprite.Bounds().Add(at)
		expectPlotted(t, r, sprite.At, func(c *Canvas) { c.Blit(sprite, at.X, at.Y) })
		expectPlotted(t, r, sprite.At, func(c *Canvas) { c.BlitLayer(NewLayer(sprite), at.X, at.Y) })
	})
}

func TestStampPlotsEachPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sprite, at, paint := anyCanvas(t), anyPlace(t), anyColor(t)
		scale := rapid.IntRange(1, 3).Draw(t, "scale")
		ink := func(x, y int) Color {
			return paint.WithAlpha(uint8(int(sprite.At(x/scale, y/scale).Alpha()) * int(paint.Alpha()) / 255))
		}
		r := Rect(at.X, at.Y, sprite.W*scale, sprite.H*scale)
		expectPlotted(t, r, ink, func(c *Canvas) { c.Stamp(sprite, at.X, at.Y, scale, paint) })
	})
}
