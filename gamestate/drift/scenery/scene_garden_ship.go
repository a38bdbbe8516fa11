package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	verdantSky = paint.Ramp{0x080c20, 0x0c142c, 0x10203a, 0x143048, 0x1a4454, 0x245c60, 0x38786c, 0x5c9878, 0x90bc88}
	enamelRamp = paint.Ramp{0x0c1024, 0x182c48, 0x204864, 0x2c6c80, 0x48989c, 0x88ccc0}
	paneRamp   = paint.Ramp{0x0c1c28, 0x143c44, 0x206060, 0x389088, 0x78ccb8, 0xd0f8e8}
	leafRamp   = paint.Ramp{0x081818, 0x144428, 0x247430, 0x48a838, 0x90d848, 0xd8f880}
	petalRamp  = paint.Ramp{0x280c28, 0x782060, 0xc04088, 0xf078a8, 0xffc0d0}
)

// composeGardenShip is the derelict from outside, with her bow towards the tug.
func composeGardenShip(s *stage) {
	s.haze = verdantSky.Color(3)
	verdantSky.Wash(s.canvas, func(x, y int) int {
		streaks := paint.Mottle(4, 3*x+3*y, 22*y-4*x) + paint.Mottle(5, 7*x, 60*y-10*x)/2 - 192
		return 46000/(120+paint.Distance((x-150)/2, y-150)) - 140 + streaks/6
	})
	paint.Stars(s.canvas, 21, 190, render.RGB(0xe0fff0))
	s.plane(60, func(f *paint.Figure) { paintPlanet(f, 34, 132, 15, enamelRamp, paneRamp) })
	s.plane(20, func(f *paint.Figure) { paintDustBanks(f, verdantSky, 156, 150) })

	p := turned(206, 112, 100, -3)
	f := paint.NewFigure(width, height)
	paintGlasshouse(f, p)
	paintShipHull(f, p)
	paintOvergrowth(f, p)
	ship := render.NewLayer(f.Canvas())
	tendrils := [...]tendril{
		newTendril(p.Joint(22, -62, 0), "M0 0 C14 -22 34 -10 52 -24 Q70 -38 84 -28 Q90 -20 82 -18", 5, 52),
		newTendril(p.Joint(62, -30, 0), "M0 0 C12 -16 24 2 40 -12 Q50 -22 58 -16", 4, 46),
		newTendril(p.Joint(-16, -66, 0), "M0 0 C-8 -16 -24 -8 -36 -20 Q-46 -32 -56 -26 Q-60 -18 -52 -18", 4, 44),
		newTendril(p.Joint(-54, 26, 0), "M0 0 C-10 20 -30 10 -48 22 Q-66 32 -84 22 Q-90 14 -82 12", 4, 48),
	}
	s.move(func(c *render.Canvas, tick int) {
		heave := paint.Swing(tick, 420, 2)
		c.BlitLayer(ship, 0, heave)
		for _, t := range tendrils {
			t.draw(c, heave, tick)
		}
		paint.Sparkle(c, 180, 60+heave, 4+paint.Swing(tick, 260, 3), render.White)
		paint.Specks{Count: 30, DX: -3, DY: -1, Sway: 6, Bottom: height}.Draw(c, leafRamp.Color(5), tick)
	})
}

// tendril is a vine that trails off into space, and waves more the further it is from its root.
type tendril struct {
	cutout paint.Cutout
	x, y   int
}

func newTendril(root paint.Pen, drawing string, girth, leaves int) tendril {
	cutout := paint.Cut(func(f *paint.Figure, p paint.Pen) {
		paintVine(f, p, drawing, girth, leaves, leafRamp)
		for _, bud := range p.Along(drawing, 34) {
			paintBlossom(f, bud)
		}
	}, 100, screen)
	return tendril{cutout, root.X, root.Y}
}

func (t tendril) draw(c *render.Canvas, heave, tick int) {
	paint.BlitColumns(c, t.cutout.Picture, t.x+t.cutout.X, t.y+t.cutout.Y+heave, func(column int) int {
		out := game.Abs(column + t.cutout.X)
		return game.Wave(tick+t.x+300-2*out, 300, game.Px(out).Part(1, 20)).Int()
	})
}

func paintBlossom(f *paint.Figure, p paint.Pen) {
	petals := p.Disc(-2, -1, 2).Plus(p.Disc(2, -1, 2), p.Disc(0, -3, 2), p.Disc(-1, 2, 2), p.Disc(2, 2, 2))
	f.Plate(petals, petalRamp, 180)
	f.Flat(p.Box(-1, -1, 2, 2), lampRamp[3])
}

// paintGlasshouse paints the galleries and the three domes that stand on the deck.
func paintGlasshouse(f *paint.Figure, p paint.Pen) {
	gallery := p.Path("M-70 0 L-70 -12 Q-68 -22 -56 -22 L60 -22 Q72 -22 74 -12 L74 0")
	paintGlass(f, gallery, p.X)
	for x := -64; x < 72; x += 6 {
		f.Fill(p.Line(through(x, 0, x, -22)).Within(gallery), whiteRamp, 150)
	}
	f.Fill(p.Line("M-70 -12 L74 -12").Plus(gallery.Edge(0, -1)), whiteRamp, 200)
	paintGlassDome(f, p.Joint(-50, 0, 0).Scaled(58), "M8 -52 L22 -54 L28 -40 L20 -34 L14 -40")
	paintGlassDome(f, p.Joint(54, 0, 0).Scaled(64), "M2 -60 L20 -58 L30 -42 L18 -34 L12 -42 L4 -40")
	paintGlassDome(f, p.Joint(2, 0, 0), "M11 -66 L16 -64 L22 -66 L30 -50 L24 -52 L20 -45 L17 -53 L10 -52 L14 -59 M-24 -62 L-14 -70 L-11 -60 L-16 -56")
}

// paintGlass fills a shape with panes, through which the jungle shows.
func paintGlass(f *paint.Figure, s paint.Shape, seed int) {
	f.Solid(s, paneRamp)
	f.Shade(s, -30)
	r := s.Bounds()
	jungle := paint.Where(r, func(x, y int) bool {
		clump := facetAt(seed, 30*x, 36*y)
		return s.Has(x, y) && y-clump.dy/36 > r.Min.Y+r.Dy()*2/5 && clump.margin > 8
	})
	f.Paint(jungle, leafRamp[:4], func(x, y int) int {
		clump := facetAt(seed, 30*x, 36*y)
		return 110 - (clump.dx+clump.dy)/3 - 60*(x-r.Min.X)/r.Dx() + clump.tone/5
	})
}

// paintGlassDome paints a dome on an arcaded drum, with holes where panes are broken.
func paintGlassDome(f *paint.Figure, p paint.Pen, holes string) {
	dome := p.Symmetric("M0 -74 C20 -72 37 -58 36 -30 L34 -30 L34 0 L0 0")
	paintGlass(f, dome, p.X)
	f.Fill(p.Stroke("M-29 -40 Q-26 -60 -12 -67", 5, 2), paneRamp, 230)
	for _, side := range p.Sides() {
		f.Fill(side.Line("M2 -73 Q8 -60 7 -30 M4 -73 Q22 -62 20 -30 M6 -73 Q32 -62 30 -30"), whiteRamp, 190)
		f.Fill(side.Line("M7 0 L7 -30 M20 0 L20 -30 M30 0 L30 -30 M0 -24 Q6 -24 7 -17 Q13 -30 20 -17 Q25 -29 30 -18"), whiteRamp, 190)
	}
	f.Fill(p.Line(slack(-34, -45, 34, -45, 3)+slack(-27, -59, 27, -59, 2)).Plus(dome.Edge(-1, -1), dome.Edge(1, 0)), whiteRamp, 200)
	f.Shade(p.Path("M14 -76 Q28 -56 24 0 L40 0 L40 -76").Within(dome), -44)
	hole := p.Path(holes).Within(dome)
	f.Fill(hole.Grown(1).Within(dome), paneRamp, 255)
	f.Paint(hole, leafRamp, func(x, y int) int { return hash(1, x/2, y/2) % 64 })
	f.Solid(p.Stroke(slack(-36, -30, 36, -30, 2), 3, 3), whiteRamp)

	cupola := p.Joint(0, -74, 0)
	f.Plate(cupola.Box(-5, -8, 10, 8), paneRamp, 60)
	f.Fill(cupola.Line("M-5 0 L-5 -8 M0 0 L0 -8 M4 0 L4 -8"), whiteRamp, 200)
	f.Plate(cupola.Box(-8, -1, 16, 2), whiteRamp, 190)
	f.Solid(cupola.Symmetric("M0 -21 L1 -15 Q7 -13 8 -8 L0 -8"), brassRamp)
}

// paintShipHull paints all that is below the deck, and the lamp posts along it.
func paintShipHull(f *paint.Figure, p paint.Pen) {
	const sheer = "M-98 -14 Q-70 0 -20 1 L50 1 Q72 0 92 -8"
	keel := p.Path("M-62 32 Q-30 50 20 50 Q44 51 66 57 Q58 46 60 30")
	f.Plate(keel, redRamp[:5], 130)
	f.Shade(p.Stroke("M-50 36 Q0 50 60 36", 5, 5).Plus(p.Line("M-16 42 L-13 48 M4 42 L7 49 M24 42 L28 50 M44 40 L50 52")).Within(keel), -60)
	f.Solid(p.Stroke("M-62 33 Q-30 50 20 50 Q44 51 66 57", 2, 3), brassRamp[:5])
	for _, engine := range [...]paint.Pen{p.Joint(84, 8, -4), p.Joint(72, 29, 4).Scaled(88)} {
		f.Solid(engine.Path("M-10 -6 L6 -5 Q12 -11 22 -12 L22 12 Q12 11 6 5 L-10 6"), ironRamp[:5])
		f.Plate(engine.Box(3, -7, 3, 14), brassRamp[:5], 150)
		f.Plate(engine.Oval(22, 0, 4, 12), ironRamp, 150)
		f.Fill(engine.Oval(23, 0, 2, 10), ironRamp, 0)
	}
	f.Solid(p.Stroke("M-92 -10 L-114 -20", 4, 2), brassRamp[:5])

	hull := p.Path(sheer + " Q94 14 72 30 Q56 43 10 44 Q-50 44 -72 26 Q-90 12 -98 -14")
	f.Solid(hull, enamelRamp)
	f.Dye(p.Path("M-90 18 Q-40 32 10 31 Q60 30 92 18 L92 50 L-90 50").Within(hull), oxideRamp)
	f.Texture(hull, func(x, y int) int { return min(paint.Mottle(3, 80*x, 9*y)-90, 0)/2 + stipple(x, y) + 10 })
	for x := -72; x < 84; x += 22 {
		seam := curve(x, -6, x, 24, x*3/4, 44)
		f.Shade(p.Line(seam).Within(hull), -60)
		for _, rivet := range p.Along(seam, 4) {
			f.Shade(rivet.Box(2, 0, 1, 1).Within(hull), 70)
		}
	}
	f.Solid(p.Stroke("M-81 18 Q-40 31 10 31 Q56 30 82 20", 2, 2), brassRamp[:5])
	for _, port := range p.Along("M-88 0 Q-60 15 -10 16 L40 16 Q66 15 88 7", 22) {
		f.Dye(port.Path("M-2 4 L3 4 L1 13 L0 9 L-1 11").Within(hull), oxideRamp)
		f.Solid(port.Disc(0, 0, 5), brassRamp)
		f.Fill(port.Disc(0, 0, 3), paneRamp, 20)
		f.Fill(port.Line("M-2 0 L0 -2"), paneRamp, 190)
	}
	f.Solid(p.Stroke(sheer, 4, 4), whiteRamp)
	f.Solid(p.Disc(-98, -15, 4), brassRamp)
	for _, post := range [...]paint.Pen{p.Joint(-84, -9, -8), p.Joint(86, -8, 10).Flipped()} {
		paintEmptySocket(f, post)
	}
}

// paintEmptySocket paints a lamp standard with nothing in its cage.
func paintEmptySocket(f *paint.Figure, p paint.Pen) {
	f.Plate(p.Stroke("M0 0 L0 -26 Q-2 -36 -10 -31", 2, 2), brassRamp, 170)
	cage := p.Joint(-10, -30, 0)
	f.Fill(cage.Path("M-4 4 L4 4 L3 13 L-3 13"), ironRamp, 0)
	f.Fill(cage.Line("M-5 4 L-3 13 L3 13 L4 4 L9 7 L7 15 L3 13 M0 4 L0 6"), brassRamp, 190)
	f.Plate(cage.Symmetric("M0 -1 L6 4 L0 4"), brassRamp, 170)
}

// paintOvergrowth paints what has burst out through the panes and spills over the side.
func paintOvergrowth(f *paint.Figure, p paint.Pen) {
	for _, frond := range [...][4]int{{20, -58, 10, 30}, {24, -54, 56, 26}, {-40, -27, -10, 22}, {-38, -26, 30, 18}, {62, -30, 4, 24}} {
		paintFrond(f, p.Joint(frond[0], frond[1], frond[2]).Scaled(frond[3]), 2*frond[2]+20, leafRamp, 160)
	}
	for _, vine := range [...]string{
		"M22 -50 C36 -36 26 -20 36 -4 Q44 12 34 26 Q28 40 38 54",
		"M-34 -8 C-40 4 -52 6 -54 28",
		"M66 -22 Q76 -8 64 6 Q58 14 62 24",
		"M-12 -6 Q-4 4 -10 14",
	} {
		paintVine(f, p, vine, 3, 40, leafRamp)
	}
	for _, bud := range [...][2]int{{33, -22}, {38, 16}, {-44, 4}, {70, -6}} {
		paintBlossom(f, p.Joint(bud[0], bud[1], 0))
	}
}
