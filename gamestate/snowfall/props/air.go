package props

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// calm is lighter than the night and bluer than the day, so that it shows on any sky.
var calm = render.RGB(0x98c0ff)

// Lee paints sheltered air. Its pattern repeats with every tile, so that rows join unseen.
func Lee(c *render.Canvas, area image.Rectangle, tick int) {
	const feather, depth = 4, 112
	if area.Dx() <= 2*feather || !area.Overlaps(c.Bounds()) {
		return
	}
	c.Fill(render.Rect(area.Min.X+feather, area.Min.Y, area.Dx()-2*feather, area.Dy()), calm.WithAlpha(depth))
	for i := range feather {
		color := paint.Faded(calm, depth*(i+1)/(feather+1))
		plumbLine(c, area.Min.X+i, area.Min.Y, area.Dy(), 1, color)
		plumbLine(c, area.Max.X-1-i, area.Min.Y, area.Dy(), 1, color)
	}
	// Motes that hang and barely move say that the air is still.
	sway := paint.Swing(paint.Wrap(tick, 240), 240, 1)
	for y := area.Min.Y; y+tile <= area.Max.Y; y += tile {
		for x := area.Min.X; x+tile <= area.Max.X; x += tile {
			drawMote(c, x+4, y+4+sway)
			drawMote(c, x+12, y+12-sway)
		}
	}
}

func drawMote(c *render.Canvas, x, y int) {
	c.Plot(x, y, snow.WithAlpha(130))
	for _, side := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		c.Plot(x+side.X, y+side.Y, snow.WithAlpha(45))
	}
}

// Gusts paints the long streaks of a gale over the whole picture. strength goes from 0 to 100.
func Gusts(c *render.Canvas, strength, wind, tick int) {
	const streaks, pieces, piece = 9, 12, 7
	strength = game.Clamp(strength, 0, 100)
	course := c.W + 2*pieces*piece
	for i := range streaks {
		// They fade in one after another as the gale gets up.
		alpha := min(5*(strength-7*i), 210)
		if alpha <= 0 {
			return
		}
		travel := tick*(6+i%3) + 197*i
		head := paint.Wrap(travel, course)
		y := (2*(i*4%streaks)+1)*c.H/(2*streaks) + paint.Wrap(travel/course*7, 17) - 8
		for n := range pieces {
			x := head - n*piece
			wave := paint.Swing(paint.Wrap(x+60*i, 220), 220, 3)
			if wind < 0 {
				x = c.W - x - piece
			}
			c.Fill(render.Rect(x, y+wave, piece, 1), paint.Faded(render.White, alpha*min(3*n+5, pieces-n)/pieces))
		}
	}
}
