package gamestate

import (
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/render"
)

// attract shows the game's own pages, round and round, until someone starts it.
type attract struct {
	*Machine
	loop int
	show game.Show
}

func newAttract(m *Machine) *attract { return &attract{Machine: m, show: m.rules.Attract(0)} }

func (a *attract) update(frame *controls.Frame) {
	options := a.options
	switch {
	case frame.Pressed.Has(controls.Escape):
		a.done = true
		return
	case frame.Pressed.Has(controls.Start2):
		options.Players = 2
	case frame.Pressed.Has(controls.Start1 | controls.Confirm):
		options.Players = 1
	default:
		if !a.show.Step() {
			a.loop++
			a.show = a.rules.Attract(a.loop)
		}
		return
	}
	if match, err := game.NewMatch(a.title, a.rules, options); err == nil {
		a.Play(match)
	}
}

func (a *attract) draw(c *render.Canvas) {
	a.show.Draw(c, &a.view)
	render.Pen{Face: a.view.Text, Color: render.White}.Left(c, 8, 240, "Fire or 1: play   2: two")
}
