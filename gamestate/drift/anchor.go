package drift

import "upright/gamestate/game"

// Thick ice, a hulk and Old Rime's shell are broken only by the anchor.

// liveAnchor returns the anchor if it is in tow or has been thrown, and otherwise nil.
func (w *world) liveAnchor() *load {
	if slot := w.findLoad(anchor); slot >= 0 && (w.tow.has(slot) || w.isSwung(&w.loads[slot])) {
		return &w.loads[slot]
	}
	return nil
}

// lureReach is how near to the middle of such a thing the anchor must come, to be drawn in.
func (w *world) lureReach(radius game.Fixed) game.Fixed {
	return radius + game.Px(w.rules.tow.lureReach)
}

// lure swings the anchor into a round thing as the ship goes by, and reports whether it has struck.
// Without that pull, the ship would always get there first.
func (w *world) lure(at game.Vec, radius game.Fixed) (struck bool) {
	l, rules := w.liveAnchor(), &w.rules.tow
	if l == nil || !displacement(l.at, at).Within(w.lureReach(radius)) {
		return false
	}
	l.motion = l.motion.Add(scaled(outward(l.at, at), rules.lure))
	// The reach takes in a tick's motion, so that the anchor never just bounces off.
	if !displacement(l.at, at).Within(radius + game.Px(w.cargoOf(l).radius) + rules.topSpeed) {
		return false
	}
	l.motion = scaled(outward(at, l.at), rules.rebound)
	w.effects.Shake(10)
	w.PlayAt(cueSmash, at.X)
	return true
}

// steerHulk lets it drift until the anchor strikes, and spills what was inside.
func (w *world) steerHulk(b *body) {
	if b.arrivesIn > 0 || !w.lure(b.at, b.radius) {
		return
	}
	w.destroy(b, ByLoad)
	for range w.rules.enemies.hulkGyres {
		w.summon(gyre, medium, b.at, w.rand.Angle(), w.rules.enemies.arrivalTicks)
	}
}
