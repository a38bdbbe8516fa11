package scenery

import (
	_ "embed" // for the creatures
	"image"
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

//go:embed creatures.txt
var creatureText string

var creatures = sync.OnceValue(func() render.Sheet { return render.MustParseSheet(creatureText) })

// stroll walks a creature to and fro from a place, with a long rest at each end.
func (s *site) stroll(name string, from image.Point, distance, ticksEachPixel int) {
	var frames [2][]*render.Canvas
	for _, frame := range creatures()[name] {
		frames[0] = append(frames[0], frame)
		frames[1] = append(frames[1], frame.Flipped())
	}
	walk := distance * ticksEachPixel
	leg := walk + s.random.Between(160, 340)
	head := s.random.Below(2 * leg)
	shadow := s.look.shadow
	s.life = append(s.life, func(c *render.Canvas, tick int) {
		age, back := (tick+head)%leg, (tick+head)/leg%2
		pose := age / (2*ticksEachPixel + 2) % 2
		if age >= walk {
			pose = 2 + age/40%2
		}
		gone := min(age, walk) / ticksEachPixel
		at := from.Add(image.Pt(gone+back*(distance-2*gone), 0))
		sprite := frames[back][pose]
		c.Oval(at.X, at.Y-1, sprite.W/2-1, 1, shadow)
		paint.Stand(c, sprite, at)
	})
}

// roam is stroll in the nearest clearing.
func (s *site) roam(name string, x, y, distance, ticksEachPixel int) {
	sprite := creatures()[name][0]
	room := s.clearing(x, y, distance+sprite.W, sprite.H+3)
	s.stroll(name, image.Pt(room.Min.X+sprite.W/2, room.Max.Y-1), distance, ticksEachPixel)
}

func butterfly(home image.Point, hex uint32) mover {
	frames := creatures()["butterfly"]
	return func(c *render.Canvas, tick int) {
		tick += home.X * 7
		x := home.X + paint.Swing(tick, 610, 22) + paint.Swing(tick, 130, 4)
		y := home.Y + paint.Swing(tick, 430, 11) + paint.Swing(tick, 37, 2)
		c.Stamp(frames[tick/7%2], x, y, 1, render.RGB(hex))
	}
}

// fish leaps now and then, and leaves a ring on the water.
func fish(at image.Point) mover {
	const leap, ring = 36, 48
	frames := creatures()["fish"]
	return func(c *render.Canvas, tick int) {
		switch age := (tick + at.Y*3) % 330; {
		case age < leap:
			c.Put(frames[age*3/leap], at.X-4+age/5, at.Y-paint.Swing(age, 2*leap, 8))
		case age < leap+ring:
			age -= leap
			c.Ring(at.X+2, at.Y, 1+age/12, paint.Faded(pond.Color(5), 4*(ring-age)))
		}
	}
}

// vulture is only the shadow of one, circling.
func vulture(middle image.Point, period int, shadow render.Color) mover {
	const headings = 16
	turns := creatures()["vulture"][0].Doubled().Turns(headings)
	return func(c *render.Canvas, tick int) {
		sprite := turns[(tick%period*headings+period/2)/period%headings]
		x := middle.X + paint.Swing(tick, period, 90)
		y := middle.Y - paint.Swing(tick+period/4, period, 70)
		c.Stamp(sprite, x-sprite.W/2, y-sprite.H/2, 1, shadow)
	}
}

func fireflies(count int) mover {
	color := render.RGB(0xd4e878)
	halo := paint.Halo(6, color.WithAlpha(130))
	return func(c *render.Canvas, tick int) {
		random := game.Rand(count)
		for i := range count {
			x := random.Below(width) + paint.Swing(tick+i*53, 500+i*13, 16)
			y := random.Below(height) + paint.Swing(tick+i*91, 370+i*17, 9)
			if glow := 90 + paint.Swing(tick+i*47, 260+i*3, 160); glow > 0 {
				c.Stamp(halo, x-6, y-6, 1, paint.Faded(color, glow))
				c.Plot(x, y, paint.Faded(color, glow))
			}
		}
	}
}
