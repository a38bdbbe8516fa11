package drift

import "upright/gamestate/internal/paint"

var (
	plumeRamp = paint.Ramp{0x080814, 0x12142c, 0x1e2448, 0x303c70, 0x5068a8, 0x98b8e8}
	sheenRamp = paint.Ramp{0x080814, 0x0c2038, 0x103c50, 0x186868, 0x48b890}
)

// paintQuill paints a feather of hull plate, which points right from the pen's origin.
func paintQuill(f *paint.Figure, p paint.Pen, percent int, ramp, tip paint.Ramp) {
	p = p.Scaled(percent)
	vane := p.Path("M0 -2 L28 -6 L44 -4 L54 2 L42 5 L0 3")
	f.Plate(vane, ramp, 190)
	f.Shade(p.Path("M0 0 L54 1 L54 8 L0 8").Within(vane), -50)
	f.Dye(p.Path("M36 -8 L56 -8 L56 8 L36 8 L41 0").Within(vane), tip)
}

// paintPinion paints a raised wing, with its origin at the shoulder.
func paintPinion(f *paint.Figure, p paint.Pen) {
	f.Sun.X = -120
	for i := range 5 {
		paintQuill(f, p.Joint(4+4*i, -5*i, 42-8*i), 72+4*i, glassRamp[:5], plumeRamp)
	}
	for i := range 6 {
		paintQuill(f, p.Joint(22, -26-2*i, 2-13*i), 96+4*i-i*i/2, whiteRamp, plumeRamp[:5])
	}
	for i := range 8 {
		paintQuill(f, p.Joint(2+5*i/2, -2-9*i/2, 40-13*i), 46, plumeRamp, plumeRamp)
	}
	f.Solid(p.Stroke("M0 0 Q2 -20 18 -34", 13, 7), plumeRamp)
	f.Solid(p.Disc(18, -34, 4), hullRamp)
	f.Flat(p.Disc(18, -34, 1), hullRamp[1])
}

// paintThief paints all of the Magpie but its wings. It faces left, and its origin is the lamp in its chest.
func paintThief(f *paint.Figure, p paint.Pen) {
	for i, degrees := range [...]int{50, 20, 41, 30} {
		paintQuill(f, p.Joint(26, 16, degrees+12), 104+14*i, sheenRamp, plumeRamp)
	}
	for _, leg := range [...]paint.Pen{p.Joint(4, 16, 24), p.Joint(18, 20, 0)} {
		f.Solid(leg.Stroke("M0 0 L2 12 L-9 21", 6, 4), ironRamp[:4])
		f.Solid(leg.Disc(2, 12, 2), hullRamp)
		f.Solid(leg.Stroke("M-9 21 Q-17 16 -22 21 M-9 21 Q-17 23 -18 30 M-9 21 Q-5 26 -8 31", 5, 1), ironRamp)
	}
	body := p.Path("M-22 -28 L0 -36 Q6 -22 20 -14 Q34 -2 38 22 Q20 28 2 23 Q-20 16 -20 -8")
	f.Solid(body, plumeRamp)
	belly := p.Path("M-22 2 L8 -8 L14 -2 L16 -6 L22 4 L26 2 L32 26 L-10 30").Within(body)
	f.Round(belly, whiteRamp)
	f.Shade(belly, 36)
	f.Shade(p.Line("M10 8 Q16 10 21 4 M6 16 Q16 20 27 10 M14 24 Q24 25 30 18").Within(belly), -70)
	f.Shade(p.Disc(-3, 1, 20).Within(body), 45)

	f.Solid(p.Disc(-3, 1, 14), hullRamp)
	f.Flat(p.Disc(-3, 1, 11), lampRamp[0])
	for i, radius := range [...]int{10, 9, 8, 6} {
		f.Flat(p.Disc(-3, 1, radius), lampRamp[2+i])
	}
	f.Flat(p.Line("M-11 -4 Q-3 -2 4 -4 M-11 6 Q-3 8 4 6"), lampRamp[2])
	for degrees := 45; degrees < 360; degrees += 90 {
		f.Plate(p.Joint(-3, 1, degrees).Path("M9 0 L12 -3 L16 -2 L16 2 L12 3"), hullRamp, 110)
	}

	head := p.Joint(-13, -34, -8).Scaled(118)
	f.Solid(head.Stroke("M2 -8 L18 -17 M5 -4 L23 -8 M6 0 L21 1", 7, 1), plumeRamp)
	f.Flat(head.Path("M-4 0 L-20 2 L-18 9 L-4 9"), redRamp[2])
	f.Solid(head.Path("M-4 6 L-12 6 L-29 13 Q-14 15 -3 11"), hullRamp)
	f.Solid(head.Path("M-12 -6 Q-4 -15 7 -11 Q15 -6 13 6 L9 13 L5 10 L0 15 L-3 10 L-6 11 L-7 3"), plumeRamp)
	f.Solid(head.Path("M-10 -7 Q-26 -7 -36 3 Q-20 0 -6 4 Q-10 0 -10 -7"), hullRamp)
	f.Flat(head.Line("M-14 -4 L-17 -3"), hullRamp[1])
	f.Flat(head.Disc(0, -2, 6), plumeRamp[0])
	f.Flat(head.Disc(0, -2, 5), redRamp[2])
	f.Flat(head.Disc(-1, -2, 4), 0xff4838)
	f.Flat(head.Oval(-2, -1, 1, 3), lampRamp[4])
	f.Solid(head.Path("M-9 -3 L-8 -8 L7 -11 L6 -7"), plumeRamp)
	f.Shade(head.Line("M-6 -10 Q0 -14 7 -10"), 90)
	f.Shade(head.Line("M-3 6 Q6 7 9 -3"), -70)
	f.Flat(head.Disc(7, 4, 1), ironRamp[4])
	f.Rim(-1, 0, duskRamp[8])
}
