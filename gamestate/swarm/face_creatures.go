package swarm

import "upright/gamestate/internal/paint"

var (
	hullRamp   = paint.Ramp{0x0c1030, 0x384470, 0x7080a8, 0xb0c0dc, 0xe0ecf8, 0xffffff}
	azureRamp  = paint.Ramp{0x0c1030, 0x14448c, 0x2080d0, 0x40c8ff, 0xb8f4ff}
	anglerRamp = paint.Ramp{0x06141c, 0x10403c, 0x247444, 0x50ac48, 0x98e058, 0xdcffa0}
	jellyRamp  = paint.Ramp{0x281c58, 0x5c3898, 0xa858c8, 0xe890e0, 0xffc8f0, 0xffffff}
	mantaRamp  = paint.Ramp{0x0c1030, 0x282878, 0x4848b0, 0x7878e8, 0xb0b8ff}
)

// paintFighter paints the player's ship from above, heading up.
func paintFighter(f *paint.Figure, p paint.Pen) {
	for _, side := range p.Sides() {
		f.Solid(side.Stroke("M15 6 L15 -13", 4, 3), hullRamp)
		wing := side.Path("M3 -6 L16 5 L22 12 L23 26 L14 17 L3 15")
		f.Plate(wing, hullRamp, 200)
		f.Shade(side.Path("M3 6 L15 12 L24 22 L24 27 L3 17").Within(wing), -55)
		f.Dye(side.Path("M6 -5 L13 1 L13 18 L6 18").Within(wing), azureRamp)
		f.Flat(side.Disc(15, -13, 2), goldRamp[3])
		f.Solid(side.Box(2, 10, 6, 11), hullRamp[:4])
	}
	body := p.Symmetric("M0 -30 Q7 -16 7 0 L5 16 L0 18")
	f.Solid(body, hullRamp)
	f.Dye(p.Box(-8, -22, 16, 3).Within(body), azureRamp)
	f.Solid(p.Oval(0, -6, 4, 8), azureRamp[:3])
	f.Flat(p.Line("M-2 -4 L-2 -10"), 0xffffff)
	f.Flat(p.Line("M0 6 L0 17"), hullRamp[1])
}

// paintAngler paints an angler from the side, heading right. Its lure is at anglerLureX, anglerLureY.
func paintAngler(f *paint.Figure, p paint.Pen) {
	fin := func(outline, rays string) {
		f.Plate(p.Path(outline), anglerRamp, 170)
		f.Shade(p.Line(rays), -80)
	}
	fin("M-24 0 Q-34 -14 -45 -14 L-41 -6 L-46 1 L-41 7 L-44 15 Q-34 14 -24 6", "M-28 1 L-41 -7 M-28 3 L-43 1 M-28 5 L-40 9")
	fin("M-22 -8 L-25 -21 L-17 -18 L-15 -29 L-8 -22 L-3 -31 L2 -18", "M-18 -12 L-23 -19 M-11 -16 L-14 -26 M-4 -18 L-3 -28")
	f.Solid(p.Stroke("M8 -20 C12 -40 40 -44 44 -26", 3, 1), anglerRamp)
	f.Flat(p.Path("M0 -4 L26 -8 L30 12 L4 16"), krakenRamp[0])
	f.Flat(p.Oval(12, 11, 10, 4), krakenRamp[2])
	for _, tooth := range [...]string{"M20 -9 L28 -9 L24 5", "M9 -4 L17 -7 L14 5", "M26 13 L33 10 L33 -3", "M15 16 L23 15 L19 6"} {
		f.Flat(p.Path(tooth), hullRamp[5])
	}
	body := p.Path("M-29 0 Q-18 -24 4 -23 Q22 -22 28 -8 Q12 -6 1 4 Q10 18 33 9 Q32 24 6 26 Q-18 26 -29 6")
	f.Solid(body, anglerRamp)
	f.Shade(p.Stroke("M0 5 Q10 20 31 12", 3, 3).Within(body), 55)
	f.Shade(p.Line("M-6 -8 Q-11 2 -5 14 M-10 -7 Q-14 0 -11 6"), -60)
	for _, spot := range [...][2]int{{-22, -2}, {-17, -7}, {-12, -13}, {-5, -17}} {
		f.Flat(p.Disc(spot[0], spot[1], 1), goldRamp[5])
	}
	fin("M-9 10 L-22 11 L-19 15 L-21 20 L-15 19 L-13 23", "M-11 12 L-19 18")
	eye := p.Path("M1 -18 L17 -13 Q14 -6 8 -6 Q0 -7 1 -18")
	f.Flat(eye.Grown(1), anglerRamp[0])
	f.Flat(eye, 0xffffff)
	f.Flat(p.Disc(10, -12, 3), pupilColor)
	f.Flat(p.Disc(anglerLureX, anglerLureY, 4), goldRamp[4])
	f.Flat(p.Disc(anglerLureX, anglerLureY, 3), 0xffffff)
}

const anglerLureX, anglerLureY = 44, -23

// paintJelly paints a jelly, with its origin at the hem of its bell.
func paintJelly(f *paint.Figure, p paint.Pen) {
	for _, side := range p.Sides() {
		f.Fill(side.Line("M14 2 C18 14 10 22 14 36 M9 2 C11 18 5 30 9 48"), jellyRamp, 150)
	}
	f.Round(p.Stroke("M-3 0 C-8 10 2 16 -3 26 C-6 32 -2 36 -3 42", 6, 1), jellyRamp)
	f.Round(p.Stroke("M4 0 C0 10 8 14 3 24 L4 32", 5, 1), jellyRamp)
	bell := p.Symmetric("M0 -21 Q17 -21 18 0 Q15 5 12 1 Q8 6 4 2 L0 4")
	f.Solid(bell, jellyRamp)
	f.Shade(p.Oval(0, -5, 12, 10).Within(bell), -45)
	f.Shade(bell.Edge(0, 2), 90)
	f.Flat(p.Stroke("M-12 -10 Q-10 -16 -4 -17", 2, 2), 0xffffff)
	eyes := p.Path("M-10 -10 L-2 -6 L-7 -3 M10 -10 L2 -6 L7 -3")
	f.Flat(eyes.Grown(1), jellyRamp[0])
	f.Flat(eyes, 0xffffff)
}

// paintManta paints a manta from above, heading up.
func paintManta(f *paint.Figure, p paint.Pen) {
	f.Solid(p.Stroke("M0 14 C-5 28 7 36 0 52", 5, 1), mantaRamp)
	for _, side := range p.Sides() {
		f.Solid(side.Stroke("M7 -14 Q11 -22 6 -28", 6, 3), hullRamp)
	}
	wings := p.Symmetric("M0 -16 L9 -16 Q34 -20 50 12 Q32 0 20 8 Q8 12 6 21 L0 20")
	f.Solid(wings, mantaRamp)
	for _, side := range p.Sides() {
		f.Shade(side.Stroke("M10 -13 Q32 -16 47 8", 4, 2).Within(wings), 80)
		f.Shade(side.Line("M9 -6 Q24 -8 36 3 M9 1 Q18 0 24 5"), -70)
	}
	f.Round(p.Oval(0, 0, 8, 17), mantaRamp)
	for _, side := range p.Sides() {
		f.Flat(side.Disc(6, -11, 3), pupilColor)
		f.Flat(side.Disc(6, -11, 2), goldRamp[4])
	}
}

// paintCrab paints a crab from the front, standing on its origin.
func paintCrab(f *paint.Figure, p paint.Pen) {
	for _, side := range p.Sides() {
		f.Solid(side.Stroke("M8 -8 Q22 -12 22 0 M6 -6 Q15 -7 15 1", 4, 2), krakenRamp)
		f.Solid(side.Stroke("M10 -11 Q20 -12 21 -19", 4, 4), krakenRamp)
		f.Solid(side.Oval(22, -25, 6, 8).Minus(side.Path("M22 -24 L17 -35 L25 -35")), krakenRamp)
	}
	f.Solid(p.Oval(0, -8, 13, 7), krakenRamp)
	for _, side := range p.Sides() {
		f.Flat(side.Disc(5, -10, 3), 0xffffff)
		f.Flat(side.Box(3, -11, 2, 3), pupilColor)
	}
	shell := p.Symmetric("M0 -27 Q15 -27 17 -11 L10 -14 L0 -11")
	f.Solid(shell, hullRamp[:5])
	f.Shade(p.Line("M-4 -26 Q-8 -20 -7 -13 M4 -26 Q8 -20 7 -13").Within(shell), -80)
	f.Flat(p.Oval(0, -19, 2, 3), azureRamp[3])
}
