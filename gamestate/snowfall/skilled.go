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

	meant, holding game.Buttons
	slipFor        int // ticks
	looksIn        int // ticks until it sees what a slip has done; 0 for none
	stoodFor       int
}

// SkilledPilot implements skill.Piloted. Stages with no route get the stand-in.
func (w *world) SkilledPilot(s skill.Skill, seed uint64) game.Pilot {
	if w.route == nil {
		return skill.Unsteady(w.Autopilot(seed), s.Limits(), seed)
	}
	return &climber{world: w, limits: s.Limits(), rand: game.Rand(seed), next: -1, planner: planner{dwell: 12}}
}

func (c *climber) Next() game.Input {
	const patience = 6
	if c.outOfPlay() {
		c.next, c.plan, c.failures = -1, nil, 0
		c.meant, c.holding, c.slipFor, c.looksIn = 0, 0, 0, 0
		return game.Input{}
	}
	if c.failures >= patience {
		return game.Press(game.Down | game.Fire)
	}
	c.followRoute()
	c.looksIn--
	// On the ground it thinks ahead again as soon as it has only one waypoint in hand.
	if len(c.plan) == 0 || c.looksIn == 0 && !c.planHolds() || c.grounded && c.planned == c.next+1 && c.planned < len(c.route) {
		c.replan()
	}
	buttons := c.plan[0]
	c.plan = c.plan[1:]
	return game.Press(c.fumble(buttons))
}

func (c *climber) followRoute() {
	if c.next < 0 {
		c.next = c.nearestWaypoint()
	}
	for c.next < len(c.route) && (c.route[c.next].forPrize || c.takes(c.route[c.next].at)) {
		c.next++
	}
	if c.next == len(c.route) {
		c.next = 0 // a star has been missed, so it goes round again
	}
	c.stoodFor++
	if !c.grounded {
		c.stoodFor = 0
	}
}

// nearestWaypoint minds height more than distance, and takes the first of two that are as near.
func (c *climber) nearestWaypoint() (nearest int) {
	if c.clock == 0 && c.flag == 0 {
		return 0
	}
	cost := func(w waypoint) game.Fixed { return game.Abs(w.at.X-c.feet.X)/4 + game.Abs(w.at.Y-c.middle().Y) }
	for i, w := range c.route {
		if !w.forPrize && cost(w) < cost(c.route[nearest]) {
			nearest = i
		}
	}
	return nearest
}

// errandOf is the next so many waypoints, and how many of the route that makes.
func (c *climber) errandOf(count int) (e errand, through int) {
	for through = c.next; through < len(c.route) && (len(e.places) < count || c.isInUpdraft(e.places[len(e.places)-1])); through++ {
		if !c.route[through].forPrize {
			e.places = append(e.places, c.route[through].at)
		}
	}
	e.lands, e.stood = through < len(c.route), c.stoodFor
	return e, through
}

// replan settles for less and less: two waypoints, one, and then any footing.
func (c *climber) replan() {
	for _, try := range [...]struct{ waypoints, stride, limit int }{{2, 8, 12_000}, {1, 6, 6000}} {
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
		c.next = max(c.nearestWaypoint()-c.failures/2, 0)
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
	return reached && (a.grounded || c.planned == len(c.route))
}

// fumble makes some changes of the buttons late.
func (c *climber) fumble(meant game.Buttons) game.Buttons {
	const longestSlip = 4 // ticks, as skill.Unsteady has it
	if meant != c.meant && c.slipFor == 0 && c.rand.Below(100) < c.limits.SlipPercent {
		c.slipFor = c.rand.Between(1, longestSlip)
		if c.looksIn <= 0 {
			c.looksIn = c.limits.Delay
		}
	}
	c.meant = meant
	if c.slipFor > 0 {
		c.slipFor--
	} else {
		c.holding = meant
	}
	return c.holding
}
