package scenery

import (
	"upright/gamestate/internal/paint"
	"upright/render"
)

// smoke adds a plume that rises from a point and leans to the right.
func (s *stage) smoke(x, y, rise, girth int, color render.Color) {
	const puffs, life = 14, 560
	s.move(func(c *render.Canvas, tick int) {
		for i := range puffs {
			age := paint.Wrap(tick+i*life/puffs+7*x, life)
			up := rise * age / life
			lean := up*up/(2*rise) + paint.Swing(age+97*i, 400, girth*age/life)/2
			thickness := min(20*age, life-age) * int(color.Alpha()) / life
			radius := 1 + girth/4 + girth*age/life*(3+i%3)/5
			c.Oval(x+lean, y-up, radius+radius/3, radius, color.WithAlpha(uint8(thickness)))
		}
	})
}

// dangle adds something that hangs from a point and sways, the more the lower down.
// It is drawn downwards from its origin, within 20 pixels of it on each side.
func (s *stage) dangle(x, y, length int, distance uint8, drawing paint.Drawing) {
	const half = 20
	f := paint.NewFigure(2*half, length)
	drawing(f, at(half, 0, 100))
	picture := paint.Veil(f.Canvas(), s.haze, distance)
	const sliceRows = 6
	var strips []*render.Layer
	for top := 0; top < length; top += sliceRows {
		rows := min(sliceRows, length-top)
		strips = append(strips, render.NewLayer(&render.Canvas{W: picture.W, H: rows, Pix: picture.Pix[top*picture.W:][:rows*picture.W]}))
	}
	s.move(func(c *render.Canvas, tick int) {
		for i, strip := range strips {
			down := i * sliceRows
			c.BlitLayer(strip, x-half+paint.Swing(tick+3*x+900-down, 420+length, down/20), y+down)
		}
	})
}

// specks adds fine things that drift through the whole picture.
func (s *stage) specks(specks paint.Specks, color render.Color) {
	specks.Bottom = height
	s.move(func(c *render.Canvas, tick int) { specks.Draw(c, color, tick) })
}
