package drift

import "upright/gamestate/game"

type boss struct {
	phase int // from 0
	clock int // ticks of this phase

	act      act
	actClock int // ticks of it
	rams     int // since the Dredger stalled
	hits     int // on the Magpie's armour, since it rested
}

// act is what a boss is doing.
type act int

const (
	prowling act = iota
	warning
	charging
	helpless // stalled, bare or resting
	recovering
	hauled
)

var actNames = [...]string{"prowling", "warning", "charging", "helpless", "recovering", "hauled"}

func (b *boss) begin(a act) { b.act, b.actClock = a, 0 }

func (w *world) bossSpec() *bossSpec { return &w.rules.bosses[w.level().boss] }

func (w *world) phaseHealth() int { return w.bossSpec().phaseHealth.on(w.difficulty) }

// healthAfter is what the boss has left when so many of its phases are over.
func (w *world) healthAfter(phases int) int {
	health := max(w.bossSpec().phases-phases, 0) * w.phaseHealth()
	if w.level().boss == magpie {
		health += w.rules.magpie.armour.plates * w.rules.magpie.armour.plateHealth
	}
	return health
}

// attackClock counts the ticks since the boss could first be hurt in this phase. It is below 0 until then.
func (w *world) attackClock() int { return w.boss.clock - w.bossSpec().invulnerableTicks }

// attackTicks scales the time between two attacks by the pace.
func (w *world) attackTicks(ticks int) int { return ticks * w.bossSpec().attackPace / w.pace() }

// attackDue is true once in so many ticks, scaled by the pace, while there is a ship to attack. It is never true for 0.
func (w *world) attackDue(everyTicks int) bool {
	clock := w.attackClock()
	return everyTicks > 0 && clock > 0 && w.hull().alive() && clock%w.attackTicks(everyTicks) == 0
}

func (w *world) spawnBoss(k kind) {
	w.boss = boss{}
	at := w.bossSpec().start
	if w.hull().at.X < middle.X {
		at.X = fieldSize.X - at.X
	}
	b := w.summon(k, big, middle.Add(w.layout.mirror(at.Sub(middle))), game.South, w.rules.campaign.arrivalTicks)
	b.health = w.healthAfter(0)
	w.beginPhase(b)
}

func (w *world) beginPhase(b *body) {
	if w.rules.ship.dropsBarrel && w.ship.bullets == 0 {
		w.dropGift(moreBullets, w.farPlace())
	}
	switch b.kind {
	case rime:
		w.boss.begin(recovering)
	case creeper:
		w.growBuds(b)
	default:
	}
}

func (w *world) steerBoss(b *body) {
	w.boss.clock++
	w.boss.actClock++
	switch b.kind {
	case dredger:
		w.steerDredger(b)
	case rime:
		w.steerRime(b)
	case creeper:
		w.steerCreeper(b)
	default:
		w.steerMagpie(b)
	}
}

// followOrbit takes a boss along an oval round the middle of the field.
func (w *world) followOrbit(b *body, orbit *orbitRules) {
	goal := middle.Add(game.Vec{
		X: game.Wave(w.clock, orbit.periodTicks, game.Px(orbit.halfWidth)),
		Y: game.Wave(w.clock+orbit.periodTicks/4, orbit.periodTicks, game.Px(orbit.halfHeight)),
	})
	b.motion = game.Vec{}.Approach(displacement(b.at, goal), b.speed)
}

// fanAttack throws a fan of bolts about a direction when one is due.
func (w *world) fanAttack(b *body, fan *fanRules, aim game.Angle) {
	if w.attackDue(fan.everyTicks) {
		for i := -fan.boltsASide; i <= fan.boltsASide; i++ {
			w.fireBolt(b, aim+game.Degrees(fan.stepDegrees*i))
		}
	}
	w.throwDebris(b, fan.debris)
}

// throwDebris stops when time is up, so that nobody can stay and farm it for points.
func (w *world) throwDebris(b *body, debris debrisRules) {
	if w.attackDue(debris.everyTicks) && w.timeLeft > 0 && w.bodies.count(splitters) < w.bossSpec().debrisLimit {
		w.spawn(debris.kind, medium, b.at, w.rand.Angle())
	}
}

// armoured is true of an enemy that no shot can damage as it is now.
func (w *world) armoured(b *body) bool {
	switch b.kind {
	case rime:
		return w.boss.act == prowling
	case creeper:
		return w.bodies.count(only(bud)) > 0
	case hulk:
		return true
	case bud:
		return !w.isOpen(b)
	default:
		return w.resting(b)
	}
}

// glances reports whether a shot bounces off an enemy.
func (w *world) glances(shot, b *body) bool {
	if b.kind == dredger {
		return !w.isAstern(b, shot.at)
	}
	return w.armoured(b)
}

// strikeBoss carries no damage over from one phase to the next.
func (w *world) strikeBoss(b *body, damage int, by Weapon) {
	if w.attackClock() < 0 {
		w.wound(b, 0, by)
		return
	}
	if w.wearsArmour() {
		w.tire(b, by)
		return
	}
	floor := w.healthAfter(w.boss.phase + 1)
	w.damageBoss(b, min(damage, b.health-floor), by)
	if b.health == floor {
		w.endPhase(b, by)
	}
}

func (w *world) damageBoss(b *body, damage int, by Weapon) {
	if b.health > damage {
		w.wound(b, damage, by)
		return
	}
	b.health = 0
	w.PlayAt(cueClank, b.at.X)
}

func (w *world) endPhase(b *body, by Weapon) {
	spec, ended := w.bossSpec(), w.boss.phase
	game.Emit(&w.EventLog, BossPhaseEnded{Phase: ended + 1, Ticks: w.boss.clock})
	w.effects.Burst(b.at, 34, tints[b.kind])
	w.effects.Shake(30)
	if b.health == 0 {
		w.destroyBoss(b, by)
		for _, g := range spec.phaseGifts[ended:] {
			w.dropGift(g, b.at)
		}
		return
	}
	w.boss = boss{phase: ended + 1}
	w.beginPhase(b)
	if ended < len(spec.phaseHints) {
		w.hint(spec.phaseHints[ended])
	}
	w.dropGift(spec.phaseGifts[ended], b.at)
	w.PlayAt(cries[b.kind], b.at.X)
}

// destroyBoss also destroys whatever else would keep the level going.
func (w *world) destroyBoss(b *body, by Weapon) {
	for i := range w.bodies.all() {
		switch other := &w.bodies.slots[i]; {
		case other == b:
			w.destroy(other, by)
		case other.alive() && other.kind.in(quarry):
			w.destroy(other, WithBoss)
		}
	}
	w.effects.Ripple(b.at, 200, amber)
	w.effects.Sparks(b.at, 80, 5*game.One, amber)
	w.PlayAt(cueBomb, b.at.X)
}

// isAiming is true while a boss stands still before a charge, and its lane is marked.
func (w *world) isAiming(b *body) bool {
	if b.kind != magpie {
		return w.boss.act == warning
	}
	moment, swoop := w.swoopMoment(), &w.rules.magpie.swoop
	return !w.resting(b) && w.magpieAttack(b) == swooping && moment >= swoop.rearsAt && moment < swoop.divesAt
}
