package swarm

import "upright/gamestate/game"

// boltRules is an eel's attack. It takes a place above the ship, marks a lane, and strikes it.
type boltRules struct {
	y, reach                  int
	warningTicks, deadlyTicks int
}

func (w *world) startCoiling(e *enemy, prey *player) {
	e.state, e.origin = coiling, game.Vec{X: prey.x, Y: game.Px(w.rules.bolt.y)}
	e.wait = 0
}

func (w *world) coil(e *enemy) {
	rules := &w.rules.bolt
	e.at = e.at.Approach(e.origin, w.spec(e).speed.Part(w.tuning.haste, 100))
	if e.at != e.origin {
		return
	}
	if e.wait == 0 {
		w.mark(lane{x: e.at.X, reach: game.Px(rules.reach), warning: rules.warningTicks, deadly: rules.deadlyTicks, owner: e.place})
		w.PlayAt(cueCharge, e.at.X)
	}
	e.wait++
	if e.wait > rules.warningTicks+rules.deadlyTicks {
		e.state, e.heading = homing, game.North
	}
}

// shedSpines is what a puffer does if it dies at rest. One that is met in flight has none up.
func (w *world) shedSpines(e *enemy) {
	if e.state != settled {
		return
	}
	for _, degrees := range w.spec(e).spines {
		w.drop(bomb{at: e.at, motion: (game.South + game.Degrees(degrees)).Times(w.tuning.bombSpeed.Part(3, 4)), look: spineBomb})
	}
}
