package props

import (
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	rockTicks = 30
	buoyLean  = 4 // poses to each side of upright
)

var buoyFrames = frames(2, 2*buoyLean+1, func(lit, lean int) *render.Canvas {
	return turned(sheet()["buoy"][lit], 9*(lean-buoyLean))
})

// Buoy paints a springy bumper of radius 7, which beckons until it is lit.
// It rocks while sinceBump goes from 0 to 30.
func Buoy(c *render.Canvas, x, y int, lit bool, sinceBump, tick int) {
	lean := 0
	if sinceBump >= 0 && sinceBump < rockTicks {
		lean = paint.Swing(sinceBump+3, 18, buoyLean-buoyLean*sinceBump/rockTicks)
		c.Ring(x, y, 9+sinceBump/3, paint.Faded(foam, 6*(rockTicks-sinceBump)))
	}
	if lit {
		c.Glow(x+lean/2, y-4, 14, paint.Faded(amber, 130+paint.Swing(tick, 100, 24)))
	} else {
		swell := paint.Swing(tick, 70, 60)
		c.Ring(x, y, 11+(swell+60)/41, paint.Faded(amber, 170-swell))
	}
	buoyFrames(paint.Bit(lit), buoyLean+lean).put(c, x, y)
	if lit && lean == 0 {
		paint.Sparkle(c, x, y-4, 6+paint.Swing(tick, 100, 1), fireRamp.Color(4))
	}
}
