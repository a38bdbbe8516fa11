package invaders

import (
	"math"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

const (
	ticksPerSlotMove = int(bombKinds) // of a bomb or the saucer, since the slots take turns (A22)
	dodgeRange       = 24             // pixels to each side in which a pilot looks for a safe place
	cautionTicks     = 12             // that it wants to spare, when it dodges a bomb not yet dropped
)

// What makes one place worse than another, in pixels that a pilot would go to avoid it.
const (
	costPerPixelHit   = 1000
	costPerPixelClose = 30 // within its clearance
	costExposed       = 20
)

// bombThreat is a bomb in column x, which is level with the cannon from one tick to another.
type bombThreat struct{ x, from, to int }

// safePlace returns where to head for: as near to the wanted place as the bombs allow.
func (p *skilledPilot) safePlace(wanted int) int {
	threats := p.mindedBombs()
	// Firing is worth the risk of standing under a low invader, but waiting to fire is not.
	wary := p.keepsClear && p.shot.state != shotIdle
	best, leastCost := p.cannon.x, math.MaxInt
	for x := max(p.cannon.x-dodgeRange, cannonMinX); x <= min(p.cannon.x+dodgeRange, cannonMaxX); x++ {
		cost := game.Abs(x - wanted)
		for _, threat := range threats {
			gap := threat.gap(p.cannon.x, x)
			cost += costPerPixelHit * max(-gap, 0)
			cost += costPerPixelClose * max(p.clearance-gap, 0)
		}
		if wary && cost < leastCost && p.exposed(x) {
			cost += costExposed
		}
		if cost < leastCost {
			best, leastCost = x, cost
		}
	}
	return best
}

// mindedBombs returns the falling bombs that the pilot fears and has attention for.
func (p *skilledPilot) mindedBombs() []bombThreat {
	threats := p.threats[:0]
	for i := range p.bombs.slots {
		if b := &p.bombs.slots[i]; b.state == bombFalling && p.fears(b.x, b.y) {
			threats = append(threats, p.threatAt(b.x, b.y))
		}
	}
	return skill.Mind(p.limits, threats, func(t bombThreat) int { return t.from })
}

// exposed reports whether a cannon at x is under an invader whose bomb it could not dodge in time.
func (p *skilledPilot) exposed(x int) bool {
	for column := p.left; column <= p.right; column++ {
		n, found := p.rack.lowest(column)
		if !found {
			continue
		}
		cellX, cellY := p.rack.cell(n)
		bombX, bombY := cellX+bombOffsetX, cellY+bombOffsetY
		threat := p.threatAt(bombX, bombY)
		escape := -threat.gap(x, x)
		if escape > 0 && threat.from < p.limits.Delay+escape+cautionTicks && p.fears(bombX, bombY) {
			return true
		}
	}
	return false
}

// fears reports whether the pilot believes that a bomb at x, y could kill.
func (p *skilledPilot) fears(x, y int) bool {
	if p.usesDeathRow && y+p.bombSpeed() > killingBottomY {
		return false
	}
	return y <= killingBottomY && (!p.readsShields || !p.shieldStops(x, y))
}

func (p *skilledPilot) threatAt(x, y int) bombThreat {
	speed := p.bombSpeed()
	return bombThreat{
		x:    x,
		from: max(ticksPerSlotMove*(killingTopY-y)/speed, 0),
		to:   ticksPerSlotMove*(killingBottomY-y)/speed + ticksPerSlotMove,
	}
}

// gap is by how many pixels the bomb misses a cannon that goes from start to end, a
// pixel a tick, and stays there. It is negative for a hit.
func (t bombThreat) gap(start, end int) int {
	first := start + game.Clamp(end-start, -t.from, t.from)
	last := start + game.Clamp(end-start, -t.to, t.to)
	onLeft := min(first, last) + cannonInkLeft - (t.x + bombCellWidth)
	onRight := t.x - (max(first, last) + cannonInkRight + 1)
	return max(onLeft, onRight)
}
