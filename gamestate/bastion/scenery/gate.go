package scenery

import (
	"image"
	"slices"

	"upright/gamestate/internal/paint"
	"upright/render"
)

var banner = paint.Ramp{0x2c0e1a, 0x5c1626, 0x8a222c, 0xb03834}

func (s *site) raiseGates() {
	var starts []image.Point
	for _, road := range s.chart.Roads {
		start := pixel(road.Points[0])
		if slices.Contains(starts, start) {
			continue
		}
		starts = append(starts, start)
		for _, point := range road.Points {
			// The arch stands clear of the life bar on the left, and of the bar at the top.
			if at := pixel(point); at.In(image.Rect(38, 62, width-17, height)) {
				s.raiseGate(at, paint.Bit(start.X > width)-paint.Bit(start.X < 0))
				break
			}
		}
	}
}

// raiseGate sets an arch over the road. Its side is -1 at the picture's left edge, 1 at the right
// and 0 at the top. At a side the arch is seen aslant, and enemies pass behind its nearer post.
func (s *site) raiseGate(at image.Point, side int) {
	s.darkenBeyond(at, side)
	reach := image.Pt(15, 0)
	if side != 0 {
		reach = image.Pt(13*side, 12)
	}
	at.Y += 2
	far, near := at.Sub(reach), at.Add(reach)
	post := cut(s.look.gatepost, 100)
	s.stand(post, far)
	s.picture.Oval(near.X+3, near.Y, 7, 3, s.look.shadow)
	span := cut(func(f *paint.Figure, p paint.Pen) { s.look.span(f, p, reach) }, 100)
	span.Draw(s.cover, at.X, at.Y)
	post.Draw(s.cover, near.X, near.Y)
	s.weather = append(s.weather, flame(far.Add(image.Pt(0, -27))), flame(near.Add(image.Pt(0, -27))))
	s.reserve(render.Rect(at.X-20, at.Y-40, 40, 56))
}

// darkenBeyond lets the road sink into gloom outside a gate.
func (s *site) darkenBeyond(at image.Point, side int) {
	r := image.Rectangle{at, at}.Inset(-66).Intersect(whole)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			beyond := (x-at.X)*side + (at.Y-y)*paint.Bit(side == 0) + 10
			if beyond > 0 && paint.Distance(x-at.X, y-at.Y) < 46+20*paint.Bit(side == 0) && s.verge(x, y) < 4 {
				s.picture.Plot(x, y, banner.Color(0).WithAlpha(paint.Dither(x, y, min(beyond*5, 170), 34)))
			}
		}
	}
}

func (l *look) gatepost(f *paint.Figure, p paint.Pen) {
	shaft := p.Box(-4, -24, 8, 24)
	f.Plate(shaft, l.stone, 140)
	f.Texture(shaft, func(x, y int) int { return bricks(x, y, 5, 4) - (x-p.X)*8 })
	f.Plate(p.Box(-5, -3, 10, 3), l.stone, 130)
	f.Plate(p.Path("M-2 -22 L2 -22 L2 -11 L0 -9 L-2 -11"), banner, 190)
	f.Plate(p.Box(-5, -29, 10, 6), l.stone, 130)
	f.Fill(p.Box(-5, -29, 10, 4), l.stone, 210)
	f.Fill(p.Box(-3, -28, 6, 2), l.stone, 0)
}

// span is the beam between two posts that stand a reach either side, with a horned skull on it.
func (l *look) span(f *paint.Figure, p paint.Pen, reach image.Point) {
	half := max(reach.X, -reach.X) - 4
	line := paint.Where(render.Rect(p.X-half, 0, 2*half, 2*p.Y), func(x, y int) bool {
		dx := x - p.X
		return y == p.Y-28-reach.Y/6+dx*reach.Y/reach.X+dx*dx/24
	})
	beam := line.Swept(0, 4+reach.Y/3)
	f.Outline(beam, l.stone)
	f.Paint(beam, l.stone, func(x, _ int) int { return 125 - 60*paint.Bit(x%4 == 0) })
	f.Fill(line.Swept(0, 1+reach.Y/12), l.stone, 205)
	for _, side := range p.Sides() {
		f.Solid(side.Stroke("M3 -29 Q7 -30 6 -35", 2, 1), bone)
	}
	f.Plate(p.Oval(0, -28, 4, 3).Plus(p.Box(-2, -26, 4, 4)), bone, 200)
	f.Fill(p.Box(-3, -28, 2, 2).Plus(p.Box(1, -28, 2, 2), p.Box(-1, -24, 1, 2)), banner, 0)
}
