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
		c.Glow(x, y, 12, faded(mint, 70+paint.Swing(tick, callTicks, 30)))
	}
	dockFrames(indexOf(calling)).put(c, x, y)
	if calling {
		drawCall(c, x, y, 0, 30, 6, tick)
	}
}

// Socket paints the holder of radius 12 to which one lamp is brought.
func Socket(c *render.Canvas, x, y int, filled, calling bool, tick int) {
	if filled {
		c.Glow(x, y, 19, faded(amber, 150+paint.Swing(tick, 110, 20)))
	}
	socketFrames(indexOf(filled)).put(c, x, y)
	switch {
	case filled:
		lampFrame(tick).put(c, x, y)
	case calling:
		c.Glow(x, y, 8, faded(mint, 130+paint.Swing(tick, callTicks, 50)))
		drawCall(c, x, y, 0, 26, 13, tick)
	}
}

const callTicks = 60

// drawCall paints arrows of light that run in from four sides.
func drawCall(c *render.Canvas, x, y int, turn game.Angle, from, to, tick int) {
	const waves = 2
	for wave := range waves {
		age := paint.Wrap(tick+wave*callTicks/waves, callTicks)
		out := from - (from-to)*age/callTicks
		color := faded(mint, 20*min(age+1, callTicks-age))
		for side := range 4 {
			direction := turn + nthOf(side, 4)
			for thick := range 2 {
				pointX, pointY := toward(x, y, direction, out+thick)
				chevron(c, pointX, pointY, direction+game.South, 4, color)
			}
		}
	}
}

// paintDock paints a ring of planks, with a slipway on each side and tyres between.
func paintDock(calling bool) *render.Canvas {
	f, p := easel(20, 0)
	ring := ball(p, 17).Minus(ball(p, 11))
	slipways := paint.Where(ring.Bounds(), func(x, y int) bool {
		return game.Abs(x-p.X) < 4 || game.Abs(y-p.Y) < 4
	})
	f.Fill(ball(p, 15).Minus(ball(p, 13)), ironRamp, 90)
	quay := ring.Minus(slipways)
	f.Plate(quay, woodRamp, 170)
	f.Texture(quay, func(x, y int) int {
		if game.At(x-p.X, y-p.Y).Angle().Sector(56)%2 == 0 {
			return -45
		}
		return 0
	})
	f.Fill(quay.Within(ball(p, 12)), steelRamp, 170)
	lantern := sheet()["landing-light"][indexOf(calling)]
	for _, across := range [...]int{-1, 1} {
		for _, down := range [...]int{-1, 1} {
			place(f, p, sheet()["fender"][0], 11*across, 11*down)
			place(f, p, lantern, 5*across, 14*down)
			place(f, p, lantern, 14*across, 5*down)
		}
	}
	return f.Canvas()
}
