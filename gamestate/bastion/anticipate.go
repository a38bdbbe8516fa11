package bastion

import "upright/gamestate/game"

// Anticipate implements skill.Anticipator. A player knows where the focus has gone, and what has been chosen.
func (w *world) Anticipate(pressed []game.Input) {
	for _, in := range pressed {
		w.handleInput(in)
	}
}
