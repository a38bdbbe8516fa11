package swarm

import "upright/gamestate/game"

// orStray returns the place of the nearest harpoon that can be fetched,
// when the ship is short of them, and otherwise the place that was wanted.
func (w *world) orStray(p *player, wanted game.Fixed) game.Fixed {
	const nearY, enough = 190, 2
	if !w.hasHarpoons() || w.harpoonsInHand(p)+p.gun.inFlight() >= enough {
		return wanted
	}
	least := game.Px(width)
	for _, s := range &p.strays {
		if gap := game.Abs(s.at.X - p.x); s.out && s.at.Y >= game.Px(nearY) && gap < least {
			wanted, least = s.at.X, gap
		}
	}
	return wanted
}

// slack is how far off its aim the pilot will fire. One who knows the game takes care where a miss costs something.
func (a *skilledPilot) slack() game.Fixed {
	if a.readsWater && (a.hasHarpoons() || a.huntsTrophies()) {
		return game.Px(fireWithin / 2)
	}
	return game.Px(fireWithin)
}

// spares is true of what a twist pays a player to leave alone.
func (a *skilledPilot) spares(e *enemy) bool {
	if a.hasDominoes() && a.readsWater {
		return a.act == entering || a.playsChain && !e.attacks() && a.isFilling()
	}
	return a.spoilsTrophy(e)
}

// isFilling is true while some of a wave have yet to reach their places for the first time.
func (f *field) isFilling() bool {
	for i := range f.enemies {
		if e := &f.enemies[i]; e.state != gone && !e.hasRested {
			return true
		}
	}
	return false
}

// wouldSpoil is true for an expert when a shot fired now would meet a part of a trophy.
func (a *skilledPilot) wouldSpoil(p *player) bool {
	if !a.playsChain || !a.huntsTrophies() {
		return false
	}
	for i := range a.enemies {
		e := &a.enemies[i]
		if !e.present() || !a.spoilsTrophy(e) || e.at.Y < a.enemies[0].at.Y {
			continue
		}
		if x, _, _ := a.intercept(p, e); game.Abs(x-p.x) <= a.reachOf(e).X+game.Px(2) {
			return true
		}
	}
	return false
}

// orGraze returns a place beside the next bomb, for an expert whose chain wants one, and otherwise the place that was wanted.
func (a *skilledPilot) orGraze(p *player, wanted game.Fixed) game.Fixed {
	const inside = 4 // pixels from the mark
	content := a.multiplier() == a.rules.chain.most && 2*a.chain.ticks > a.rules.chain.ticks
	if !a.playsChain || a.rules.graze.links == 0 || content {
		return wanted
	}
	soonest, gap := horizonTicks, a.grazeReach(p)-game.Px(inside)
	for i := range a.bombs {
		if !a.bombs[i].flying {
			continue
		}
		for _, h := range a.addBomb(a.hazards[:0], &a.bombs[i]) {
			x := h.to + gap
			if p.x < h.to {
				x = h.to - gap
			}
			if h.first < soonest && game.Abs(x-p.x) <= a.rules.ship.speed.Part(h.last, 1) {
				wanted, soonest = x, h.first
			}
		}
	}
	return wanted
}
