package drift

import "upright/gamestate/game"

// along is the part of a motion that goes the way of a vector a pixel long.
func along(motion, way game.Vec) game.Fixed { return game.Fixed(motion.Dot(way) / int64(game.One)) }

// scaled multiplies a vector a pixel long.
func scaled(way game.Vec, length game.Fixed) game.Vec { return way.Part(int(length), int(game.One)) }

// clockwise turns a vector by a right angle, or back by one if the spin is -1.
func clockwise(v game.Vec, spin int) game.Vec { return game.Vec{X: -v.Y, Y: v.X}.Part(spin, 1) }

// outward is the way from one place to another, a pixel long. From a place to itself it is up.
func outward(from, to game.Vec) game.Vec {
	if gap := displacement(from, to); gap != (game.Vec{}) {
		return gap.Sized(game.One)
	}
	return game.At(0, -1)
}

// flow returns the way that a current or an eddy runs at a place, if the place is in it.
func (f *fixture) flow(at game.Vec) (way game.Vec, inside bool) {
	switch f.kind {
	case current:
		return f.way, game.Abs(along(displacement(f.at, at), clockwise(f.way, 1))) <= f.radius
	case eddy:
		if displacement(f.at, at).Within(f.radius) {
			return clockwise(outward(f.at, at), f.spin), true
		}
	default:
	}
	return game.Vec{}, false
}

// pulseAt returns the rules of a fixture whose force is on and reaches a place, or else nil.
func (w *world) pulseAt(f *fixture, at game.Vec) *pulseRules {
	pulse := w.pulseOf(f)
	if pulse == nil || pulse.ticksUntilOn(f) > 0 || !displacement(f.at, at).Within(game.Px(pulse.reach)) {
		return nil
	}
	return pulse
}

// pushed returns the motion of the ship or a load, after a tick of the field's forces.
func (w *world) pushed(at, motion game.Vec) game.Vec {
	rules := &w.rules.fixtures
	for i := range w.fixtures.all() {
		f := &w.fixtures.slots[i]
		if way, inside := f.flow(at); inside && along(motion, way) < rules.currentSpeed {
			motion = motion.Add(scaled(way, rules.currentPush))
		}
		if pulse := w.pulseAt(f, at); pulse != nil {
			motion = motion.Add(scaled(outward(f.at, at), pulse.push))
		}
		if f.kind == thicket && displacement(f.at, at).Within(f.radius) {
			motion = motion.Part(rules.thicket.coastShare, 256)
		}
	}
	return motion
}

// carry adds the field's forces to the motion of a drifter or a shot.
func (w *world) carry(b *body) {
	if !b.kind.in(drifters | only(shot)) {
		return
	}
	for i := range w.fixtures.all() {
		f := &w.fixtures.slots[i]
		pulse := w.pulseAt(f, b.at)
		switch way, inside := f.flow(b.at); {
		case b.kind == shot && pulse != nil:
			b.motion = b.motion.Add(scaled(outward(f.at, b.at), pulse.bend))
			b.heading = b.motion.Angle()
		case b.kind == shot:
		case pulse != nil:
			b.motion = b.motion.Add(scaled(outward(f.at, b.at), pulse.carry))
		case inside:
			b.motion = b.motion.Add(scaled(way, w.rules.fixtures.currentCarry))
		}
	}
}

// eject moves a thing out of a solid, a little at a time, so that one which finds itself deep inside does not jump.
func (w *world) eject(at *game.Vec, radius game.Fixed, f *fixture) {
	depth := f.radius + radius - displacement(f.at, *at).Length()
	*at = wrap(at.Add(scaled(outward(f.at, *at), game.Clamp(depth, 0, w.rules.fixtures.ejectSpeed))))
}

// rebound bounces the ship or a load off a solid that it touches. It reports whether that was a real knock.
func (w *world) rebound(at, motion *game.Vec, radius game.Fixed, f *fixture) (knocked bool) {
	rules := &w.rules.fixtures
	w.eject(at, radius, f)
	away := outward(f.at, *at)
	closing := -along(*motion, away)
	if closing < 0 {
		return false
	}
	back := closing.Part(rules.bounceShare, 256)
	if f.kind == buoy || f.kind == gear {
		back = max(back, rules.kick)
	}
	*motion = motion.Add(scaled(away, closing+back))
	if f.kind == gear {
		*motion = motion.Add(scaled(clockwise(away, f.spin), rules.gearKick))
	}
	if back < game.One/4 {
		return false
	}
	f.bumpedAt = f.age
	w.effects.Sparks(f.at.Add(scaled(away, f.radius)), 3, game.One, chalk[2])
	return true
}

// reflected returns a motion as it leaves a round thing, and whether it was closing on it.
func reflected(motion, away game.Vec) (result game.Vec, closing bool) {
	speed := along(motion, away)
	if speed >= 0 {
		return motion, false
	}
	return motion.Sub(scaled(away, 2*speed)), true
}

// deflect turns a drifter away from a round thing that it has met.
func (b *body) deflect(from game.Vec) {
	if way, closing := reflected(b.heading.Times(game.One), outward(from, b.at)); closing {
		b.heading = way.Angle()
	}
}

// ricochet bounces a shot off a round thing.
func (w *world) ricochet(shot *body, from game.Vec) {
	motion, closing := reflected(shot.motion, outward(from, shot.at))
	if !closing {
		return
	}
	shot.motion, shot.heading = motion, motion.Angle()
	shot.banked = true
	w.effects.Sparks(shot.at, 2, game.One, chalk[3])
	w.PlayAt(cueRicochet, shot.at.X)
}
