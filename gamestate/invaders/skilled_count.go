package invaders

import (
	"upright/gamestate/game"
)

const (
	ticksPerShot    = 60  // about, from one to the next
	saucerHuntTicks = 120 // about, from its coming to the shot that hits it
	patienceTicks   = 240 // that a pilot in a hurry will wait for one
	idleRackY       = 176 // the lowest that a pilot lets the rack come while it waits
	spareInvaders   = 1   // kept besides those that the saucer needs, in case of a stray shot
)

// keepCount plays so that the saucer is hit by the shot that pays most (A34). It
// declines when the count calls for nothing but plain play.
func (p *skilledPilot) keepCount() (wish intent, ok bool) {
	toSpend := p.shotsToSpend()
	switch {
	case p.saucer.hit && p.saucer.sinceHit < p.rules.saucer.payMove:
		// A shot that ended before the saucer pays would change its value.
		return intent{standAt: p.attackRack().standAt}, true
	case p.hasTimeForSaucer():
		if toSpend == 0 || (toSpend+1)*ticksPerShot > p.saucerTicksLeft() {
			return intent{}, false
		}
		return p.spendShot(), true
	case !p.canWaitForSaucer():
		return intent{}, false
	case toSpend > 0:
		return p.spendShot(), true
	case p.hasInvadersToSpare() && p.ticksToSaucer() > len(p.rules.saucer.values)*ticksPerShot:
		return intent{}, false // there is time to go round the count again
	default:
		return p.standAside(), true
	}
}

// countInPassing never leaves the rack but for a saucer that pays most, or to wait a moment for one.
func (p *skilledPilot) countInPassing() intent {
	wish := p.attackRack()
	if p.shotsToSpend() > 0 {
		return wish
	}
	if hunt, ok := p.huntSaucer(); ok {
		return hunt
	}
	if !p.saucer.up && p.ticksToSaucer() <= patienceTicks && p.canWaitForSaucer() {
		return p.standAside()
	}
	return wish
}

// shotsToSpend is how many more shots must be fired before the one that pays most.
func (p *skilledPilot) shotsToSpend() int { return p.rules.saucer.shotsToBest(p.shotsFired()) - 1 }

// ticksToSaucer is as a person would count it, in whole seconds.
func (p *skilledPilot) ticksToSaucer() int {
	if p.saucer.due && !p.saucer.up {
		return 0
	}
	return p.saucer.timer / game.TicksPerSecond * game.TicksPerSecond
}

// canWaitForSaucer reports whether another will come (A32), before the rack is too low.
func (p *skilledPilot) canWaitForSaucer() bool {
	return p.rack.count() >= p.rules.saucer.minInvaders &&
		p.lowestYAfter(p.ticksToSaucer()+saucerHuntTicks) <= idleRackY
}

func (p *skilledPilot) hasInvadersToSpare() bool {
	return p.rack.count() > p.rules.saucer.minInvaders+spareInvaders
}

// spendShot fires at the rack while it can spare invaders, and then at the sky.
func (p *skilledPilot) spendShot() intent {
	if p.hasInvadersToSpare() {
		return p.attackRack()
	}
	wish := p.standAside()
	wish.fire = p.laneIsClear(p.cannon.x, 0)
	return wish
}

// standAside makes for the nearest place with neither rack nor shield above it.
func (p *skilledPilot) standAside() intent {
	leftX, rightX := p.rackSides()
	for walk := 0; walk < cannonMaxX-cannonMinX; walk += searchStep {
		for _, x := range [...]int{p.cannon.x - walk, p.cannon.x + walk} {
			aside := x+muzzle < leftX-asideDistance || x+muzzle > rightX+asideDistance
			if aside && p.inRange(x) && !p.nearShield(x) {
				return intent{standAt: x}
			}
		}
	}
	return intent{standAt: p.cannon.x}
}
