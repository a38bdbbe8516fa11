package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

// The rust is darker and redder than the rubble that is in play.
var (
	rustRamp   = paint.Ramp{0x0a0406, 0x1a0a0c, 0x2a1210, 0x3c1a14, 0x4e2418, 0x62321e}
	sootRamp   = paint.Ramp{0x060406, 0x100a0e, 0x1a1216, 0x261a1e, 0x342426, 0x463030}
	tarredRamp = paint.Ramp{0x08060a, 0x120e14, 0x1c161e, 0x28202a, 0x342c34, 0x443a3e}
	fireRamp   = paint.Ramp{0x2c0c08, 0x48140a, 0x641e0c, 0x7c2c0e, 0x903c12}

	scrapRamps = [...]paint.Ramp{rustRamp, sootRamp, rustRamp, tarredRamp}
)

// paintHulk paints a liner whose stern has been stripped to the ribs. Her bow is on the left, and her origin is under her middle.
func paintHulk(f *paint.Figure, p paint.Pen) {
	const rib = "M0 0 C-14 -6 -17 -30 -13 -62"
	for x := -4; x < 112; x += 13 {
		frame := p.Joint(x, -2-x*x/900, 0).Scaled(100 - x*x/500)
		f.Fill(frame.Joint(4, 0, 0).Flipped().Scaled(88).Stroke(rib, 3, 2), sootRamp, 90)
	}
	f.Fill(p.Stroke("M-20 -44 L70 -43 M-20 -26 L48 -26", 2, 2), sootRamp, 120)
	for x := 4; x < 116; x += 13 {
		frame := p.Joint(x, -2-x*x/900, 0).Scaled(104 - x*x/500 - hash(1, x, 0)%14)
		paintSlab(f, frame.Stroke(rib, 5, 2), rustRamp, 140)
	}
	paintSlab(f, p.Stroke("M-30 -1 Q80 2 112 -16 Q122 -30 120 -56", 6, 3), rustRamp, 120)

	funnel := p.Path("M-46 -78 L-42 -106 L-34 -103 L-30 -107 L-25 -100 L-28 -78")
	f.Solid(funnel, rustRamp[:5])
	f.Dye(p.Box(-50, -98, 30, 5).Within(funnel), tarredRamp)
	f.Plate(p.Path("M-72 -60 L-70 -72 L-60 -72 L-58 -80 L-22 -80 L-26 -73 L-16 -70 L-20 -60"), tarredRamp, 170)
	for x := -66; x < -24; x += 7 {
		f.Fill(p.Box(x, -69, 3, 4), sootRamp, 0)
	}
	f.Fill(p.Line("M-92 -66 L-88 -104 M-96 -94 L-82 -97 M-88 -102 Q-98 -80 -116 -72"), sootRamp, 190)
	hull := p.Path("M-120 -72 Q-70 -60 -6 -60 L-6 -50 L-20 -50 L-20 -38 L2 -38 L2 -26 L-10 -26 L-10 -14 L22 -14 L22 0 L-92 0 Q-108 -20 -120 -72")
	f.Outline(hull, rustRamp)
	f.Paint(hull, tarredRamp, plating(130, 4+p.Percent/6, 2+p.Percent/12))
	f.Dye(roughened(p.Box(-124, -24, 150, 28), 2).Within(hull), rustRamp)
	f.Bevel(hull, 50)
	for _, port := range p.Along("M-104 -56 Q-70 -49 -24 -50", 11) {
		f.Fill(port.Disc(0, 0, 3), rustRamp, 190)
		f.Fill(port.Disc(0, 0, 2), sootRamp, 0)
	}
	f.Fill(p.Stroke("M-104 10 L-96 -26 M-74 10 L-66 -18 M-36 10 L-42 -16", 2, 2), sootRamp, 150)
}

// paintGantry paints a travelling crane, whose legs stand at the pen's origin and a span to the right.
func paintGantry(f *paint.Figure, p paint.Pen, span, tall int, ramp paint.Ramp) {
	for _, x := range [...]int{0, span} {
		paintSlab(f, truss(p.Joint(x, 0, -90), tall, 9), ramp, 130)
		paintSlab(f, p.Joint(x, 0, 0).Symmetric("M0 -12 L6 -12 L12 0 L0 0"), ramp, 100)
	}
	f.Fill(p.Stroke(through(4, 30-tall, 30, 4-tall)+through(span-4, 30-tall, span-30, 4-tall), 2, 2), ramp, 130)
	paintSlab(f, truss(p.Joint(-22, -tall, 0), span+44, 11), ramp, 140)
	cab := p.Joint(span*2/5, 6-tall, 0)
	f.Plate(cab.Path("M-10 0 L10 0 L10 11 L-6 11 L-10 6"), ramp, 120)
	f.Fill(cab.Box(-6, 3, 4, 3), fireRamp, 190)
}

// paintHook paints a pulley block and its hook, which hang from the pen's origin.
func paintHook(f *paint.Figure, p paint.Pen) {
	paintSlab(f, p.Stroke("M0 8 L0 13 C-9 16 -7 26 0 26 Q6 26 6 18", 4, 2), sootRamp, 140)
	f.Plate(p.Symmetric("M0 -2 L4 -2 L5 5 L2 10 L0 10"), sootRamp, 140)
	f.Fill(p.Box(-1, 2, 2, 2), sootRamp, 0)
}

// paintScrap paints a heap that fills an outline. Its pieces are drawn at a percentage of full size.
func paintScrap(f *paint.Figure, outline string, percent int) {
	heap := screen.Path(outline)
	f.Fill(heap, sootRamp, 50)
	r := heap.Bounds().Intersect(whole)
	random := game.Rand(r.Min.X + r.Min.Y)
	step := 3 + percent/12
	for y := r.Min.Y; y < r.Max.Y+step; y += step * 2 / 3 {
		for x := r.Min.X; x < r.Max.X; x += step {
			p := turned(x+random.Below(step), y+random.Below(step), percent*random.Between(70, 120)/100, random.Between(-70, 70))
			if !heap.Has(p.X, p.Y) {
				continue
			}
			level := random.Between(60, 100)
			if !heap.Has(p.X, p.Y-2*step) {
				level += 44
			}
			piece := scrapPiece(p, random.Below(9))
			f.Fill(piece.Moved(0, 1+percent/90), sootRamp, 10)
			paintSlab(f, piece, scrapRamps[random.Below(len(scrapRamps))], level)
		}
	}
}

// scrapPiece returns one of the things that ships come apart into. None is a gear, since gears are in play.
func scrapPiece(p paint.Pen, sort int) paint.Shape {
	switch sort {
	case 0:
		return p.Stroke("M-10 4 L4 4 Q9 4 9 -2 L9 -8", 4, 4)
	case 1:
		return p.Box(-15, -2, 30, 4).Minus(p.Box(-10, -1, 3, 2).Plus(p.Box(-2, -1, 3, 2), p.Box(6, -1, 3, 2)))
	case 2:
		return p.Box(-7, -6, 14, 12).Minus(p.Disc(0, 0, 3))
	case 3:
		return p.Stroke("M0 6 Q-6 -6 2 -20", 4, 1)
	case 4:
		return p.Path("M-4 -12 L-4 8 L4 8 L4 -12 L2 -12 L2 -8 L-2 -8 L-2 -12")
	case 5:
		return p.Path("M-10 5 L-6 -6 L2 -3 L9 -7 L11 4")
	default:
		return p.Box(-8, -4, 16, 8)
	}
}

// paintAnchor paints a great anchor, with its origin at the crown.
func paintAnchor(f *paint.Figure, p paint.Pen) {
	ring := p.Disc(0, -62, 6).Minus(p.Disc(0, -62, 3))
	iron := p.Stroke("M0 0 L0 -56 M-15 -49 L15 -49", 6, 4).Plus(ring)
	for _, side := range p.Sides() {
		iron = iron.Plus(side.Stroke("M0 0 Q18 -2 24 -18", 7, 3), side.Path("M26 -28 L29 -11 L17 -17"))
	}
	f.Solid(iron, tarredRamp)
}

// paintChimney paints a banded stack, which is 100 high at full size.
func paintChimney(f *paint.Figure, p paint.Pen) {
	stack := p.Symmetric("M0 -100 L6 -100 L6 -96 L4 -95 L7 0 L0 0")
	f.Fill(stack, sootRamp, 110)
	f.Shade(stack.Edge(-2, 0), 50)
	f.Shade(p.Box(-8, -80, 16, 3).Plus(p.Box(-8, -56, 16, 3), p.Box(-8, -30, 16, 3)).Within(stack), 50)
}

// paintSheds paints a row of workshops with roofs like a saw, which runs right from its origin.
func paintSheds(f *paint.Figure, p paint.Pen, count int) {
	for i := range count {
		shed := p.Joint(24*i, 0, 0)
		paintSlab(f, shed.Path("M0 0 L0 -30 L24 -18 L24 0"), sootRamp, 100)
		f.Fill(shed.Box(4, -14, 3, 5).Plus(shed.Box(10, -14, 3, 5), shed.Box(16, -14, 3, 5)), fireRamp, 40+hash(1, i, p.X)%150)
	}
}

// paintFurnace paints the blast furnace, with its origin on the sill of its mouth.
func paintFurnace(f *paint.Figure, p paint.Pen) {
	for _, x := range [...]int{-58, 60} {
		stove := p.Joint(x, 0, 0).Symmetric("M0 -100 Q16 -100 16 -82 L16 0 L0 0")
		f.Solid(stove, sootRamp)
		f.Texture(stove, plating(-10, 40, 12))
	}
	f.Solid(p.Stroke("M-10 -128 Q-56 -140 -58 -98 M10 -116 L40 -116 Q60 -116 60 -98", 8, 8), tarredRamp[:5])
	body := p.Symmetric("M0 -176 L11 -176 L11 -140 L18 -132 Q22 -100 38 -70 L38 -58 L0 -58")
	f.Solid(body, rustRamp[:5])
	f.Texture(body, plating(0, 14, 10))
	for _, stage := range [...][2]int{{-132, 26}, {-96, 38}} {
		deck := p.Joint(0, stage[0], 0)
		f.Plate(deck.Box(-stage[1], 0, 2*stage[1], 3), sootRamp, 150)
		f.Fill(truss(deck.Joint(-stage[1], -4, 0), 2*stage[1], 5), sootRamp, 170)
	}
	hearth := p.Symmetric("M0 -60 L44 -60 L50 0 L0 0")
	f.Outline(hearth, rustRamp)
	f.Paint(hearth, rustRamp, masonry(90))
	f.Texture(hearth, func(x, y int) int { return nearness(x-p.X, y-p.Y+10, 60, 60) / 2 })
	f.Plate(p.Box(-48, -63, 96, 5), sootRamp, 150)
	mouth := p.Symmetric("M0 -44 Q24 -44 24 -18 L24 0 L0 0")
	f.Plate(mouth.Grown(3), sootRamp, 130)
	f.Paint(mouth, fireRamp, func(x, y int) int { return 190 + 5*(y-p.Y) + paint.Mottle(1, 60*x, 18*y)/3 + stipple(x, y) })
	for x := -18; x <= 18; x += 9 {
		f.Fill(p.Path(through(x-1, -46, x+1, -46, x+1, -20, x, -16, x-1, -20)).Within(mouth), sootRamp, 50)
	}
	f.Fill(p.Box(-24, -30, 48, 2).Within(mouth), sootRamp, 50)
}

// paintFrame paints one frame of a hull, seen from inside, about the point that the keel runs to.
func paintFrame(f *paint.Figure, p paint.Pen, broken bool) {
	const rib = "M0 62 C70 62 126 40 128 -30 Q128 -70 116 -104"
	web := p.Stroke(rib, 15, 8).Plus(p.Flipped().Stroke(rib, 15, 8))
	if broken {
		web = web.Minus(p.Path("M-100 -120 L-150 -120 L-150 -36 L-130 -44 L-126 -34 L-100 -50"))
	}
	level := 130 - p.Percent/2
	f.Plate(web, rustRamp, level)
	f.Texture(web, func(x, y int) int { return paint.Mottle(6, 40*x, 18*y)/5 - 24 })
	for _, side := range p.Sides() {
		f.Fill(side.Scaled(96).Stroke(rib, 2, 2).Within(web), rustRamp, 200)
		for _, hole := range side.Along(rib, 15) {
			f.Shade(hole.Disc(0, 0, 2), -70)
		}
	}
	beam := p.Path("M-120 -96 Q0 -108 120 -96 L124 -74 Q114 -90 90 -91 Q0 -100 -90 -91 Q-114 -90 -124 -74")
	if broken {
		beam = beam.Minus(p.Path("M-140 -130 L50 -130 L40 -100 L48 -96 L36 -60 L-140 -60"))
	}
	f.Plate(beam, rustRamp, level)
	f.Fill(beam.Edge(0, 1), rustRamp, 170)
}

// paintRails paints tracks that run from the bottom of the picture to a point.
func paintRails(f *paint.Figure, x, y, bottomX int) {
	for far := 10; far < 60; far += 2 {
		row, middle, half := y+(height-y)*10/far, x+(bottomX-x)*10/far, 280/far
		f.Fill(screen.Box(middle-half, row, 2*half, 1+12/far), rustRamp, 80)
	}
	for _, side := range [...]int{-20, 20} {
		paintSlab(f, screen.Stroke(through(x+(bottomX+side-x)/6, y+(height-y)/6, bottomX+side, height), 1, 3), rustRamp, 110)
	}
}
