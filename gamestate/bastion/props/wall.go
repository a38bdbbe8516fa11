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
		s.from.X-4, s.from.Y, s.from.X+4, s.from.Y, s.to.X+4, s.to.Y-1, s.to.X-4, s.to.Y-1))
}

func drawWall(f *paint.Figure, p paint.Pen, grade int, across bool) {
	s := span{p, image.Pt(6, -20), image.Pt(-6, -1), across}
	if across {
		s.from, s.to = image.Pt(-11, -1), image.Pt(11, -1)
	}
	switch grade {
	case 0:
		drawPalisade(f, s)
	case 1:
		drawRampart(f, s, stoneRamp, blueRamp, 11)
	case thorns:
		drawRampart(f, s, basaltRamp, redRamp, 13)
		drawSpikes(f, s)
	case netting:
		drawGate(f, s)
	}
}

func drawPalisade(f *paint.Figure, s span) {
	s.from.X, s.to.X = 8, -7
	if s.across {
		s.from.X, s.to.X = -12, 13
	}
	for i, height := range [...]int{17, 15, 18, 16, 18, 16} {
		p := s.at(i, 5)
		height -= 3 * paint.Bit(!s.across)
		stake := p.Symmetric(fmt.Sprintf("M0 %d L2 %d L2 0 L0 0", -height-2, 3-height))
		turned(f, stake, woodRamp)
		f.Shade(stake.Within(p.Box(-2, -height-1, 4, 5)), shade+shade/2)
		f.Shade(p.Box(i%2-1, -3-i*5%7, 1, 2), -shade)
		if !s.across {
			f.Fill(p.Box(-2, -6, 4, 2), ironRamp, 4*shade)
			f.Shade(p.Box(-2, -5, 4, 1), -2*shade)
		}
	}
	if s.across {
		f.Plate(s.pen.Box(-14, -7, 29, 2), ironRamp, 3*shade)
		f.Fill(paint.Where(s.pen.Box(-14, -7, 29, 1).Bounds(), func(x, y int) bool {
			return (x-s.pen.X+13)%5 == 0 && y == s.pen.Y-7
		}), ironRamp, 5*shade)
	}
}

// drawRampart paints a wall of stone between two piers.
func drawRampart(f *paint.Figure, s span, ramp, cloth paint.Ramp, height int) {
	if !s.across {
		drawPier(f, s.at(0, 1), ramp, height+3)
	}
	side, _ := block(f, s.pen, s.footprint(), height, ramp)
	brick(f, side)
	moss(f, side)
	if s.across {
		for _, half := range s.pen.Sides() {
			block(f, half, half.Box(1, -height-4, 4, 2), 3, ramp)
		}
		drawPier(f, s.at(0, 1), ramp, height+3)
	} else {
		for n := 1; n <= 2; n++ {
			merlon := s.at(n, 4).Joint(2, -height, 0)
			block(f, merlon, merlon.Box(-1, -1, 3, 2), 2, ramp)
		}
	}
	drawPier(f, s.at(1, 1), ramp, height+3)
	if s.across {
		banner(f, s.pen, -height, 3, 8, cloth)
	} else {
		banner(f, s.at(1, 1), -height, 2, 7, cloth)
	}
}

func drawPier(f *paint.Figure, p paint.Pen, ramp paint.Ramp, height int) {
	side, _ := block(f, p, p.Box(-3, -4, 6, 4), height, ramp)
	brick(f, side)
	moss(f, side)
	_, top := block(f, p, p.Box(-4, -height-4, 8, 5), 2, ramp)
	f.Shade(top.Within(p.Box(-2, -height-5, 4, 2)), -2*shade)
}

func drawSpikes(f *paint.Figure, s span) {
	for i := range 2 {
		thorn(f, s.at(i, 1).Joint(0, -20, 0), 2, 8, steelRamp)
	}
	if !s.across {
		for i := range 3 {
			thorn(f, s.at(i, 2).Joint(4, -8, 80), 2, 7, steelRamp)
			thorn(f, s.at(i, 2).Joint(-4, -13, -70), 2, 7, steelRamp)
		}
		return
	}
	for _, half := range s.pen.Sides() {
		thorn(f, half.Joint(3, -19, 0), 2, 6, steelRamp)
		thorn(f, half.Joint(12, -11, 65), 2, 6, steelRamp)
		thorn(f, half.Joint(11, -6, 115), 2, 7, steelRamp)
		thorn(f, half.Joint(6, -5, 155), 2, 6, steelRamp)
	}
}

// drawGate paints a low wall, and over it a net between two masts.
func drawGate(f *paint.Figure, s span) {
	height := 34
	if !s.across {
		s.from.X, s.to.X = 9, -9
		height = 25
	}
	drawMast(f, s.at(0, 1), height)
	side, _ := block(f, s.pen, s.footprint(), 7, marbleRamp)
	brick(f, side)
	net, _ := raised(s.pen, s.pen.Line(s.line(10)), height-13)
	mesh := net.Within(paint.Where(net.Bounds(), func(x, y int) bool { return (x+y)%6 == 0 || paint.Wrap(x-y, 6) == 0 }))
	f.Fill(mesh.Moved(0, 1).Within(net), woodRamp, 2*shade)
	f.Fill(mesh, marbleRamp, 5*shade)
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
