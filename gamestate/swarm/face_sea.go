package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	seaRamp  = paint.Ramp{0x030a1c, 0x05162e, 0x072642, 0x093c58, 0x0c586c, 0x147c84, 0x28a49c, 0x60d0b4, 0xb8f4d4, 0xf8fff0}
	reefRamp = paint.Ramp{0x020612, 0x061226, 0x0a243c, 0x104054, 0x1c6c70, 0x48a894}
	kelpRamp = paint.Ramp{0x020612, 0x06242c, 0x0c4840, 0x1c7450, 0x48a860}
	fireRamp = paint.Ramp{0x020612, 0x301830, 0x70303c, 0xb85840, 0xf09858}
)

// paintWhirlpool fills the canvas with a sea of stars, which winds into a galaxy at x, y.
func paintWhirlpool(c *render.Canvas, middleX, middleY int) {
	type ring struct{ sin, cos, light int }
	rings := make([]ring, 2*(c.W+c.H))
	for radius := range rings {
		turn := 50 * paint.Sqrt(16*radius)
		rings[radius] = ring{paint.Swing(turn, 2000, 256), paint.Swing(turn+500, 2000, 256), 19000 / (66 + radius)}
	}
	seaRamp.Wash(c, func(x, y int) int {
		dx, dy := x-middleX, 3*(y-middleY)/2+(x-middleX)/3
		radius := paint.Distance(dx, dy)
		r := rings[min(radius, len(rings)-1)]
		u, v := (dx*r.cos-dy*r.sin)>>4, (dx*r.sin+dy*r.cos)>>4
		arms := 3*game.Abs(u)/(radius+12) - 28
		foam := paint.Mottle(7, u/5, v/5)*2/3 + paint.Mottle(8, 19*x, 26*y)/3 - 128
		return r.light - 30 + (arms+foam/2)*(r.light+30)/170
	})
	paint.Stars(c, 81, c.W*c.H/210, render.RGB(0xd0fff0))
}

// paintReef paints rocks and what grows on them, from the canvas's foot up to a skyline.
func paintReef(c *render.Canvas, skyline func(x int) int) {
	f := paint.NewFigure(c.W, c.H)
	f.Sun.X = 0
	random := game.Rand(c.W)
	for i, x := 0, 2; x < c.W; i, x = i+1, x+random.Between(14, 24) {
		p := paint.Pen{X: x, Y: skyline(x) + 4, Percent: random.Between(70, 115), Flip: random.OneIn(2)}
		switch i % 3 {
		case 0:
			f.Solid(p.Stroke("M0 4 Q-2 -14 3 -32 M0 -6 Q-12 -10 -13 -25 M0 -10 Q11 -12 13 -24 M-8 -11 L-18 -14 M0 -18 L-6 -29 M8 -13 L18 -15", 4, 2), fireRamp)
		case 1:
			for _, tube := range [...][2]int{{-6, -14}, {6, -11}, {0, -21}} {
				sponge := p.Joint(tube[0]/2, 0, 2*tube[0])
				f.Solid(sponge.Box(-3, tube[1], 6, 24).Plus(sponge.Oval(0, tube[1], 4, 3)), reefRamp)
				f.Flat(sponge.Oval(0, tube[1], 2, 1), rimColor)
			}
		default:
			f.Solid(p.Stroke("M0 4 C-8 -12 6 -22 -2 -42 M4 4 C12 -8 4 -16 11 -28", 6, 1), kelpRamp)
		}
	}
	for depth := 0; depth < 100; depth += 22 {
		for x := -random.Below(20); x < c.W+20; x += random.Between(24, 38) {
			p := paint.Pen{X: x, Y: skyline(game.Clamp(x, 0, c.W)) + depth + 12, Percent: random.Between(85, 130), Flip: random.OneIn(2)}
			if p.Y > c.H+12 {
				continue
			}
			rock := p.Path("M-22 16 L-20 -4 L-11 -12 L6 -13 L17 -7 L23 4 L22 16")
			f.Plate(rock, reefRamp, 90-depth/2)
			f.Shade(p.Path("M-20 -4 L-11 -12 L6 -13 L17 -7 L6 -2 L-8 -3 L-12 1"), 55)
			f.Shade(p.Path("M6 -2 L17 -7 L23 4 L22 16 L9 16"), -40)
			f.Flat(p.Disc(-6, 3, 1).Plus(p.Box(-2, 5, 1, 1), p.Box(-9, 7, 1, 1)), seaRamp[6])
		}
	}
	c.Blit(f.Canvas(), 0, 0)
}
