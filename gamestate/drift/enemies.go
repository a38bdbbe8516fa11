package drift

import "upright/gamestate/game"

// spawn adds any body but the ship and its shots.
func (w *world) spawn(k kind, s size, at game.Vec, heading game.Angle) *body {
	spec, split := &w.rules.kinds[k], &w.rules.split
	b := body{kind: k, size: s, at: wrap(at), heading: heading, radius: game.Px(spec.radius), health: spec.health, spin: w.rand.Sign()}
	b.speed = spec.speed.Part(w.pace(), 100)
	if k.in(splitters) {
		b.radius = game.Px(split.radii[s])
		b.age = split.startingAge.pick(&w.rand)
		b.speed = b.speed.Part(split.speedPercent.pick(&w.rand)+split.percentPerSize*int(s), 100)
	}
	w.introduceEnemy(k)
	return w.bodies.add(b)
}

// summon adds an enemy that fades in, and cannot be touched for so many ticks.
func (w *world) summon(k kind, s size, at game.Vec, heading game.Angle, ticks int) *body {
	b := w.spawn(k, s, at, heading)
	b.arrivesIn = ticks
	return b
}

// arrive holds back the last tick while the ship is near, which could not stop in time.
func (w *world) arrive(b *body) {
	margin, hull := game.Px(w.rules.enemies.arrivalMargin), w.hull()
	heldBack := b.arrivesIn == 1 && margin > 0 && hull.alive() && displacement(b.at, hull.at).Within(b.radius+margin)
	if b.arrivesIn > 0 && !heldBack {
		b.arrivesIn--
	}
}

func (w *world) randomTurn(degrees span) game.Angle { return game.Degrees(degrees.pick(&w.rand)) }

func (w *world) angleToShip(from game.Vec) game.Angle { return displacement(from, w.hull().at).Angle() }

// steerBody sets a body's motion for this tick, and ends one whose time is over.
func (w *world) steerBody(b *body) {
	speed := b.speed
	switch b.kind {
	case nothing, tug:
		return
	case shot:
		b.dead = b.age > b.health
		if b.dead {
			w.rateMiss()
		}
		return
	case dredger, rime, creeper, magpie:
		w.steerBoss(b)
		return
	case bud:
		w.steerBud(b)
		return
	case rubble:
	case shard:
		w.steerShard(b)
	case spore:
		speed = w.steerSpore(b)
	case gyre:
		w.steerGyre(b)
	case gazer:
		w.chase(b, w.rules.enemies.gazerTurnRate)
	case beetle:
		speed = w.steerBeetle(b)
	case hulk:
		w.steerHulk(b)
	case saucer:
		w.steerSaucer(b)
	case egg:
		speed = w.steerEgg(b)
	case platform:
		speed = w.steerPlatform(b)
	case bolt:
		b.dead = b.age > w.rules.enemies.boltTicks
	case pickup:
		speed = w.steerGift(b)
	}
	b.motion = b.heading.Times(speed)
}

// chase turns towards the ship. With no ship it turns away from the middle, where the next will start.
func (w *world) chase(b *body, rate game.Angle) {
	if w.hull().alive() {
		b.heading = b.heading.Turn(w.angleToShip(b.at), rate)
	} else {
		b.heading = b.heading.Turn(displacement(middle, b.at).Angle(), rate*game.Angle(w.rules.enemies.retreatFactor))
	}
}

// steerShard zigzags.
func (w *world) steerShard(b *body) {
	rules := &w.rules.shard
	if b.age%rules.tackTicks == 0 {
		b.heading += game.Degrees(rules.tackDegrees * b.spin)
		b.spin = -b.spin
	}
}

// steerSpore puffs, and coasts to a halt.
func (w *world) steerSpore(b *body) (speed game.Fixed) {
	rules := &w.rules.spore
	sincePuff := b.age % rules.pulseTicks
	if sincePuff == 0 {
		b.heading += w.randomTurn(rules.turnDegrees)
	}
	return b.speed.Part(rules.puffPercent*(rules.pulseTicks-sincePuff), 100*rules.pulseTicks)
}

// steerGyre flies in loops of changing size, and so wanders.
func (w *world) steerGyre(b *body) {
	rules := &w.rules.gyre
	swing := game.Wave(b.age, rules.swingTicks, game.Px(rules.turnSwing)).Int()
	b.heading += game.Angle(b.spin * (rules.turnRate + swing))
}

// steerBeetle creeps up, rears as a warning, and charges in a straight line.
func (w *world) steerBeetle(b *body) (speed game.Fixed) {
	rules := &w.rules.beetle
	switch moment := b.age % rules.cycleTicks; {
	case moment < rules.rearsAt:
		w.chase(b, rules.creepTurnRate)
		return b.speed
	case moment < rules.chargesAt:
		w.chase(b, rules.rearTurnRate)
		return 0
	case moment == rules.chargesAt:
		w.PlayAt(cueCharge, b.at.X)
	}
	return b.speed.Part(rules.chargeFactor, 1)
}

// steerSaucer wanders, and throws eggs at the ship.
func (w *world) steerSaucer(b *body) {
	rules := &w.rules.saucer
	if b.age%rules.turnTicks == 0 {
		b.heading += w.randomTurn(rules.turnDegrees)
	}
	if b.age%rules.eggTicks == 0 && w.hull().alive() {
		w.spawn(egg, big, b.at, w.angleToShip(b.at)+w.randomTurn(rules.aimDegrees))
		w.PlayAt(cueEgg, b.at.X)
	}
}

func (w *world) steerEgg(b *body) (speed game.Fixed) {
	rules := &w.rules.egg
	b.dead = b.age > rules.lifeTicks
	return b.speed.Part(max(rules.slowingTicks-b.age, rules.glideTicks), rules.slowingTicks)
}

// steerPlatform closes in to a distance, and fires faster the longer it is out.
func (w *world) steerPlatform(b *body) (speed game.Fixed) {
	rules, hull := &w.rules.platform, w.hull()
	w.chase(b, rules.turnRate)
	reload := &b.health // it cannot be hurt, so the field is free
	*reload--
	if *reload <= 0 && hull.alive() && b.age > rules.holdFireTicks {
		*reload = max(rules.reloadTicks.on(w.difficulty)-b.age/rules.hastenTicks, rules.shortestReload)
		w.fireBolt(b, w.angleToShip(b.at)+w.randomTurn(rules.aimDegrees))
	}
	if hull.alive() && displacement(b.at, hull.at).Within(game.Px(rules.standOff)) {
		return b.speed.Part(1, rules.nearDivisor)
	}
	return b.speed
}

func (w *world) fireBolt(from *body, heading game.Angle) {
	w.spawn(bolt, big, from.at.Add(heading.Times(from.radius)), heading)
	w.PlayAt(cueBolt, from.at.X)
}
