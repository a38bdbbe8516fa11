package snowfall

import (
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// climber follows a stage's route by plans of its own. Its hands are late by a few ticks, it sees
// that a slip has spoiled its plan only after the skill's delay, and it then tries to save itself.
type climber struct {
	*world
	limits  skill.Limits
	rand    game.Rand
	planner planner

	next     int // the waypoint that it is making for
	plan     []game.Buttons
	planned  int // waypoints that the plan reaches, counting from the start of the route
	failures int // to find a plan, in a row

	// furthest is the last waypoint that it has come to in this try, and furthestAt the clock then.
	furthest, furthestAt int

	meant, holding game.Buttons
	slipFor        int // ticks
	looksIn        int // ticks until it sees what a slip has done; 0 for none
	stoodFor       int
}

// SkilledPilot implements skill.Piloted. Stages with no route get the stand-in.
func (w *world) SkilledPilot(s skill.Skill, seed uint64) game.Pilot {
	if w.rules.isArena() {
		return w.skilledForager(s.Limits(), seed)
	}
	if w.route == nil {
		return skill.Unsteady(w.Autopilot(seed), s.Limits(), seed)
	}
	return &climber{world: w, limits: s.Limits(), rand: game.Rand(seed), next: -1, planner: planner{dwell: 12, brinkDread: 20, grazeDread: 38, jitter: game.Rand(seed | 1)}}
}

func (c *climber) Next() game.Input {
	const patience, lostTicks = 6, 15 * second
	if c.outOfPlay() {
		c.next, c.plan, c.failures = -1, nil, 0
		c.furthest, c.furthestAt = 0, 0
		c.meant, c.holding, c.slipFor, c.looksIn = 0, 0, 0, 0
		return game.Input{}
	}
	if c.failures >= patience || c.clock > c.furthestAt+lostTicks {
		return game.Press(game.Down | game.Fire)
	}
	c.followRoute()
	c.looksIn--
	// On a footing it thinks ahead again as soon as it has only one waypoint in hand.
	if len(c.plan) == 0 || c.looksIn == 0 && !c.planHolds() || (c.grounded || c.soaring) && c.planned == c.next+1 && c.planned < len(c.route) {
		c.replan()
	}
	buttons := c.plan[0]
	c.plan = c.plan[1:]
	return game.Press(c.fumble(buttons))
}

func (c *climber) followRoute() {
	if c.next < 0 && c.clock == 0 && c.flag == 0 {
		c.next = 0
	} else if c.next < 0 {
		c.next = c.nearestWaypoint(c.middle())
	}
	for c.next < len(c.route) && (c.route[c.next].forPrize || c.takes(c.route[c.next].at)) {
		c.next++
	}
	if c.next > c.furthest {
		c.furthest, c.furthestAt = c.next, c.clock
	}
	if c.next == len(c.route) {
		c.next = 0 // a star has been missed, so it goes round again
	}
	c.stoodFor++
	if !c.grounded {
		c.stoodFor = 0
	}
}

// errandOf is the next so many waypoints, and how many of the route that makes.
func (c *climber) errandOf(count int) (e errand, through int) {
	for through = c.next; through < len(c.route) && len(e.places) < count; through++ {
		if !c.route[through].forPrize {
			e.places = append(e.places, c.route[through].at)
		}
	}
	e.lands = through < len(c.route) && !c.isInUpdraft(e.places[len(e.places)-1])
	e.stood = c.stoodFor
	return e, through
}

// replan settles for less and less: two waypoints, one, and then any footing.
func (c *climber) replan() {
	for _, try := range [...]struct{ waypoints, stride, limit int }{{2, c.rand.Between(6, 9), 30_000}, {1, c.rand.Between(4, 6), 15_000}} {
		e, through := c.errandOf(try.waypoints)
		c.planner.stride, c.planner.limit = try.stride, try.limit
		if plan, found := c.planner.plan(&c.attempt, &e); found && len(plan) > 0 {
			c.plan, c.planned, c.failures = plan, through, 0
			if try.waypoints == 1 {
				c.planned = 0 // it keeps to this one
			}
			return
		}
	}
	c.plan, _ = c.planner.plan(&c.attempt, &errand{lands: true})
	c.planned = 0
	if len(c.plan) == 0 {
		c.plan = make([]game.Buttons, c.limits.Delay)
		c.next = max(c.nearestWaypoint(c.middle())-c.failures/2, 0)
		c.failures++
	}
}

// planHolds reports whether the rest of the plan still reaches the next waypoint, and ends on a footing.
func (c *climber) planHolds() bool {
	a, reached := c.attempt, false
	for _, buttons := range c.plan {
		if a.step(buttons).hurtBy != "" {
			return false
		}
		reached = reached || a.takes(c.route[c.next].at)
	}
	return reached && (a.grounded || a.soaring || c.planned == len(c.route))
}

// fumble makes each change of the buttons late by its error of aim, and now and then by a lapse of attention.
func (c *climber) fumble(meant game.Buttons) game.Buttons {
	const aimTicks, lapseTicks = 3, second / 3
	switch {
	case c.slipFor > 0:
	case c.rand.Below(60*second) < c.limits.LapsesAMinute:
		c.slipFor = lapseTicks
	case meant != c.meant:
		c.slipFor = game.Abs(c.limits.AimError(&c.rand, aimTicks))
	}
	c.meant = meant
	if c.slipFor == 0 {
		c.holding = meant
		return meant
	}
	c.slipFor--
	if c.looksIn <= 0 {
		c.looksIn = c.limits.Delay
	}
	return c.holding
}
