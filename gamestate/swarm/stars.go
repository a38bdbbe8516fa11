package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// sky is the colour of a stretch of stages.
type sky = fx.Nebula

var (
	shallows = sky{render.RGB(0x06284c), render.RGB(0x063c40)}
	reef     = sky{render.RGB(0x2c1048), render.RGB(0x0c2c50)}
	trench   = sky{render.RGB(0x0c1450), render.RGB(0x082c28)}
	vents    = sky{render.RGB(0x401018), render.RGB(0x38200c)}
	abyss    = sky{render.RGB(0x300830), render.RGB(0x400c14)}
)

const depths = 4

// starField streams down behind the game. It has its own generator, since it is only for show.
type starField struct {
	rand      game.Rand
	stars     [128]star
	next      int
	dueIn     int   // ticks until a star appears
	speed     int   // in sixteenths of the usual
	travelled int64 // the sum of the speeds
}

type star struct {
	x, depth int // 1 is the farthest; 0 is no star
	born     int64
}

func newStarField(seed uint64) starField {
	s := starField{rand: game.Rand(^seed), speed: 16}
	for range 15 * second {
		s.step(false)
	}
	return s
}

func (s *starField) step(rushing bool) {
	if rushing {
		s.speed = min(s.speed+2, 110)
	} else {
		s.speed = max(s.speed-2, 16)
	}
	s.travelled += int64(s.speed)
	s.dueIn -= s.speed
	if s.dueIn <= 0 {
		s.dueIn = s.rand.Between(16, 220)
		s.stars[s.next] = star{s.rand.Below(width), 1 + min(s.rand.Below(depths), s.rand.Below(depths+2)), s.travelled}
		s.next = (s.next + 1) % len(s.stars)
	}
}

func (s *starField) y(of star) int { return int(s.travelled-of.born) * of.depth / 48 }

// The stars are kept cool and dim, so that none can be taken for a bomb.
var starColors = [...]render.Color{1: render.RGB(0x404c80), render.RGB(0x6078b0), render.RGB(0x88a8d8), render.RGB(0xc0d8ff)}

func (s *starField) draw(c *render.Canvas, gases sky) {
	gases.Draw(c, 0, -int(s.travelled/128))
	s.drawStars(c)
}

func (s *starField) drawStars(c *render.Canvas) {
	for _, star := range &s.stars {
		if star.depth > 0 {
			y, tail := s.y(star), (s.speed-10)*star.depth/20
			c.Fill(render.Rect(star.x, y-tail, 1, tail), starColors[star.depth].WithAlpha(110))
			c.Plot(star.x, y, starColors[star.depth])
		}
	}
}
