package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// sizes returns each drawing in three sizes around a percentage.
func sizes(drawings []paint.Drawing, percent int) (things []paint.Cutout) {
	for _, drawing := range drawings {
		for _, share := range []int{78, 94, 110} {
			things = append(things, paint.Cut(drawing, 40, paint.Pen{Percent: percent * share / 100}))
		}
	}
	return things
}

// plant fills what room is left: thickly at the borders, and in copses elsewhere.
func (s *site) plant() {
	tall := sizes(s.look.tall, 100)
	// Those at the very edge stand in the shade of the rest.
	shaded := make([]paint.Cutout, len(tall))
	for i, thing := range tall {
		shaded[i] = thing.Veiled(s.look.shadow, 56)
	}
	var feet []image.Point
	for range 3000 {
		at := image.Pt(s.random.Between(-6, width+6), s.random.Between(8, height+24))
		inside := fromBorder(at.X, at.Y-14)
		if inside > 20 && paint.Mottle(12, at.X*5, at.Y*5) < 95+70*paint.Bit(s.look.sparse)+s.random.Below(110) {
			continue
		}
		kinds := tall
		if inside < s.random.Between(-12, 8) {
			kinds = shaded
		}
		// Neighbours tend to be of one kind.
		kind := paint.Mottle(13, at.X*7, at.Y*7)*len(kinds)/200 + s.random.Below(6)
		p := placed{kinds[kind%len(kinds)], at}
		if s.free(p.bounds().Inset(1)) && !crowded(feet, at, 15+game.Clamp(inside/4, 0, 5)) {
			feet = append(feet, at)
			s.standing = append(s.standing, p)
		}
	}
	low := sizes(s.look.low, 100)
	for range 300 {
		p := placed{low[s.random.Below(len(low))], s.anywhere()}
		if s.free(p.bounds()) && !crowded(feet, p.foot, 13) {
			feet = append(feet, p.foot)
			s.standing = append(s.standing, p)
		}
	}
}

func crowded(feet []image.Point, at image.Point, room int) bool {
	for _, foot := range feet {
		if game.Abs(foot.X-at.X) < room && paint.Distance(foot.X-at.X, (foot.Y-at.Y)*5/4) < room {
			return true
		}
	}
	return false
}

// fringe stands things along the water's edge.
func (s *site) fringe(drawing paint.Drawing, tries int) {
	things := sizes([]paint.Drawing{drawing}, 100)
	for range tries {
		p := placed{things[s.random.Below(len(things))], s.anywhere()}
		onBank := game.Abs(s.wet.at(p.foot.X, p.foot.Y)-shore+15) < 22
		if onBank && s.fromRoad.at(p.foot.X, p.foot.Y-5) > 80 && !s.hidesSomething(p.bounds()) {
			s.standing = append(s.standing, p)
		}
	}
}

// hidesSomething reports whether a rectangle touches a tower's place or what stands already.
func (s *site) hidesSomething(r image.Rectangle) bool {
	for _, room := range s.towers {
		if room.Overlaps(r) {
			return true
		}
	}
	return overlapsAny(s.standing, r)
}

func overlapsAny(things []placed, r image.Rectangle) bool {
	for _, p := range things {
		if p.bounds().Inset(2).Overlaps(r) {
			return true
		}
	}
	return false
}

// sow fills a rectangle with rows of a crop, behind a fence.
func (s *site) sow(r image.Rectangle, crop paint.Drawing, spacing int) {
	for y := r.Min.Y + 4; y < r.Max.Y-2; y++ {
		ragged := grain(0, y) / 90
		s.picture.Fill(render.Rect(r.Min.X+ragged, y, r.Dx(), 1), timber.Color([...]int{1, 2, 3, 2, 2, 2, 1}[(y-r.Min.Y)%7]))
	}
	plants := sizes([]paint.Drawing{crop}, 100)
	for y := r.Min.Y + 10; y < r.Max.Y-3; y += 7 {
		for x := r.Min.X + 4; x < r.Max.X-2; x += spacing {
			plants[s.random.Below(len(plants))].Draw(s.picture, x, y)
		}
	}
	s.fence(r.Min.X, r.Max.X, r.Max.Y)
}

func (s *site) fence(left, right, y int) {
	panel := cut(func(f *paint.Figure, p paint.Pen) {
		f.Fill(p.Box(0, -5, 9, 1).Plus(p.Box(0, -2, 9, 1)).Moved(0, 1), timber, 50)
		f.Fill(p.Box(0, -5, 9, 1).Plus(p.Box(0, -2, 9, 1)), timber, 200)
		f.Plate(p.Box(0, -7, 2, 8).Plus(p.Box(9, -7, 2, 8)), timber, 170)
	}, 100)
	for x := left; x+9 < right; x += 9 {
		s.stand(panel, image.Pt(x, y))
	}
}
