package drift

import "upright/gamestate/game"

// The Magpie's phases.
const (
	circling = iota // and throwing fans of feathers
	swooping
	spinning
	phases
)

const (
	rallyTicks  = 2 * second // at the start of a phase, when it cannot be hurt
	swoopCycle  = 200
	swoopRears  = 70
	swoopStarts = 120
)

type boss struct {
	phase, clock int
}

func (w *world) phaseHealth() int { return game.ByDifficulty(w.difficulty, 45, 60, 75) }

func (w *world) summonBoss() {
	perch := game.At(70, 110)
	if w.hull().at.X < middle.X {
		perch.X = fieldSize.X - perch.X
	}
	w.spawn(magpie, big, perch, game.South).health = phases * w.phaseHealth()
}

func (w *world) steerBoss(b *body) {
	w.boss.clock++
	clock, hull := w.boss.clock-rallyTicks, w.hull()
	every := func(ticks int) bool { return clock > 0 && hull.alive() && clock%(ticks*130/w.pace()) == 0 }
	goal := middle.Add(game.Vec{X: game.Wave(w.clock, 12*second, game.Px(110)), Y: game.Wave(w.clock+3*second, 12*second, game.Px(70))})
	b.motion = game.Vec{}.Approach(way(b.at, goal), b.speed)

	switch w.boss.phase {
	case circling:
		if every(100) {
			for i := -2; i <= 2; i++ {
				w.shoot(b, way(b.at, hull.at).Angle()+game.Degrees(20*i))
			}
		}
		if every(420) {
			w.cast(b, rubble)
		}
	case swooping:
		switch moment := max(clock, 0) % swoopCycle; {
		case moment < swoopRears:
		case moment < swoopStarts:
			b.motion = (game.Vec{})
			if moment < swoopStarts-20 {
				w.chase(b, game.East)
			}
		default:
			b.motion = b.heading.Times(2 * b.speed)
			if moment == swoopStarts {
				w.Play(cueCharge)
			} else if moment%30 == 0 && w.timeLeft > 0 {
				w.spawn(egg, big, b.at, b.heading+game.Degrees(100*w.rand.Sign()))
			}
		}
	case spinning:
		b.motion = b.motion.Part(1, 2)
		if every(22) {
			b.heading += game.Degrees(23)
			for arm := range 3 {
				w.shoot(b, b.heading+game.Degrees(120*arm))
			}
		}
		if every(360) {
			w.cast(b, gazer)
		}
	}
}

// cast throws a piece of the hoard, while there is time on the clock to earn by it.
func (w *world) cast(b *body, k kind) {
	if w.timeLeft > 0 && w.bodies.count(rubble, gazer) < 6 {
		w.spawn(k, medium, b.at, w.rand.Angle())
	}
}

func (w *world) strikeBoss(b *body, damage int) {
	w.Play(cueClank)
	if w.boss.clock < rallyTicks {
		b.struck = 0
		return
	}
	floor := (phases - 1 - w.boss.phase) * w.phaseHealth()
	b.health = max(b.health-damage, floor)
	if b.health > floor {
		return
	}
	w.effects.Burst(b.at, 34, ice)
	w.effects.Shake(30)
	if b.health > 0 {
		w.boss = boss{phase: w.boss.phase + 1}
		w.offer(shieldCharge, b.at)
		w.Play(cueScreech)
		return
	}
	for i := range w.bodies.all() {
		if other := &w.bodies.slots[i]; other.alive() && other.kind >= rubble && other.kind <= magpie {
			w.destroy(other)
		}
	}
	w.effects.Ripple(b.at, 200, amber)
	w.effects.Sparks(b.at, 80, 5*game.One, amber)
	w.Play(cueBomb)
}
