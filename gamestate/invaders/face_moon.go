package invaders

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// The colours of assets/pictures/moon.png, made brighter.
var (
	skyRamp   = paint.Ramp{0x03040f, 0x060a1e, 0x0a1232, 0x0f1c4a, 0x162a66, 0x203c84, 0x3458a4, 0x5880c0}
	moonRamp  = paint.Ramp{0x101a44, 0x202850, 0x3a3c5c, 0x5c5664, 0x857870, 0xae9c80, 0xd4c498, 0xf4e8bc}
	glassRamp = paint.Ramp{0x06141c, 0x0c3034, 0x145444, 0x208458, 0x50c078, 0xa8f0b0}
	dustRamp  = paint.Ramp{0x07081a, 0x14122a, 0x282034, 0x44303a, 0x6a4a3c, 0x966c44, 0xc49c5c, 0xecd494}
)

// paintMoonlitSky paints the whole canvas with the night, and the moon in it.
func paintMoonlitSky(c *render.Canvas, moonX, moonY, radius int) {
	paintNight(c, moonX, moonY, radius)
	c.Put(paintMoon(radius), moonX, moonY)
}

// paintNight paints the stars, and the glow around a moon that may be out of sight.
func paintNight(c *render.Canvas, moonX, moonY, radius int) {
	skyRamp.Wash(c, func(x, y int) int {
		beyond := max(paint.Distance(x-moonX, y-moonY)-radius, 0)
		if beyond == 0 {
			return 160 + 70*y/c.H
		}
		return 3200/(20+beyond) + 70*y/c.H + (paint.Mottle(3, 4*x+3*y, 11*y-3*x)-128)/7
	})
	paint.Stars(c, 78, c.W*c.H/380, render.RGB(0xc8d8ff))
}

// moonCraters has the direction in degrees, the distance from the middle and the radius of the
// largest craters. Lengths are hundredths of the moon's radius.
var moonCraters = [...][3]int{{148, 62, 27}, {200, 60, 10}, {280, 14, 11}, {78, 66, 14}, {272, 66, 9}, {232, 80, 12}, {335, 72, 11}, {15, 42, 7}, {184, 88, 9}}

func paintMoon(radius int) *render.Canvas {
	f := paint.NewFigure(2*radius+2, 2*radius+2)
	middle := radius + 1
	globe := paint.Where(render.Rect(0, 0, 2*middle, 2*middle), func(x, y int) bool {
		return (x-middle)*(x-middle)+(y-middle)*(y-middle) < radius*radius
	})
	f.Paint(globe, moonRamp, func(x, y int) int {
		dx, dy := 256*(x-middle)/radius, 256*(y-middle)/radius
		bulge := paint.Sqrt(65536 - dx*dx - dy*dy)
		day := 94 + (-105*dx-60*dy+110*bulge)>>8
		u, v := 1100*dx/(256+bulge), 1100*dy/(256+bulge)
		seas := game.Clamp(4*(paint.Cloud(12, u, v)-138), 0, 36)
		grain := paint.Mottle(6, 5*u, 5*v) - paint.Mottle(6, 5*u+90, 5*v+60)
		return day - seas*day/170 + grain/7
	})
	crater := func(degrees, out, size int) {
		across := max(size*paint.Sqrt(10000-out*out)/100, 1)
		pen := paint.Pen{X: middle, Y: middle, Percent: radius, Degrees: degrees}
		paintCrater(f, pen.Oval(out, 0, across, size), 1+size*radius/450, 1+size*radius/900)
	}
	random := game.Rand(1978)
	for range 44 {
		crater(random.Below(360), paint.Sqrt(random.Below(8800)), random.Between(2, 6))
	}
	for _, large := range moonCraters {
		crater(large[0], large[1], large[2])
	}
	return f.Canvas()
}

// paintCrater sinks a bowl whose wall throws a shadow of dx, dy.
func paintCrater(f *paint.Figure, bowl paint.Shape, dx, dy int) {
	f.Shade(bowl.Moved(-1-dx/3, -1).Minus(bowl), 40)
	f.Shade(bowl.Moved(1+dx/3, 1).Minus(bowl), -36)
	f.Shade(bowl, -28)
	f.Shade(bowl.Edge(-dx, -dy), -52)
	f.Shade(bowl.Edge((dx+1)/2, (dy+1)/2), 64)
}

// paintPlain paints mountains on the horizon, and the cratered ground below it.
func paintPlain(f *paint.Figure, w, h, horizon int) {
	for layer, height := range [...]int{30, 16} {
		hills := paint.Hills(20+3*layer, 0, height, 26)
		skyline := make([]int, w+64)
		for x := range skyline {
			skyline[x] = horizon - 2 + hills(x)*(w/5+game.Abs(x-w/2))/(w/2)
		}
		ridge := paint.Where(render.Rect(0, horizon-50, w, 54), func(x, y int) bool { return y >= skyline[x] })
		f.Paint(ridge, dustRamp, func(x, y int) int {
			depth := y - skyline[x]
			along := min(x+depth/2, w+58)
			return 76 - 26*layer + game.Clamp(22*(skyline[along]-skyline[along+3]), -22, 46)*max(22-depth, 0)/22
		})
		f.Shade(ridge.Edge(0, -1), 50)
	}
	deep := h - horizon
	f.Paint(paint.Pen{}.Box(0, horizon, w, deep), dustRamp, func(x, y int) int {
		near := y - horizon + 14
		grain := paint.Cloud(9, 400*(x-w/2)/near, 90000/near+20*y)
		return 176 - 84*(y-horizon)/deep - 60*game.Abs(x-w/2)/w + (grain-128)/3
	})
	random := game.Rand(11)
	for i := range w * deep / 420 {
		near := random.Between(3, deep)
		near = 3 + near*near/deep
		x, size := random.Below(w), 3+min(near, 70)*random.Between(1, 5)/14
		if i%2 == 0 {
			paintCrater(f, paint.Pen{}.Oval(x, horizon+near, size, size/4+1), size/8, 1+size/9)
			continue
		}
		boulder := paint.Pen{X: x, Y: horizon + near, Percent: 4 * size, Flip: i%4 == 1}
		f.Shade(boulder.Oval(0, 2, 16, 5), -56)
		f.Round(boulder.Path("M-11 1 L-8 -8 L0 -13 L8 -8 L11 1"), dustRamp[:7])
	}
}

// paintCrag paints a shelf of rock, whose flat top is at the pen's origin.
func paintCrag(f *paint.Figure, p paint.Pen) {
	outlines := [...]string{
		"M-19 26 L-18 -5 L-9 -12 L9 -12 L19 -5 L17 8 L21 26",
		"M-24 26 L-22 6 L-18 -5 L-9 -12 L9 -12 L19 -5 L25 14 L21 26",
	}
	random := game.Rand(3)
	for tier := range 5 {
		for x := 28 + 9*tier - 20*(tier%2); p.X+x > -30; x -= random.Between(22, 32) {
			block := p.Joint(x, 12+21*tier+random.Between(-5, 5), random.Between(-22, 22))
			block.Percent = random.Between(70, 135)
			f.Plate(block.Path(outlines[random.Below(len(outlines))]), dustRamp, 37)
			f.Shade(block.Path("M-18 -5 L-9 -12 L9 -12 L19 -5 L6 -1 L-8 -3"), 73)
			f.Shade(block.Path("M6 -1 L19 -5 L17 8 L21 26 L9 26 L9 10"), 37)
			f.Shade(block.Line("M-8 -2 L-10 7 L-6 12 L-8 22"), -40)
		}
	}
	top := p.Path("M-170 -4 L38 -4 L54 1 L38 5 L24 4 L14 8 L-6 5 L-22 9 L-40 6 L-170 9")
	f.Plate(top.Swept(0, 4), dustRamp, 76)
	f.Paint(top, dustRamp, func(x, y int) int { return 140 + paint.Mottle(2, 20*x, 110*y)/4 })
	f.Shade(top.Edge(0, 1), 36)
	f.Shade(p.Oval(-2, 1, 36, 3), -80)
}

// paintShelter paints a town under a cracked dome of green glass.
func paintShelter(f *paint.Figure, p paint.Pen) {
	f.Shade(p.Oval(0, 3, 36, 8), 34)
	dome := p.Symmetric("M0 -24 C14 -24 24 -14 24 0 L0 0")
	f.Outline(dome, glassRamp)
	f.Paint(dome, glassRamp, func(_, y int) int { return 210 - 200*(p.Y-y)/dome.Bounds().Dy() })
	f.Fill(p.Path("M-21 0 L-21 -6 L-14 -6 L-14 -15 L-9 -15 L-9 -8 L2 -8 L2 -16 L7 -16 L7 -10 L14 -10 L14 -5 L21 -5 L21 0"), glassRamp, 51)
	for _, tower := range [...][3]int{{-18, 6, 7}, {-11, 5, 11}, {-4, 7, 17}, {5, 5, 8}, {11, 7, 11}} {
		x, width, height := tower[0], tower[1], tower[2]
		wall := p.Box(x, -height, width, height)
		f.Flat(wall, armorRamp[1])
		f.Flat(wall.Edge(-1, -1), armorRamp[2])
		inner := wall.Bounds().Inset(2)
		f.Flat(paint.Where(inner, func(x, y int) bool { return x%2 == 0 && y%3 == 0 && (x*y+x)%5 != 1 }), amberRamp[4])
	}
	f.Fill(dome.Edge(-1, -1), glassRamp, 255)
	f.Fill(p.Line("M17 -16 L12 -15 L11 -19 L6 -19 M12 -15 L9 -11"), glassRamp, 204)
	f.Flat(p.Line("M-19 -9 Q-16 -18 -7 -21"), 0xffffff)
	f.Plate(p.Symmetric("M0 0 L25 -2 L27 3 Q14 6 0 6"), armorRamp, 110)
	for x := -20; x <= 20; x += 8 {
		f.Flat(p.Box(x, 2, 2, 1), plasmaRamp[2])
	}
}
