package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	seaRamp    = paint.Ramp{0x030a1c, 0x05162e, 0x072642, 0x093c58, 0x0c586c, 0x147c84, 0x28a49c, 0x60d0b4, 0xb8f4d4, 0xf8fff0}
	reefRamp   = paint.Ramp{0x020612, 0x061226, 0x0a243c, 0x104054, 0x1c6c70, 0x48a894}
	kelpRamp   = paint.Ramp{0x020612, 0x06242c, 0x0c4840, 0x1c7450, 0x48a860}
	spongeRamp = paint.Ramp{0x020612, 0x141c48, 0x28306c, 0x484c90, 0x8078b8}
	coralRamp  = paint.Ramp{0x020612, 0x241830, 0x502c44, 0x884848, 0xc07858}
)

// paintWhirlpool fills the canvas with a sea of stars, which winds into a galaxy at one point.
func paintWhirlpool(c *render.Canvas, middleX, middleY int) {
	// Each ring is turned a little further than the last, which bends straight arms into spirals.
	type ring struct{ sin, cos, light, inverse int }
	rings := make([]ring, 2*(c.W+c.H))
	for radius := range rings {
		turn := 52 * paint.Sqrt(16*radius)
		rings[radius] = ring{paint.Swing(turn, 2000, 256), paint.Swing(turn+500, 2000, 256), 17000 / (56 + radius), 1 << 16 / (radius + 6)}
	}
	random := game.Rand(5)
	for y := range c.H {
		row := c.Row(y)
		for x := range row {
			dx, dy := x-middleX, 7*(y-middleY)/4+(x-middleX)/2
			r := rings[min(paint.Distance(dx, dy), len(rings)-1)]
			u, v := (dx*r.cos-dy*r.sin)>>4, (dx*r.sin+dy*r.cos)>>4
			foam := paint.Mottle(8, 21*x+5*y, 30*y) - 128
			arm := game.Abs(u) * r.inverse >> 12
			arm = arm * arm >> 8
			swirl := (arm + paint.Mottle(7, u/3, v/3)/2 - 170 + foam/4) * (r.light + 40) >> 9
			level := r.light - 6 + swirl + max(r.light-200, 0)
			if level > 60 && random.Uint64()&0xffff < uint64(arm*level/12) {
				level += 70
			}
			row[x] = seaRamp.Band(x, y, level)
		}
	}
	paint.Stars(c, 81, c.W*c.H/300, render.RGB(0xd0fff0))
}

// paintKelpForest paints far kelp, as silhouettes that rise above y and are tallest at the sides.
func paintKelpForest(c *render.Canvas, y int) {
	f := paint.NewFigure(c.W, c.H)
	random := game.Rand(14)
	for x := 0; x < c.W+8; x += random.Between(8, 17) {
		p := paint.Pen{X: x, Y: y + 20, Percent: random.Between(40, 70) + 120*game.Abs(x-c.W/2)/c.W, Flip: random.OneIn(2)}
		f.Fill(p.Path("M-2 30 C-14 -6 6 -16 -2 -34 C-8 -48 -2 -58 6 -68 C1 -54 2 -46 6 -36 C14 -14 -2 -4 6 30"), seaRamp, 29+28*random.Below(2))
	}
	c.Blit(f.Canvas(), 0, 0)
}

// paintReef paints rocks and what grows on them, from the canvas's foot up to a skyline.
func paintReef(c *render.Canvas, skyline func(x int) int) {
	f := paint.NewFigure(c.W, c.H)
	f.Sun.X = 0
	paintCorals(f, c.W, skyline)
	random := game.Rand(c.H)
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

// paintCorals paints staghorn, sponges, kelp and sea fans in turn along a skyline.
func paintCorals(f *paint.Figure, w int, skyline func(x int) int) {
	random := game.Rand(w)
	for i, x := 0, 2; x < w; i, x = i+1, x+random.Between(14, 24) {
		p := paint.Pen{X: x, Y: skyline(x) + 4, Percent: random.Between(70, 115), Flip: random.OneIn(2)}
		switch i % 4 {
		case 0:
			f.Solid(p.Stroke("M0 4 Q-2 -14 3 -28 M0 -6 Q-12 -10 -12 -22 M0 -10 Q11 -10 12 -21 M-8 -10 Q-16 -9 -18 -14 M0 -16 Q-6 -19 -5 -27", 5, 4), coralRamp)
		case 1:
			for _, tube := range [...][2]int{{-12, 75}, {14, 65}, {0, 100}} {
				sponge := p.Joint(tube[0]/4, 2, 2*tube[0]).Scaled(tube[1])
				f.Solid(sponge.Symmetric("M0 -31 Q7 -31 6 -26 Q3 -22 4 -14 Q5 -4 2 4 L0 4"), spongeRamp)
				f.Flat(sponge.Oval(0, -28, 5, 3), spongeRamp[4])
				f.Flat(sponge.Oval(0, -28, 3, 1), spongeRamp[0])
			}
		case 2:
			f.Solid(p.Stroke("M0 4 C-8 -12 6 -22 -2 -42 M4 4 C12 -8 4 -16 11 -28 M-3 4 Q-5 -10 -12 -20", 7, 1), kelpRamp)
		default:
			fan := p.Symmetric("M0 -27 Q7 -30 10 -23 Q18 -22 16 -14 Q18 -8 2 0 L0 6")
			f.Plate(fan, reefRamp, 204)
			f.Shade(p.Line("M0 2 L0 -25 M0 0 L-9 -21 M0 0 L9 -21 M0 0 L-14 -12 M0 0 L14 -12").Within(fan), -70)
		}
	}
}
