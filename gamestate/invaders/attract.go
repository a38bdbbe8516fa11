package invaders

import (
	"fmt"

	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
	"upright/render"
)

// The pauses of the attract loop (A40).
const (
	shortWait = 64
	longWait  = 128
)

// attractLoop is the points table, the demo and the coin page, in turn (A40).
type attractLoop struct{ shows []game.Show }

// newAttractLoop misprints both text pages on every second loop.
func newAttractLoop(loop int) game.Show {
	misprinted := loop%2 == 1
	return &attractLoop{[]game.Show{titlePage(misprinted), newDemo(), coinPage(misprinted)}}
}

func (a *attractLoop) Step() bool {
	if a.shows[0].Step() {
		return true
	}
	if len(a.shows) == 1 {
		return false
	}
	a.shows = a.shows[1:]
	return true
}

func (a *attractLoop) Draw(c *render.Canvas, view *game.View) { a.shows[0].Draw(c, view) }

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

// mend walks an invader in above the line, where it bombs the wrong letter out
// and the right one in, and walks it out again.
func (t *typist) mend(m misprint) {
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

func titlePage(misprinted bool) *page {
	word := misprint{x: 96, y: 64, wrong: "PRAY", right: "PLAY", letter: 1}
	table := []struct {
		icon  *render.Canvas
		value string
	}{
		{art.Sprites["saucer"][0], "=?? SURPRISE"},
		{art.Invader(4)[0], "=30 PEEPER"},
		{art.Invader(2)[0], "=20 FLAPPER"},
		{art.Invader(0)[1], "=10 CHOMPER"},
	}
	return scripted(func(t *typist) {
		t.wait(shortWait)
		t.line(word.x, word.y, word.text(misprinted))
		t.line(56, 88, "INVADERS  1978")
		t.wait(shortWait)
		t.show(32, 120, "--- POINTS TABLE ---")
		for i, row := range table {
			t.icon(row.icon, 64+(pitch-row.icon.W)/2, 136+pitch*i)
		}
		for i, row := range table {
			t.line(80, 136+pitch*i, row.value)
		}
		t.wait(longWait)
		if misprinted {
			t.mend(word)
		}
	})
}

func coinPage(misprinted bool) *page {
	return scripted(func(t *typist) {
		invitation := misprint{x: 64, y: 112, wrong: "INSERT  CORN", right: "INSERT  COIN", letter: 10}
		if t.view.CoinsPerCredit == 0 {
			invitation.wrong, invitation.right, invitation.letter = "PRESS  SMART", "PRESS  START", 8
		}
		t.show(invitation.x, invitation.y, invitation.text(misprinted))
		for i, text := range priceList(t.view) {
			t.line(48, 144+24*i, text)
		}
		t.wait(longWait)
		if misprinted {
			t.mend(invitation)
		}
	})
}

// priceList returns three lines of 16 characters, whatever the price.
func priceList(view *game.View) [3]string {
	const blank = "                "
	switch coins := view.CoinsPerCredit; {
	case view.HidePrices:
		return [...]string{blank, blank, blank}
	case coins == 0:
		return [...]string{"ALONE OR IN TURN", "1 PLAYER    FREE", "2 PLAYERS   FREE"}
	case coins == 1:
		return [...]string{"ALONE OR IN TURN", "1 UP     1 COIN ", "2 UP     2 COINS"}
	default:
		return [...]string{
			"ALONE OR IN TURN",
			fmt.Sprintf("1 UP    %2d COINS", coins),
			fmt.Sprintf("2 UP    %2d COINS", 2*coins),
		}
	}
}

// demo is the machine playing itself, badly and silently, for one life.
type demo struct {
	*machine
	lingered int // ticks since its cannon was removed
}

// demoMoves is what the demo's cannon does after each of its shots (A40).
var demoMoves = [...]game.Buttons{game.Right, 0, 0, game.Right, 0, game.Left, game.Right, 0, game.Left, game.Right}

func newDemo() *demo {
	m := newMachine(game.Options{Players: 1, Level: 1})
	m.demo, m.player().Lives = true, 1
	m.showSpareCannons()
	return &demo{machine: m}
}

func (d *demo) Step() bool {
	if d.stage == stageOver {
		d.lingered++
		return d.lingered < shortWait
	}
	var move game.Buttons
	if shots := d.player().shots; shots > 0 {
		move = demoMoves[(shots-1)%len(demoMoves)]
	}
	d.machine.Step(game.Press(move))
	return true
}
