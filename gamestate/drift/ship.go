package drift

import "upright/gamestate/game"

const (
	thrust      = game.One / 28
	topSpeed    = 5 * game.One / 2
	turnRate    = 3 * 256 // 3/256 of a circle
	fullBattery = 6 * second
	shieldReach = 11
	shotRange   = 150 // pixels
	graceTicks  = 3 * second
	wreckTicks  = 2 * second
)

// ship is what the player's body has beyond any other.
type ship struct {
	upgrades
	battery      int // ticks of shield
	shielded     bool
	shieldLocked bool // the button that skipped a scene is still down
	thrusting    bool
	turned       int // ticks that it has been turning
	grace        int // ticks in which nothing can hurt it
	rested       int // ticks since it fired
	wrecked      int // ticks since it was lost
}

// upgrades counts the gifts of each sort that the ship has.
type upgrades struct{ bullets, speed, turning int }

func (w *world) hull() *body { return &w.bodies.slots[0] }

// launch starts from a blank body, so that nothing of the last ship's path can be hit.
func (w *world) launch() {
	*w.hull() = body{kind: tug, at: middle, radius: game.Px(kinds[tug].radius)}
	w.ship = ship{upgrades: w.ship.upgrades, battery: fullBattery, grace: graceTicks}
	w.effects.Ripple(middle, 24, amber)
}

// threatened reports whether anything harmful is within so many pixels of a place.
func (w *world) threatened(at game.Vec, margin int) bool {
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; (b.kind.isEnemy() || b.kind == bolt) && way(at, b.at).Within(b.radius+game.Px(margin)) {
			return true
		}
	}
	return false
}

func (w *world) fly(buttons, pressed game.Buttons) {
	s, hull := &w.ship, w.hull()
	if !hull.alive() {
		w.awaitShip()
		return
	}
	// Grace never runs out with something on top of the ship, though it cannot be kept for long.
	if s.grace > 1 || s.grace == 1 && (!w.threatened(hull.at, 12) || hull.age > 2*graceTicks) {
		s.grace--
	}
	// A turn starts gently, so that a tap is a fine adjustment.
	s.turned++
	if buttons.Across() == 0 {
		s.turned = 0
	}
	hull.heading += game.Angle(buttons.Across() * turnRate * (4 + s.turning) / 4 * min(s.turned+1, 5) / 5)

	s.thrusting = buttons.Has(game.Up)
	if s.thrusting {
		hull.motion = hull.motion.Add(hull.heading.Times(thrust))
		w.effects.Spark(hull.at.Sub(hull.heading.Times(game.Px(8))), hull.motion.Sub(hull.heading.Times(3*game.One/2)), 12, ember)
	} else {
		hull.motion = hull.motion.Part(255, 256)
	}
	hull.motion = game.Vec{}.Approach(hull.motion, topSpeed)

	s.shieldLocked = s.shieldLocked && buttons.Has(game.Alt)
	hull.radius = game.Px(kinds[tug].radius)
	s.shielded = buttons.Has(game.Alt) && !s.shieldLocked && s.battery > 0
	if s.shielded {
		hull.radius = game.Px(shieldReach)
		s.battery--
		if s.battery == 0 {
			w.Play(cueFlat)
		}
	}
	s.rested++
	if pressed.Has(game.Fire) || buttons.Has(game.Fire) && s.rested >= 18 {
		w.fire()
	}
}

func (w *world) awaitShip() {
	w.ship.wrecked++
	switch {
	case w.ship.wrecked < wreckTicks:
	case w.Lives == 0:
		w.over = true
	case !w.threatened(middle, 40) || w.ship.wrecked >= 2*wreckTicks:
		w.launch()
	}
}

// fire shoots from every barrel. Each gift of bullets adds one.
func (w *world) fire() {
	s, hull := &w.ship, w.hull()
	barrels := 1 + s.bullets
	if w.bodies.count(shot, shot)+barrels > max(4, 3*barrels) {
		return
	}
	speed := game.Px(4 + s.speed)
	for barrel := range barrels {
		heading := hull.heading + game.Degrees(2*s.bullets*(2*barrel-s.bullets))
		w.bodies.add(body{
			kind: shot, at: hull.at.Add(hull.heading.Times(game.Px(3))), motion: heading.Times(speed).Add(hull.motion),
			heading: heading, radius: game.Px(kinds[shot].radius), health: shotRange / speed.Int(),
		})
	}
	s.rested, w.fired = 0, w.fired+barrels
	w.Play(cueShot)
}

// collide is the ship meeting something harmful.
func (w *world) collide(other *body) {
	s, hull := &w.ship, w.hull()
	away := way(other.at, hull.at)
	switch {
	case s.shielded && other.kind == bolt:
		other.dead = true
		w.Play(cueBounce)
	case s.shielded:
		if hull.motion.Sub(other.motion).Dot(away) < 0 {
			hull.motion = other.motion.Add(away.Sized(game.One))
			w.effects.Sparks(hull.at.Sub(away.Sized(hull.radius)), 6, 2*game.One, ice)
			w.Play(cueBounce)
		}
	case s.grace == 0:
		hull.dead, w.Lives = true, w.Lives-1
		*s = ship{upgrades: upgrades{max(s.bullets-1, 0), max(s.speed-1, 0), s.turning}}
		w.effects.Burst(hull.at, 24, ember)
		w.effects.Sparks(hull.at, 30, 3*game.One, amber)
		w.effects.Shake(22)
		w.Play(cueDeath)
		if other.kind == bolt {
			other.dead = true
		} else {
			w.strike(other, 1)
		}
	}
}
