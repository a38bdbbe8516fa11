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
		if w.lure(b.at, b.radius) {
			w.shatterShell(b)
		}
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

// shatterShell also takes the anchor off the line, so that it must be fetched for the next time.
func (w *world) shatterShell(b *body) {
	w.tearOff(w.findLoad(anchor), w.kindName(b))
	w.boss.begin(helpless)
	b.radius = game.Px(w.rules.kinds[rime].radius)
	w.effects.Burst(b.at, 28, frost[3])
	w.effects.Shake(18)
	w.PlayAt(cueShatter, b.at.X)
	game.Emit(&w.EventLog, ShellBroken{})
}
