package props

import (
	"fmt"
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// His poses. Those before blowingPose are the swelling of his cheeks.
const (
	blowingPose    = 4
	northWindPoses = 5
)

var (
	skinRamp = paint.Ramp{0x282860, 0x4858a0, 0x6880c8, 0x88a8e0, 0xb0ccf0, 0xd8ecff}
	hairRamp = paint.Ramp{0x282860, 0x7078b8, 0x98a0d0, 0xc0c8e8, 0xe0e8f8, 0xf8fcff}
	rosyRamp = paint.Ramp{0x282860, 0x7058a8, 0x9878c8, 0xc098d8, 0xe0c0e8, 0xf8e8f8}
)

var northWindFrames = bothWays(northWindPoses, paintNorthWind)

// NorthWind paints the rival, about 72 across, with his middle at x, y. He faces the way that he
// will blow, and puff, from 0 to 100, swells his cheeks as a warning.
func NorthWind(c *render.Canvas, x, y, facing, puff int, blowing bool, tick int) {
	facing = signOf(facing)
	puff = game.Clamp(puff, 0, 100)
	y += paint.Swing(paint.Wrap(tick, 180), 180, 2)
	if blowing {
		northWindFrames(facing, blowingPose).put(c, x, y)
		drawBreath(c, x+28*facing, y+12, facing, tick)
		return
	}
	pose := (puff*(blowingPose-1) + 66) / 100
	northWindFrames(facing, pose).put(c, x, y)
	for i := range pose {
		looseChevron(facing, 0).put(c, x+facing*(42+8*i), y+12)
	}
}

// drawBreath paints streams that fan out from his lips, with chevrons riding on them.
func drawBreath(c *render.Canvas, x, y, facing, tick int) {
	const reach, piece = 96, 3
	for stream := -3; stream <= 3; stream++ {
		for gone := 0; gone < reach; gone += piece {
			pulse := paint.Wrap(gone-3*tick+17*stream*stream+11*stream, 48)
			spread := stream * gone * (gone + 60) / 1800
			alpha := min(8*pulse-80, 230, 7*(reach-gone))
			c.Fill(render.Rect(x+facing*gone-1, y+spread, piece, 1+paint.Bit(pulse > 30)), paint.Faded(snow, alpha))
		}
	}
	for i := range 3 {
		looseChevron(facing, 0).put(c, x+facing*(8+paint.Wrap(2*tick+26*i, 78)), y)
	}
}

func paintNorthWind(pose int) paint.Cutout {
	swell := [northWindPoses]int{0, 3, 5, 8, 5}[pose]
	face := cut(44, func(f *paint.Figure, p paint.Pen) {
		drawMane(f, p)
		drawBeard(f, p)
		f.Sun = image.Pt(20, -130)
		farCheek := p.Disc(23+swell/3, 5, 5+swell*2/3)
		head := p.Oval(6, -3, 21, 21).Plus(farCheek)
		f.Solid(head, skinRamp)
		f.Round(farCheek, skinRamp)
		f.Shade(head, 20)
		f.Dye(p.Oval(26+swell/2, 4, swell/2, swell/2), rosyRamp)
		f.Shade(p.Line("M0 -19 Q8 -21 17 -18").Plus(p.Line("M9 -15 L10 -11"), p.Line("M13 -15 L12 -11")), -60)
		drawForelock(f, p)
		drawCheek(f, p, swell)
		drawEyes(f, p, pose)
		drawMouth(f, p, pose)
		drawNose(f, p)
	})
	// Haze sets him back, so that ledges and dangers show in front of him.
	return face.Veiled(skinRamp.Color(1), 50)
}

// drawCurl paints a lump of cloud with a curl in it.
func drawCurl(f *paint.Figure, p paint.Pen, x, y, radius int) {
	lump := p.Disc(x, y, radius)
	f.Fill(lump.Grown(1), hairRamp, 50)
	f.Fill(lump, hairRamp, 150)
	f.Fill(lump.Within(lump.Moved(0, -radius/2)), hairRamp, 200)
	f.Fill(lump.Edge(0, -2), hairRamp, 255)
	curl := p.Joint(x, y, 0).Scaled(10 * radius).Line("M6 3 Q0 9 -4 3 Q-6 -3 0 -4 Q4 -3 2 1")
	f.Fill(curl, hairRamp, 100)
}

func drawMane(f *paint.Figure, p paint.Pen) {
	lumps := [][3]int{{24, -19, 8}, {-29, 9, 6}, {-27, -17, 7}, {-28, -4, 8}, {13, -26, 8}, {-2, -26, 9}, {-17, -21, 10}, {-19, 13, 9}, {-18, -4, 10}}
	for _, l := range lumps {
		f.Fill(p.Disc(l[0], l[1], l[2]).Grown(2), hairRamp, 0)
	}
	for _, l := range lumps {
		drawCurl(f, p, l[0], l[1], l[2])
	}
}

func drawForelock(f *paint.Figure, p paint.Pen) {
	drawCurl(f, p, -13, -11, 6)
	drawCurl(f, p, -7, -21, 6)
}

func drawBeard(f *paint.Figure, p paint.Pen) {
	for _, icicle := range [][2]int{{-12, 27}, {25, 27}, {-6, 33}, {20, 33}, {0, 36}, {14, 37}, {7, 41}} {
		x, tip := icicle[0], icicle[1]
		shape := p.Path(fmt.Sprintf("M%d 10 L%d 10 L%d 20 L%d %d L%d 20", x-4, x+4, x+3, x, tip, x-3))
		f.Fill(shape.Grown(1), skinRamp, 0)
		f.Fill(shape, iceRamp, 140)
		f.Fill(shape.Within(p.Box(x-4, 10, 4, 40)), iceRamp, 210)
	}
}

func drawCheek(f *paint.Figure, p paint.Pen, swell int) {
	x, y, radius := -1-swell/2, 5+swell/2, 7+swell
	cheek := p.Disc(x, y, radius)
	f.Fill(cheek.Grown(1).Minus(p.Box(-9, -20, 50, 25-swell)), skinRamp, 50-5*swell)
	f.Round(cheek, skinRamp)
	f.Shade(cheek, 25)
	f.Dye(p.Oval(x, y, 3+swell*2/3, 2+swell/2), rosyRamp)
	f.Fill(p.Oval(x-radius/3, y-radius/2, 1+swell/4, 1), skinRamp, 255)
}

func drawEyes(f *paint.Figure, p paint.Pen, pose int) {
	scowl := min(pose, 2)
	for _, eye := range []paint.Pen{p.Joint(3, -7, 0), p.Joint(20, -7, 0).Flipped().Scaled(85)} {
		if pose == blowingPose {
			f.Fill(eye.Stroke("M-4 -2 L4 1 L-3 2", 2, 1), skinRamp, 0)
		} else {
			white := eye.Oval(0, 0, 4, 3)
			f.Fill(white.Grown(1), skinRamp, 0)
			f.Fill(white, hairRamp, 255)
			f.Flat(paint.Pen{X: eye.X, Y: eye.Y}.Box(0, -1, 2, 3), inkHex)
		}
		brow := eye.Path(fmt.Sprintf("M7 %d L6 %d Q0 -9 -4 -9 L-10 -11 L-8 -8 L-11 -7 Q-2 -4 7 %[1]d", scowl-3, scowl-7))
		f.Fill(brow.Grown(1), hairRamp, 0)
		f.Fill(brow, hairRamp, 250)
		f.Shade(brow.Edge(0, 1), -80)
	}
}

func drawNose(f *paint.Figure, p paint.Pen) {
	nose := p.Path("M10 -8 L14 -8 Q17 -3 22 -1 Q26 4 20 6 Q15 7 12 5 Q8 4 10 0 Q12 -3 10 -8")
	// The line stops short of the bridge, which runs into the brow.
	f.Fill(nose.Grown(1).Minus(p.Box(0, -12, 13, 11)), skinRamp, 0)
	f.Round(nose, skinRamp)
	f.Shade(nose, 40)
}

func drawMouth(f *paint.Figure, p paint.Pen, pose int) {
	switch pose {
	case 0:
		f.Fill(p.Line("M13 14 Q17 11 22 14"), skinRamp, 0)
	case blowingPose:
		f.Solid(p.Oval(21, 13, 6, 6), rosyRamp)
		f.Flat(p.Oval(23, 13, 3, 3), inkHex)
	default:
		f.Solid(p.Oval(18, 13, 4, 3), rosyRamp)
		f.Fill(p.Line("M16 13 L20 13"), skinRamp, 0)
	}
	for _, whisker := range []string{"M17 5 Q9 4 7 11 Q5 17 0 18 Q10 20 12 12 Q14 9 17 9", "M17 5 Q25 3 28 7 Q30 10 34 8 Q31 14 26 10 Q22 7 17 9"} {
		hair := p.Path(whisker)
		if pose == blowingPose {
			hair = hair.Moved(0, -2)
		}
		f.Fill(hair.Grown(1), hairRamp, 0)
		f.Fill(hair, hairRamp, 240)
		f.Shade(hair.Edge(0, 1), -70)
	}
}
