package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// tactics is what a player of some skill knows, as against skill.Limits, which is what they cannot do.
type tactics struct {
	tapTicks    int  // the least from one shot to the next
	leadPercent int  // of the distance that a target moves while a shot flies
	seesBounce  bool // allows for the grid turning while a shot flies
	countsShots bool // moves on from a target that a shot is already on its way to
	trimsEdges  bool // takes the outer columns first, so that the grid turns and drops less often
	mindsWalls  bool // does not dodge into a corner

	// These are for the twists. Without them it shoots as in the plain game.
	plansCatches bool // shoots only those whose gems will come down within reach
	groupGoal    int  // the size to which it paints a group before it bursts it
}

var tacticsBySkill = map[skill.Skill]tactics{
	skill.Novice:  {tapTicks: 20, leadPercent: 30},
	skill.Regular: {tapTicks: 14, leadPercent: 80, mindsWalls: true, groupGoal: 6},
	skill.Expert: {
		tapTicks: 10, leadPercent: 100, seesBounce: true, countsShots: true, trimsEdges: true, mindsWalls: true,
		plansCatches: true, groupGoal: 20,
	},
}

// theBomb stands in a threat for an invader's number.
const theBomb = -1

// threat is the bomb, or the lowest invader of a column.
type threat struct {
	invader   int
	ticksAway int
}

type skilledPilot struct {
	*world
	tactics
	limits skill.Limits
	rand   game.Rand

	now      int // ticks
	reloaded int // the tick from which it can fire
	aimError int
	target   int
	claimed  [invaders]int // the tick until which it takes each invader for dead
	threats  [columns + 1]threat
}

// SkilledPilot implements skill.Piloted.
func (w *world) SkilledPilot(s skill.Skill, seed uint64) game.Pilot {
	p := &skilledPilot{world: w, tactics: tacticsBySkill[s], limits: s.Limits(), rand: game.Rand(seed)}
	return skill.Unsteady(p, p.limits, seed)
}

func (p *skilledPilot) Next() game.Input {
	p.now++
	if p.halt != playing {
		return game.Input{}
	}
	minded := skill.Mind(p.limits, p.listThreats(), func(t threat) int { return t.ticksAway })
	buttons := p.offence(minded)
	for _, t := range minded {
		if t.invader == theBomb {
			buttons = buttons&game.Fire | p.dodge(buttons&^game.Fire)
		}
	}
	return game.Press(buttons)
}

// offence is what it would press if there were no bomb.
func (p *skilledPilot) offence(minded []threat) game.Buttons {
	if x, spareTicks, found := p.nextGem(); found && spareTicks < gemAlarmTicks {
		return p.Steer(x+p.aimError/2, 0)
	}
	if !p.chooseTarget(minded) {
		return 0
	}
	if p.rules.grid.painted && p.groupGoal > 0 && !p.isPressed() {
		p.chooseByPaint()
	}
	if p.rules.gems.isOn() && p.plansCatches && !p.isPressed() && !p.chooseByGem() {
		return 0
	}
	return p.attack()
}

// listThreats puts a near bomb first. An invader is the more pressing the lower it
// is, and the shorter the walk to it.
func (p *skilledPilot) listThreats() []threat {
	const (
		rowTicks  = 12 // of walking that it would spend to reach one a row lower
		edgeTicks = 90 // and to reach an outer column
	)
	threats := p.threats[:0]
	if p.bombIsNear() {
		threats = append(threats, threat{invader: theBomb})
	}
	standing := p.standing()
	occupied := standing.occupied()
	for column := range columns {
		if occupied>>column&1 == 0 {
			continue
		}
		n := standing.lowest(column)
		walk := game.Abs(p.aimAt(n)-p.cannonX-muzzle) / p.rules.cannon.speed
		ticks := edgeTicks + rowTicks*(p.rules.grid.landingY-standing.cell(n).Y)/pitch + walk
		outermost := occupied>>column == 1 || occupied&(1<<column-1) == 0
		if p.trimsEdges && outermost && standing.lowestEdge() < cannonY-3*pitch {
			ticks -= edgeTicks
		}
		threats = append(threats, threat{invader: n, ticksAway: ticks})
	}
	return threats
}

// standing is the grid without those that it takes for dead.
func (p *skilledPilot) standing() grid {
	g := p.grid
	for n, until := range p.claimed {
		if p.now < until {
			g.alive &^= 1 << n
		}
	}
	if g.alive == 0 {
		return p.grid // with nothing else to shoot, it makes sure
	}
	return g
}

// chooseTarget keeps its target while it minds it, or else takes the most pressing.
// It reports false if it minds no invader.
func (p *skilledPilot) chooseTarget(minded []threat) (found bool) {
	first := 0
	for _, t := range minded {
		switch {
		case t.invader == p.target:
			return true
		case t.invader != theBomb && !found:
			first = t.invader
			found = true
		}
	}
	if found {
		p.target = first
	}
	return found
}

// flightTicks is how long a shot takes to reach an invader.
func (p *skilledPilot) flightTicks(n int) int {
	return max(cannonY-p.grid.cell(n).Y-invaderHeight, 0) / p.rules.shots.speed
}

// aimAt returns the x at which it expects a shot to meet an invader.
func (p *skilledPilot) aimAt(n int) int {
	g := &p.grid
	x := g.x + g.direction*p.gridSpeed()*p.flightTicks(n)*p.leadPercent/100
	left, right := p.gridLimits()
	edge := game.Clamp(x, left, right)
	if p.seesBounce {
		x = 2*edge - x
	} else {
		x = edge
	}
	return x>>8 + pitch*(n%columns) + pitch/2
}

func (p *skilledPilot) attack() game.Buttons {
	reach := p.rules.grid.box.Dx() / 2
	cannon := &p.rules.cannon
	goal := game.Clamp(p.aimAt(p.target)+p.aimError, cannon.minX+muzzle, cannon.maxX+muzzle)
	buttons := p.Steer(goal, 0)
	if p.now < p.reloaded || game.Abs(goal-p.cannonX-muzzle) > reach/2 {
		return buttons
	}
	p.reloaded = p.now + p.rand.Between(p.tapTicks, 3*p.tapTicks/2)
	p.aimError = p.limits.AimError(&p.rand, reach)
	if p.countsShots || p.rules.grid.painted {
		p.claimed[p.target] = p.now + p.flightTicks(p.target) + p.limits.Delay + 2
	}
	return buttons | game.Fire
}
