package drift

import "upright/gamestate/game"

// isAstern reports whether a place is behind the Dredger, where its boiler is bare.
func (w *world) isAstern(b *body, at game.Vec) bool {
	off := (b.heading + game.South).To(displacement(b.at, at).Angle())
	return game.Abs(off) <= int(game.Degrees(w.rules.dredger.sternDegrees))
}

// steerDredger keeps its bucket to the ship, sounds its horn, rams, and stalls.
func (w *world) steerDredger(b *body) {
	rules, boss := &w.rules.dredger, &w.boss
	var speed game.Fixed
	switch boss.act {
	case prowling:
		speed = b.speed
		w.stalk(b)
	case warning:
		if boss.actClock < rules.warningTicks-rules.lockTicks {
			w.chase(b, 4*rules.turnRate)
		}
		if boss.actClock >= rules.warningTicks {
			boss.begin(charging)
			w.PlayAt(cueCharge, b.at.X)
		}
	case charging:
		speed = b.speed.Part(rules.ramFactor, 1)
		if boss.actClock >= rules.ramTicks {
			w.endRam(b)
		}
	default:
		if boss.actClock >= rules.stallTicks {
			boss.begin(prowling)
		}
	}
	b.motion = b.motion.Approach(b.heading.Times(speed), game.One/6)
}

func (w *world) stalk(b *body) {
	rules, hull := &w.rules.dredger, w.hull()
	w.chase(b, rules.turnRate)
	w.fanAttack(b, &rules.fans[w.boss.phase], b.heading)
	if w.isSucking() && hull.alive() && !w.isAstern(b, hull.at) && displacement(b.at, hull.at).Within(game.Px(rules.suctionReach)) {
		hull.motion = hull.motion.Add(scaled(outward(hull.at, b.at), rules.suction))
	}
	if w.boss.actClock >= rules.stalkTicks && w.attackClock() > 0 && hull.alive() {
		w.soundHorn(b)
	}
}

func (w *world) isSucking() bool {
	return w.boss.act == prowling && w.boss.phase >= w.rules.dredger.suctionPhase && w.attackClock() > 0
}

func (w *world) soundHorn(b *body) {
	w.boss.begin(warning)
	w.PlayAt(cueHorn, b.at.X)
}

func (w *world) endRam(b *body) {
	w.boss.rams++
	if w.boss.rams < w.rules.dredger.rams[w.boss.phase] {
		w.soundHorn(b)
		return
	}
	w.boss.rams = 0
	w.boss.begin(helpless)
}
