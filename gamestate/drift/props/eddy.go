package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// radian is the turn that moves a point by its own distance from the middle.
const radian = 10430

// Eddy paints a round current, which goes clockwise if spin is 1 and the other way if it is -1.
func Eddy(c *render.Canvas, x, y, radius, spin, tick int) {
	const arms = 4
	spin = 1 - 2*paint.Bit(spin < 0)
	random := game.Rand(radius)
	for out := 5; out < radius-3; out += 5 {
		speed := radian / (out + 14)
		start := random.Angle()
		for arm := range arms {
			head := start + nthOf(arm, arms) + game.Angle(spin*tick)*game.Angle(speed)
			swirl(c, x, y, out, head, spin, min(5+out*2/3, 26, 4*(radius-out)), 95+random.Below(70))
		}
	}
	turn := game.Angle(spin*tick) * game.Angle(radian/max(radius, 1))
	dashedRing(c, x, y, radius, turn, foam.WithAlpha(80))
	for i := range 5 {
		around := turn + nthOf(i, 5)
		pointX, pointY := toward(x, y, around, radius*3/4)
		flowArrows((around + game.Degrees(90*spin)).Sector(flowHeadings)).put(c, pointX, pointY)
	}
}

const flowHeadings = 32

// flowArrows are a current's chevron, at every heading.
var flowArrows = strip(flowHeadings, func(heading int) *render.Canvas {
	picture := render.NewCanvas(15, 15)
	p := paint.Pen{X: 7, Y: 7, Percent: 25, Degrees: 360 * heading / flowHeadings}
	glaze(picture, p.Symmetric("M0 -12 L18 6 L18 14 L0 2"), foam.WithAlpha(70))
	glaze(picture, p.Symmetric("M0 -12 L18 6 L16 10 L0 -4"), foam.WithAlpha(136))
	return picture
})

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
