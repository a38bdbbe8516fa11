package drift

import "upright/gamestate/game"

// ship is what the player's body has beyond any other.
type ship struct {
	upgrades
	battery      int // ticks of shield
	shielded     bool
	shieldLocked bool // the button that skipped a scene is still down
	thrusting    bool
	turningFor   int // ticks
	grace        int // ticks in which nothing can hurt it
	sinceFired   int // ticks
	wreckedFor   int // ticks
}

// upgrades counts the gifts of each sort that the ship has.
type upgrades struct{ bullets, speed, turning int }

func (u upgrades) without(lost upgrades) upgrades {
	return upgrades{
		bullets: max(u.bullets-lost.bullets, 0),
		speed:   max(u.speed-lost.speed, 0),
		turning: max(u.turning-lost.turning, 0),
	}
}

// hull is the ship's body.
func (w *world) hull() *body { return &w.bodies.slots[0] }

// launchShip replaces the whole body. Contacts are found along a body's motion, so
// none of the last ship's may be left.
func (w *world) launchShip() {
	*w.hull() = body{kind: tug, at: middle, radius: game.Px(w.rules.kinds[tug].radius)}
	w.ship = ship{upgrades: w.ship.upgrades, battery: w.rules.shield.batteryTicks, grace: w.rules.ship.graceTicks}
	w.effects.Ripple(middle, 24, amber)
}

// threatened reports whether anything harmful is within so many pixels of a place.
func (w *world) threatened(at game.Vec, margin int) bool {
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.kind.in(harmful) && displacement(at, b.at).Within(b.radius+game.Px(margin)) {
			return true
		}
	}
	return false
}

func (w *world) stepShip(buttons, pressed game.Buttons) {
	if !w.hull().alive() {
		w.awaitRespawn()
		return
	}
	w.spendGrace()
	w.turn(buttons.Across())
	w.thrust(buttons.Has(game.Up))
	ramming := w.holdsRam(buttons)
	w.workShield(ramming || buttons.Has(game.Alt) || w.rules.shield.downWorks && isPulledDown(buttons))
	if w.castsOff(buttons) {
		w.castOff()
	}
	w.ship.sinceFired++
	switch {
	case w.rules.sling != nil && pressed.Has(game.Fire):
		w.workSling()
	case !w.rules.hasGun():
	case pressed.Has(game.Fire), buttons.Has(game.Fire) && w.ship.sinceFired >= w.rules.gun.repeatTicks:
		w.fire()
	}
}

func (w *world) awaitRespawn() {
	rules := &w.rules.ship
	w.ship.wreckedFor++
	switch {
	case w.ship.wreckedFor < rules.respawnTicks:
	case w.Lives == 0:
		w.over = true
	case !w.threatened(middle, rules.respawnMargin) || w.ship.wreckedFor >= rules.respawnLimit:
		w.launchShip()
	}
}

// spendGrace holds back the last tick while a threat is on top of a new ship, which would die at once.
func (w *world) spendGrace() {
	s, hull, rules := &w.ship, w.hull(), &w.rules.ship
	heldBack := s.grace == 1 && hull.age <= rules.graceLimit && w.threatened(hull.at, rules.graceMargin)
	if s.grace > 0 && !heldBack {
		s.grace--
	}
}

func (w *world) turn(direction int) {
	s, rules := &w.ship, &w.rules.ship
	if direction == 0 {
		s.turningFor = 0
		return
	}
	s.turningFor++
	fullRate := rules.turnRate * (100 + rules.turnUpgradePercent*s.turning) / 100
	rate := fullRate * min(s.turningFor+1, rules.turnRampTicks) / rules.turnRampTicks
	w.hull().heading += game.Angle(direction * rate)
}

func (w *world) thrust(on bool) {
	hull, rules := w.hull(), &w.rules.ship
	w.ship.thrusting = on && rules.thrust > 0
	if w.ship.thrusting {
		hull.motion = hull.motion.Add(hull.heading.Times(rules.thrust))
		w.effects.Spark(hull.at.Sub(hull.heading.Times(game.Px(8))), hull.motion.Sub(hull.heading.Times(3*game.One/2)), 12, ember)
	} else if !w.level().slick {
		hull.motion = hull.motion.Part(rules.coastShare, 256)
	}
	hull.motion = game.Vec{}.Approach(hull.motion, rules.topSpeed)
}

func (w *world) workShield(held bool) {
	s, hull := &w.ship, w.hull()
	s.shieldLocked = s.shieldLocked && held
	s.shielded = held && !s.shieldLocked && s.battery > 0
	if every := w.rules.shield.refillTicks; every > 0 && !held && w.clock%every == 0 {
		w.recharge(1)
	}
	if !s.shielded {
		hull.radius = game.Px(w.rules.kinds[tug].radius)
		return
	}
	hull.radius = game.Px(w.rules.shield.radius)
	s.battery--
	if s.battery == 0 {
		w.PlayAt(cueFlat, hull.at.X)
		game.Emit(&w.EventLog, BatteryFlat{})
	}
}

func (w *world) recharge(ticks int) {
	w.ship.battery = min(w.ship.battery+ticks, w.rules.shield.batteryTicks)
}

// shotSpeed is in whole pixels a tick.
func (w *world) shotSpeed() int { return w.rules.gun.speed + w.rules.gun.speedPerUpgrade*w.ship.speed }

// fire shoots from every barrel. Each gift of bullets adds one.
func (w *world) fire() {
	s, hull, gun := &w.ship, w.hull(), &w.rules.gun
	barrels := 1 + s.bullets
	if w.bodies.count(only(shot))+barrels > max(gun.shotLimit, gun.shotLimitPerBarrel*barrels) {
		return
	}
	speed := w.shotSpeed()
	muzzle := hull.at.Add(hull.heading.Times(game.Px(gun.muzzleOffset)))
	for barrel := range barrels {
		heading := hull.heading + game.Degrees(gun.spreadDegrees*s.bullets*(2*barrel-s.bullets))
		w.bodies.add(body{
			kind: shot, at: muzzle, motion: heading.Times(game.Px(speed)).Add(hull.motion),
			heading: heading, radius: game.Px(w.rules.kinds[shot].radius), health: gun.reach / speed,
		})
	}
	w.recoil()
	s.sinceFired = 0
	w.fired += barrels
	w.PlayAt(cueShot, hull.at.X)
	game.Emit(&w.EventLog, game.ShotFired{Shots: barrels})
}

func (w *world) recoil() {
	hull := w.hull()
	hull.motion = hull.motion.Sub(hull.heading.Times(w.rules.gun.recoil))
}

// collide is the ship meeting something harmful.
func (w *world) collide(other *body) {
	switch {
	case w.resting(other):
	case w.isRamming() && other.kind.in(enemies):
		w.ramEnemy(other)
	case w.ship.shielded:
		w.bounce(other)
	case w.ship.grace == 0:
		w.wreck(other)
	}
}

// bounce has the shield absorb a bolt, or push the ship off an enemy that it is closing on.
func (w *world) bounce(other *body) {
	hull := w.hull()
	switch away := displacement(other.at, hull.at); {
	case other.kind == bolt:
		other.dead = true
	case hull.motion.Sub(other.motion).Dot(away) < 0:
		hull.motion = other.motion.Add(away.Sized(w.rules.shield.bounceSpeed))
		w.effects.Sparks(hull.at.Sub(away.Sized(hull.radius)), 6, 2*game.One, ice)
	default:
		return
	}
	w.PlayAt(cueBounce, hull.at.X)
	game.Emit(&w.EventLog, ShieldBounce{Kind: w.kindName(other)})
}

func (w *world) wreck(cause *body) {
	w.loseShip(w.kindName(cause))
	if cause.kind == bolt {
		cause.dead = true
	} else {
		w.strike(cause, w.rules.ship.ramDamage, ByRamming)
	}
}

func (w *world) loseShip(cause string) {
	hull := w.hull()
	hull.dead = true
	w.Lives--
	w.hurt = true
	if w.rules.ship.dropsBarrel && w.ship.bullets > 0 {
		w.spawn(pickup, big, hull.at, w.rand.Angle()).gift = moreBullets
	}
	w.ship = ship{upgrades: w.ship.without(w.rules.ship.upgradesLost)}
	game.Emit(&w.EventLog, game.LifeLost{Outcome: game.Outcome{Lives: -1}, Cause: cause})
	w.effects.Burst(hull.at, 24, ember)
	w.effects.Sparks(hull.at, 30, 3*game.One, amber)
	w.effects.Shake(22)
	w.PlayAt(cueDeath, hull.at.X)
	w.dropTrain(0, "wreck")
	if w.rules.sling != nil {
		w.dropAnchor()
	}
}

// Steer implements game.Steerable. The ship faces the pointer, and flies to it if it is far.
func (w *world) Steer(x, y int) game.Buttons {
	gap := game.At(x, y).Sub(w.hull().at)
	turn := w.hull().heading.To(gap.Angle())
	buttons := game.Toward(turn / w.rules.ship.turnRate)
	if game.Abs(turn) < int(game.Degrees(20)) && !gap.Within(game.Px(w.rules.ship.pointerReach)) {
		buttons |= game.Up
	}
	return buttons
}
