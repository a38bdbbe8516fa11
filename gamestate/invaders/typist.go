package invaders

import (
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
	"upright/render"
)

// typist lays lines of text out in time, each starting when the last has ended.
type typist struct {
	c    *render.Canvas
	view *game.View
	tick int // since the point that the typist has reached; negative before it
}

func (t *typist) wait(ticks int) { t.tick -= ticks }

func (t *typist) reached() bool { return t.tick >= 0 }

func (t *typist) show(x, y int, text string) {
	if t.c != nil && t.reached() {
		art.Print(t.c, t.view.Text, x, y, text)
	}
}

func (t *typist) icon(sprite *render.Canvas, x, y int) {
	if t.c != nil && t.reached() {
		art.Draw(t.c, sprite, x, y)
	}
}

func (t *typist) line(x, y int, text string) {
	t.show(x, y, typed(text, t.tick))
	t.wait(len(text) * letterTicks)
}

// scripted makes a page of a script. A dry run with no canvas finds its length,
// which must not depend on the view.
func scripted(script func(*typist)) *page {
	t := &typist{view: &game.View{}}
	script(t)
	return &page{length: -t.tick, draw: func(c *render.Canvas, view *game.View, tick int) {
		c.Clear(render.Black)
		drawFrame(c, view, view.HighScore)
		art.PrintNumber(c, view.Text, scoreXs[0], scoreY, 4, 0)
		*t = typist{c: c, view: view, tick: tick}
		script(t)
	}}
}

// misprint is a line with one wrong letter.
type misprint struct {
	x, y         int
	wrong, right string
	letter       int // the index at which they differ
}

func (m misprint) text(misprinted bool) string {
	if misprinted {
		return m.wrong
	}
	return m.right
}

// correct walks an invader in above the line, where it bombs the wrong letter out
// and the right one in, and walks it out again.
func (t *typist) correct(m misprint) {
	const walk, fall, burst = 112, 16, 24 // ticks
	x, y := m.x+m.letter*art.Cell, m.y-24
	walker := art.Invader(4)[t.tick>>3&1]
	distance := art.Width - (x - 5)

	if t.tick < walk {
		t.icon(walker, art.Width-distance*t.tick/walk, y)
	}
	t.wait(walk)
	if t.tick < fall+burst {
		t.icon(art.Invader(4)[0], x-5, y)
	}
	if t.tick < fall {
		t.icon(art.Sprites["squiggly"][t.tick>>1&3], x+2, y+8+t.tick/2)
	}
	t.wait(fall)
	t.show(x, m.y, " ")
	t.icon(art.Sprites["bomb-burst"][0], x+1, m.y)
	t.wait(burst)
	t.show(m.x, m.y, m.right)
	t.icon(walker, x-5+distance*t.tick/walk, y)
	t.wait(walk)
}
