package rapid

import "upright/gamestate/game"

// Anticipate implements skill.Anticipator. The grid marches on and the bomb falls on, but nothing is fired or hit.
func (w *world) Anticipate(pressed []game.Input) {
	if w.halt != playing {
		return
	}
	for _, in := range pressed {
		w.moveCannon(in.Turn(w.active))
		w.marchGrid()
	}
	if w.bomb.falling {
		w.bomb.y += w.pace.bombSpeed * len(pressed)
	}
}
