package invaders

import "upright/gamestate/game"

const (
	saucerReach = 8                    // from the middle of its ink to either side (A6)
	saucerAimDX = 12                   // the middle of its cell
	saucerAimY  = saucerY + 4          // where a shot meets it (A20)
	laneMargin  = 3                    // pixels by which a shot for the saucer should miss the invaders
	urgentRackY = cannonY - 3*rackDrop // from here down, the rack leaves no time for a saucer
)

// huntSaucer goes for the first clear shot at the saucer, if one is within the pilot's walk.
func (p *skilledPilot) huntSaucer() (wish intent, ok bool) {
	if p.saucerWalk == 0 || !p.hasTimeForSaucer() {
		return intent{}, false
	}
	for wait := 0; wait < p.saucerTicksLeft(); wait += searchStep {
		standAt := p.aimAtSaucer(wait)
		handy := game.Abs(standAt-p.cannon.x) <= p.saucerWalk
		if handy && p.canReach(standAt, wait) && p.laneIsClear(standAt, wait) {
			return intent{standAt: standAt, fire: wait == 0}, true
		}
	}
	return intent{}, false
}

// hasTimeForSaucer reports whether one is flying, and the rack can be left alone meanwhile.
func (p *skilledPilot) hasTimeForSaucer() bool {
	return p.saucer.up && !p.saucer.hit && p.rack.lowestY() < urgentRackY
}

// saucerTicksLeft is for how long a shot could still be fired that gets there before it leaves.
func (p *skilledPilot) saucerTicksLeft() int {
	pixels := p.saucer.x - saucerGoneX
	if p.saucer.fromLeft {
		pixels = saucerRightX - p.saucer.x
	}
	return pixels*ticksPerSlotMove/p.rules.saucer.speed - p.flightTicks(saucerAimY)
}

// aimAtSaucer is where the pilot thinks that the cannon must be, for a shot that is fired after a wait.
func (p *skilledPilot) aimAtSaucer(wait int) int {
	lead := (wait + p.flightTicks(saucerAimY)) * p.rules.saucer.speed / ticksPerSlotMove
	if !p.saucer.fromLeft {
		lead = -lead
	}
	return p.saucer.x + saucerAimDX + lead - muzzle + p.saucerError
}

// laneIsClear reports whether a shot from a cannon at x, fired after a wait, would pass
// the shields and every invader.
func (p *skilledPilot) laneIsClear(x, wait int) bool {
	if p.nearShield(x) {
		return false
	}
	for n := range invaders {
		cellX, _ := p.rack.cell(n)
		if p.rack.lives(n) && game.Abs(cellX+p.lead(n, wait)-x) <= invaderReach+laneMargin {
			return false
		}
	}
	return true
}
