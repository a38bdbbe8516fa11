package drift

import "upright/gamestate/game"

// stalkWithAnchor keeps within a throw of the target.
func (p *skipper) stalkWithAnchor(target *body) game.Buttons {
	if target != nil && !p.gapTo(target.at).Within(game.Px(80)) {
		return p.travel(p.gapTo(target.at), p.cruise)
	}
	return p.hold(game.Vec{})
}

// slingButton throws when enough is in line, and calls the anchor back when it has slowed.
func (p *skipper) slingButton() game.Buttons {
	l := p.slungAnchor()
	switch {
	case p.tapIn > 0:
		return 0
	case p.isWhirling() && !p.isInLine(l.at, p.throwHeading()+2*p.misread):
		return 0
	case !p.isWhirling() && (p.shift.recalled || p.isSwung(l) || l.calmFor > 0):
		return 0
	}
	p.tapIn = p.tapTicks
	return game.Fire
}

// isInLine reports whether an anchor that was thrown from a place would meet an enemy.
func (p *skipper) isInLine(from game.Vec, heading game.Angle) bool {
	const reach = 100
	way := heading.Times(game.One)
	for i := range p.bodies.all() {
		b := &p.bodies.slots[i]
		if !b.alive() || !b.kind.in(enemies) || b.arrivesIn > 0 {
			continue
		}
		gap := displacement(from, b.at)
		flightTicks := int(along(gap, way) / p.rules.sling.throwSpeed)
		gap = gap.Add(b.motion.Part(flightTicks*p.leadPercent, 100))
		if ahead := along(gap, way); ahead > 0 && ahead < game.Px(reach) && gap.Sub(scaled(way, ahead)).Within(b.radius) {
			return true
		}
	}
	return false
}
