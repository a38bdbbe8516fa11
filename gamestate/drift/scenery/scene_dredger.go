package scenery

import "upright/gamestate/internal/paint"

// paintDredger paints the beaten boss from the front, aground in a sea whose surface is a row.
func paintDredger(f *paint.Figure, p paint.Pen, waterline int) {
	sea := screen.Box(-50, waterline, width, 60)
	for i, side := range p.Sides() {
		paintDredgerFunnel(f, side.Joint(20, -18, 40-26*i))
		for leg := range 3 {
			hip := side.Joint(29+2*leg, -11+8*leg, 24*leg-34+10*i)
			f.Solid(hip.Stroke("M0 0 L13 -2", 6, 5), oxideRamp)
			f.Solid(hip.Path("M11 -6 Q26 -4 24 16 Q19 4 11 2").Minus(sea), oxideRamp)
			f.Solid(hip.Disc(13, -2, 2), steelRamp)
		}
	}
	hull := p.Oval(0, -2, 36, 22)
	f.Solid(hull, oxideRamp)
	f.Texture(hull, plating(44, 12, 8))
	paintBoiler(f, p.Joint(0, -26, 0))
	paintJaws(f, p, sea)

	brow := p.Symmetric("M0 -13 L12 -16 L28 -13 L32 -3 L25 4 L10 6 L0 5")
	f.Solid(brow, steelRamp)
	for _, side := range p.Sides() {
		lamp := side.Disc(15, -5, 8).Minus(side.Path("M0 -5 L28 -14 L28 -20 L0 -20"))
		f.Plate(lamp, ironRamp, 150)
		f.Fill(side.Stroke("M12 -6 L19 0 M19 -7 L12 0", 2, 2), ironRamp, 0)
		f.Fill(side.Stroke("M4 -6 L25 -13", 2, 2), ironRamp, 0)
		f.Shade(dot(side, 28, -4).Plus(dot(side, 4, 2), dot(side, 5, -11)), -120)
	}
}

func paintDredgerFunnel(f *paint.Figure, p paint.Pen) {
	f.Solid(p.Symmetric("M0 -13 L5 -13 L3 -9 L3 2 L0 2"), ironRamp[:5])
	f.Fill(p.Oval(0, -13, 4, 1), ironRamp, 0)
	f.Dye(p.Box(-3, -8, 6, 2), redRamp)
}

// paintBoiler paints a ball of brass whose grate has burst, and whose fire has sunk to embers.
func paintBoiler(f *paint.Figure, p paint.Pen) {
	f.Solid(p.Disc(0, 0, 15), brassRamp)
	firebox := p.Disc(0, 0, 10)
	f.Fill(firebox.Grown(1), brassRamp, 0)
	f.Paint(firebox, paint.Ramp{0x44201c, 0x982438, 0xe07820, 0xffb838, 0xffe878}, func(x, y int) int {
		return 270 - 16*paint.Distance(x-p.X, y-p.Y-5) + hash(3, x/2, y/2)%40
	})
	f.Fill(p.Stroke("M-10 3 L10 3 M-10 -4 L-3 -4 L0 -8 M10 -4 L5 -3", 1, 1), brassRamp, 30)
}

// paintJaws paints the two halves of the grab, which hang open.
func paintJaws(f *paint.Figure, p paint.Pen, sea paint.Shape) {
	f.Fill(p.Oval(0, 11, 24, 15).Minus(sea), redRamp, 20)
	f.Fill(p.Oval(0, 8, 13, 10), redRamp, 70)
	for _, x := range [...]int{-8, 0, 8} {
		f.Fill(p.Joint(x, 5, 0).Path("M-3 0 L3 0 L0 7"), steelRamp, 255)
	}
	for i, side := range p.Sides() {
		for _, y := range [...]int{13 + 2*i, 20 + 2*i} {
			f.Plate(side.Joint(19, y, 0).Path("M0 -3 L-12 2 L0 3").Minus(sea), steelRamp, 230)
		}
		shell := side.Path("M20 2 L33 -4 Q42 8 34 20 Q26 29 12 31 Q21 18 20 2").Minus(sea)
		f.Solid(shell, steelRamp)
		f.Dye(side.Path("M10 0 L23 0 Q25 18 16 32 L0 32").Within(shell), redRamp[:5])
		f.Shade(side.Line("M25 9 L37 7 M24 18 L33 20").Within(shell), -70)
		f.Fill(shell.Within(sea.Moved(0, -1)), dayIce.snow, 130)
	}
}
