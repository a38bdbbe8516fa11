package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

// glacier is the colours of ice: where the light falls, where it does not, and the snow on top.
type glacier struct{ lit, shaded, snow paint.Ramp }

var nightIce = glacier{
	lit:    paint.Ramp{0x060c1e, 0x0a182e, 0x0c243c, 0x103048, 0x143e54, 0x1c4c60, 0x285c6c},
	shaded: paint.Ramp{0x060818, 0x0a0e26, 0x0e1432, 0x121c3e, 0x18244a, 0x1e2e56, 0x263a62},
	snow:   paint.Ramp{0x0a1228, 0x12203c, 0x1a304c, 0x24405a, 0x305068, 0x3c5e74},
}

// paintCliff paints a mass of ice, split into prisms about grain pixels across. Snow lies
// on it, and icicles hang wherever it overhangs above the row foot.
func (g glacier) paintCliff(f *paint.Figure, outline paint.Shape, grain, foot int) {
	ice := roughened(outline, 1+grain/12)
	r := ice.Bounds()
	levels := make([]int, r.Dx()*r.Dy())
	level := func(x, y int) int { return levels[(y-r.Min.Y)*r.Dx()+x-r.Min.X] }
	lit := paint.Where(r, func(x, y int) bool {
		if !ice.Has(x, y) {
			return false
		}
		cell := facetAt(grain, (256*x+30*y)/grain, (70*y-40*x)/grain)
		facing := cell.dx+cell.dy*(cell.tone-128)/256 < 0
		light := 84 + cell.tone/5 - cell.dy/5 + min(foot-y, 110)/3 + stipple(x, y)/2
		if cell.margin < 200/grain {
			light += 36
		}
		levels[(y-r.Min.Y)*r.Dx()+x-r.Min.X] = light
		return facing
	})
	g.paintIcicles(f, ice, grain*3/2, foot)
	f.Paint(ice, g.shaded, level)
	f.Paint(lit, g.lit, level)
	f.Shade(ice.Edge(3, 2), -36)
	f.Fill(ice.Edge(-1, 0), g.lit, 200)
	g.paintSnow(f, ice, 2+grain/7)
	g.paintDrift(f, ice, foot, 2+grain/3)
}

// paintDrift banks snow against a shape, where it stands on the row foot.
func (g glacier) paintDrift(f *paint.Figure, s paint.Shape, foot, depth int) {
	r := s.Bounds().Inset(-depth)
	r.Min.Y = foot - depth
	drift := paint.Where(r, func(x, y int) bool {
		heap := depth * paint.Mottle(foot, 24*x, 0) / 256
		return y >= foot-heap-1 && y <= foot+paint.Mottle(foot, 40*x, 700)/64 && (s.Has(x-y+foot-depth, foot-4) || s.Has(x+y-foot+depth, foot-4))
	})
	f.Paint(drift, g.snow, func(x, y int) int { return 84 + paint.Mottle(foot, 20*x+30*y, 110*y)/4 })
	f.Fill(drift.Edge(0, 1), g.lit, 80)
	f.Shade(drift.Edge(-1, -1), 56)
}

// paintSnow lays snow on whatever of a shape faces upwards, and lets it run down in tongues.
func (g glacier) paintSnow(f *paint.Figure, s paint.Shape, depth int) {
	snow := paint.Where(s.Bounds(), func(x, y int) bool {
		return y > depth && s.Has(x, y) && !s.Has(x, y-1-depth*paint.Mottle(5, 60*x, 0)/150)
	})
	f.Shade(snow.Moved(0, 1).Within(s), -50)
	f.Fill(snow, g.snow, 190)
	f.Shade(snow.Edge(0, -1), 50)
}

// paintIcicles hangs them under a shape, down to the row foot.
func (g glacier) paintIcicles(f *paint.Figure, s paint.Shape, longest, foot int) {
	for x, y := range s.Edge(0, 1).Pixels() {
		n := hash(2, x, 0)
		length := 2 + longest*(n>>4&15)*(n>>8&15)/170
		if n%3 != 0 || y+length+6 > foot {
			continue
		}
		half := 1 + length/12
		f.Fill(screen.Path(through(x-half, y-2, x+half+1, y-2, x, y+length)), g.shaded, 170)
		f.Fill(screen.Path(through(x-half, y-2, x+1, y-2, x, y+length)), g.lit, 170)
	}
}

// paintSpires paints a range of leaning spikes of ice along a row, of which the tallest are in the middle.
func (g glacier) paintSpires(f *paint.Figure, left, right, foot, tallest int) {
	ground := screen.Box(left-tallest/2, foot-tallest, right-left+tallest, tallest)
	for rank := range 2 {
		scatter(left+rank, left, right, 2+(right-left)*3/tallest, func(x int, random *game.Rand) {
			middle := 100 - 130*game.Abs(2*x-left-right)/(2*(right-left))
			p := turned(x, foot+3, tallest*middle*random.Between(55, 100)/(10000+7000*rank)+2, random.Between(-13, 13))
			f.Fill(p.Path("M-26 8 L-17 -66 L-2 -100 L14 -76 L28 8").Within(ground), g.shaded, 120+20*rank)
			f.Paint(p.Path("M-26 8 L-17 -66 L-2 -100 L0 -70 L6 8").Within(ground), g.lit, func(_, y int) int { return 90 + 110*(foot-y)/tallest })
			f.Fill(p.Path("M-17 -66 L-2 -100 L0 -70 L-7 -58"), g.snow, 210)
		})
	}
}

// paintFloes paints a plain of broken ice, from the horizon down. There is open water along
// a lead, which is so wide at the bottom of the picture and winds away towards x.
func (g glacier) paintFloes(f *paint.Figure, horizon, x, lead int) {
	r := whole
	r.Min.Y = horizon
	floes := paint.Where(r, func(atX, y int) bool {
		down := y - horizon + 12
		cell := facetAt(x, (atX-width/2)*330/down, 66000/down)
		middleX := atX - cell.dx*down/330
		bend := x + (width/2-x)*down/100 + paint.Swing(3*down, 200, down/4)
		return cell.margin > 34 && game.Abs(middleX-bend) > lead*down/200
	})
	f.Fill(floes.Moved(0, 1), g.lit, 90)
	near := floes.Within(screen.Box(0, horizon+26, width, height))
	f.Paint(near.Swept(0, 3), g.lit, func(atX, _ int) int { return 50 + hash(1, atX/2, 0)%60 })
	f.Paint(floes, g.snow, func(atX, y int) int {
		return 126 - (y - horizon) - game.Abs(atX-x)/8 + paint.Mottle(3, 9*atX, 70*y)/5 + stipple(atX, y)
	})
	f.Shade(near.Edge(0, 1), 44)
}

// paintWreck paints a ship that the ice has crushed, with her origin amidships.
func paintWreck(f *paint.Figure, p paint.Pen) {
	g := nightIce
	f.Fill(p.Line("M-60 -30 Q-36 -50 -28 -84 Q-8 -84 8 -112 Q30 -50 90 -42 M8 -80 Q20 -50 44 -52 M-8 -18 L8 -78 L22 -20 M-1 -18 L8 -78"), g.snow, 110)
	masts := p.Stroke("M-28 -10 L-28 -88 M8 -10 L8 -116", 4, 2).Plus(p.Stroke("M42 -14 L43 -52 M56 -26 L92 -42 M44 -50 L74 -14", 3, 3))
	paintSlab(f, masts, timberRamp, 150)
	for _, yard := range [...]paint.Pen{p.Joint(8, -96, 8).Scaled(70), p.Joint(8, -68, -9), p.Joint(-28, -68, 16).Scaled(74)} {
		sail := yard.Path("M-22 0 L22 0 Q26 14 20 28 L16 16 L12 22 L7 10 L2 19 L-3 14 L-8 30 L-12 17 L-17 24 Q-17 10 -22 0")
		f.Fill(sail, g.snow, 110)
		f.Shade(yard.Stroke("M-10 0 L-7 24 M4 0 L6 10 M16 0 L19 22", 3, 1).Within(sail), -50)
		spar := yard.Stroke("M-27 0 L27 0", 2, 2)
		g.paintIcicles(f, spar, 7, height)
		f.Fill(spar, timberRamp, 130)
		f.Fill(spar.Edge(0, -1), g.snow, 230)
	}
	hull := p.Path("M-66 -36 L-40 -33 L-38 -22 Q10 -15 62 -30 Q58 -6 40 12 L-52 12 Q-56 -12 -64 -18")
	g.paintIcicles(f, hull.Plus(p.Stroke("M56 -26 L92 -42", 3, 3)), 12, p.Y-4)
	f.Plate(hull, timberRamp, 130)
	f.Shade(p.Line("M-60 -17 Q10 -8 59 -22 M-58 -11 Q10 -2 56 -15 M-56 -5 Q10 4 53 -8 M-54 1 Q10 10 48 -1").Within(hull), -60)
	breach := p.Path("M-10 8 L-14 -4 L-7 -6 L-9 -12 L6 -10 L10 -14 L22 -11 L18 -5 L27 -3 L20 8")
	f.Fill(breach, timberRamp, 0)
	f.Fill(p.Stroke("M-5 -14 Q-5 0 -2 8 M3 -14 Q3 0 5 8 M11 -14 Q11 0 12 8 M19 -14 Q19 0 18 8", 2, 2).Within(breach), timberRamp, 190)
	for x := -59; x < -42; x += 6 {
		f.Fill(p.Box(x, -28, 3, 5), g.lit, 130)
	}
	g.paintSnow(f, hull, 3)
}
