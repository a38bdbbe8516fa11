package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// paintSide paints the lighthouse and the tug on the left, and the Magpie on the right.
func paintSide(c *render.Canvas, right bool) {
	size := game.Clamp(c.W*2/3+14, 54, 135) // percent
	x := c.W / 2
	if right {
		x -= size * 16 / 100
		paintDusk(c, x, 116, 230)
		body := paint.Pen{X: x, Y: 116, Percent: size}
		farX, farY := body.Pixel(4, -18)
		nearX, nearY := body.Pixel(17, -9)
		paint.Cut(paintPinion, 90, paint.Pen{Degrees: -22, Percent: size * 8 / 10}).Veiled(duskRamp.Color(2), 100).Draw(c, farX, farY)
		paint.Cut(paintThief, 92, body).Draw(c, x, body.Y)
		paint.Cut(paintPinion, 90, paint.Pen{Degrees: 6, Percent: size * 9 / 10}).Draw(c, nearX, nearY)
		c.Put(paint.Halo(size*3/10, lampRamp.Color(3).WithAlpha(170)), x-3, body.Y)
	} else {
		tower := paint.Pen{X: x - c.W/8, Y: 156, Percent: min(size+40, 115)}
		lampX, lampY := tower.Pixel(0, galleryY-10)
		paintDusk(c, lampX, lampY+20, 230)
		for spread := 12; spread <= 24; spread += 12 {
			c.Polygon(lampRamp.Color(3).WithAlpha(50), lampX, lampY, lampX+200, lampY+20-spread, lampX+200, lampY+20+spread)
			c.Polygon(lampRamp.Color(3).WithAlpha(50), lampX, lampY, lampX-200, lampY-20-spread, lampX-200, lampY-20+spread)
		}
		paint.Cut(func(f *paint.Figure, p paint.Pen) { paintFarthingRock(f, p, false) }, 126, tower).Draw(c, tower.X, tower.Y)
		tug := paint.Pen{Degrees: -12}
		if c.W < 130 {
			tug.Percent = size * 3 / 4
		}
		paint.Cut(paintTugboat, 68, tug).Draw(c, x, 280)
	}
	random := game.Rand(x)
	for i := range 2 + c.W/70 {
		paint.Cut(paintBoulder, 24, paint.Pen{Percent: 30 + 14*i, Degrees: 110 * i}).Draw(c, random.Below(c.W), 336-i%2*120+3*i)
	}
	paint.Trim(c, right, duskRamp.Color(0), redRamp.Color(3), whiteRamp.Color(4))
}
