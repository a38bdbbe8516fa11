package props

import (
	"fmt"
	"image"

	"upright/gamestate/internal/paint"
)

// span is the line on which a wall stands, from its far or left end. A wall that is seen end-on
// is set a little askew, or nothing of its face would show.
type span struct {
	pen      paint.Pen
	from, to image.Point
	across   bool
}

// at returns a pen that stands so many parts of the way along.
func (s span) at(n, of int) paint.Pen {
	point := s.from.Mul(of - n).Add(s.to.Mul(n))
	return s.pen.Joint((point.X+20*of+of/2)/of-20, point.Y/of, 0)
}

// line returns a drawing of the span at a height.
func (s span) line(height int) string {
	return fmt.Sprintf("M%d %d L%d %d", s.from.X, s.from.Y-height, s.to.X, s.to.Y-height)
}

func (s span) footprint() paint.Shape {
	if s.across {
		return s.pen.Box(s.from.X, -6, s.to.X-s.from.X, 5)
	}
	return s.pen.Path(fmt.Sprintf("M%d %d L%d %d L%d %d L%d %d",
		s.from.X-3, s.from.Y, s.from.X+4, s.from.Y, s.to.X+4, s.to.Y-1, s.to.X-3, s.to.Y-1))
}

func drawWall(f *paint.Figure, p paint.Pen, grade int, across bool) {
	s := span{p, image.Pt(4, -21), image.Pt(-4, -1), across}
	if across {
		s.from, s.to = image.Pt(-11, -1), image.Pt(11, -1)
	}
	switch grade {
	case 0:
		drawPalisade(f, s)
	case 1:
		drawRampart(f, s, stoneRamp, 10)
	case thorns:
		drawRampart(f, s, slateRamp, 12)
		drawSpikes(f, s)
	case netting:
		drawGate(f, s)
	}
}

func drawPalisade(f *paint.Figure, s span) {
	if s.across {
		s.from.X, s.to.X = -12, 13
	}
	for i, height := range [...]int{17, 15, 18, 16, 18, 16} {
		p := s.at(i, 5)
		height -= 3 * paint.Bit(!s.across)
		stake := p.Symmetric(fmt.Sprintf("M0 %d L2 %d L2 0 L0 0", -height-1, 3-height))
		turned(f, stake, woodRamp)
		f.Shade(stake.Within(p.Box(-2, -height-1, 4, 5)), shade+shade/2)
		f.Shade(p.Box(i%2-1, -3-i*5%7, 1, 2), -shade)
		if !s.across {
			f.Fill(p.Box(-2, 6-height, 4, 1), redRamp, 2*shade)
		}
	}
	if !s.across {
		f.Plate(s.pen.Stroke(s.line(4), 2, 2).Moved(4, 0), woodRamp, 3*shade)
		return
	}
	f.Plate(s.pen.Box(-14, -8, 29, 3), woodRamp, 2*shade)
	for i := range 3 {
		f.Fill(s.at(i, 2).Box(-1, -8, 2, 5), goldRamp, 4*shade)
		f.Shade(s.at(i, 2).Line("M-1 -7 L0 -6 M-1 -4 L-1 -4"), -2*shade)
	}
}

// drawRampart paints a wall of stone between two piers.
func drawRampart(f *paint.Figure, s span, ramp paint.Ramp, height int) {
	drawPier(f, s.at(0, 1), ramp, height+4, !s.across)
	side, _ := block(f, s.pen, s.footprint(), height, ramp)
	brick(f, side)
	moss(f, side)
	for _, n := range [...]int{3, 6} {
		p := s.at(n, 9).Joint(0, -height, 0)
		block(f, p, p.Box(-2, -3, 4, 2), 3, ramp)
	}
	drawPier(f, s.at(0, 1), ramp, height+4, s.across)
	drawPier(f, s.at(1, 1), ramp, height+4, true)
}

func drawPier(f *paint.Figure, p paint.Pen, ramp paint.Ramp, height int, wanted bool) {
	if !wanted {
		return
	}
	side, _ := block(f, p, p.Box(-3, -4, 6, 4), height, ramp)
	brick(f, side)
	block(f, p, p.Box(-4, -height-3, 8, 4), 2, ramp)
}

func drawSpikes(f *paint.Figure, s span) {
	for i := range 2 {
		thorn(f, s.at(i, 1).Joint(0, -19, 0), 2, 8, steelRamp)
	}
	if s.across {
		f.Plate(s.pen.Box(-14, -9, 28, 3), redRamp, 2*shade)
		thorn(f, s.at(1, 2).Joint(0, -14, 0), 2, 9, steelRamp)
		for i, degrees := range [...]int{-125, -160, 160, 125} {
			thorn(f, s.at(i, 3).Joint(0, -7, degrees), 2, 7, steelRamp)
		}
		return
	}
	for i := range 3 {
		for _, side := range s.at(i, 2).Sides() {
			f.Plate(side.Box(3, -10, 2, 5), redRamp, 3*shade)
			thorn(f, side.Joint(5, -7, 75), 2, 7, steelRamp)
		}
	}
}

// drawGate paints a low wall, and over it a net between two masts.
func drawGate(f *paint.Figure, s span) {
	height := 34
	if !s.across {
		s.from.X, s.to.X = 7, -7
		height = 28
	}
	drawMast(f, s.at(0, 1), height)
	side, _ := block(f, s.pen, s.footprint(), 7, marbleRamp)
	brick(f, side)
	net := s.pen.Line(s.line(10))
	net, _ = raised(s.pen, net, height-13)
	mesh := net.Within(paint.Where(net.Bounds(), func(x, y int) bool { return (x+y)%4 == 0 || paint.Wrap(x-y, 4) == 0 }))
	f.Fill(mesh.Moved(0, 1).Within(net), woodRamp, shade)
	f.Fill(mesh, woodRamp, 5*shade)
	f.Plate(s.pen.Stroke(s.line(height-3), 3, 3), leafRamp, 3*shade)
	if s.across {
		drawMast(f, s.at(0, 1), height)
		door(f, s.pen, -2, 3, 6)
	}
	drawMast(f, s.at(1, 1), height)
}

func drawMast(f *paint.Figure, p paint.Pen, height int) {
	side, _ := block(f, p, p.Box(-3, -4, 6, 4), 10, marbleRamp)
	brick(f, side)
	turned(f, p.Box(-2, -height, 4, height-11), woodRamp)
	f.Dye(p.Box(-2, -height+8, 4, 2), goldRamp)
	spire(f, p, -height, 4, 5, leafRamp)
}
