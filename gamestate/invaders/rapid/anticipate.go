package rapid

import "upright/gamestate/game"

// Anticipate implements skill.Anticipator. The grid marches on and the bomb and any gems fall on, but nothing is fired or hit.
func (w *world) Anticipate(pressed []game.Input) {
	if w.halt != playing {
		return
	}
	for _, in := range pressed {
		w.moveCannon(in.Turn(w.active))
		w.marchGrid()
	}
	for i := range w.gems {
		if g := &w.gems[i]; g.falling {
			g.age += len(pressed)
		}
	}
	if w.bomb.falling {
		w.bomb.y += w.pace.bombSpeed * len(pressed)
	}
}
