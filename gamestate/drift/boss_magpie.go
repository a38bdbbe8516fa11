package drift

import "upright/gamestate/game"

// The Magpie's phases.
const (
	circling = iota // and throwing fans of feathers
	swooping
	spinning
	inArmour
)

func (w *world) wearsArmour() bool { return w.level().boss == magpie && w.boss.phase == inArmour }

// platesLeft is for a Magpie that wears its armour.
func (w *world) platesLeft(b *body) int { return b.health / w.rules.magpie.armour.plateHealth }

// resting is true of the Magpie while it can be towed. It is harmless until it has left the line and shaken itself.
func (w *world) resting(b *body) bool { return b.kind == magpie && w.boss.act != prowling }

// magpieAttack is the phase whose attack it is making. In armour it goes through them again, one for each plate.
func (w *world) magpieAttack(b *body) int {
	if w.wearsArmour() {
		return (w.rules.magpie.armour.plates - w.platesLeft(b)) % inArmour
	}
	return w.boss.phase
}

// swoopMoment is how far the Magpie is through the cycle of a swoop.
func (w *world) swoopMoment() int {
	clock := w.attackClock()
	if w.wearsArmour() {
		clock = min(clock, w.boss.actClock) // so that it never wakes into a dive
	}
	return max(clock, 0) % w.rules.magpie.swoop.cycleTicks
}

func (w *world) steerMagpie(b *body) {
	if w.resting(b) {
		w.steerRestingMagpie(b)
		return
	}
	rules := &w.rules.magpie
	w.followOrbit(b, &rules.orbit)
	switch w.magpieAttack(b) {
	case circling:
		w.fanAttack(b, &rules.fan, w.angleToShip(b.at))
	case swooping:
		w.swoopAttack(b)
	case spinning:
		w.spinAttack(b)
	}
}

func (w *world) swoopAttack(b *body) {
	swoop := &w.rules.magpie.swoop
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
	spin := &w.rules.magpie.spin
	b.motion = b.motion.Part(spin.speedPercent, 100)
	if w.attackDue(spin.everyTicks) {
		b.heading += game.Degrees(spin.stepDegrees)
		for arm := range spin.arms {
			w.fireBolt(b, b.heading+game.Degrees(360*arm/spin.arms))
		}
	}
	w.throwDebris(b, spin.debris)
}

// tire is a hit on the armour. After enough of them the Magpie rests, as a load.
func (w *world) tire(b *body, by Weapon) {
	rules := &w.rules.magpie.armour
	w.wound(b, 0, by)
	b.struckAt = b.age
	w.boss.hits++
	if w.boss.hits < rules.tiringHits.on(w.difficulty) {
		return
	}
	w.boss.hits = 0
	w.boss.begin(helpless)
	w.addLoad(load{cargo: bird, at: b.at, moored: true})
	w.PlayAt(cueScreech, b.at.X)
	if w.platesLeft(b) == rules.plates {
		w.hint(rules.hint)
	}
	for range rules.brood {
		if w.timeLeft > 0 && w.bodies.count(splitters) < w.bossSpec().debrisLimit {
			w.summon(gazer, small, w.farPlace(), w.rand.Angle(), w.rules.campaign.arrivalTicks)
		}
	}
}

// restTicks is how long the Magpie's present act lasts, while it rests.
func (w *world) restTicks() int {
	rules := &w.rules.magpie.armour
	switch w.boss.act {
	case helpless:
		return rules.restTicks
	case hauled:
		return rules.haulTicks
	default:
		return w.bossSpec().invulnerableTicks
	}
}

// steerRestingMagpie keeps the body with its load, which pulls against the line.
func (w *world) steerRestingMagpie(b *body) {
	rested := w.boss.actClock >= w.restTicks()
	if w.boss.act == recovering {
		b.motion = scaled(outward(w.hull().at, b.at), b.speed/2) // so that it does not wake on top of the ship
		if rested {
			w.boss.begin(prowling)
		}
		return
	}
	slot := w.findLoad(bird)
	l := &w.loads[slot]
	b.motion = displacement(b.at, l.at)
	switch hooked := w.tow.has(slot); {
	case hooked && w.boss.act == helpless:
		w.boss.begin(hauled)
	case rested:
		w.tearOff(slot, w.kindName(b))
		w.removeLoad(slot)
		w.boss.begin(recovering)
		w.PlayAt(cueScreech, b.at.X)
	case hooked:
		l.motion = l.motion.Add(scaled(outward(w.hull().at, l.at), w.rules.magpie.armour.struggle))
	}
}

// stripPlate is the Magpie reaching a crane.
func (w *world) stripPlate() {
	b := w.bodies.find(only(magpie))
	w.damageBoss(b, w.rules.magpie.armour.plateHealth, ByCrane)
	w.PlayAt(cueStrip, b.at.X)
	if b.health == 0 {
		w.endPhase(b, ByCrane)
		return
	}
	w.boss.begin(recovering)
	w.effects.Burst(b.at, 26, ice)
	w.effects.Shake(20)
}
