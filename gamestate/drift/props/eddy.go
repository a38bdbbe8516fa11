package props

import (
	"upright/gamestate/game"
	"upright/render"
)

// radian is the turn that moves a point by its own distance from the middle.
const radian = 10430

// Eddy paints a round current, which goes clockwise if spin is 1 and the other way if it is -1.
func Eddy(c *render.Canvas, x, y, radius, spin, tick int) {
	const arms = 3
	spin = game.Clamp(spin, -1, 1)
	random := game.Rand(radius)
	for out := 7; out < radius-3; out += 5 {
		speed := radian / (out + 14)
		start := random.Angle()
		for arm := range arms {
			head := start + nthOf(arm, arms) + game.Angle(spin*tick)*game.Angle(speed)
			swirl(c, x, y, out, head, spin, min(8+out/2, 26, 3*(radius-out)), 80+random.Below(60))
		}
	}
	turn := game.Angle(spin*tick) * game.Angle(radian/max(radius, 1))
	dottedRing(c, x, y, radius, turn, foam.WithAlpha(80))
	for i := range 5 {
		around := turn + nthOf(i, 5)
		for behind := range 2 {
			pointX, pointY := toward(x, y, around, radius*3/4)
			direction := around + game.Degrees(90*spin)
			pointX, pointY = toward(pointX, pointY, direction, -behind)
			chevron(c, pointX, pointY, direction, 6, faded(foam, 110-40*behind))
		}
	}
}

// swirl paints a curved streak whose tail trails outward, so that together they make a spiral.
func swirl(c *render.Canvas, x, y, out int, head game.Angle, spin, length, alpha int) {
	at := head.Times(game.Px(out))
	step := game.Fixed(-spin * 4096 / out) // a pixel's worth of turn, in 4096ths
	fade := alpha / length
	for range length {
		c.Plot(x+at.X.Int(), y+at.Y.Int(), foam.WithAlpha(uint8(alpha)))
		outward := game.Abs(step) / 5
		at.X += (at.X>>12)*outward - (at.Y>>12)*step
		at.Y += (at.Y>>12)*outward + (at.X>>12)*step
		alpha -= fade
	}
}
