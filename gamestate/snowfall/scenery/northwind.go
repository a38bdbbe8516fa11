package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

// The North Wind is drawn about the bridge of his nose, and looks a little to the left.

type mood int

const (
	shivering mood = iota
	snug
	blowing
)

var (
	maneRamp   = paint.Ramp{0x242858, 0x485090, 0x6c7cb8, 0x98a8d8, 0xc4d0f0, 0xecf2ff}
	faceRamp   = paint.Ramp{0x303468, 0x7084c0, 0x94acdc, 0xb4ccec, 0xd0e4f8, 0xe8f4ff}
	browRamp   = paint.Ramp{0x404880, 0x98a8d8, 0xc8d4f0, 0xecf2ff, 0xffffff}
	flushRamp  = paint.Ramp{0x583068, 0xa870a8, 0xd090b8, 0xecacc4, 0xf8ccd4, 0xffe8e8}
	icicleRamp = paint.Ramp{0x1c3878, 0x3c88e0, 0x58b8f8, 0x90e0ff, 0xd0f8ff, 0xffffff}
	woolRamp   = paint.Ramp{0x582820, 0xc06820, 0xe08828, 0xf8b038, 0xffd848, 0xfff090}
	coatRamp   = paint.Ramp{0x380c30, 0x801c48, 0xb82848, 0xf04848, 0xf04848, 0xff8868}
)

const darkLine = 0x242450

func drawWindHead(f *paint.Figure, p paint.Pen) {
	rings := [...][][3]int{
		{{74, 22, 14}, {72, -6, 18}, {58, -34, 20}, {32, -52, 19}, {0, -56, 19}, {-30, -48, 18}, {-52, -26, 17}, {-60, 2, 15}, {-56, 28, 14}, {58, 40, 16}, {-34, 46, 16}, {34, 50, 17}, {0, 54, 18}},
		{{52, 18, 17}, {50, -12, 18}, {32, -34, 17}, {2, -40, 16}, {-26, -32, 15}, {-44, -8, 14}, {-44, 20, 14}},
	}
	f.Fill(p.Oval(6, -2, 64, 54), maneRamp, 100)
	for i, ring := range rings {
		var billows []paint.Shape
		for j, puff := range ring {
			at, size := p.Joint(puff[0], puff[1], 47*j), puff[2]
			billows = append(billows, at.Disc(size*2/3, 0, size/2+1), at.Disc(-size/2, size/2, size/2), at.Disc(0, 0, size-2))
		}
		// One outline for the whole ring, so that it is a cloud and not a heap of balls.
		f.Outline(paint.Shape{}.Plus(billows...), maneRamp[2*i:])
		for _, billow := range billows {
			f.Round(billow, maneRamp[2:])
			f.Shade(billow, 40*i-30)
		}
	}
	for _, curl := range [...][2]int{{60, -36}, {-2, -60}, {-55, -28}, {77, -6}} {
		f.Shade(p.Joint(curl[0], curl[1], 3*curl[0]).Line("M-8 5 C-10 -8 8 -9 7 1 C6 7 -3 5 0 0"), -70)
	}
	face := p.Oval(0, 2, 41, 40).Plus(p.Disc(-27, 17, 17), p.Disc(26, 17, 19))
	f.Outline(face, maneRamp[1:])
	f.Round(face, faceRamp[1:])
	f.Shade(p.Line("M-20 -29 Q-4 -34 12 -29 M-14 -25 Q-4 -28 6 -25"), -70)
}

// windNeck is the turns of the scarf, in the order in which they are wound.
var windNeck = [...]string{"M-42 58 Q0 82 48 56", "M-48 48 Q0 74 54 44", "M-50 37 Q0 62 56 33"}

func drawCoil(f *paint.Figure, p paint.Pen, path string) {
	coil := p.Stroke(path, 15, 15)
	f.Solid(coil, woolRamp)
	for x := -36; x <= 70; x += 20 {
		f.Dye(p.Joint(x, 56, -x/3).Box(-2, -30, 5, 64).Within(coil), coatRamp)
	}
	if p.Percent == 0 { // the stitches show only at full size
		f.Texture(coil, func(x, y int) int { return -34 * paint.Bit((x+y/3)%3 == 0) })
	}
}

func drawWindFeatures(f *paint.Figure, p paint.Pen, m mood) {
	middle := p.Joint(-4, 0, 0)
	for _, icicle := range [...][3]int{{-24, 28, 22}, {24, 28, 24}, {-17, 31, 31}, {17, 31, 34}, {-9, 33, 44}, {9, 33, 40}, {0, 34, 54}} {
		root := middle.Joint(icicle[0], icicle[1], -icicle[0]/6)
		spike := root.Path("M-5 0 Q0 -5 5 0 L3 6 L-3 6")
		spike = spike.Plus(root.Scaled(2 * icicle[2]).Path("M-5 0 L5 0 L3 22 L0 50 L-3 22"))
		f.Plate(spike, icicleRamp, 190)
		f.Shade(spike.Minus(spike.Moved(-2, 0)), -60)
	}
	for _, side := range middle.Sides() {
		if m != shivering {
			f.Round(side.Oval(27, 11, 10+3*paint.Bit(m == blowing), 7+5*paint.Bit(m == blowing)), flushRamp[2:])
		}
		drawWindEye(f, side, m)
	}
	drawWindMouth(f, middle, m)
	for _, side := range middle.Sides() {
		f.Solid(side.Path("M0 13 C12 8 20 20 30 20 Q37 20 38 14 C42 28 26 32 16 27 Q6 24 0 20"), browRamp)
		f.Shade(side.Line("M8 17 Q18 24 30 25"), -60)
	}
	nose := middle.Oval(-2, 9, 10, 9).Plus(middle.Stroke("M0 -5 L-2 6", 6, 12))
	f.Solid(nose, flushRamp)
	f.Flat(middle.Oval(-6, 6, 2, 2), 0xffffff)
}

func drawWindEye(f *paint.Figure, side paint.Pen, m mood) {
	if m != shivering {
		f.Flat(side.Stroke("M10 -4 Q17 -13 25 -4", 2, 2), darkLine)
		f.Solid(side.Path("M6 -16 Q8 -25 20 -25 Q32 -24 38 -10 L31 -14 L29 -11 L24 -17 Q14 -19 6 -16"), browRamp)
		return
	}
	eye := side.Oval(16, -6, 7, 7)
	f.Flat(eye.Grown(1), darkLine)
	f.Flat(eye, 0xffffff)
	// Both eyes look the same way, down at the hero.
	x, y := side.Pixel(16, -5)
	f.Flat(screen.Disc(x-3, y, 4).Within(eye), 0x3868c0)
	f.Flat(screen.Disc(x-3, y, 2), darkLine)
	f.Flat(screen.Box(x-5, y-3, 2, 2), 0xffffff)
	f.Fill(side.Line("M11 3 Q18 6 25 1"), faceRamp, 60)
	f.Solid(side.Path("M4 -18 Q4 -27 12 -25 Q22 -17 38 -10 L32 -7 L30 -3 L25 -8 Q12 -12 4 -18"), browRamp)
}

func drawWindMouth(f *paint.Figure, p paint.Pen, m mood) {
	f.Round(p.Oval(0, 29, 17, 10), faceRamp[2:])
	switch m {
	case shivering:
		f.Flat(p.Oval(0, 30, 12, 6), darkLine)
		f.Flat(p.Oval(0, 30, 11, 5), 0xffffff)
		f.Flat(p.Line("M-11 30 L-7 29 L-3 31 L1 29 L5 31 L10 29"), darkLine)
	case snug:
		smile := p.Path("M-12 25 L12 25 Q10 36 0 36 Q-10 36 -12 25")
		f.Flat(smile, darkLine)
		f.Flat(p.Oval(0, 35, 6, 3).Within(smile), 0xe07890)
	case blowing:
		f.Solid(p.Disc(-3, 31, 7), flushRamp)
		f.Flat(p.Disc(-4, 31, 4), darkLine)
	}
}

// wrappedWind draws him with the whole scarf on.
func wrappedWind(m mood) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		drawWindHead(f, p)
		drawCoil(f, p, "M44 48 Q70 52 72 88")
		for _, coil := range windNeck {
			drawCoil(f, p, coil)
		}
		drawWindFeatures(f, p, m)
	}
}

// shiver is how far he trembles, ever less until he is warm.
func shiver(tick, warm int) int {
	return paint.Swing(tick, 12, game.Clamp((warm-tick+100)/110, 0, 2)*paint.Bit(tick < warm))
}
