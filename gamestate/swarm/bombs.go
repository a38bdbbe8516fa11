package swarm

import "upright/gamestate/game"

// bombRoom is how many bombs a field can hold, which only the boss comes near.
const bombRoom = 48

type bomb struct {
	flying     bool
	at, motion game.Vec
	big        bool
}

// shoot fires an enemy's next bomb when it is due.
func (w *world) shoot(e *enemy) {
	e.wait--
	if e.salvo == 0 || e.wait > 0 || e.at.Y > game.Px(w.rules.bombs.noFireBelow) || e.at.Y < 0 {
		return
	}
	e.salvo, e.wait = e.salvo-1, w.spec(e).reload*w.tuning.patience/100
	if prey := w.target(); prey != nil && w.bombsFlying() < w.tuning.bombs {
		// Every other bomb goes where the ship is heading, so that sweeping to and fro is no cover.
		lead := prey.motion.Part(w.rand.Below(2)*int(game.Px(w.rules.ship.y)-e.at.Y), int(w.tuning.bombSpeed))
		w.drop(bomb{at: e.at, motion: w.aim(e.at.Sub(game.Vec{X: lead}), prey).Times(w.tuning.bombSpeed)})
	}
}

// aim points at a ship, as nearly as a bomb may.
func (w *world) aim(from game.Vec, prey *player) game.Angle {
	return game.South.Turn(w.placeOf(&prey.ship).Sub(from).Angle(), game.Degrees(w.rules.bombs.aimDegrees))
}

func (w *world) drop(b bomb) {
	for i := range w.bombs {
		if !w.bombs[i].flying {
			w.bombs[i] = b
			w.bombs[i].flying = true
			w.PlayAt(cueBomb, b.at.X)
			return
		}
	}
}

func (f *field) bombsFlying() (n int) {
	for i := range f.bombs {
		if f.bombs[i].flying {
			n++
		}
	}
	return n
}

func (w *world) stepBombs() {
	for i := range w.bombs {
		if b := &w.bombs[i]; b.flying {
			b.at = b.at.Add(b.motion)
			b.flying = inPicture(b.at)
		}
	}
}

func inPicture(at game.Vec) bool {
	return overlap(at, game.At(width/2, height/2), game.At(width/2+4, height/2+4))
}

// keepInside moves x to where it is at least a margin from the picture's edges.
func keepInside(x, margin game.Fixed) game.Fixed { return game.Clamp(x, margin, game.Px(width)-margin) }

// overlap reports whether two places are within reach of each other, across and down.
func overlap(a, b, reach game.Vec) bool {
	return game.Abs(a.X-b.X) <= reach.X && game.Abs(a.Y-b.Y) <= reach.Y
}
