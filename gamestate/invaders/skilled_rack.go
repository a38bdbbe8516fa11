package invaders

import (
	"math"

	"upright/gamestate/game"
)

const (
	invaderReach = 6   // from the middle of its ink to either side (A6)
	fastInvaders = 3   // so few are too fast to be worth digging through a shield for
	ambushTicks  = 240 // the longest that a pilot plans to wait for a target
	lowRackY     = 144 // below this, the lowest row starts to matter more than the rack's width

	asideDistance = 24 // pixels from the rack's side at which a pilot waits
)

// What makes one target worse than another, in ticks that a pilot would spend to avoid it.
const (
	costBehindShield = 30
	costPerColumnIn  = 16  // from the nearer edge; a narrow rack drops less often
	costPerPixelUp   = 4   // while the rack is low
	costUnwanted     = 300 // in a column without the mark, while there is one
)

// attackRack goes for the best target, and fires when the aim is on it.
func (p *skilledPilot) attackRack() (wish intent) {
	leastCost := math.MaxInt
	for column := p.left; column <= p.right; column++ {
		n, found := p.rack.lowest(column)
		if !found {
			continue
		}
		standAt, ticks := p.intercept(n)
		if cost := ticks + p.targetCost(n, standAt); cost < leastCost {
			leastCost = cost
			wish.standAt = standAt
			wish.fire = game.Abs(p.aimAtInvader(n, 0)-p.cannon.x) <= fireWithin
		}
	}
	return wish
}

// awaitDeathRow follows a rack that is one drop above death row, where its bombs cannot
// be dodged, to meet it when it comes back harmless (A44). Ahead of it there is no such choice.
func (p *skilledPilot) awaitDeathRow() (wish intent, ok bool) {
	if !p.usesDeathRow || p.rack.lowestY()+rackDrop != deathRowY {
		return intent{}, false
	}
	leftX, rightX := p.rackSides()
	x := p.cannon.x + muzzle
	// Between its turn and its drop, go by the way that it came.
	leavesLeft := p.rack.headingLeft != p.rack.dropping
	if leavesLeft {
		return intent{standAt: rightX + asideDistance - muzzle}, x > rightX
	}
	return intent{standAt: leftX - asideDistance - muzzle}, x < leftX
}

// intercept returns where to fire at an invader from, and in how many ticks.
func (p *skilledPilot) intercept(n int) (standAt, ticks int) {
	if !p.ambushes {
		standAt = p.aimAtInvader(n, 0)
		return standAt, game.Abs(standAt - p.cannon.x)
	}
	for ticks = 0; ticks < ambushTicks; ticks += searchStep {
		standAt = p.aimAtInvader(n, ticks)
		blocked := p.rack.count() <= fastInvaders && p.underShield(standAt)
		if p.canReach(standAt, ticks) && !blocked {
			break
		}
	}
	return standAt, ticks
}

// canReach reports whether the cannon can be near enough to x to fire, after so many ticks.
func (p *skilledPilot) canReach(x, ticks int) bool {
	return p.inRange(x) && game.Abs(x-p.cannon.x) <= ticks*p.rules.cannon.speed+fireWithin
}

// aimAtInvader is where the pilot thinks that the cannon must be, for a shot that is
// fired after a wait. The muzzle is in the middle of its cell, as an invader is.
func (p *skilledPilot) aimAtInvader(n, wait int) int {
	x, _ := p.rack.cell(n)
	return x + p.lead(n, wait)*p.leadPercent/100 + p.invaderError
}

// lead is how far an invader will be from its cell when a shot gets there, if the shot
// is fired after a wait.
func (p *skilledPilot) lead(n, wait int) int {
	_, y := p.rack.cell(n)
	return p.driftAfter(wait+p.flightTicks(y), n, p.left, p.right)
}

func (p *skilledPilot) targetCost(n, standAt int) (cost int) {
	if p.isOffTheMark(n) {
		cost += costUnwanted
	}
	if p.readsShields && p.underShield(standAt) {
		cost += costBehindShield
	}
	if p.shapesRack {
		_, y := p.rack.cell(n)
		column := n%columns + 1
		cost += costPerColumnIn * min(column-p.left, p.right-column)
		cost += costPerPixelUp * (p.rack.lowestY() - max(y, lowRackY))
	}
	return cost
}

// isOffTheMark reports whether a bounty is on another column than an invader's.
func (m *machine) isOffTheMark(n int) bool {
	return m.stakes.bounty.isSet && m.stakes.bounty.invader%columns != n%columns
}

// lowestYAfter estimates the lowest invader's height after so many ticks in which none is killed.
func (p *skilledPilot) lowestYAfter(ticks int) int {
	r := &p.rack
	leftX, rightX := p.rackSides()
	roomLeft := leftX - leftEdge
	roomRight := rightEdge - rightX
	marched := roomLeft // since it last turned
	if r.headingLeft {
		marched = roomRight
	}
	marched += ticks * p.rules.rack.stride / r.count()
	drops := marched / (roomLeft + roomRight)
	if r.dropping {
		drops++
	}
	return p.rack.lowestY() + rackDrop*drops
}

// rackSides returns where the rack's ink begins and ends.
func (p *skilledPilot) rackSides() (leftX, rightX int) {
	firstMiddle := p.rack.x + pitch/2
	return firstMiddle + pitch*(p.left-1) - invaderReach, firstMiddle + pitch*(p.right-1) + invaderReach
}
