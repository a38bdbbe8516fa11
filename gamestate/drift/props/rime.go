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
	hideRamp = paint.Ramp{0x201430, 0x584870, 0x847098, 0xac94b4, 0xccb8cc, 0xece0e8}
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
	rimeFrames(indexOf(bare), paint.Wrap(twitch, 2)).putTinted(c, x, y, tint)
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

// paintShell paints crystals so many pixels long around a clear dome.
func paintShell(thickness int) *render.Canvas {
	const spikes = 15
	radius := rimeRadius + thickness
	f, p := easel(radius+3, 0)
	p.Percent = radius // so that the drawing's radius is 100
	f.Fill(p.Disc(0, 0, 84), frostRamp, 60)
	for i := range spikes {
		paintCrystal(f, p.Joint(0, 0, 360*i/spikes+12).Scaled(96), -50)
	}
	for i := range spikes {
		spike := p.Joint(0, 0, 360*i/spikes).Scaled(104 - i%2*4)
		paintCrystal(f, spike, 0)
		f.Fill(spike.Path("M-5 -90 L0 -104 L5 -90"), dangerRamp, 160)
	}
	picture := f.Canvas()

	p.Percent = 100
	window := ball(p, rimeRadius-1)
	haze := 30 + 7*thickness
	glaze(picture, window.Grown(1), frostRamp.Color(4))
	glaze(picture, window, faded(frostRamp.Color(2), haze))
	glaze(picture, p.Path("M-13 2 L2 -13 L-13 -13").Within(window), faded(frostRamp.Color(4), haze))
	glaze(picture, p.Path("M14 1 L-2 14 L14 14").Within(window), faded(frostRamp.Color(1), haze+30))
	return picture
}

// paintCrystal paints a spike of two facets, each lit as it faces the sun.
func paintCrystal(f *paint.Figure, p paint.Pen, light int) {
	for _, side := range p.Sides() {
		facing := game.Degrees(p.Degrees + 70 - 140*indexOf(side.Flip) + 40)
		f.Fill(side.Path("M0 -102 L15 -70 L8 -48 L0 -48"), frostRamp, 170+light+facing.Cos().Part(80, 1).Int())
	}
}
