package props

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// sprite is a finished frame, kept as runs of pixels because those are quickest to draw.
type sprite struct {
	bounds image.Rectangle // about the thing's origin
	layer  *render.Layer
}

func (s *sprite) put(c *render.Canvas, x, y int) {
	place := s.bounds.Add(image.Pt(x, y))
	if place.Overlaps(c.Bounds()) {
		c.BlitLayer(s.layer, place.Min.X, place.Min.Y)
	}
}

// putBetween is put for only the canvas's rows from top up to bottom.
func (s *sprite) putBetween(c *render.Canvas, x, y, top, bottom int) {
	top, bottom = max(top, 0), min(bottom, c.H)
	if top < bottom {
		band := render.Canvas{W: c.W, H: bottom - top, Pix: c.Pix[top*c.W : bottom*c.W]}
		s.put(&band, x, y-top)
	}
}

// frames is paint.Frames for cutouts, which it keeps as sprites.
func frames(rows, columns int, picture func(row, column int) paint.Cutout) func(row, column int) *sprite {
	return paint.Frames(rows, columns, func(row, column int) *sprite {
		cut := picture(row, column)
		return &sprite{render.Rect(cut.X, cut.Y, cut.Picture.W, cut.Picture.H), render.NewLayer(cut.Picture)}
	})
}

// strip is frames for a single row.
func strip(count int, picture func(i int) paint.Cutout) func(i int) *sprite {
	table := frames(1, count, func(_, i int) paint.Cutout { return picture(i) })
	return func(i int) *sprite { return table(0, i) }
}

// still is frames for a thing that has only one.
func still(picture func() paint.Cutout) func() *sprite {
	table := frames(1, 1, func(_, _ int) paint.Cutout { return picture() })
	return func() *sprite { return table(0, 0) }
}

// cycle picks one of count frames, each of which lasts so many ticks.
func cycle(tick, ticksEach, count int) int { return paint.Wrap(tick/ticksEach, count) }
