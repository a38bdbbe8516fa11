package rapid

import (
	"image"
	"math"
	"math/bits"

	"upright/gamestate/game"
)

const (
	lateCatchTicks = 8 // by which a cannon may be late for a gem, and still touch it
	gemAlarmTicks  = 6 // to spare, at which a pilot sets off for one
)

// isPressed reports whether the grid is too low for anything but plain shooting.
func (p *skilledPilot) isPressed() bool { return p.grid.lowestEdge() >= cannonY-2*pitch }

// chooseByPaint grows the largest group of the cannon's colour, and bursts it when it is
// big enough or can grow no more. It takes those that a shot is on its way to for painted.
func (p *skilledPilot) chooseByPaint() {
	g := &p.grid
	claimed := g.alive &^ p.standing().alive
	own := g.inColor(p.color) | claimed
	group := g.largestGroup(own)
	choices := g.exposed() & beside(group) &^ own
	switch {
	case group == 0:
		choices = g.exposed()
	case choices == 0 || bits.OnesCount64(group) >= p.groupGoal:
		choices = g.exposed() & group
	}
	p.chooseNearest(choices)
}

// chooseNearest takes a bit for each invader that would do as the target.
func (p *skilledPilot) chooseNearest(choices uint64) {
	shortest := math.MaxInt
	for ; choices != 0; choices &= choices - 1 {
		n := bits.TrailingZeros64(choices)
		if walk := game.Abs(p.aimAt(n) - p.cannonX - muzzle); walk < shortest {
			p.target = n
			shortest = walk
		}
	}
}

// nextGem returns where the first gem that the cannon can still reach comes down, and
// how many ticks it has to spare for getting there.
func (w *world) nextGem() (x, spareTicks int, found bool) {
	soonest := math.MaxInt
	for i := range w.gems {
		g := &w.gems[i]
		if !g.falling {
			continue
		}
		landingX, age := w.gemLanding(g.from)
		ticks := age - g.age
		spare := ticks - game.Abs(landingX-w.cannonX-muzzle)/w.rules.cannon.speed
		if spare > -lateCatchTicks && ticks < soonest {
			x, spareTicks, found = landingX, spare, true
			soonest = ticks
		}
	}
	return x, spareTicks, found
}

// chooseByGem takes the nearest invader whose gem could be caught. It reports false if there is none.
func (p *skilledPilot) chooseByGem() (found bool) {
	standing := p.standing()
	var choices uint64
	for exposed := standing.exposed(); exposed != 0; exposed &= exposed - 1 {
		if n := bits.TrailingZeros64(exposed); p.couldCatch(n) {
			choices |= 1 << n
		}
	}
	if choices>>p.target&1 == 0 {
		p.chooseNearest(choices)
	}
	return choices != 0
}

// couldCatch reports whether the gem of a kill made now could be caught, as well as each
// that is falling or that a shot is on its way to.
func (p *skilledPilot) couldCatch(n int) bool {
	x, age := p.gemLanding(image.Pt(p.aimAt(n), middle(p.grid.cell(n)).Y))
	ticks := p.flightTicks(n) + age
	for other, g := range &p.gems {
		if !g.falling && p.now < p.claimed[other] {
			ticksToHit := p.claimed[other] - p.now - p.limits.Delay
			g = gem{falling: true, from: middle(p.grid.cell(other)), age: -ticksToHit}
		}
		if !g.falling {
			continue
		}
		otherX, otherAge := p.gemLanding(g.from)
		walk := game.Abs(x-otherX) / p.rules.cannon.speed
		if walk > game.Abs(ticks-(otherAge-g.age)) {
			return false
		}
	}
	return true
}
