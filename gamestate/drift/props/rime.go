package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	rimeRadius = 13
	shellSteps = 10 // a pixel each
)

var (
	hideRamp = paint.Ramp{0x201430, 0x403058, 0x644874, 0x886490, 0xac84a8, 0xccb0c4}
	pinkRamp = paint.Ramp{0x38102c, 0x983860, 0xd86888, 0xf898a8, 0xffc0c0, 0xffe8e0}
)

var (
	rimeFrames  = frames(2, 2, paintRime)
	shellFrames = strip(shellSteps, func(step int) *render.Canvas { return paintShell(step + 1) })
)

// Rime paints the second boss, whose eyes follow look. It has a radius of 13 when shell is 0,
// and its ice grows evenly to a radius of 23 at 100.
func Rime(c *render.Canvas, x, y int, shell int, look game.Angle, tint render.Color, tick int) {
	bare := shell <= 0
	twitch := tick / 40
	if bare {
		x += paint.Swing(tick, 12, 1)
		twitch = tick / 10
	}
	rimeFrames(paint.Bit(bare), paint.Wrap(twitch, 2)).putTinted(c, x, y, tint)
	if bare {
		drawShivers(c, x, y, tick)
	} else {
		shellFrames((min(shell, 100)*shellSteps-1)/100).putTinted(c, x, y, tint)
	}
	lookX, lookY := look.Times(game.Px(5) / 4).Pixel()
	for _, left := range [...]int{-6, 5} {
		c.Fill(render.Rect(x+left+lookX, y-4+lookY, 2, 2), tinted(ink, tint))
	}
}

// drawShivers paints the little strokes by which a storybook shows the cold.
func drawShivers(c *render.Canvas, x, y, tick int) {
	out := rimeRadius + 3 + paint.Wrap(tick/10, 2)
	for _, side := range [...]int{-1, 1} {
		for dy := -6; dy <= 2; dy++ {
			c.Plot(x+side*(out+(dy+6)/2%2), y+dy, foam.WithAlpha(150))
		}
	}
}

func paintRime(bare, twitch int) *render.Canvas {
	f, p := easel(rimeRadius+4, 0)
	ramp := hideRamp
	if bare == 1 {
		ramp = pinkRamp
	}
	f.Solid(ball(p, rimeRadius), ramp)
	for _, wrinkle := range [...]string{"M-10 -44 L14 -44", "M-6 -36 L10 -36", "M-42 -2 Q-30 4 -18 -2 M46 -2 Q34 4 22 -2"} {
		f.Shade(p.Line(wrinkle), -60)
	}
	place(f, p, sheet()["rime-eyes"][bare], 0, -6)
	place(f, p, sheet()["rime-muzzle"][twitch], 0, 7)
	return f.Canvas()
}

// paintShell paints ice so many pixels thick, cut like a gem: a table over the face, a ring
// of facets, and spikes. It grows cloudier as it thickens.
func paintShell(thickness int) *render.Canvas {
	const sides = 9
	radius := rimeRadius + thickness
	picture := render.NewCanvas(2*radius+7, 2*radius+7)
	p := paint.Pen{X: radius + 3, Y: radius + 3, Percent: radius} // so that the drawing's radius is 100
	facet := func(s paint.Shape, level int) { glaze(picture, s, frostRamp.Cel(level)) }
	facet(p.Disc(0, 0, 82), 110)
	for i := range sides {
		degrees := 360 * i / sides
		cut := p.Joint(0, 0, degrees)
		facet(cut.Path("M-31 -86 L31 -86 L0 -54"), 110+glint(degrees, 60))
		facet(cut.Path("M0 -54 L31 -86 L35 -41"), 150+glint(degrees+20, 70))
		facet(cut.Line("M31 -84 L35 -41"), 200+glint(degrees, 50))
	}
	for i := range sides {
		degrees := 360 * i / sides
		cut := p.Joint(0, 0, degrees)
		facet(cut.Path("M0 -110 L-17 -76 L0 -62"), 200+glint(degrees-70, 70))
		facet(cut.Path("M0 -110 L17 -76 L0 -62"), 170+glint(degrees+70, 70))
		glaze(picture, cut.Path("M0 -110 L-7 -94 L7 -94"), coral)
	}
	facet(p.Stroke("M-46 -16 L-18 -46", 10, 10), 255)
	tusks := p.Scaled(10000/radius).Box(-7, 6, 15, 9)
	for x, y := range ball(p, rimeRadius-1).Plus(tusks).Pixels() {
		if color := picture.At(x, y); color != 0 {
			picture.Row(y)[x] = paint.Faded(color, 24+8*thickness)
		}
	}
	return picture
}

// glint is the light on a facet that faces so many degrees round, from -size to size.
func glint(degrees, size int) int { return game.Degrees(degrees+40).Cos().Part(size, 1).Int() }
