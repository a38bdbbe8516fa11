package drift

import "upright/gamestate/game"

// work does the nearest job: it adds a load to the train, takes the train to its berth, or lights a buoy.
func (p *skipper) work() game.Buttons {
	const detour = 70 // pixels that it goes for another load
	next := p.nearestLoad()
	for _, slot := range p.tow.train() {
		berth := p.nearestBerth(&p.loads[slot])
		switch {
		case berth == nil:
		case next != nil && next.ice == 0 && p.tow.count < p.train && p.gapTo(next.at).Within(game.Px(detour)):
			return p.fetch(next)
		default:
			return p.haul(&p.loads[slot], berth)
		}
	}
	if next != nil && next.thick {
		return p.swingAnchor(next.at, game.Px(p.rules.tow.iceRadius))
	}
	if next != nil {
		return p.fetch(next)
	}
	var nearest game.Vec
	for i := range p.fixtures.all() {
		f := &p.fixtures.slots[i]
		if gap := p.gapTo(f.at); f.kind == buoy && !f.done && (nearest == game.Vec{} || gap.Within(nearest.Length())) {
			nearest = gap
		}
	}
	return p.travel(nearest, p.cruise)
}

// nearestLoad returns one that has a berth and is not in tow, or nil.
func (p *skipper) nearestLoad() (nearest *load) {
	for slot := range p.loads {
		l := &p.loads[slot]
		if p.cargoOf(l).berth == noFixture || p.tow.has(slot) || p.isBoundForWhirlpool(l) {
			continue
		}
		if nearest == nil || p.gapTo(l.at).Within(p.gapTo(nearest.at).Length()) {
			nearest = l
		}
	}
	return nearest
}

// fetch flies to a load, having shot it out of any ice.
func (p *skipper) fetch(l *load) game.Buttons {
	gap := p.gapTo(l.at)
	if l.ice > 0 && gap.Within(game.Px(80)) && p.hull().motion.Within(p.cruise) && p.obstacle(gap, 0) == nil {
		return p.shootAt(l.at, game.Vec{}, game.Px(p.rules.tow.iceRadius))
	}
	fleeing := max(along(l.motion, gap.Sized(game.One)), 0)
	return p.travel(gap.Add(l.motion.Part(20, 1)), p.cruise+fleeing)
}

// swingAnchor fetches the anchor, and tows it past a round thing.
func (p *skipper) swingAnchor(at game.Vec, radius game.Fixed) game.Buttons {
	slot, gap := p.findLoad(anchor), p.gapTo(at)
	aside := clockwise(gap, game.Clamp(gap.Angle().To(p.hull().motion.Angle())|1, -1, 1))
	switch {
	case gap.Within(radius + game.Px(16)):
		return p.hold(aside.Sub(gap).Sized(p.cruise))
	case p.tow.has(slot):
		return p.travel(gap.Add(aside.Sized(radius+game.Px(25))), 2*p.cruise/3)
	default:
		return p.fetch(&p.loads[slot])
	}
}

// haul aims past the berth by the length of the line, since it is the load that must arrive.
func (p *skipper) haul(l *load, berth *fixture) game.Buttons {
	toBerth := displacement(l.at, berth.at).Add(scaled(berth.way, p.rules.fixtures.dockSpeed).Part(p.leadPercent, 2))
	beyond := toBerth.Sized(game.Px(p.rules.tow.lineLength + p.cargoOf(l).radius))
	return p.travel(p.gapTo(l.at).Add(toBerth).Add(beyond), p.cruise)
}

func (p *skipper) intercept(b *body) game.Buttons {
	return p.travel(p.gapTo(b.at).Add(b.motion.Part(20, 1)), p.cruise)
}

// travel goes so far, round whatever is in the way, and eases off as it arrives.
func (p *skipper) travel(gap game.Vec, speed game.Fixed) game.Buttons {
	const easingTicks = 40
	speed = game.Clamp(gap.Length()/easingTicks, speed/2, speed)
	return p.hold(p.skirt(gap).Sized(speed))
}

// skirt bends a path round whatever is in the way.
func (p *skipper) skirt(gap game.Vec) game.Vec {
	const clearance = 14
	if f := p.obstacle(gap, clearance); f != nil {
		toward := p.gapTo(f.at)
		side := game.Clamp(toward.Angle().To(gap.Angle())|1, -1, 1)
		gap = toward.Add(clockwise(toward, side).Sized(f.radius + game.Px(2*clearance)))
	}
	return gap
}

// obstacle returns the nearest solid that a straight path would pass within so many pixels of. An unlit buoy is not in the way.
func (p *skipper) obstacle(path game.Vec, clearance int) (nearest *fixture) {
	way, least := path.Sized(game.One), path.Length()
	for i := range p.fixtures.all() {
		f := &p.fixtures.slots[i]
		if !f.kind.isSolid() && f.kind != whirlpool || f.kind == buoy && !f.done {
			continue
		}
		gap := p.gapTo(f.at)
		ahead := along(gap, way)
		if ahead > 0 && ahead < least && gap.Sub(scaled(way, ahead)).Within(f.radius+game.Px(clearance)) {
			nearest, least = f, ahead
		}
	}
	return nearest
}

// hold thrusts until the ship has about the given motion, and shoots at whatever crosses its nose.
func (p *skipper) hold(motion game.Vec) game.Buttons {
	change := motion.Sub(p.hull().motion)
	if change.Within(game.One / 4) {
		return p.potShot()
	}
	return p.push(change.Angle(), 25) | p.potShot()
}
