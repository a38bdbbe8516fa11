package props

import (
	"upright/gamestate/game"
	"upright/render"
)

// Whirlpool paints a funnel that pulls from as far as reach, and its eye, which wrecks a ship.
func Whirlpool(c *render.Canvas, x, y, eye, reach, tick int) {
	const arms, lapTicks = 5, 150
	c.Glow(x, y, reach, frostRamp.Color(1).WithAlpha(230))
	c.Glow(x, y, 2*reach/3, ink)
	dashedRing(c, x, y, reach, game.Angle(60*tick), mint.WithAlpha(170))
	for arm := range arms {
		for out := reach - 2; out > eye; out-- {
			// The arms wind tighter, and grow brighter, on the way in.
			inward := reach - out
			head := nthOf(arm, arms) + nthOf(tick%lapTicks, lapTicks) + game.Angle(inward*(300+12*inward))
			swirl(c, x, y, out, head, 1, 9, 50+150*inward/(reach-eye))
		}
	}
	c.Disc(x, y, eye, ink)
	c.Disc(x, y, eye-3, render.Black)
	c.Ring(x, y, eye-1, dangerRamp.Color(1))
	c.Ring(x, y, eye, coral)
	dashedRing(c, x, y, eye+1, nthOf(tick%lapTicks, lapTicks/3), dangerRamp.Color(4))
}
