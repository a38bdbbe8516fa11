package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

const (
	horizonTicks = 70 // beyond which a pilot does not look
	dodgeRange   = 84 // pixels to each side in which it looks for a safe place
	dodgeStep    = 3
)

// hazard is something that will cross the ship's line, from one place and tick to another.
type hazard struct {
	from, to    game.Fixed
	first, last int
	reach       game.Fixed // from its middle to the ship's, at a touch
}

// safePlace returns where to head for: as near to the wanted place as the hazards allow.
func (a *skilledPilot) safePlace(p *player, wanted game.Fixed) game.Fixed {
	hazards := a.findHazards(p)
	margin := a.marginOf(&p.ship)
	best := keepInside(wanted, margin)
	least := a.risk(p, hazards, best)
	for step := -dodgeRange; step <= dodgeRange && least > 0; step += dodgeStep {
		goal := keepInside(p.x+game.Px(step), margin)
		if cost := a.risk(p, hazards, goal) + 1 + game.Abs(goal-wanted).Int(); cost < least {
			best, least = goal, cost
		}
	}
	return best
}

// findHazards returns those that the pilot has attention for. A lane, a beam or a wall of ink cannot be overlooked.
func (a *skilledPilot) findHazards(p *player) []hazard {
	hazards := a.hazards[:0]
	if a.stage.challenge {
		return hazards
	}
	for i := range a.bombs {
		if b := &a.bombs[i]; b.flying && b.look != inkBomb {
			hazards = a.addBomb(hazards, b)
		}
	}
	for i := range a.enemies {
		if e := &a.enemies[i]; e.state == diving {
			hazards = a.addDiver(hazards, e)
		}
	}
	// What is far to one side is as good as far off.
	hazards = skill.Mind(a.limits, hazards, func(h hazard) int { return h.first + 2*max(game.Abs(h.from-p.x)-h.reach, 0).Int() })
	for i := range a.bombs {
		if b := &a.bombs[i]; b.flying && b.look == inkBomb {
			hazards = a.addBomb(hazards, b)
		}
	}
	return a.addLanes(hazards)
}

func (a *skilledPilot) addBomb(hazards []hazard, b *bomb) []hazard {
	const weaveReach = 9
	reach := a.rules.ship.reach.Add(a.rules.bombs.reach)
	above := game.Px(a.rules.ship.y) - b.at.Y
	if b.motion.Y <= 0 || above < -reach.Y {
		return hazards
	}
	h := hazard{first: int(max(above-reach.Y, 0) / b.motion.Y), last: int((above+reach.Y)/b.motion.Y) + 1, reach: reach.X}
	across := b.motion.X
	if a.readsWater {
		across += a.current().Part(a.stage.sea.tide.bombPercent, 100)
	}
	h.from, h.to = b.at.X+across.Part(h.first, 1), b.at.X+across.Part(h.last, 1)
	if b.bounces {
		h.from, h.to = reflected(h.from), reflected(h.to)
	}
	if b.weaves {
		h.reach += game.Px(weaveReach)
	}
	if h.first > horizonTicks {
		return hazards
	}
	return append(hazards, h)
}

func reflected(x game.Fixed) game.Fixed { return game.Px(width) - game.Abs(game.Px(width)-game.Abs(x)) }

func (a *skilledPilot) addDiver(hazards []hazard, e *enemy) []hazard {
	const step, swerve = 3, 3 // ticks; pixels that it allows for one that it cannot foresee
	reach := a.rules.ship.reach.Add(a.spec(e).reach.Part(a.rules.ship.ramThirds, 3))
	h := hazard{first: -1, reach: reach.X}
	if !a.knowsCurves {
		h.reach += game.Px(swerve)
	}
	for tick := 0; tick <= horizonTicks; tick += step {
		at := a.placeAfter(e, tick)
		if game.Abs(at.Y-game.Px(a.rules.ship.y)) > reach.Y+game.Px(step) {
			continue
		}
		if h.first < 0 {
			h.first, h.from = tick, at.X
		}
		h.last, h.to = tick, at.X
	}
	if h.first < 0 {
		return hazards
	}
	return append(hazards, h)
}

func (a *skilledPilot) addLanes(hazards []hazard) []hazard {
	for i := range a.lanes {
		l := &a.lanes[i]
		if !l.isOpen() {
			continue
		}
		x, reach := l.x, l.reach
		if l.kind == armLane { // there is no way out at the picture's edge, so that counts as its middle
			x, reach = x+reach.Part(game.Clamp(int(x-game.Px(width/2)), -1, 1), 1), 2*reach
		}
		// It leaves at once, and does not wait to see how late it could.
		first := min(l.warning, horizonTicks) * 2 / 3
		hazards = append(hazards, hazard{from: x, to: x, first: first, last: l.warning + l.deadly, reach: reach + a.rules.ship.reach.X})
	}
	beam := &a.rules.beam
	for i := range a.enemies {
		if e := &a.enemies[i]; e.state == beaming && e.wait < beam.closesAt() {
			first := max(beam.openingTicks-e.wait, 0) / 2
			hazards = append(hazards, hazard{from: e.at.X, to: e.at.X, first: first, last: beam.closesAt() - e.wait, reach: game.Px(beam.reach)})
		}
	}
	return hazards
}

// risk is the cost of making for a goal and staying there. What is deep and soon counts most.
func (a *skilledPilot) risk(p *player, hazards []hazard, goal game.Fixed) (cost int) {
	const perPixelClose, perHit, perPixelDeep = 12, 600, 30
	rules := &a.rules.ship
	extraWidth := a.marginOf(&p.ship) - game.Px(rules.margin)
	for _, h := range hazards {
		before := game.Approach(p.x, goal, rules.speed.Part(h.first, 1)) - h.from
		after := game.Approach(p.x, goal, rules.speed.Part(h.last, 1)) - h.to
		nearest := min(game.Abs(before), game.Abs(after))
		if before < 0 != (after < 0) {
			nearest = 0
		}
		gap := (nearest - h.reach - extraWidth).Int()
		cost += perPixelClose * game.Clamp(a.clearance-gap, 0, a.clearance)
		if gap <= 0 {
			cost += (perHit - perPixelDeep*gap) * (2*horizonTicks - h.first) / horizonTicks
		}
	}
	return cost
}
