package drift

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// paintSide paints the lighthouse and the tug on the left, and the Magpie on the right.
func paintSide(c *render.Canvas, right bool) {
	size := game.Clamp(c.W*2/3+14, 54, 135) // percent
	x := c.W / 2
	if right {
		x -= size*16/100 - 6
		paintDusk(c, x, 116, 230)
		drawBeams(c, image.Pt(x, 116), 630)
		body := paint.Pen{X: x, Y: 116, Percent: size}
		farX, farY := body.Pixel(10, -20)
		nearX, nearY := body.Pixel(17, -9)
		paint.Cut(paintPinion, 90, paint.Pen{Degrees: -4, Percent: size * 8 / 10}).Veiled(duskRamp.Color(1), 130).Draw(c, farX, farY)
		paint.Cut(paintThief, 92, body).Draw(c, x, body.Y)
		paint.Cut(paintPinion, 90, paint.Pen{Degrees: 20, Percent: size * 9 / 10}).Draw(c, nearX, nearY)
		c.Put(paint.Halo(size/5, lampRamp.Color(4).WithAlpha(220)), x-3, body.Y)
	} else {
		tower := paint.Pen{X: x - c.W/8, Y: 156, Percent: min(size+40, 115)}
		lampX, lampY := tower.Pixel(0, galleryY-10)
		paintDusk(c, lampX, lampY+20, 230)
		for spread := 12; spread <= 24; spread += 12 {
			c.Polygon(render.RGB(beamColor).WithAlpha(70), lampX, lampY, lampX+200, lampY+20-spread, lampX+200, lampY+20+spread)
			c.Polygon(render.RGB(beamColor).WithAlpha(70), lampX, lampY, lampX-200, lampY-20-spread, lampX-200, lampY-20+spread)
		}
		paint.Cut(lighthouse(false), 126, tower).Draw(c, tower.X, tower.Y)
		tug := paint.Pen{X: x + c.W/12, Y: 280, Degrees: -12}
		if c.W < 150 {
			tug.Percent = size * 3 / 4
		}
		drawFlame(c, tug, 40)
		paint.Cut(paintTugboat, 68, tug).Draw(c, tug.X, tug.Y)
	}
	for i, rock := range [...][3]int{{88, 206, 34}, {14, 330, 80}, {70, 344, 50}} { // percent of the width, y and size
		paint.Cut(paintBoulder, 24, paint.Pen{Percent: rock[2], Degrees: 110 * i}).Draw(c, rock[0]*c.W/100, rock[1])
	}
	paint.Trim(c, right, duskRamp.Color(0), redRamp.Color(3), whiteRamp.Color(4))
}
