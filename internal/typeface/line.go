package typeface

import (
	"image"
	"math"
	"strings"

	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"upright/render"
)

// overhang is the room round a line for marks and tails.
const overhang = 4

// Line implements render.Shaper.
func (f *Face) Line(text string) *render.Canvas {
	line := f.lines.values[text]
	if line == nil {
		line = f.drawLine(text)
		f.lines.put(strings.Clone(text), line, len(line.Bytes()))
	}
	return line
}

func (f *Face) drawLine(text string) *render.Canvas {
	line := render.NewCanvas(f.Advance(text)+2*overhang, lineHeight+2*overhang)
	outlines := vector.NewRasterizer(line.W, line.H)
	x := overhang
	for _, p := range f.orderedPieces(text) {
		if p.word != nil {
			p.word.trace(outlines, fixed.P(x, overhang+baseline))
		} else {
			ink(line, f.Glyph(p.char), image.Pt(x, overhang))
		}
		x += p.advance
	}
	coverage := image.NewAlpha(line.Bounds())
	outlines.Draw(coverage, coverage.Rect, image.Opaque, image.Point{})
	for i, covered := range coverage.Pix {
		line.Pix[i] = render.White.WithAlpha(max(line.Pix[i].Alpha(), embolden(covered)))
	}
	return line
}

// ink copies a glyph, since blending would lose its soft edges.
func ink(line, glyph *render.Canvas, at image.Point) {
	for y := range glyph.H {
		copy(line.Row(at.Y + y)[at.X:], glyph.Row(y))
	}
}

// embolden brings a regular weight, which nothing has fitted to the pixels, up to that of the built-in font.
func embolden(coverage uint8) uint8 {
	return uint8(255 * math.Pow(float64(coverage)/255, 0.7))
}
