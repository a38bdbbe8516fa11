package drift

import "upright/gamestate/game"

// The Magpie's phases.
const (
	circling = iota // and throwing fans of feathers
	swooping
	spinning
	phases
)

type boss struct {
	phase int
	clock int // ticks of this phase
}

func (w *world) phaseHealth() int { return w.rules.boss.phaseHealth.on(w.difficulty) }

// attackClock counts the ticks since the boss could first be hurt in this phase. It is below 0 until then.
func (w *world) attackClock() int { return w.boss.clock - w.rules.boss.invulnerableTicks }

// swoopMoment is how far the boss is through the cycle of a swoop.
func (w *world) swoopMoment() int { return max(w.attackClock(), 0) % w.rules.boss.swoop.cycleTicks }

// attackDue is true once in so many ticks, scaled by the pace, while there is a ship to attack.
func (w *world) attackDue(everyTicks int) bool {
	clock := w.attackClock()
	return clock > 0 && w.hull().alive() && clock%(everyTicks*w.rules.boss.attackPace/w.pace()) == 0
}

func (w *world) spawnBoss() {
	at := w.rules.boss.start
	if w.hull().at.X < middle.X {
		at.X = fieldSize.X - at.X
	}
	w.spawn(magpie, big, at, game.South).health = phases * w.phaseHealth()
}

func (w *world) steerBoss(b *body) {
	w.boss.clock++
	orbit := &w.rules.boss.orbit
	goal := middle.Add(game.Vec{
		X: game.Wave(w.clock, orbit.periodTicks, game.Px(orbit.halfWidth)),
		Y: game.Wave(w.clock+orbit.periodTicks/4, orbit.periodTicks, game.Px(orbit.halfHeight)),
	})
	b.motion = game.Vec{}.Approach(displacement(b.at, goal), b.speed)

	switch w.boss.phase {
	case circling:
		w.fanAttack(b)
	case swooping:
		w.swoopAttack(b)
	case spinning:
		w.spinAttack(b)
	}
}

func (w *world) fanAttack(b *body) {
	fan := &w.rules.boss.fan
	if w.attackDue(fan.everyTicks) {
		for i := -fan.boltsASide; i <= fan.boltsASide; i++ {
			w.fireBolt(b, w.angleToShip(b.at)+game.Degrees(fan.stepDegrees*i))
		}
	}
	w.throwDebris(b, fan.debris)
}

func (w *world) swoopAttack(b *body) {
	swoop := &w.rules.boss.swoop
	switch moment := w.swoopMoment(); {
	case moment < swoop.rearsAt:
	case moment < swoop.divesAt:
		b.motion = game.Vec{}
		if moment < swoop.locksAt {
			w.chase(b, swoop.turnRate)
		}
	default:
		b.motion = b.heading.Times(b.speed.Part(swoop.speedFactor, 1))
		if moment == swoop.divesAt {
			w.PlayAt(cueCharge, b.at.X)
		} else if moment%swoop.eggTicks == 0 && w.timeLeft > 0 {
			w.spawn(egg, big, b.at, b.heading+game.Degrees(swoop.eggDegrees*w.rand.Sign()))
		}
	}
}

func (w *world) spinAttack(b *body) {
	spin := &w.rules.boss.spin
	b.motion = b.motion.Part(spin.speedPercent, 100)
	if w.attackDue(spin.everyTicks) {
		b.heading += game.Degrees(spin.stepDegrees)
		for arm := range spin.arms {
			w.fireBolt(b, b.heading+game.Degrees(360*arm/spin.arms))
		}
	}
	w.throwDebris(b, spin.debris)
}

// throwDebris stops when time is up, so that nobody can stay and farm it for points.
func (w *world) throwDebris(b *body, debris debrisRules) {
	if w.attackDue(debris.everyTicks) && w.timeLeft > 0 && w.bodies.count(rubble, gazer) < w.rules.boss.debrisLimit {
		w.spawn(debris.kind, medium, b.at, w.rand.Angle())
	}
}

// strikeBoss carries no damage over from one phase to the next.
func (w *world) strikeBoss(b *body, damage int, by Weapon) {
	if w.attackClock() < 0 {
		w.wound(b, 0, by)
		return
	}
	laterPhases := (phases - 1 - w.boss.phase) * w.phaseHealth()
	damage = min(damage, b.health-laterPhases)
	if b.health > damage {
		w.wound(b, damage, by)
	} else {
		b.health = 0
		w.PlayAt(cueClank, b.at.X)
	}
	if b.health > laterPhases {
		return
	}
	game.Emit(&w.EventLog, BossPhaseEnded{Phase: w.boss.phase + 1, Ticks: w.boss.clock})
	w.effects.Burst(b.at, 34, ice)
	w.effects.Shake(30)
	if b.health == 0 {
		w.destroyBoss(b, by)
		return
	}
	w.boss = boss{phase: w.boss.phase + 1}
	w.dropGift(w.rules.boss.phaseGift, b.at)
	w.PlayAt(cueScreech, b.at.X)
}

// destroyBoss also destroys whatever else would keep the level going.
func (w *world) destroyBoss(b *body, by Weapon) {
	for i := range w.bodies.all() {
		switch other := &w.bodies.slots[i]; {
		case other == b:
			w.destroy(other, by)
		case other.alive() && other.kind >= rubble && other.kind <= magpie:
			w.destroy(other, WithBoss)
		}
	}
	w.effects.Ripple(b.at, 200, amber)
	w.effects.Sparks(b.at, 80, 5*game.One, amber)
	w.PlayAt(cueBomb, b.at.X)
}
