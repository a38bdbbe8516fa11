package drift

import "upright/gamestate/game"

// steerRime circles the field in its shell, and cowers while that is broken.
func (w *world) steerRime(b *body) {
	rules, boss := &w.rules.rime, &w.boss
	w.followOrbit(b, &rules.orbit)
	switch boss.act {
	case prowling:
		w.ringAttack(b, &rules.rings[boss.phase])
		w.throwDebris(b, rules.debris)
		w.lureAnchor(b)
	case helpless:
		b.motion = scaled(outward(w.hull().at, b.at), b.speed)
		w.fanAttack(b, &rules.fans[boss.phase], w.angleToShip(b.at))
		if boss.actClock >= rules.bareTicks {
			boss.begin(recovering)
			w.PlayAt(cueFreeze, b.at.X)
		}
	default:
		if boss.actClock >= rules.growTicks {
			boss.begin(prowling)
			b.radius = game.Px(rules.shellRadius)
		}
	}
}

// ringAttack throws icicles all round, each ring through the gaps of the last.
func (w *world) ringAttack(b *body, ring *ringRules) {
	if !w.attackDue(ring.everyTicks) {
		return
	}
	b.heading += game.Degrees(180 / ring.bolts)
	for i := range ring.bolts {
		w.fireBolt(b, b.heading+game.Degrees(360*i/ring.bolts))
	}
}

// isLuring is true while the shell is pulling at the anchor.
func (w *world) isLuring(b *body) bool {
	slot := w.findLoad(anchor)
	l := &w.loads[slot]
	return w.armoured(b) && (w.tow.has(slot) || w.isSwung(l)) && displacement(l.at, b.at).Within(game.Px(w.rules.rime.lureReach))
}

// lureAnchor swings the anchor into the shell as the ship goes by. Without it, the ship would always get there first.
func (w *world) lureAnchor(b *body) {
	if !w.isLuring(b) {
		return
	}
	slot := w.findLoad(anchor)
	l := &w.loads[slot]
	l.motion = l.motion.Add(scaled(outward(l.at, b.at), w.rules.rime.lure))
	// The reach takes in a tick's motion, so that the anchor never bounces off whole ice.
	if displacement(l.at, b.at).Within(b.radius + game.Px(w.cargoOf(l).radius) + w.rules.tow.topSpeed) {
		l.motion = scaled(outward(b.at, l.at), w.rules.rime.rebound)
		w.tearOff(slot, w.kindName(b))
		w.shatterShell(b)
	}
}

func (w *world) shatterShell(b *body) {
	w.boss.begin(helpless)
	b.radius = game.Px(w.rules.kinds[rime].radius)
	w.effects.Burst(b.at, 28, frost[3])
	w.effects.Shake(18)
	w.PlayAt(cueSmash, b.at.X)
	w.PlayAt(cueShatter, b.at.X)
	game.Emit(&w.EventLog, ShellBroken{})
}
