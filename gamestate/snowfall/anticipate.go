package snowfall

import "upright/gamestate/game"

// Anticipate implements skill.Anticipator. Everything on a stage keeps to a timetable, so all of it can be foreseen.
func (w *world) Anticipate(pressed []game.Input) {
	for _, in := range pressed {
		if w.over {
			return
		}
		w.Step(in)
	}
}
