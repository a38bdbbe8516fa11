// Package fx has the sparks, skies and gauges that the games share. All of it is
// for show: no rule reads it, and no hash covers it.
package fx

import (
	"upright/gamestate/game"
	"upright/render"
)

// Effects holds sparks, explosions and floating labels. An effect stores where and
// when it began, and its look is computed from its age, so a game that is played
// unseen pays next to nothing. Effects is a plain value: assigning it makes a whole
// copy, and the zero value is ready to use.
type Effects struct {
	// Gravity pulls on sparks, in pixels a tick each tick.
	Gravity game.Fixed
	// Camera is the place that is at the top left of the picture.
	Camera game.Vec

	now        int
	rand       game.Rand
	shakeUntil int

	// Each array is a ring, in which the newest replaces the oldest.
	sparks                          [320]spark
	blasts                          [32]blast
	labels                          [12]label
	nextSpark, nextBlast, nextLabel int
}

func addToRing[T any](ring []T, next *int, item T) {
	ring[*next] = item
	*next = (*next + 1) % len(ring)
}

type effect struct {
	at         game.Vec
	color      render.Color
	born, life int
}

type spark struct {
	effect
	motion game.Vec
}

type blast struct {
	effect
	radius int
	fiery  bool
}

type label struct {
	effect
	text   string
	points int
}

// Step lets a tick pass.
func (e *Effects) Step() { e.now++ }

// Clear ends every effect, for a change of scene.
func (e *Effects) Clear() { e.now += 10 * game.TicksPerSecond }

// Spark throws one spark, give or take a little.
func (e *Effects) Spark(at, motion game.Vec, life int, color render.Color) {
	motion = motion.Add(e.rand.Angle().Times(game.One / 4))
	addToRing(e.sparks[:], &e.nextSpark, spark{effect{at, color, e.now, life}, motion})
}

// Sparks throws some in all directions.
func (e *Effects) Sparks(at game.Vec, count int, speed game.Fixed, color render.Color) {
	for range count {
		e.Spark(at, e.rand.Angle().Times(speed.Part(e.rand.Between(3, 10), 10)), e.rand.Between(14, 32), color)
	}
}

// Ripple sends out a ring.
func (e *Effects) Ripple(at game.Vec, radius int, color render.Color) {
	addToRing(e.blasts[:], &e.nextBlast, blast{effect{at, color, e.now, 14 + radius/4}, radius, false})
}

// Burst is an explosion: a fireball, a ring and sparks.
func (e *Effects) Burst(at game.Vec, radius int, color render.Color) {
	addToRing(e.blasts[:], &e.nextBlast, blast{effect{at, color, e.now, 14 + radius/2}, radius, true})
	e.Sparks(at, 4+radius, game.Px(radius)/7+game.One/2, color)
}

// Label floats some text, followed by the points unless they are 0.
func (e *Effects) Label(at game.Vec, text string, points int, color render.Color) {
	addToRing(e.labels[:], &e.nextLabel, label{effect{at, color, e.now, 60}, text, points})
}

// Shake jolts the picture for so many ticks.
func (e *Effects) Shake(ticks int) { e.shakeUntil = max(e.shakeUntil, e.now+ticks) }

// Draw paints the effects, and shakes all that has been drawn so far.
func (e *Effects) Draw(c *render.Canvas, view *game.View) {
	for _, b := range &e.blasts {
		if age := e.now - b.born; age < b.life {
			b.at = b.at.Sub(e.Camera)
			b.draw(c, age, view.Calm)
		}
	}
	for _, s := range &e.sparks {
		if age := e.now - s.born; age < s.life {
			s.at = s.at.Sub(e.Camera)
			s.draw(c, age, e.Gravity)
		}
	}
	for _, l := range &e.labels {
		if age := e.now - l.born; age < l.life {
			l.at = l.at.Sub(e.Camera)
			l.draw(c, age, view.Text)
		}
	}
	if left := e.shakeUntil - e.now; left > 0 && !view.Calm {
		size := min(1+left/8, 3)
		c.Shift(size*(left/2%2*2-1), size*(left%3-1))
	}
}

// fade is opaque for the first half of a life, and then dies away.
func (e effect) fade(age int) uint8 { return uint8(min(510*(e.life-age)/e.life, 255)) }

func (s spark) draw(c *render.Canvas, age int, gravity game.Fixed) {
	place := func(age int) (x, y int) {
		// It slows evenly, to half its speed.
		x, y = s.at.Add(s.motion.Part(age*(4*s.life-age), 4*s.life)).Pixel()
		return x, y + gravity.Part(age*age, 2).Int()
	}
	x, y := place(age)
	tailX, tailY := place(max(age-2, 0))
	c.Line(tailX, tailY, x, y, s.color.WithAlpha(s.fade(age)/2))
	c.Plot(x, y, render.White.Mix(s.color, uint8(min(40*age, 255))).WithAlpha(s.fade(age)))
}

func (b blast) draw(c *render.Canvas, age int, calm bool) {
	x, y := b.at.Pixel()
	left := b.life - age
	grown := b.radius - b.radius*left*left/(b.life*b.life)
	if !b.fiery {
		c.Ring(x, y, grown, b.color.WithAlpha(b.fade(age)))
		return
	}
	c.Glow(x, y, 2*b.radius, b.color.WithAlpha(uint8(130*left/b.life)))
	c.Ring(x, y, 2+grown*3/2, b.color.WithAlpha(uint8(200*left/b.life)))
	// The fireball is a few puffs that part, cool and shrink.
	heat := render.RGB(0xfff0b0).Mix(b.color, uint8(min(400*age/b.life, 255)))
	for i := range 6 {
		dx, dy := game.Degrees(61*i + 37*b.born).Times(game.Px(grown).Part(3+i%3*2, 8)).Pixel()
		c.Disc(x+dx, y+dy, b.radius*left/b.life*(3+i%2)/9, heat.WithAlpha(b.fade(age)))
	}
	if age < 4 && !calm {
		c.Disc(x, y, b.radius*(6-age)/8, render.White)
	}
}

func (l label) draw(c *render.Canvas, age int, face render.Face) {
	points := Digits(int64(l.points))
	if l.points == 0 {
		points = ""
	}
	text := l.text + points
	pen := render.Pen{Face: face, Color: l.color.WithAlpha(l.fade(age))}
	x, y := l.at.Pixel()
	half, rest := pen.Width(text)/2+2, max(24-age, 0)
	Centered(c, pen, game.Clamp(x, half, c.W-half), y-12+rest*rest/72, text)
}
