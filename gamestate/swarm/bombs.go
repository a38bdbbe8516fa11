package swarm

import "upright/gamestate/game"

const (
	maxBombs = 12 // of an ordinary stage
	bombRoom = 48 // the boss needs more
	// noFireBelow leaves time to dodge any bomb.
	noFireBelow = 190
)

type bomb struct {
	flying     bool
	at, motion game.Vec
	big        bool
}

// shoot fires an enemy's next bomb when it is due.
func (w *world) shoot(e *enemy) {
	e.wait--
	if e.salvo == 0 || e.wait > 0 || e.at.Y > game.Px(noFireBelow) || e.at.Y < 0 {
		return
	}
	e.salvo, e.wait = e.salvo-1, kinds[e.kind].reload*w.tuning.patience/100
	if prey := w.target(); prey != nil && w.bombsFlying() < w.tuning.bombs {
		// Every other bomb goes where the ship is heading, so that sweeping to and fro is no cover.
		lead := prey.motion.Part(w.rand.Below(2)*int(game.Px(shipY)-e.at.Y), int(w.tuning.bombSpeed))
		w.drop(bomb{at: e.at, motion: aim(e.at.Sub(game.Vec{X: lead}), prey).Times(w.tuning.bombSpeed)})
	}
}

// aim points at a ship, but never so flat that a bomb cannot be sidestepped.
func aim(from game.Vec, prey *player) game.Angle {
	return game.South.Turn(prey.place().Sub(from).Angle(), game.Degrees(32))
}

func (w *world) drop(b bomb) {
	for i := range w.bombs {
		if !w.bombs[i].flying {
			w.bombs[i] = b
			w.bombs[i].flying = true
			w.Play(cueBomb)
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

// overlap reports whether two places are within reach of each other, across and down.
func overlap(a, b, reach game.Vec) bool {
	return game.Abs(a.X-b.X) <= reach.X && game.Abs(a.Y-b.Y) <= reach.Y
}
