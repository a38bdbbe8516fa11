package scenery

import (
	"image"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

func (s *site) paintPlots() {
	l := s.look
	plain, knoll, ringed := cut(l.footing, 100), cut(l.knoll, 100), cut(l.crystalRing, 100)
	for _, at := range s.middles(chart.Hill) {
		s.picture.Oval(at.X+3, at.Y+14, 20, 8, l.shadow)
		knoll.Draw(s.picture, at.X, at.Y+4)
		s.reserve(placed{knoll, at.Add(image.Pt(0, 4))}.bounds())
	}
	for _, at := range s.middles(chart.Plot) {
		s.picture.Oval(at.X+1, at.Y+6, 13, 8, l.shadow)
		plain.Draw(s.picture, at.X, at.Y+4)
	}
	glow := paint.Halo(30, amethyst.Color(3).WithAlpha(190))
	for _, at := range s.middles(chart.Crystal) {
		s.picture.Put(glow, at.X, at.Y+4)
		ringed.Draw(s.picture, at.X, at.Y+4)
		s.reserve(placed{ringed, at.Add(image.Pt(0, 4))}.bounds())
		s.life = append(s.life,
			glint(at.Add(image.Pt(-15, -5)), amethyst.Color(4)),
			glint(at.Add(image.Pt(15, -2)), amethyst.Color(4)))
	}
	marker := cut(l.marker, 100)
	for _, at := range s.middles(chart.WallSite) {
		side := s.across(at)
		s.stand(marker, at.Add(side).Add(image.Pt(0, 2)))
		s.stand(marker, at.Sub(side).Add(image.Pt(0, 2)))
	}
}

// across is the step from a place on the road that, taken either way, best gets off it.
func (s *site) across(at image.Point) (step image.Point) {
	const headings, length = 24, 14
	best := -1
	for i := range headings / 2 {
		try := image.Pt(paint.Swing(i, headings, length), paint.Swing(i+headings/4, headings, length))
		if far := s.fromRoad.at(at.X+try.X, at.Y+try.Y) + s.fromRoad.at(at.X-try.X, at.Y-try.Y); far > best {
			step, best = try, far
		}
	}
	return step
}

// footing is a ring of kerbstones round a flagged floor.
func (l *look) footing(f *paint.Figure, p paint.Pen) {
	top := p.Oval(0, -1, 11, 6)
	drum := top.Swept(0, 2)
	f.Outline(drum, l.stone)
	f.Paint(drum, l.stone, func(x, _ int) int { return 84 - (x-p.X)*2 - 40*paint.Bit(x%5 == 0) })
	f.Paint(top, l.stone, func(x, y int) int { return 210 - (x-p.X)*2 - (y-p.Y)*4 })
	f.Shade(p.Line("M-11 -1 L10 -1 M-5 -7 L4 4 M4 -7 L-5 4").Within(top), -85)
	floor := p.Oval(0, -1, 7, 4)
	f.Paint(floor, l.stone, func(x, y int) int { return 146 + grain(x/2, y)/5 })
	f.Fill(floor.Edge(0, -1).Plus(floor.Edge(-1, 0)), l.stone, 60)
}

func (l *look) knoll(f *paint.Figure, p paint.Pen) {
	top := p.Path("M-17 0 Q-17 -10 -2 -10 Q16 -11 17 0 Q16 8 1 9 Q-15 9 -17 0")
	cliff := p.Path("M-17 0 L17 0 L19 9 L14 13 L6 16 L-5 16 L-14 13 L-19 8")
	f.Outline(top.Plus(cliff), l.road)
	f.Paint(cliff, l.road, func(x, y int) int { return 92 - (x-p.X)*2 + grain(x/2, y/5)/3 })
	f.Shade(top.Moved(0, 2), -50)
	overhang := paint.Where(top.Bounds().Inset(-1), func(x, y int) bool { return top.Has(x, y-1) && grain(x, 0) > 0 })
	f.Paint(top.Plus(overhang), l.ground, func(x, y int) int { return 225 - (x-p.X)*2 + grain(x, y/2)/6 })
	for step := range 3 {
		f.Fill(p.Box(-4, 9+step*3, 8, 3), l.stone, 70)
		f.Fill(p.Box(-4, 9+step*3, 8, 2), l.stone, 200-step*20)
	}
	l.footing(f, p)
}

func (l *look) crystalRing(f *paint.Figure, p paint.Pen) {
	for _, c := range [][4]int{{-8, -5, -12, 70}, {7, -5, 10, 85}, {-13, 1, -14, 115}, {13, 2, 16, 100}} {
		shard(f, p.Joint(c[0], c[1], c[2]).Scaled(c[3]), amethyst)
	}
	l.footing(f, p)
	f.Dye(p.Oval(0, -1, 7, 4), amethyst)
	for _, c := range [][4]int{{-12, 7, -35, 65}, {11, 8, 30, 65}, {-5, 11, -8, 48}, {4, 11, 12, 42}} {
		shard(f, p.Joint(c[0], c[1], c[2]).Scaled(c[3]), amethyst)
	}
}

func shard(f *paint.Figure, p paint.Pen, ramp paint.Ramp) {
	body := p.Path("M-2 0 L-3 -8 L0 -12 L3 -8 L2 0")
	f.Outline(body, ramp)
	f.Fill(body, ramp, 120)
	f.Fill(p.Path("M-2 0 L-3 -8 L0 -12 L0 0"), ramp, 190)
	f.Fill(p.Path("M-3 -8 L0 -12 L1 -7"), ramp, 255)
}

// marker is a stone with a socket for a wall's post.
func (l *look) marker(f *paint.Figure, p paint.Pen) {
	f.Plate(p.Box(-2, -5, 5, 5), l.stone, 115)
	f.Paint(p.Box(-2, -5, 5, 3), l.stone, func(x, y int) int {
		return 215 - 200*paint.Bit(game.Abs(x-p.X) < 2 && y == p.Y-4)
	})
}
