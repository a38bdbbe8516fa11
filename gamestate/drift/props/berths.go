package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	dockFrames   = strip(2, func(calling int) *render.Canvas { return paintDock(calling == 1) })
	socketFrames = strip(2, func(filled int) *render.Canvas { return sheet()["socket"][filled].Outlined(ink) })
)

// Dock paints the berth of radius 17 to which loads are brought.
func Dock(c *render.Canvas, x, y int, calling bool, tick int) {
	if calling {
		c.Glow(x, y, 12, paint.Faded(mint, 70+paint.Swing(tick, callTicks, 30)))
	}
	dockFrames(paint.Bit(calling)).put(c, x, y)
	if calling {
		drawCall(c, x, y, 30, 5, tick)
	}
}

// Socket paints the holder of radius 12 to which one lamp is brought.
func Socket(c *render.Canvas, x, y int, filled, calling bool, tick int) {
	if filled {
		c.Glow(x, y, 19, paint.Faded(amber, 150+paint.Swing(tick, 110, 20)))
	}
	socketFrames(paint.Bit(filled)).put(c, x, y)
	switch {
	case filled:
		lampFrame(tick).put(c, x, y)
	case calling:
		c.Glow(x, y, 8, paint.Faded(mint, 130+paint.Swing(tick, callTicks, 50)))
		drawCall(c, x, y, 26, 13, tick)
	}
}

const callTicks = 60

// drawCall paints arrows of light that run in from four sides.
func drawCall(c *render.Canvas, x, y, from, to, tick int) {
	const waves = 2
	for wave := range waves {
		age := paint.Wrap(tick+wave*callTicks/waves, callTicks)
		out := from - (from-to)*age/callTicks
		color := paint.Faded(mint, 20*min(age+1, callTicks-age))
		for side := range 4 {
			direction := nthOf(side, 4)
			for thick := range 2 {
				pointX, pointY := toward(x, y, direction, out+thick)
				chevron(c, pointX, pointY, direction+game.South, 4, color)
			}
		}
	}
}

// paintDock paints a round quay of planks, with a painted kerb, four lights and four tyres.
func paintDock(calling bool) *render.Canvas {
	f, p := easel(20, 0)
	quay := ball(p, 17).Minus(ball(p, 11))
	f.Plate(quay, woodRamp, 190)
	kerb := quay.Within(ball(p, 13))
	f.Texture(quay, func(x, y int) int {
		return -50 * (game.At(x-p.X, y-p.Y).Angle().Sector(48) % 2)
	})
	f.Fill(kerb, steelRamp, 200)
	stripes := paint.Where(kerb.Bounds(), func(x, y int) bool {
		return kerb.Has(x, y) && game.At(x-p.X, y-p.Y).Angle().Sector(16)%2 == 0
	})
	f.Flat(stripes, 0x38b0a0)
	for side := range 4 {
		lightX, lightY := toward(0, 0, nthOf(side, 4), 15)
		place(f, p, sheet()["landing-light"][paint.Bit(calling)], lightX, lightY)
		tyreX, tyreY := toward(0, 0, nthOf(2*side+1, 8), 16)
		place(f, p, sheet()["fender"][0], tyreX, tyreY)
	}
	return f.Canvas()
}
