package drift

import "upright/gamestate/game"

// bowl runs a load at the whirlpool, and lets go once it would get there.
func (p *skipper) bowl() game.Buttons {
	l := &p.loads[p.tow.train()[0]]
	berth := p.nearestBerth(l)
	gap, reach := displacement(l.at, berth.at), p.reachOf(berth)
	glide := l.motion.Part(p.rules.tow.throwPercent*256, 100*(256-p.cargoOf(l).coastShare))
	onLine := degreesOf((l.motion.Angle() + p.misread).To(gap.Angle())) < 10
	if gap.Within(reach) || onLine && gap.Within(glide.Length()+reach/2) {
		return game.Down
	}
	return p.hold(gap.Sized(p.cruise))
}

// isBoundForWhirlpool is true of a load that is better left alone.
func (p *skipper) isBoundForWhirlpool(l *load) bool {
	berth := p.nearestBerth(l)
	return berth != nil && berth.kind == whirlpool && l.isAdrift() &&
		(!l.motion.Within(game.One/2) || displacement(l.at, berth.at).Within(p.reachOf(berth)))
}
