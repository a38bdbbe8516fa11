package invaders

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// paintSide paints the invasion coming down past the moon on the left, and the chomper over the cannon on the right.
func paintSide(c *render.Canvas, right bool) {
	size := game.Clamp(c.W*3/4+10, 55, 140) // percent
	x, horizon := c.W/2, c.H*3/4
	land := paint.NewFigure(c.W, c.H)
	paintPlain(land, c.W, c.H, horizon)
	if right {
		paintNight(c, x, horizon+190, 200)
		drawSearchlights(c, image.Pt(x, horizon), 140)
		far := paint.Cut(flapper(10), 58, paint.Pen{Percent: 30, Degrees: -12}).Veiled(skyRamp.Color(4), 170)
		for i := range c.W / 50 {
			far.Draw(c, 24+52*i, 226-i*i*4+i%2*14)
		}
		paintCrag(land, paint.Pen{X: x, Y: c.H - 52})
		c.Blit(land.Dithered(), 0, 0)
		paint.Cut(gun(70), 72, paint.Pen{Percent: min(size+15, 100), Flip: true}).Draw(c, x, c.H-52)
		paint.Cut(paintSaucer, 32, paint.Pen{Percent: min(size, 90), Degrees: 12}).Draw(c, x+c.W/3-18, 20)
		paint.Cut(paintChomperJaw, 72, paint.Pen{Percent: size * 9 / 10, Degrees: -8}).Draw(c, x-2, 100)
		paint.Cut(paintChomperHead, 60, paint.Pen{Percent: size * 9 / 10, Degrees: -8}).Draw(c, x-2, 96)
	} else {
		paintMoonlitSky(c, x-c.W/8, 104, min(40+c.W/4, 96))
		paintShelter(land, paint.Pen{X: x + c.W/5, Y: horizon + 16, Percent: 70})
		paintShelter(land, paint.Pen{X: x - c.W/8, Y: horizon + 56, Percent: 110, Flip: true})
		c.Blit(land.Dithered(), 0, 0)
		paint.Cut(flapper(16), 58, paint.Pen{Percent: size * 2 / 3, Degrees: -14}).Draw(c, x+c.W/4-16, 226)
		paint.Cut(flapper(0), 58, paint.Pen{Percent: min(size, 110), Degrees: 10}).Draw(c, x+c.W/4-22, 42)
		paint.Cut(peeper(3, 0), 44, paint.Pen{Percent: size + 20, Degrees: -10, Flip: true}).Draw(c, x-c.W/10+4, 122)
	}
	paint.Trim(c, right, skyRamp.Color(1), phosphorRamp.Color(1), amberRamp.Color(2))
}
