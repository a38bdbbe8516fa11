package snowfall

import (
	"image"

	"upright/gamestate/game"
)

// The most that a stage can have.
const maxSails, maxBurrs = 8, 12

// works is the state of all that answers to the wind. Every gate of one way opens together, and every drift builds together.
type works struct {
	flapsHold [2]int // by side: ticks for which its flaps still hold
	airRises  [2]int // and its updrafts still lift
	sailsAt   [maxSails]game.Fixed
	sailsFree [maxSails]bool // not moored
	burrsAt   [maxBurrs]game.Fixed
	raised    [2]game.Fixed // by side: how far its gates are
	built     [2]int        // by side: its drifts, up to driftTicks times meltFactor
	balloon   balloon
	pursuer   game.Fixed // the avalanche's front, or the whiteout's top
	stirred   bool       // a button has been pressed, until which the pursuer waits
}

// setWorks puts everything as it would be if the wind had long been blowing, but what runs stays where it is drawn.
func (a *attempt) setWorks() {
	rules, blowing := &a.rules.works, side(a.windDirection)
	a.flapsHold[blowing] = rules.flapTicks
	a.airRises[blowing] = rules.updraftTicks
	a.raised[blowing] = game.Px(rules.gateLift)
	a.built[blowing] = rules.driftTicks * rules.meltFactor
	for i, s := range a.sails {
		a.sailsAt[i], a.sailsFree[i] = s.start, !s.moored
	}
	for i, b := range a.burrs {
		a.burrsAt[i] = b.start
	}
	a.pursuer = a.furthestPursuer()
}

func (a *attempt) turnWind() { a.windDirection = -a.windDirection }

// stepWorks lets the wind blow for a tick, and returns how far that carries the hero across.
func (a *attempt) stepWorks(result *stepResult) (carried game.Fixed) {
	rules := &a.rules.works
	if a.rivalTicks > 0 && a.clock%a.rivalTicks == 0 {
		a.turnWind()
		result.rivalTurned = true
	}
	blowing, calm := side(a.windDirection), side(-a.windDirection)
	a.flapsHold[blowing] = rules.flapTicks
	a.flapsHold[calm] = max(a.flapsHold[calm]-1, 0)
	a.airRises[blowing] = rules.updraftTicks
	a.airRises[calm] = max(a.airRises[calm]-1, 0)
	a.built[blowing] = min(a.built[blowing]+rules.meltFactor, rules.driftTicks*rules.meltFactor)
	a.built[calm] = max(a.built[calm]-1, 0)
	a.stepGates(blowing, calm)
	a.stepBurrs()
	a.stepPursuer()
	return a.stepSails(result) + a.stepBalloon(result)
}

func (a *attempt) flapHolds(letter byte) bool {
	return letter == '>' && a.flapsHold[side(1)] > 0 || letter == '<' && a.flapsHold[side(-1)] > 0
}

// stepGates never lowers one onto the hero.
func (a *attempt) stepGates(blowing, calm int) {
	rules := &a.rules.works
	a.raised[blowing] = min(a.raised[blowing]+rules.gateRise, game.Px(rules.gateLift))
	before := a.raised[calm]
	a.raised[calm] = max(before-rules.gateFall, 0)
	if a.raised[calm] != before && a.inGate() {
		a.raised[calm] = before
	}
}

// overlaps reports whether the hero is partly in an area, of which so much is missing at the bottom.
func (a *attempt) overlaps(area image.Rectangle, missing game.Fixed) bool {
	hero := &a.rules.hero
	return a.feet.X+hero.halfWidth > game.Px(area.Min.X) && a.feet.X-hero.halfWidth < game.Px(area.Max.X) &&
		a.feet.Y > game.Px(area.Min.Y) && a.feet.Y-hero.height < game.Px(area.Max.Y)-missing
}

func (a *attempt) inGate() bool {
	for i := range a.gates {
		if g := &a.gates[i]; a.overlaps(g.area, a.raised[side(g.way)]) {
			return true
		}
	}
	return false
}

func (a *attempt) inUpdraft() bool {
	for i := range a.updrafts {
		if u := &a.updrafts[i]; a.airRises[side(u.way)] > 0 && a.overlaps(u.area, 0) {
			return true
		}
	}
	return false
}

func (a *attempt) burrAt(i int) game.Vec { return game.Vec{X: a.burrsAt[i], Y: a.burrs[i].y} }

func (a *attempt) stepBurrs() {
	move := a.rules.works.burrSpeed * game.Fixed(a.windDirection)
	for i := range a.burrs {
		if !a.sheltered(a.burrAt(i), a.windDirection) {
			a.burrsAt[i] = game.Clamp(a.burrsAt[i]+move, a.burrs[i].left, a.burrs[i].right)
		}
	}
}

func (a *attempt) stepSails(result *stepResult) (carried game.Fixed) {
	move := a.rules.works.sailSpeed * game.Fixed(a.windDirection)
	for i := range a.sails {
		ridden, before := a.aboard == deck{onSail, i}, a.sailsAt[i]
		a.sailsFree[i] = a.sailsFree[i] || ridden
		if a.sailsFree[i] {
			a.sailsAt[i] = game.Clamp(before+move, a.sails[i].left, a.sails[i].right)
		}
		if ridden {
			carried = a.sailsAt[i] - before
			result.stopped = carried != 0 && !a.sailIsMoving(i)
		}
	}
	return carried
}

func (a *attempt) sailIsMoving(i int) bool {
	end := a.sails[i].right
	if a.windDirection < 0 {
		end = a.sails[i].left
	}
	return a.sailsFree[i] && a.sailsAt[i] != end
}

// driftHeight is how high one stands now.
func (a *attempt) driftHeight(d *fixture) game.Fixed {
	rules := &a.rules.works
	return game.Px(d.area.Dy()).Part(a.built[side(d.way)], rules.driftTicks*rules.meltFactor)
}

// furthestPursuer is as far behind as a pursuer may fall, so that it is always felt.
func (a *attempt) furthestPursuer() game.Fixed {
	lead := game.Px(a.rules.works.pursuitLead)
	if a.whiteout > 0 {
		return a.feet.Y + lead
	}
	return a.feet.X - lead
}

func (a *attempt) stepPursuer() {
	a.stirred = a.stirred || a.held != 0
	switch {
	case !a.stirred:
	case a.avalanche > 0:
		a.pursuer = max(a.pursuer+a.avalanche, a.furthestPursuer())
	case a.whiteout > 0:
		a.pursuer = min(a.pursuer-a.whiteout, a.furthestPursuer())
	}
}
