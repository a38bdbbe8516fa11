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

// attract is a RuleSet's Attract. It misprints both text pages on every second loop.
func (r *revision) attract(loop int) game.Show {
	misprinted := loop%2 == 1
	return &attractLoop{[]game.Show{titlePage(misprinted), newDemo(r), coinPage(misprinted)}}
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
			t.correct(word)
		}
	})
}

func coinPage(misprinted bool) *page {
	return scripted(func(t *typist) {
		invitation := misprint{x: 64, y: 112, wrong: "INSERT  CORN", right: "INSERT  COIN", letter: 10}
		if t.view.CoinsPerCredit == 0 {
			invitation.wrong, invitation.right = "PRESS  SMART", "PRESS  START"
			invitation.letter = 8
		}
		t.show(invitation.x, invitation.y, invitation.text(misprinted))
		for i, text := range priceList(t.view) {
			t.line(48, 144+24*i, text)
		}
		t.wait(longWait)
		if misprinted {
			t.correct(invitation)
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
