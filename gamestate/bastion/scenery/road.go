package scenery

import (
	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// verge is how far outside the road's worn edge a pixel is, in quarters of a pixel.
func (s *site) verge(x, y int) int {
	wear := (paint.Mottle(2, x*26, y*26) - 128) / 19
	if s.look.grassy {
		wear += grain(x, y/2) / 40
	}
	return s.fromRoad.at(x, y) - roadHalf + wear
}

func (s *site) paintRoads() {
	for i, far := range s.fromRoad {
		if far > roadHalf+24 {
			continue
		}
		x, y := i%width, i/width
		switch out := s.verge(x, y); {
		case out <= 0:
			s.picture.Pix[i] = s.look.road.Cel(s.roadLevel(x, y))
		case s.wet.at(x, y) > shore:
		case s.verge(x, y-1) <= 0:
			s.picture.Pix[i] = s.look.ground.Color(5)
		case out < 5:
			s.picture.Plot(x, y, s.look.shadow)
		case out < 14 && grain(x/2, y) > 70+out*3:
			s.picture.Plot(x, y, s.look.road.Color(2))
		}
	}
	for range 1500 {
		at := s.anywhere()
		if s.fromRoad.at(at.X, at.Y) < roadHalf-4 {
			size := s.random.Between(1, 3)
			s.picture.Fill(render.Rect(at.X, at.Y+1, size+1, 1), s.look.road.Color(2))
			s.picture.Fill(render.Rect(at.X, at.Y, size, 1), s.look.road.Color(5))
		}
	}
}

func (s *site) roadLevel(x, y int) int {
	// The road is sunk, so its bank shades it on the side of the sun.
	switch {
	case s.verge(x, y-1) > 0:
		return 50
	case s.verge(x-1, y-2) > 0:
		return 100
	}
	far := s.fromRoad.at(x, y)
	worn := paint.Cloud(3, x*9, y*11)
	level := 172 + worn/4 - far*far/44 + grain(x/2, y)/12
	if s.look.paved && worn < 135 {
		inside, tone := slab(x, y, 8)
		if inside == 0 {
			return level - 56
		}
		return level + tone/5
	}
	if s.look.frozen && worn > 170-far {
		return 255
	}
	if game.Abs(far-19) < 3 && paint.Mottle(7, x*18, y*18) > 90 {
		level -= 40
	}
	return level
}

// paintBridges paves the road where it crosses water, between two parapets.
func (s *site) paintBridges() {
	for _, at := range s.middles(chart.Bridge) {
		span := render.Rect(at.X-24, at.Y-24, 48, 48)
		deck := paint.Where(span, func(x, y int) bool { return s.fromRoad.at(x, y) < roadHalf+4 })
		south := deck.Edge(0, 1)
		face := south.Swept(0, 11)
		arch := paint.Pen{X: at.X, Y: at.Y}.Oval(0, 22, 12, 9).Within(face)
		for x, y := range face.Moved(2, 4).Pixels() {
			s.picture.Plot(x, y, s.look.shadow)
		}
		f := paint.NewFigure(width, span.Max.Y+12)
		f.Paint(deck, granite, func(x, y int) int { return 195 - game.Abs(x-at.X+5)*2 + bricks(y, x, 6, 5) })
		f.Outline(face, granite)
		f.Paint(face, granite, func(x, y int) int { return 105 + bricks(x, y, 6, 3) })
		f.Shade(arch.Grown(2), 70)
		f.Fill(arch, pond, 0)
		for _, wall := range []paint.Shape{deck.Edge(0, -1), south} {
			f.Plate(wall.Swept(0, -3), granite, 110)
			f.Paint(wall.Moved(0, -2).Swept(0, -2), granite, func(x, _ int) int { return 235 - 80*paint.Bit(x%6 == 0) })
			for x, y := range wall.Pixels() {
				if x == span.Min.X || x == span.Max.X-1 {
					f.Plate(paint.Pen{X: x, Y: y}.Box(-2, -6, 5, 8), granite, 130)
					f.Fill(paint.Pen{X: x, Y: y}.Box(-2, -6, 5, 3), granite, 240)
				}
			}
		}
		s.picture.Blit(f.Canvas(), 0, 0)
		s.reserve(span)
	}
}

// bricks is the texture of stones that are laid in courses.
func bricks(x, y, long, high int) int {
	x += y / high % 2 * long / 2
	if y%high == 0 || x%long == 0 {
		return -42
	}
	return grain(x/long, y/high) / 6
}
