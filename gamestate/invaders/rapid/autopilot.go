package rapid

import "upright/gamestate/game"

// pilot shoots at the lowest invader near it, at a person's rate of fire, and
// sidesteps the bomb when it notices it.
type pilot struct {
	*world
	rand          game.Rand
	reload        int // ticks
	overlooksBomb bool
}

// Autopilot implements game.Game.
func (w *world) Autopilot(seed uint64) game.Pilot { return &pilot{world: w, rand: game.Rand(^seed)} }

func (p *pilot) Next() game.Input {
	if p.halt != playing {
		return game.Input{}
	}
	goal := p.aim()
	buttons := p.Steer(goal, 0)
	if x, spareTicks, found := p.nextGem(); found && spareTicks < gemAlarmTicks {
		buttons = p.Steer(x, 0)
	}
	if !p.bomb.falling {
		p.overlooksBomb = p.rand.OneIn(3)
	} else if !p.overlooksBomb {
		buttons = p.dodge(buttons)
	}
	p.reload = max(p.reload-1, 0)
	if p.reload == 0 && game.Abs(goal-p.cannonX-muzzle) < 6 {
		buttons |= game.Fire
		p.reload = p.rand.Between(14, 30)
	}
	return game.Press(buttons)
}

// aim returns where the best target will be when a shot gets there.
func (p *pilot) aim() int {
	g := &p.grid
	left, right := p.gridLimits()
	best, bestCost := 0, 1<<30
	for column := range columns {
		if g.occupied()>>column&1 == 0 {
			continue
		}
		y := g.cell(g.lowest(column)).Y
		x := g.x + g.direction*p.gridSpeed()*(cannonY-y-12)/p.rules.shots.speed
		if x > right {
			x = 2*right - x
		} else if x < left {
			x = 2*left - x
		}
		x = x>>8 + pitch*column + muzzle
		if cost := game.Abs(x-p.cannonX-muzzle) - 2*y; cost < bestCost {
			best, bestCost = x, cost
		}
	}
	return best
}

func (p *pilot) dodge(wanted game.Buttons) game.Buttons {
	const clearance = 10 // between the middles of cannon and bomb
	offset := p.cannonX + muzzle - (p.bomb.x + 1)
	ticksLeft := (cannonY*unit - p.bomb.y) / p.pace.bombSpeed
	switch distance := game.Abs(offset); {
	case ticksLeft > 20 || distance > clearance+p.rules.cannon.speed:
		return wanted
	case distance > clearance:
		return wanted & game.Toward(offset)
	case p.bomb.x < p.rules.cannon.minX+muzzle+clearance:
		return game.Right
	case p.bomb.x > p.rules.cannon.maxX+muzzle-clearance || offset < 0:
		return game.Left
	default:
		return game.Right
	}
}
