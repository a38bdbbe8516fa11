package scenery

import (
	"image"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// patchEdge lies outside shore, so that slow and slippery ground fills its cells.
const patchEdge = shore - 25

func (s *site) paintMud() {
	mud := s.patchOf(chart.Mud)
	for x, y := range mud.above(patchEdge - 60) {
		depth := mud.at(x, y) - patchEdge
		switch {
		case s.wet.at(x, y) > shore && s.verge(x, y) > 8+grain(x, y/3)/12:
		case depth < 0:
			if grain(x/2, y) > 40-depth*3/2 {
				s.picture.Plot(x, y, s.look.mud.Color(2))
			}
		case s.look.drifts:
			s.picture.Plot(x, y, s.driftColor(mud, x, y))
			s.taken[y*width+x] = true
		default:
			s.picture.Plot(x, y, s.mireColor(mud, x, y))
			s.taken[y*width+x] = true
		}
	}
	if s.look.drifts {
		s.paintFootprints(mud)
		return
	}
	for i, at := range s.middles(chart.Mud) {
		s.life = append(s.life, bubble(at.Add(image.Pt(grain(i, 1)/16, grain(i, 2)/16)), s.look.mud))
	}
}

// driftColor is a heap in wavy ripples, with a trough where the road goes through.
func (s *site) driftColor(heap field, x, y int) render.Color {
	switch {
	case heap.at(x, y+1) <= patchEdge, heap.at(x+1, y) <= patchEdge:
		return s.look.mud.Color(0)
	case heap.at(x+1, y+3) <= patchEdge:
		return s.look.mud.Color(1)
	case heap.at(x-1, y-1) <= patchEdge:
		return s.look.mud.Color(5)
	}
	ripple := [...]int{5, 4, 4, 4, 3, 2}[(y+8+x/3+paint.Swing(x+y/2, 17, 2))%6]
	return s.look.mud.Color(ripple - paint.Bit(s.verge(x, y) < -8))
}

// paintFootprints shows where the road goes on under a drift.
func (s *site) paintFootprints(heap field) {
	for _, road := range s.chart.Roads {
		for i, point := range road.Points {
			at := pixel(point).Add(image.Pt(i%2*4-3, i%2*4-3))
			if heap.at(at.X, at.Y) > patchEdge {
				s.picture.Fill(render.Rect(at.X, at.Y, 3, 2), s.look.mud.Color(1))
				s.picture.Fill(render.Rect(at.X, at.Y, 2, 1), s.look.mud.Color(0))
			}
		}
	}
}

// mireColor is churned clods, rutted along the road, with puddles between them.
func (s *site) mireColor(mire field, x, y int) render.Color {
	l := s.look
	puddle := func(y int) bool {
		return paint.Cloud(5, x*34+y*14, y*56-x*9+9000) < 110+10*paint.Bit(s.wet.at(x, y) > shore)
	}
	rut := game.Abs(s.fromRoad.at(x, y)-20) + 6*paint.Bit(paint.Mottle(7, x*30, y*30) < 140)
	switch {
	case mire.at(x, y-1) <= patchEdge, mire.at(x-1, y) <= patchEdge:
		return l.mud.Color(1)
	case mire.at(x, y+1) <= patchEdge:
		return l.mud.Color(4)
	case puddle(y) && !puddle(y-1):
		return l.mud.Color(0)
	case puddle(y):
		return l.water.Color(2+2*paint.Bit(!puddle(y+1))).Mix(l.mud.Color(3), 60)
	case rut < 3:
		return l.mud.Color(1)
	case rut < 6:
		return l.mud.Color(4)
	}
	clod := func(y int) int { return paint.Mottle(6, x*70+y*30, y*90) }
	return l.mud.Cel(135 + (clod(y+1)-clod(y))/2)
}

func (s *site) paintIce() {
	sheet := s.patchOf(chart.Ice)
	for x, y := range sheet.above(patchEdge) {
		color := ice.Cel(glaze(x, y) - 36*paint.Bit(s.verge(x, y) < -4))
		switch {
		case sheet.at(x, y+1) <= patchEdge, sheet.at(x+1, y) <= patchEdge:
			color = ice.Color(0)
		case sheet.at(x, y+3) <= patchEdge:
			color = ice.Color(1)
		case sheet.at(x-1, y-1) <= patchEdge, sheet.at(x, y+4) <= patchEdge:
			color = ice.Color(5)
		}
		s.picture.Plot(x, y, color)
		s.taken[y*width+x] = true
	}
	for i, at := range s.middles(chart.Ice) {
		s.life = append(s.life, glint(at.Add(image.Pt(grain(i, 3)/16, grain(i, 4)/16)), ice.Color(5)))
	}
}

// glaze is the level of ice: slanting reflections, and cracks.
func glaze(x, y int) int {
	inside, tone := slab(x, y, 26)
	if inside == 0 && paint.Mottle(2, x*12, y*12) > 90 {
		return 200
	}
	streak := (x + y) % 29
	return 116 + tone/6 + 44*paint.Bit(streak < 4 || streak == 7)
}

func (s *site) paintWater() {
	l := s.look
	for x, y := range s.wet.above(20) {
		depth := s.wet.at(x, y) - shore
		switch {
		case depth > 0:
			s.picture.Plot(x, y, s.waterColor(x, y))
		case l.molten:
			s.picture.Plot(x, y, lava.Color(2).WithAlpha(paint.Dither(x, y, (shore+depth)*2/3, 32)))
		case depth > -42+grain(x, y/2)/8:
			s.picture.Plot(x, y, l.road.Color(2+paint.Bit(depth < -16)))
		}
	}
	if !l.frozen {
		s.ripple()
	}
}

func (s *site) waterColor(x, y int) render.Color {
	l := s.look
	depth := min(s.wet.at(x, y)-shore, 220)
	switch {
	case s.wet.at(x, y-1) <= shore:
		return l.road.Color(0)
	case s.wet.at(x, y-3) <= shore:
		return l.road.Color(paint.Bit(grain(x, 0) > -60 && !l.molten))
	case l.molten:
		inside, tone := slab(x, y, 9)
		if inside > 0 && tone > depth/2-70 {
			return lava.Color(2 - min(inside, 2))
		}
		return lava.Band(x, y, 105+depth/3-inside*14)
	case s.wet.at(x-1, y-6) <= shore:
		return l.water.Color(1)
	case depth < 12:
		return l.water.Color(4)
	case l.frozen:
		return ice.Cel(glaze(x, y) - depth/5)
	}
	return l.water.Cel(160 - depth*2/5 + (paint.Mottle(4, x*36, y*170)-128)/5)
}

// ripple strews the water with wavelets, which swell, drift and fade.
func (s *site) ripple() {
	const life = 128
	flow := s.look.flow
	open := func(x, y int) bool {
		return s.wet.at(x, y) > shore+40 && s.wet.at(x, y-6) > shore && s.fromRoad.at(x, y-8) > 76
	}
	var places []image.Point
	for range 1700 {
		at := s.anywhere()
		if open(at.X, at.Y) && open(at.X, at.Y+flow*life/16) {
			places = append(places, at)
		}
	}
	color := s.look.water.Color(5)
	s.life = append(s.life, func(c *render.Canvas, tick int) {
		for i, at := range places {
			age := (tick + i*37) % life
			swell := life/2 - game.Abs(age-life/2)
			half := swell / 22
			c.Fill(render.Rect(at.X-half, at.Y+age*flow/16, 2*half+1, 1), paint.Faded(color, swell*3))
		}
	})
}
