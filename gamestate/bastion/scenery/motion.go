package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// cycle shows a drawing's poses in turn.
func cycle(at image.Point, poses, ticksEach int, pose func(n int) paint.Cutout) mover {
	frames := make([]paint.Cutout, poses)
	for i := range frames {
		frames[i] = pose(i)
	}
	return func(c *render.Canvas, tick int) { frames[tick/ticksEach%poses].Draw(c, at.X, at.Y) }
}

// smoke rises from a place in puffs, which grow to a radius and lean with the wind.
func smoke(from image.Point, radius int, color render.Color) mover {
	const puffs, life = 6, 240
	return func(c *render.Canvas, tick int) {
		for i := range puffs {
			age := (tick + i*life/puffs) % life
			x := from.X + age*age*radius/7000 + paint.Swing(age+i*40, 120, 1)
			c.Disc(x, from.Y-age/12, radius/3+age*radius/life, paint.Faded(color, min(age*12, (life-age)*2/3)))
		}
	}
}

func flame(foot image.Point) mover {
	return func(c *render.Canvas, tick int) {
		tick += foot.X * 5
		lean := paint.Swing(tick, 43, 3) / 2
		c.Disc(foot.X, foot.Y-3, 5, lava.Color(4).WithAlpha(36))
		c.Fill(render.Rect(foot.X-2, foot.Y-4, 4, 3), lava.Color(3))
		c.Line(foot.X, foot.Y-4, foot.X+lean, foot.Y-6-tick/9%2, lava.Color(4))
		c.Fill(render.Rect(foot.X-1, foot.Y-4-tick/13%2, 2, 3), lava.Color(5))
	}
}

// glint is a spark that swells and dies away every few seconds.
func glint(at image.Point, color render.Color) mover {
	const life = 60
	return func(c *render.Canvas, tick int) {
		if age := (tick + at.X*13 + at.Y*7) % 220; age < life {
			strength := paint.Swing(age, 2*life, 255)
			paint.Sparkle(c, at.X, at.Y, 1+strength/100, paint.Faded(color, strength))
		}
	}
}

func bubble(at image.Point, ramp paint.Ramp) mover {
	return func(c *render.Canvas, tick int) {
		switch age := (tick + at.X*11 + at.Y*5) % 200; {
		case age < 60:
			c.Disc(at.X, at.Y, 1+age/30, ramp.Color(4))
			c.Plot(at.X-1, at.Y-1, ramp.Color(5))
		case age < 84:
			c.Ring(at.X, at.Y, age/8-5, paint.Faded(ramp.Color(5), (84-age)*9))
		}
	}
}

func specks(s paint.Specks, color render.Color) mover {
	s.Bottom = height
	return func(c *render.Canvas, tick int) { s.Draw(c, color, tick) }
}

// falling is things that flutter down across the whole picture.
func falling(frames []*render.Canvas, count int, colors paint.Ramp) mover {
	return func(c *render.Canvas, tick int) {
		random := game.Rand(count)
		for i := range count {
			x := random.Below(width) - tick*(2+i%3)/14 + paint.Swing(tick+i*29, 140+i*3, 7)
			y := random.Below(height) + tick*(3+i%2)/12
			c.Stamp(frames[(tick/14+i)%len(frames)], paint.Wrap(x, width), y%height, 1, colors.Color(i%len(colors)))
		}
	}
}

// glow lights the ground round a place.
func (s *site) glow(at image.Point, radius int, hex uint32) {
	s.picture.Put(paint.Halo(radius, render.RGB(hex).WithAlpha(120)), at.X, at.Y)
}

// afloat returns up to so many places in open water, apart from each other.
func (s *site) afloat(count int) (places []image.Point) {
	for range 3000 {
		at := s.anywhere()
		open := s.wet.at(at.X, at.Y) > shore+60 && s.wet.at(at.X, at.Y-7) > shore && s.fromRoad.at(at.X, at.Y-8) > 80
		if open && len(places) < count && !crowded(places, at, 12) {
			places = append(places, at)
		}
	}
	return places
}

func (s *site) floatLilies(count int) {
	for i, at := range s.afloat(count) {
		s.picture.Oval(at.X, at.Y+1, 3, 2, s.look.water.Color(0))
		s.picture.Oval(at.X, at.Y, 3, 2, fronds.Color(3))
		s.picture.Line(at.X, at.Y, at.X+2, at.Y+2, s.look.water.Color(1))
		if i%2 == 0 {
			s.picture.Fill(render.Rect(at.X-2, at.Y-2, 2, 2), render.RGB(0xd898b4))
		}
	}
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
