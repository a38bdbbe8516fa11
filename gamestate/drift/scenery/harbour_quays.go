package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// paintQuay paints an arched sea wall with street lamps, which runs right from its origin on the waterline.
func paintQuay(f *paint.Figure, p paint.Pen, length int) {
	wall := p.Path(through(0, -15, length, -15, length+3, 0, 0, 0))
	f.Paint(wall, stoneRamp, masonry(130))
	f.Shade(p.Box(0, -3, length+3, 3).Within(wall), -50)
	for x := 16; x < length-10; x += 26 {
		arch := p.Joint(x, 0, 0).Symmetric("M0 -10 Q7 -10 7 0 L0 0")
		f.Shade(arch.Grown(1).Within(wall), 50)
		f.Fill(arch, stoneRamp, 10)
		if x/26%2 == 0 {
			paintStreetLamp(f, p.Joint(x+12, -17, 0))
		} else {
			f.Fill(p.Joint(x+12, -17, 0).Symmetric("M0 -4 L2 -4 L1 -2 L1 0 L0 0"), stoneRamp, 190)
		}
	}
	f.Plate(p.Box(0, -17, length+1, 2), stoneRamp, 170)
}

func paintStreetLamp(f *paint.Figure, p paint.Pen) {
	f.Fill(p.Line("M0 0 L0 -15 Q2 -20 5 -16"), stoneRamp, 190)
	x, y := p.Pixel(5, -15)
	f.Flat(screen.Disc(x, y+1, 2), 0x3c3440)
	f.Flat(screen.Box(x, y, 1, 2), windowLights[1])
}

// paintJetty paints a pier on braced piles, which runs right from its origin on the waterline.
func paintJetty(f *paint.Figure, p paint.Pen, bays int) {
	const bay = 20
	for i := range bays + 1 {
		pile := p.Joint(bay*i, 0, 0)
		if i < bays {
			f.Fill(pile.Stroke("M0 -13 L20 -2 M0 -2 L20 -13", 1, 1), timberRamp, 110)
			f.Fill(pile.Line(slack(0, -22, bay, -22, 3)), ochreRamp, 150)
		}
		paintSlab(f, pile.Box(-1, -24, 3, 24), timberRamp, 140)
	}
	deck := p.Box(-4, -16, bay*bays+8, 3)
	f.Plate(deck, timberRamp, 170)
	f.Texture(deck, func(x, _ int) int { return -70 * (paint.Wrap(x, 5) / 4) })
}

// paintCargo paints a stack of crates and a barrel.
func paintCargo(f *paint.Figure, p paint.Pen) {
	for _, corner := range [...][2]int{{-12, -9}, {-2, -9}, {-8, -18}} {
		crate := p.Joint(corner[0], corner[1], 0)
		f.Plate(crate.Box(0, 0, 9, 9), ochreRamp, 120)
		f.Shade(crate.Line("M1 1 L7 7 M1 7 L7 1"), -60)
	}
	barrel := p.Joint(13, 0, 0)
	f.Solid(barrel.Symmetric("M0 -10 L3 -10 Q5 -5 3 0 L0 0"), timberRamp)
	f.Shade(barrel.Line("M-3 -8 L3 -8 M-3 -3 L3 -3"), -70)
}

// paintCrane paints a dockside crane, whose jib reaches to the left with a net of cargo.
func paintCrane(f *paint.Figure, p paint.Pen, ramp paint.Ramp) {
	for _, side := range p.Sides() {
		f.Fill(side.Line("M11 -12 L-8 -24 L6 -38 M11 -12 L-11 -12 M8 -24 L-8 -24"), ramp, 130)
		paintSlab(f, side.Stroke("M13 0 L6 -38", 3, 2), ramp, 150)
	}
	f.Fill(truss(p.Joint(-6, -46, -138), 70, 5), ramp, 190)
	f.Fill(p.Stroke("M0 -54 L6 -74 L12 -54", 1, 1), ramp, 170)
	f.Fill(p.Line("M-58 -94 L6 -74 L20 -48 M-34 -72 L6 -74 M-58 -92 L-58 -56 L-64 -46 M-58 -56 L-52 -46"), ramp, 130)
	f.Plate(p.Box(12, -50, 10, 8), stoneRamp, 110)
	f.Plate(p.Path("M-11 -38 L-11 -48 L-7 -55 L13 -55 L13 -38"), ramp, 150)
	f.Flat(p.Box(-8, -50, 3, 3), windowLights[2])
	f.Plate(p.Box(-14, -39, 29, 2), ramp, 190)
	f.Fill(p.Disc(-58, -93, 2), ramp, 230)
	f.Plate(p.Box(-66, -46, 16, 8), ochreRamp, 120)
	f.Shade(p.Line("M-62 -46 L-62 -39 M-55 -46 L-55 -39"), -60)
}

// paintHull paints a boat's hull, with its origin amidships on the waterline.
func paintHull(f *paint.Figure, p paint.Pen, ramp paint.Ramp) {
	const sheer = "M-26 -9 Q0 -3 28 -12"
	hull := p.Path(sheer + " Q26 -4 21 0 L-21 0 Q-25 -3 -26 -9")
	f.Fill(hull, ramp, 150)
	f.Shade(hull.Edge(0, 2), -70)
	f.Shade(p.Line("M-24 -5 Q0 0 26 -7").Within(hull), -60)
	f.Fill(p.Stroke(sheer, 1, 1), limeRamp, 240)
}

// smack returns a fishing boat with its sails set.
func smack(hull, canvas paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		main := p.Path("M2 -13 L2 -40 L-14 -52 Q-16 -30 -25 -15")
		paintSlab(f, main, canvas, 170)
		f.Shade(p.Line("M-3 -43 L-5 -14 M-9 -47 L-14 -15").Within(main), -50)
		paintSlab(f, p.Path("M6 -47 Q22 -32 36 -16 Q20 -18 9 -13 Q11 -30 6 -47"), canvas, 200)
		f.Fill(p.Line("M4 -6 L4 -58 M4 -12 L-27 -14 M26 -11 L39 -15"), timberRamp, 250)
		f.Fill(p.Path("M4 -58 L-5 -56 L4 -54"), madderRamp, 250)
		paintHull(f, p, hull)
	}
}

// paintDrifter paints a small steamer.
func paintDrifter(f *paint.Figure, p paint.Pen) {
	f.Fill(p.Line("M14 -8 L14 -38 L27 -12 M14 -36 L-24 -10 M14 -14 L2 -26"), timberRamp, 220)
	f.Plate(p.Path("M-17 -6 L-19 -27 L-13 -27 L-11 -6"), madderRamp, 200)
	f.Fill(p.Box(-19, -24, 6, 2), limeRamp, 220)
	f.Plate(p.Box(-9, -18, 12, 13), limeRamp, 190)
	f.Plate(p.Box(-11, -20, 16, 2), stoneRamp, 150)
	f.Flat(p.Box(-6, -15, 2, 3).Plus(p.Box(-2, -15, 2, 3)), windowLights[0])
	paintHull(f, p, copperRamp)
}

// paintSchooner paints a tall ship with her sails furled.
func paintSchooner(f *paint.Figure, p paint.Pen) {
	f.Fill(p.Line("M-58 -22 L-30 -92 L4 -108 L36 -96 L84 -32 M36 -72 L70 -27 M4 -80 L36 -40 M-30 -66 L4 -40"), stoneRamp, 150)
	for _, mast := range [...][2]int{{-30, 86}, {4, 100}, {36, 90}} {
		spar := p.Joint(mast[0], -10, 0).Scaled(mast[1])
		f.Fill(spar.Line("M-10 0 L0 -52 L10 0 M-5 0 L0 -52 L5 0 M-8 -10 L8 -10 M-6 -18 L6 -18 M-5 -26 L5 -26"), stoneRamp, 130)
		paintSlab(f, spar.Stroke("M0 0 L0 -102", 3, 1), timberRamp, 190)
		for i := range 3 {
			yard := spar.Joint(0, -38-22*i, -4).Scaled(100 - 22*i)
			paintSlab(f, yard.Symmetric("M0 0 L20 0 Q16 6 10 3 Q5 7 0 3"), limeRamp, 190)
			f.Fill(yard.Line("M-23 0 L23 0"), timberRamp, 230)
		}
	}
	f.Fill(p.Stroke("M52 -20 L86 -33", 3, 1), timberRamp, 220)
	hull := p.Path("M-62 -26 L-38 -24 L-36 -17 Q10 -11 60 -23 Q54 -8 46 0 L-52 0 Q-54 -10 -60 -14")
	f.Plate(hull, timberRamp, 150)
	f.Dye(p.Stroke("M-58 -13 Q10 -4 55 -15", 4, 4).Within(hull), ochreRamp)
	f.Shade(p.Line("M-58 -16 Q10 -7 56 -18 M-54 -7 Q10 0 51 -7").Within(hull), 60)
	for _, port := range p.Along("M-48 -13 Q10 -5 50 -15", 10) {
		f.Fill(port.Box(0, 0, 2, 2), timberRamp, 0)
	}
	f.Flat(p.Box(-56, -22, 2, 3).Plus(p.Box(-51, -22, 2, 3), p.Box(-46, -21, 2, 3)), windowLights[0])
}

// paintBeacon paints a channel marker, whose lamp is a single pixel.
func paintBeacon(f *paint.Figure, p paint.Pen, ramp paint.Ramp, lamp uint32) {
	f.Fill(p.Stroke("M-7 0 L-2 -30 M7 0 L2 -30", 2, 1), ramp, 190)
	f.Fill(p.Line("M-6 -4 L5 -13 L-4 -21 L3 -28 M6 -4 L-5 -13 L4 -21 L-3 -28"), ramp, 130)
	paintSlab(f, p.Symmetric("M0 -43 L5 -38 L3 -38 L3 -32 L6 -32 L6 -30 L0 -30"), ramp, 190)
	f.Flat(dot(p, 0, -36).Swept(0, 1), lamp)
}

// paintBunting paints a line of flags.
func paintBunting(f *paint.Figure, line string) {
	f.Fill(screen.Line(line), stoneRamp, 130)
	for i, flag := range screen.Along(line, 9) {
		f.Fill(flag.Path("M-3 0 L3 0 L0 7"), wallRamps[1+i%4], 170)
	}
}

// paintMooring paints a stand of piles that are lashed together, with a gull asleep on top.
func paintMooring(f *paint.Figure, p paint.Pen) {
	for _, pile := range [...][2]int{{-9, -40}, {9, -32}, {0, -52}} {
		post := p.Box(pile[0]-4, pile[1], 9, 70)
		f.Solid(post, timberRamp[:4])
		f.Texture(post, func(x, y int) int { return paint.Mottle(4, 150*x, 14*y)/3 - 50 })
		f.Fill(p.Oval(pile[0], pile[1], 4, 1), timberRamp, 220)
	}
	for turn := range 3 {
		f.Plate(p.Stroke(slack(-13, -26+3*turn, 13, -24+3*turn, 2), 2, 2), ochreRamp[:4], 150)
	}
	gull := p.Joint(0, -53, 0)
	f.Fill(gull.Line("M0 0 L0 -4 M2 0 L2 -4 M6 -12 L9 -11"), ochreRamp, 220)
	f.Round(gull.Path("M-10 -8 L0 -9 Q1 -15 5 -14 Q8 -12 6 -8 Q5 -2 -2 -3"), limeRamp)
	f.Fill(gull.Path("M-11 -8 L2 -9 Q1 -4 -4 -5"), stoneRamp, 130)
}

// moor adds a boat that rides the swell, with its reflection.
func (s *stage) moor(boat paint.Drawing, p paint.Pen, distance uint8) {
	cutout := paint.Cut(boat, 62, p).Veiled(s.haze, distance)
	picture := render.NewCanvas(width, height)
	cutout.Draw(picture, p.X, p.Y)
	s.mirror(picture, p.Y)
	layer := render.NewLayer(cutout.Picture)
	s.move(func(c *render.Canvas, tick int) {
		c.BlitLayer(layer, p.X+cutout.X, p.Y+cutout.Y+paint.Pose(tick+5*p.X, 230+p.Y, 2))
	})
}

// gulls adds a few that wheel about a point, far off.
func (s *stage) gulls(x, y int) {
	color := limeRamp.Color(4)
	s.move(func(c *render.Canvas, tick int) {
		random := game.Rand(x)
		for i := range 4 {
			lap := 1500 + 190*i
			now := tick + random.Below(lap)
			atX, atY := x+paint.Swing(now, lap, 26+7*i), y+paint.Swing(now+lap/4, lap, 6)+5*i
			beat := paint.Pose(now, 70, 3)
			c.Line(atX-3, atY-beat, atX, atY, color)
			c.Line(atX+3, atY-beat, atX, atY, color)
		}
	})
}
