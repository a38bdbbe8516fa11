package swarm

import "upright/gamestate/internal/paint"

var (
	krakenRamp = paint.Ramp{0x180820, 0x4c1038, 0x8c1c44, 0xd0384c, 0xf86c58, 0xffac80}
	shadowRamp = paint.Ramp{0x0c0c24, 0x241438, 0x481c44, 0x782c50, 0xa04858}
	suckerRamp = paint.Ramp{0x180820, 0x70304c, 0xc06868, 0xf8a888, 0xffe0c0}
	goldRamp   = paint.Ramp{0x280c18, 0x903418, 0xe07020, 0xffb030, 0xffe860, 0xffffd0}
)

const pupilColor = 0x100820

// The kraken's arms, from root to tip. Its origin is between its eyes.
var (
	frontArms = [...]string{
		"M10 22 C14 50 40 62 56 50 C72 38 72 12 58 13 C49 14 50 26 57 25",
		"M-6 24 C-10 56 -42 56 -50 78 C-56 98 -34 106 -28 94 C-26 87 -33 83 -37 88",
		"M-20 16 C-44 46 -72 26 -96 34 C-120 42 -128 62 -150 58 C-166 54 -164 38 -152 41",
		"M-26 2 C-54 20 -68 8 -80 -12 C-92 -32 -120 -32 -122 -14 C-122 -2 -106 -1 -106 -11",
	}
	backArms = [...]string{
		"M-20 -6 C-46 2 -50 -18 -54 -32 C-58 -46 -74 -46 -74 -36",
		"M-12 20 C-30 58 -76 50 -94 76 C-104 94 -126 94 -126 80",
		"M2 20 C-4 60 26 78 16 104 C12 116 -4 112 -1 102",
		"M16 16 C40 30 40 82 70 84 C84 84 88 72 80 68",
		"M-20 10 C-50 30 -80 22 -100 14 C-112 10 -122 14 -126 22",
	}
)

// paintArm paints an arm with suckers along its underside. It has no outline where it joins the head.
func paintArm(f *paint.Figure, p paint.Pen, course string, width int, head paint.Shape) {
	arm := p.Stroke(course, width, 2)
	f.Outline(arm.Minus(head), krakenRamp)
	f.Round(arm, krakenRamp)
	f.Dye(arm.Edge(1, 3).Minus(head), suckerRamp)
	stops := p.Along(course, 7)
	for i := 2; i < len(stops)-2; i++ {
		radius := (width - (width-2)*i/len(stops)) / 2
		f.Shade(stops[i].Disc(-radius/3, -radius/2, 1), 60)
		before, after := stops[i-1], stops[i+1]
		dx, dy := before.Y-after.Y, after.X-before.X
		if dx+2*dy < 0 {
			dx, dy = -dx, -dy
		}
		if stops[i].Flip {
			dx = -dx
		}
		length := max(paint.Distance(dx, dy), 1)
		sucker := stops[i].Joint(dx*radius*4/(5*length), dy*radius*4/(5*length), 0)
		cup := sucker.Disc(0, 0, 1+radius/3)
		f.Fill(cup.Grown(1), krakenRamp, 50)
		f.Fill(cup, suckerRamp, 230)
		if radius >= 3 {
			f.Fill(sucker.Disc(0, 0, 1), suckerRamp, 110)
		}
	}
}

func paintBackArms(f *paint.Figure, p paint.Pen) {
	for _, course := range backArms {
		arm := p.Stroke(course, 15, 2)
		f.Solid(arm, shadowRamp)
		for _, sucker := range p.Along(course, 6) {
			f.Shade(sucker.Disc(1, 2, 1).Within(arm), 70)
		}
	}
}

func paintKraken(f *paint.Figure, body paint.Pen) {
	p := body.Joint(0, 0, 30)
	for _, side := range p.Sides() {
		fin := side.Path("M0 -98 Q16 -84 32 -80 Q44 -76 48 -64 Q38 -62 36 -54 Q28 -50 24 -40 L0 -50")
		f.Plate(fin, krakenRamp, 150)
		f.Dye(fin.Minus(side.Oval(8, -62, 30, 26)), suckerRamp)
		f.Shade(side.Line("M14 -76 L34 -77 M18 -68 L44 -67 M22 -58 L35 -57").Within(fin), -60)
	}
	mantle := p.Symmetric("M0 -100 Q16 -82 25 -60 Q35 -36 27 -16 L0 -16")
	head := p.Symmetric("M0 -26 L22 -24 Q36 -10 32 6 Q28 24 14 28 L0 28")
	f.Solid(mantle.Plus(head), krakenRamp)
	f.Texture(mantle.Plus(head), func(x, y int) int { return (paint.Mottle(3, 70*x, 70*y) - 128) / 5 })
	f.Shade(p.Stroke("M-27 -20 Q-14 -30 0 -19 Q14 -30 27 -20", 3, 3).Within(mantle), -70)
	f.Shade(p.Stroke("M-27 -23 Q-14 -33 0 -22 Q14 -33 27 -23", 2, 2).Within(mantle), 45)
	f.Shade(p.Stroke("M-17 -44 Q-17 -60 -8 -78", 5, 1), 70)
	for _, side := range p.Sides() {
		for _, spot := range [...][3]int{{0, -36, 3}, {0, -48, 3}, {0, -59, 2}, {0, -69, 2}, {0, -78, 1}, {12, -39, 2}, {11, -52, 2}, {22, -35, 1}, {20, -47, 1}, {9, -64, 1}} {
			light := side.Disc(spot[0], spot[1], spot[2])
			f.Fill(light.Grown(1), krakenRamp, 100)
			f.Fill(light, goldRamp, 205)
		}
	}
	for _, course := range frontArms {
		paintArm(f, body, course, 18, head)
	}
	maw := p.Symmetric("M0 14 Q14 12 20 25 Q10 27 7 30 L0 31")
	f.Shade(maw.Grown(2), -50)
	f.Flat(maw, pupilColor)
	f.Flat(p.Oval(0, 29, 6, 4).Within(maw), krakenRamp[2])
	for _, side := range p.Sides() {
		f.Flat(side.Path("M0 14 L5 14 L2 20 M6 14 L12 16 L8 25 M13 17 L17 21 L13 24"), suckerRamp[4])
	}
	f.Round(p.Stroke("M-21 25 Q-15 10 0 13 Q15 10 21 25", 3, 3), krakenRamp[1:])
	for _, side := range p.Sides() {
		eye := side.Path("M6 3 L28 -11 Q32 8 19 10 Q10 10 6 3")
		f.Shade(eye.Grown(4), -50)
		f.Flat(eye.Grown(1), pupilColor)
		f.Round(eye, goldRamp)
		f.Shade(eye, 45)
		look := -2 // both eyes turn the same way, to the ship
		if side != p {
			look = 2
		}
		f.Flat(side.Oval(19+look, 1, 2, 7).Within(eye), pupilColor)
		f.Flat(side.Disc(19+3*look, 3, 1), 0xffffff)
		brow := side.Stroke("M31 -15 Q20 -10 4 0", 7, 3)
		f.Shade(brow.Grown(1), -60)
		f.Round(brow, krakenRamp)
	}
	f.Rim(1, 0, 0x3878a0)
}
