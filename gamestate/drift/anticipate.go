package drift

import "upright/gamestate/game"

// Anticipate implements skill.Anticipator. The ship and its loads move as they would, all else goes
// straight on, and nothing is fired or hit.
func (w *world) Anticipate(pressed []game.Input) {
	hull := w.hull()
	if w.stories.busy() || !hull.alive() {
		return
	}
	for _, in := range pressed {
		buttons := in.Turn(0)
		w.turn(buttons.Across())
		w.thrust(buttons.Has(game.Up))
		if isPulledDown(buttons) {
			w.castOff()
		}
		w.stepTow()
		hull.at = wrap(hull.at.Add(hull.motion))
	}
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b != hull && b.alive() {
			b.at = wrap(b.at.Add(b.motion.Part(len(pressed), 1)))
		}
	}
}
