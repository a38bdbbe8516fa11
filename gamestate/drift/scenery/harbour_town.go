package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

var (
	stoneRamp  = paint.Ramp{0x050714, 0x0c1226, 0x141c38, 0x1e2a4a, 0x2a3a5e, 0x3a4c74}
	timberRamp = paint.Ramp{0x050610, 0x100f20, 0x1c182e, 0x2a243c, 0x3c344c}
	limeRamp   = paint.Ramp{0x080c1e, 0x161e3a, 0x242e50, 0x344064, 0x465278}
	madderRamp = paint.Ramp{0x0a0818, 0x1c1028, 0x2e1834, 0x44223e, 0x582e48}
	copperRamp = paint.Ramp{0x050a18, 0x0a1c2c, 0x102c3e, 0x1a3e50, 0x285264}
	ochreRamp  = paint.Ramp{0x0a0a18, 0x1c1a2a, 0x2e2a38, 0x423a44, 0x564a50}

	wallRamps = [...]paint.Ramp{limeRamp, limeRamp, ochreRamp, madderRamp, copperRamp}
	roofRamps = [...]paint.Ramp{stoneRamp[:5], madderRamp, timberRamp}
)

// windowLights are dull, because the tug's shots are yellow too.
var windowLights = [...]uint32{0x8c6434, 0xa0783c, 0x6c4830, 0x0c1226, 0x0c1226}

// paintCrag paints a mass of split rock.
func paintCrag(f *paint.Figure, outline paint.Shape, grain int) {
	rock := roughened(outline, 2)
	f.Paint(rock, stoneRamp, func(x, y int) int {
		cell := facetAt(3, (3*x+y/2)*100/grain, (2*y+x/2)*100/grain)
		if cell.margin < 9 {
			return 50
		}
		return 76 + cell.tone/5 - (cell.dx+cell.dy)/6
	})
	f.Shade(rock.Edge(0, 4), -50)
	f.Fill(rock.Edge(0, 1), stoneRamp, 150)
	f.Fill(rock.Edge(0, -2), copperRamp, 130)
	f.Fill(rock.Edge(0, -1), copperRamp, 190)
}

// paintCottage paints one of many cottages, standing on its origin.
func paintCottage(f *paint.Figure, p paint.Pen, random *game.Rand) {
	wall, roof := wallRamps[random.Below(len(wallRamps))], roofRamps[random.Below(len(roofRamps))]
	half, storeys := random.Between(7, 10), random.Between(1, 2)
	eaves := -4 - 7*storeys
	paintSlab(f, p.Box(half-5, eaves-12, 3, 10), wall, 120)
	front := p.Box(-half, eaves, 2*half, 6-eaves)
	f.Outline(front, wall)
	f.Paint(front, wall, func(_, y int) int { return 130 - 3*(y-p.Y) })
	f.Shade(p.Box(half-3, eaves, 3, 6-eaves), -64)
	if random.OneIn(2) {
		f.Fill(p.Path(through(-half, eaves+1, 0, eaves-9, half, eaves+1)), wall, 190)
		f.Plate(p.Path(through(-half-2, eaves+1, 0, eaves-12, half+2, eaves+1, half, eaves+2, 0, eaves-8, -half, eaves+2)), roof, 170)
		f.Fill(p.Box(-1, eaves-4, 2, 2), wall, 30)
	} else {
		tiles := p.Path(through(-half-2, eaves+1, -half+2, eaves-8, half-2, eaves-8, half+2, eaves+1))
		f.Plate(tiles, roof, 170)
		f.Texture(tiles, func(x, y int) int { return -50 * (y & 1) * min((x+y)%4, 1) })
	}
	for storey := range storeys {
		for x := 2 - half; x < half-4; x += 5 {
			left, top := p.Pixel(x, eaves+4+7*storey)
			f.Flat(screen.Box(left, top, 1+p.Percent/80, 1+p.Percent/50), windowLights[random.Below(len(windowLights))])
		}
	}
}

// paintStreet paints a row of cottages along a drawing, on a wall that holds up the street.
func paintStreet(f *paint.Figure, p paint.Pen, drawing string, seed int) {
	random := game.Rand(seed)
	for _, plot := range p.Along(drawing, 19) {
		if random.OneIn(7) {
			paintTree(f, plot)
		} else {
			paintCottage(f, plot.Joint(0, random.Between(-3, 1), 0), &random)
		}
	}
	wall := p.Stroke(drawing, 5, 5).Moved(0, 3*p.Percent/100)
	f.Paint(wall, stoneRamp, masonry(100))
	f.Shade(wall.Edge(0, -1), 70)
}

func paintTree(f *paint.Figure, p paint.Pen) {
	f.Fill(p.Box(-1, -8, 2, 10), timberRamp, 60)
	for _, clump := range [...][3]int{{1, -18, 5}, {-4, -12, 5}, {5, -10, 5}} {
		f.Round(roughened(p.Disc(clump[0], clump[1], clump[2]), 1), copperRamp[:4])
	}
}

// paintClockTower paints the tower of the harbour office.
func paintClockTower(f *paint.Figure, p paint.Pen) {
	f.Plate(p.Box(-7, -46, 14, 50), limeRamp, 170)
	f.Shade(p.Box(3, -46, 4, 50), -64)
	f.Plate(p.Box(-9, -48, 18, 3), limeRamp, 200)
	f.Plate(p.Symmetric("M0 -74 Q2 -56 9 -48 L0 -48"), copperRamp, 200)
	f.Shade(p.Path("M0 -74 Q2 -56 9 -48 L1 -48"), -80)
	f.Fill(p.Line("M0 -74 L0 -81").Plus(p.Path("M0 -82 L8 -80 L0 -78")), limeRamp, 190)
	f.Flat(p.Disc(-1, -38, 4), 0x5c5048)
	f.Fill(p.Line("M-1 -41 L-1 -38 L1 -37"), limeRamp, 0)
	f.Fill(p.Path("M-3 -18 L-3 -26 L-1 -29 L1 -26 L1 -18"), limeRamp, 30)
}

// paintHillTown paints Farthing Rock, with its origin on the waterline under the summit.
func paintHillTown(f *paint.Figure, p paint.Pen) {
	paintCrag(f, p.Path("M-130 0 L-112 -50 L-70 -86 L-44 -112 L-20 -108 L14 -92 L40 -88 L62 -62 L92 -44 L112 -18 L134 0"), p.Percent/6+4)
	paintClockTower(f, p.Joint(8, -88, 0))
	for i, street := range [...]string{
		"M-70 -84 Q-20 -96 46 -78",
		"M-104 -54 Q-10 -70 78 -48",
		"M-126 -28 Q0 -40 104 -24",
		"M-136 -4 L128 -4",
	} {
		paintStreet(f, p, street, 11+i)
	}
}

// paintWarehouse paints a tall store with a hoist in its gable.
func paintWarehouse(f *paint.Figure, p paint.Pen, wall paint.Ramp) {
	front := p.Symmetric("M0 -66 L4 -66 L4 -60 L9 -60 L9 -54 L14 -54 L14 -48 L18 -48 L18 0 L0 0")
	f.Outline(front, wall)
	f.Paint(front, wall, masonry(140))
	f.Bevel(front, 60)
	for storey := range 4 {
		y := -52 + 13*storey
		f.Plate(p.Box(-3, y, 6, 9), timberRamp, 70)
		for i, side := range p.Sides() {
			if storey > 0 {
				f.Flat(side.Box(9, y+1, 4, 5), windowLights[2+hash(p.X, storey, i)%3])
				f.Fill(side.Line(through(11, y+1, 11, y+5)), wall, 60)
				f.Fill(side.Box(8, y+6, 6, 1), wall, 220)
			}
		}
	}
}

// paintRobbedLighthouse paints the lighthouse as the Magpie left it, standing on its origin.
func paintRobbedLighthouse(f *paint.Figure, p paint.Pen) {
	f.Plate(p.Box(27, -32, 4, 10), madderRamp, 150)
	f.Plate(p.Box(8, -15, 26, 17), limeRamp, 170)
	f.Plate(p.Path("M6 -14 L8 -26 L30 -26 L38 -14"), copperRamp, 150)
	f.Shade(p.Line("M8 -22 L32 -22 M8 -18 L35 -18"), -60)
	tower := p.Symmetric("M0 -82 L10 -82 Q11 -30 17 1 Q8 5 0 5")
	f.Solid(tower, limeRamp)
	f.Shade(tower, 30)
	f.Dye(p.Path("M-20 -60 Q0 -58 20 -72 L20 -58 Q0 -44 -20 -46 M-20 -28 Q0 -26 20 -42 L20 -26 Q0 -10 -20 -12").Within(tower), madderRamp)
	f.Fill(p.Box(-2, -73, 3, 5).Plus(p.Box(-2, -42, 3, 5), p.Path("M-3 4 L-3 -5 Q0 -9 3 -5 L3 4")), limeRamp, 0)
	f.Flat(p.Box(22, -10, 2, 3), windowLights[0])

	lantern := p.Joint(0, -84, 0)
	f.Plate(lantern.Path("M-9 0 L-9 -19 L-3 -19 L-1 -12 L2 -15 L4 -8 L9 -13 L9 0"), copperRamp, 90)
	f.Fill(lantern.Line("M-10 0 L-10 -19 M-3 0 L-3 -19 M3 0 L3 -15 L5 -19 M9 0 L9 -13 L13 -17"), ochreRamp, 230)
	roof := lantern.Joint(-11, -20, -24)
	f.Fill(roof.Stroke("M11 -10 L11 -17", 3, 1), ochreRamp, 220)
	f.Solid(roof.Path("M-2 0 L1 -3 Q3 -11 11 -11 Q19 -11 21 -3 L24 0"), madderRamp)
	f.Plate(lantern.Symmetric("M0 0 L19 0 L19 2 L11 6 L0 6"), stoneRamp, 150)
	f.Fill(lantern.Line("M-19 0 L-19 -6 L18 -6 L18 0 M-12 0 L-12 -6 M-4 0 L-4 -6 M4 0 L4 -6 M11 0 L11 -6"), ochreRamp, 190)
}
