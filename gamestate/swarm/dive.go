package swarm

import "upright/gamestate/game"

// sendDivers picks who leaves the formation next. The last few hardly rest.
func (w *world) sendDivers() {
	w.diveIn--
	if w.diveIn > 0 {
		return
	}
	rules := &w.rules.dive
	resting, prey := w.count(settled), w.target()
	if resting == 0 || prey == nil || prey.shield > rules.shieldTicks || w.count(diving)+w.count(coiling) >= w.tuning.divers {
		return
	}
	w.diveIn = w.tuning.diveWait * rules.waitPercent.pick(&w.rand) / 100
	if w.act == entering {
		w.diveIn += w.diveIn / rules.fillingParts
	} else if resting <= rules.lastFew {
		w.diveIn /= rules.lastFewDivisor
	}
	e := w.pickDiver(resting)
	if w.hasDominoes() && e.domino.fuse > 0 {
		return // it is about to fall with its run
	}
	w.PlayAt(cueDive, e.at.X)
	if w.spec(e).bolts {
		w.startCoiling(e, prey)
		return
	}
	if e.kind != angler {
		w.startDive(e, e, prey)
		return
	}
	w.anglers++
	if (w.anglers-1)%rules.beamEvery == 0 && w.mayCapture(prey) {
		w.startStalking(e, prey)
	} else {
		w.startDive(e, e, prey)
		w.callEscorts(e, prey)
	}
}

// pickDiver favours anglers, which are few, and whose dives matter most.
func (w *world) pickDiver(resting int) *enemy {
	pick, anglersTurn := w.rand.Below(resting), w.rand.OneIn(w.rules.dive.anglerOdds) || w.anglers == 0
	var picked *enemy
	for i := range w.enemies {
		e := &w.enemies[i]
		if e.state != settled {
			continue
		}
		if anglersTurn && e.kind == angler && (w.captive.state != held || w.captive.captor == i) && w.rand.OneIn(w.rules.dive.anglerTakeOdds) {
			return e
		}
		pick--
		if pick == -1 {
			picked = e
		}
	}
	return picked
}

func (w *world) callEscorts(leader *enemy, prey *player) {
	for _, offset := range [...]int{columns - 1, columns + 1, columns} {
		if place := leader.place + offset; place < len(w.enemies) && w.enemies[place].state == settled && leader.escorts < w.rules.dive.escorts {
			w.startDive(&w.enemies[place], leader, prey)
			leader.escorts++
		}
	}
}

func (w *world) startDive(e, leader *enemy, prey *player) {
	rules := &w.rules.dive
	e.state, e.origin, e.distance, e.escorts = diving, e.at, 0, 0
	e.leader, e.side = leader.kind, leader.homeSide()
	e.salvo, e.wait = w.spec(e).salvo, rules.fireTicks.pick(&w.rand)
	e.bend = leader.bend
	if e == leader {
		e.bend = keepInside(prey.x+game.Px(rules.aim.pick(&w.rand)), game.Px(rules.margin)) - e.at.X
	}
}

func (w *world) diveSpeed(e *enemy) game.Fixed {
	return w.rules.kinds[e.leader].speed.Part(w.tuning.haste, 100)
}

// divePlace is where an enemy is, so far along its dive. It reports false past the end.
func (w *world) divePlace(e *enemy, distance game.Fixed) (at game.Vec, more bool) {
	offset, more := w.rules.kinds[e.leader].dive.at(distance)
	if e.side == right {
		offset.X = -offset.X
	}
	offset.X += e.bend.Part(int(max(offset.Y, 0)), int(game.Px(w.rules.ship.y)-e.origin.Y))
	return e.origin.Add(offset), more
}

func (w *world) dive(e *enemy) {
	e.distance += w.diveSpeed(e)
	at, more := w.divePlace(e, e.distance)
	e.at = at
	w.shoot(e)
	if more && e.at.Y < game.Px(height+w.rules.dive.overshoot) {
		return
	}
	if w.stage.hasBoss() || w.flees(e) {
		e.state = gone // it has no formation to go back to
		return
	}
	e.state, e.heading, e.at = homing, game.South, game.Vec{X: w.home(e.place).X, Y: game.Px(-w.rules.dive.overshoot)}
}

// flees is true of the last of a wave, which would only hold up the next. One with a ship in tow stays.
func (w *world) flees(e *enemy) bool {
	tows := w.captive.state == held && w.captive.captor == e.place
	return !tows && len(w.enemies)-w.count(gone) <= w.rules.dive.fleeing
}
