package scenery

import (
	"image"
	"slices"

	"upright/gamestate/internal/paint"
	"upright/render"
)

var banner = paint.Ramp{0x2c0e1a, 0x5c1626, 0x8a222c, 0xb03834}

func (s *site) raiseGates() {
	arch := cut(s.look.arch, 100)
	var starts []image.Point
	for _, road := range s.chart.Roads {
		start := pixel(road.Points[0])
		if slices.Contains(starts, start) {
			continue
		}
		starts = append(starts, start)
		for _, point := range road.Points {
			// The arch stands clear of the life bar on the left, and of the bar at the top.
			if at := pixel(point); at.In(image.Rect(40, 62, width-17, height)) {
				s.raiseGate(arch, at, paint.Bit(start.X > width)-paint.Bit(start.X < 0))
				break
			}
		}
	}
}

// raiseGate sets an arch over the road. Its side is -1 at the picture's left edge, 1 at the right
// and 0 at the top; at a side the arch is seen aslant, and enemies pass behind its nearer post.
func (s *site) raiseGate(arch paint.Cutout, at image.Point, side int) {
	for y := at.Y - 40; y < at.Y+30; y++ {
		for x := at.X - 40; x < at.X+40; x++ {
			beyond := (x-at.X)*side + (at.Y-y)*paint.Bit(side == 0) + 12
			if beyond > 0 && s.verge(x, y) < 4 {
				s.picture.Plot(x, y, banner.Color(0).WithAlpha(paint.Dither(x, y, min(beyond*6, 170), 34)))
			}
		}
	}
	slant := func(column int) int { return (column + arch.X) * side * 3 / 4 }
	corner := at.Add(image.Pt(arch.X, arch.Y+3))
	flank := paint.Veil(arch.Picture, s.look.stone.Color(0), 130)
	for _, post := range []int{-15, 15} {
		s.picture.Oval(at.X+post+2, at.Y+post*side*3/4+2, 8, 3, s.look.shadow)
	}
	for _, c := range []*render.Canvas{s.picture, s.cover} {
		for depth := 3; depth > 0; depth-- {
			paint.BlitColumns(c, flank, corner.X+depth*side, corner.Y-(depth+1)/2, slant)
		}
		paint.BlitColumns(c, arch.Picture, corner.X, corner.Y, slant)
	}
	// The further post is behind whoever comes through.
	if side != 0 {
		for y := max(at.Y-60, 0); y < at.Y; y++ {
			clear(s.cover.Row(y)[at.X-side*15-10:][:20])
		}
	}
	for _, post := range []int{-15, 15} {
		s.weather = append(s.weather, flame(at.Add(image.Pt(post, post*side*3/4-27))))
	}
	s.reserve(render.Rect(at.X-20, at.Y-36, 40, 52))
}

// arch is a gateway seen from the front, with a horned skull and two torches.
func (l *look) arch(f *paint.Figure, p paint.Pen) {
	span := p.Symmetric("M0 -31 Q9 -31 13 -25 L13 -13 L11 -13 Q9 -24 0 -24")
	f.Plate(span, l.stone, 160)
	f.Shade(p.Line("M-6 -22 L-9 -29 M5 -22 L8 -29").Within(span), -70)
	for _, side := range p.Sides() {
		post := side.Box(12, -25, 7, 25)
		f.Plate(post, l.stone, 150)
		f.Texture(post, func(x, y int) int { return bricks(x, y, 7, 4) })
		f.Plate(side.Box(11, -28, 9, 3), l.stone, 205)
		f.Plate(side.Path("M13 -22 L18 -22 L18 -9 L16 -12 L13 -9"), banner, 180)
		f.Solid(side.Stroke("M3 -30 Q7 -31 6 -35", 2, 1), bone)
	}
	f.Solid(p.Oval(0, -29, 4, 3).Plus(p.Box(-2, -27, 4, 4)), bone)
	f.Fill(p.Box(-3, -29, 2, 2).Plus(p.Box(1, -29, 2, 2)), banner, 60)
}
