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
		if w.castsOff(buttons) {
			w.castOff()
		}
		if w.rules.shift != nil {
			w.anticipateFire(buttons)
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

// anticipateFire is for the twists in which a press of fire moves the ship or its anchor.
func (w *world) anticipateFire(buttons game.Buttons) {
	pressed := buttons &^ w.held
	w.held = buttons
	switch {
	case !pressed.Has(game.Fire):
	case w.rules.sling != nil:
		w.workSling()
	default:
		w.recoil()
	}
}
