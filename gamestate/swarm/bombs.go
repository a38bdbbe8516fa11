package swarm

import "upright/gamestate/game"

// bombRoom is how many bombs a field can hold, which only a boss comes near.
const bombRoom = 96

type bomb struct {
	flying     bool
	at, motion game.Vec
	big        bool
	look       bombLook `rules:"-"`

	bounces bool // off the sides
	weaves  bool // from side to side
	age     int
	// At burstY it becomes a fan of so many shards.
	burstY, shards int
}

type bombLook int

const (
	plainBomb bombLook = iota
	spineBomb
	bubbleBomb
	eggBomb
	moteBomb
	inkBomb
)

// spit fires a boss's volley, which is the given one of a run. It is aimed from a place, and leaves by a mouth.
func (w *world) spit(from, mouth game.Vec, a *attack, b bomb, volley int, prey *player) {
	straight := game.South
	if a.leads && volley%2 == 1 {
		straight = w.aim(from.Sub(game.Vec{X: w.leadOn(prey, from)}), prey)
	} else if a.aimed {
		straight = w.aim(from, prey)
	}
	turn := a.stagger * (volley % 2)
	if a.sweep > 0 {
		turn += game.Wave(volley, a.sweepVolleys, game.Px(a.sweep)).Int()
	}
	b.at = from.Add(mouth)
	for _, s := range a.bombs {
		b.motion = (straight + game.Degrees(s.degrees+turn)).Times(w.tuning.bombSpeed.Part(s.speedPercent, 100))
		w.drop(b)
	}
}

// leadOn is how far a ship will go while a bomb falls to it.
func (w *world) leadOn(prey *player, from game.Vec) game.Fixed {
	return prey.motion.Part(int(game.Px(w.rules.ship.y)-from.Y), int(w.tuning.bombSpeed))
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
		lead := w.leadOn(prey, e.at).Part(w.rand.Below(2), 1)
		w.drop(bomb{at: e.at, motion: w.aim(e.at.Sub(game.Vec{X: lead}), prey).Times(w.tuning.bombSpeed)})
	}
}

// aim points at a ship, as nearly as a bomb may.
func (w *world) aim(from game.Vec, prey *player) game.Angle {
	return game.South.Turn(w.placeOf(&prey.ship).Sub(from).Angle(), game.Degrees(w.rules.bombs.aimDegrees))
}

func (w *world) drop(b bomb) {
	for i := range w.rules.bombs.room {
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
			w.moveBomb(b)
			w.washBomb(b)
		}
		if b := w.bombs[i]; b.flying && b.shards > 0 && b.at.Y >= game.Px(b.burstY) {
			w.bombs[i].flying = false
			w.burst(b)
		}
	}
}

func (w *world) moveBomb(b *bomb) {
	const weaveTicks = 56
	b.age++
	b.at = b.at.Add(b.motion)
	if b.weaves {
		b.at.X += game.Wave(b.age+weaveTicks/4, weaveTicks, game.One)
	}
	if b.bounces && b.at.X != keepInside(b.at.X, game.Px(2)) {
		b.motion.X = -b.motion.X
		b.at.X = keepInside(b.at.X, game.Px(2))
	}
	b.flying = inPicture(b.at)
}

func (w *world) burst(egg bomb) {
	const degreesApart = 24
	w.effects.Ripple(egg.at, 12, gold)
	for i := range egg.shards {
		direction := game.South + game.Degrees(degreesApart*(2*i+1-egg.shards)/2)
		w.drop(bomb{at: egg.at, motion: direction.Times(egg.motion.Length()), look: spineBomb})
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
