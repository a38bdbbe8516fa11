package drift

import "upright/gamestate/game"

// workShift is what a pilot does against the clock, when nothing is about to hit it.
func (p *skipper) workShift() game.Buttons {
	target := p.targetBody()
	switch {
	case p.rules.sling != nil:
		return p.stalkWithAnchor(target)
	case p.rules.gun.recoil > 0:
		return p.work()
	case p.rules.throw != nil && p.tow.count > 0:
		return p.bowl()
	case p.plansTrain && p.tow.streakLeft > 0 && p.tow.count > 0:
		return p.work() // the rest of the train is due
	case p.isClose(target):
		return p.attack(target)
	}
	if gift := p.bodies.find(only(pickup)); gift != nil && p.tow.count == 0 {
		return p.intercept(gift)
	}
	if p.tow.count > 0 || p.nearestLoad() != nil && p.isWorthHauling() {
		return p.makeUpTrain()
	}
	return p.attack(target)
}

func (p *skipper) makeUpTrain() game.Buttons {
	if !p.plansTrain || p.rules.throw != nil || p.tow.streakLeft > 0 {
		return p.work()
	}
	if slot := p.findLoad(boat); slot >= 0 && p.tow.count == 0 {
		return p.fetch(&p.loads[slot])
	}
	if next := p.nearestLoad(); next != nil && p.tow.count < p.train {
		return p.fetch(next)
	}
	return p.work()
}

func (p *skipper) isWorthHauling() bool {
	return p.rules.throw != nil || p.rated(1) >= p.haulingRate && p.tow.streakLeft == 0
}
