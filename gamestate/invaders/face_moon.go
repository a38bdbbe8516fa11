package invaders

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// The colours of assets/pictures/moon.png, made brighter.
var (
	skyRamp  = paint.Ramp{0x03040f, 0x060a1e, 0x0a1232, 0x0f1c4a, 0x162a66, 0x203c84, 0x3458a4, 0x5880c0}
	moonRamp = paint.Ramp{0x101a44, 0x202850, 0x3a3c5c, 0x5c5664, 0x857870, 0xae9c80, 0xd4c498, 0xf4e8bc}
	dustRamp = paint.Ramp{0x07081a, 0x14122a, 0x282034, 0x44303a, 0x6a4a3c, 0x966c44, 0xc49c5c, 0xecd494}
)

// paintMoonlitSky paints the whole canvas with the night, and the moon in it.
func paintMoonlitSky(c *render.Canvas, moonX, moonY, radius int) {
	skyRamp.Wash(c, func(x, y int) int {
		beyond := max(paint.Distance(x-moonX, y-moonY)-radius, 0)
		if beyond == 0 {
			return 200
		}
		return 3200/(20+beyond) + 70*y/c.H + (paint.Mottle(3, 4*x+3*y, 11*y-3*x)-128)/7
	})
	paint.Stars(c, 78, c.W*c.H/380, render.RGB(0xc8d8ff))
	c.Put(paintMoon(radius), moonX, moonY)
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
		day := 105 + (-115*dx-55*dy+105*bulge)>>8
		seas := paint.Cloud(5, 1000*dx/(256+bulge), 1000*dy/(256+bulge))
		return day - game.Clamp(3*(seas-132), 0, 40)*day/170 + seas/8 - 16
	})
	crater := func(degrees, out, size int) {
		across := max(size*paint.Sqrt(10000-out*out)/100, 1)
		pen := paint.Pen{X: middle, Y: middle, Percent: radius, Degrees: degrees}
		paintCrater(f, pen.Oval(out, 0, across, size), 1+size*radius/750, 1+size*radius/1500)
	}
	random := game.Rand(1978)
	for range 44 {
		crater(random.Below(360), paint.Sqrt(random.Below(8800)), random.Between(2, 5))
	}
	for _, large := range moonCraters {
		crater(large[0], large[1], large[2])
	}
	return f.Dithered()
}

// paintCrater sinks a bowl whose wall throws a shadow of dx, dy.
func paintCrater(f *paint.Figure, bowl paint.Shape, dx, dy int) {
	f.Shade(bowl.Moved(-1, -1).Minus(bowl), 36)
	f.Shade(bowl.Moved(1, 1).Minus(bowl), -30)
	f.Shade(bowl, -18)
	f.Shade(bowl.Edge(-dx, -dy), -52)
	f.Shade(bowl.Edge((dx+1)/2, (dy+1)/2), 50)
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
	for i := range w * deep / 620 {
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
	cliff := p.Path("M-140 -2 L40 -2 L52 2 L47 10 L38 15 L41 27 L33 38 L42 52 L46 66 L64 80 L80 110 L-140 110")
	f.Outline(cliff, dustRamp)
	f.Paint(cliff, dustRamp, func(x, y int) int {
		facet := paint.Mottle(4, 30*x+8*y, 9*y) - paint.Mottle(4, 30*x+8*y+60, 9*y+20)
		return 70 - (y-p.Y)/2 + game.Clamp(facet, -28, 36)
	})
	f.Shade(cliff.Edge(2, -1), 64)
	top := p.Path("M-140 -3 L40 -3 L52 2 L36 5 L24 4 L14 8 L-6 5 L-22 9 L-40 6 L-140 9")
	f.Shade(top.Moved(0, 3), -40)
	f.Paint(top, dustRamp, func(x, y int) int { return 140 + paint.Mottle(2, 20*x, 110*y)/4 })
	f.Shade(top.Edge(0, 1), 36)
	f.Shade(p.Oval(-2, 1, 36, 3), -80)
}

// paintShelter paints one of the green domes that the cannon hides behind, with a bite out of it.
func paintShelter(f *paint.Figure, p paint.Pen) {
	f.Shade(p.Oval(3, 1, 26, 4), -60)
	dome := p.Symmetric("M0 -22 Q20 -22 22 0 L0 2").Minus(p.Path("M4 -24 L7 -16 L11 -17 L12 -11 L17 -12 L24 -9 L24 -24"))
	f.Solid(dome, hideRamp[:5])
	f.Shade(p.Line("M-19 -11 Q0 -7 13 -10 M-6 -22 Q-12 -14 -12 1 M4 -20 Q9 -12 10 1").Within(dome), -60)
	f.Flat(p.Symmetric("M0 -8 Q6 -8 6 2 L0 2"), hideRamp[0])
	f.Flat(p.Symmetric("M0 -6 Q4 -6 4 2 L0 2"), amberRamp[4])
}
