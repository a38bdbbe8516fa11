package snowfall

import (
	"fmt"
	"slices"

	"upright/gamestate/game"
)

// How fair a stage is to hands is measured on its solution. Each input in turn is made some ticks early or
// late. The other inputs stay as they were until reactionTicks later, and then a search may do what it likes.
// The slip is harmless if the hero can still get to where the solution next stands or soars, nearly as soon.
const (
	mostSlack     = 12 // ticks; more is not measured
	reactionTicks = 15
	onwardTicks   = 50 // that the place to get to is after the input, at the least
	lostTicks     = 60 // that getting there may take more
)

type tape = []game.Buttons

// input is one thing that a hand does.
type input struct {
	tick    int
	buttons game.Buttons // that it works
	release bool
}

func (in input) String() string {
	switch {
	case in.release:
		return "letting go of jump"
	case in.buttons == game.Fire:
		return "a jump"
	case in.buttons == game.Alt:
		return "turning the wind"
	default:
		return "the stick"
	}
}

const stick = game.Left | game.Right

// inputsAt lists what changes on a tick.
func inputsAt(t tape, tick int) (inputs []input) {
	var before game.Buttons
	if tick > 0 {
		before = t[tick-1]
	}
	for _, buttons := range [...]game.Buttons{game.Fire, game.Alt, stick} {
		released := buttons != stick && !t[tick].Has(buttons)
		if (t[tick] ^ before).Has(buttons) && (!released || buttons == game.Fire) {
			inputs = append(inputs, input{tick, buttons, released})
		}
	}
	return inputs
}

// shifted returns a copy of a tape with one input moved. A press takes its release with it.
func shifted(t tape, in input, by int) tape {
	moved := slices.Clone(t)
	set := func(from, to int, held game.Buttons) {
		for tick := max(from, 0); tick < min(to, len(t)); tick++ {
			moved[tick] = moved[tick]&^in.buttons | held&in.buttons
		}
	}
	switch {
	case in.buttons != stick && !in.release:
		end := in.tick
		for end < len(t) && t[end].Has(in.buttons) {
			end++
		}
		set(in.tick, end, 0)
		set(in.tick+by, end+by, in.buttons)
	case by < 0:
		set(in.tick+by, in.tick, t[in.tick])
	case in.tick > 0:
		set(in.tick, in.tick+by, t[in.tick-1])
	default:
		set(0, by, 0)
	}
	return moved
}

// run is a tape, and the state before each of its ticks and after the last.
type run struct {
	tape   tape
	states []attempt
}

func newRun(start attempt) *run { return &run{states: []attempt{start}} }

// from returns the run up to a tick, and then some more.
func (r *run) from(tick int, more tape) (longer *run, alive bool) {
	longer = &run{slices.Concat(r.tape[:tick], more), slices.Grow(slices.Clone(r.states[:tick+1]), len(more))}
	a := r.states[tick]
	for _, buttons := range more {
		if a.step(buttons).hurtBy != "" {
			return nil, false
		}
		longer.states = append(longer.states, a)
	}
	return longer, true
}

// judge measures slack.
type judge struct{ rescuer planner }

func newJudge() *judge { return &judge{planner{limit: 4000}} }

func (j *judge) isHarmless(r *run, in input, by int) bool {
	if in.tick+by < 0 {
		return true // nobody can be earlier than the start
	}
	goal := min(in.tick+onwardTicks, len(r.tape))
	for goal < len(r.tape) && !r.states[goal].grounded && !r.states[goal].inUpdraft() {
		goal++
	}
	target := &r.states[goal]
	e := errand{places: []game.Vec{target.middle()}, stands: target.grounded, deadline: target.clock + lostTicks}

	first := min(in.tick, in.tick+by)
	window := r.tape[max(first-1, 0):min(goal+mostSlack, len(r.tape))]
	offset := max(first-1, 0)
	moved := shifted(window, input{in.tick - offset, in.buttons, in.release}, by)
	reacts := min(max(in.tick, in.tick+by)+reactionTicks, len(r.tape))
	a := r.states[first]
	var reacting attempt
	for tick := first; tick-offset < len(moved); tick++ {
		if a.step(moved[tick-offset]).hurtBy != "" {
			if tick < reacts {
				return false
			}
			break
		}
		if tick+1 == reacts {
			reacting = a
		}
		if tick+1 >= goal && a.takes(e.places[0]) && a.grounded == target.grounded || a.atHut() {
			return true
		}
	}
	if reacting.stage == nil {
		reacting = a
	}
	for _, j.rescuer.stride = range [...]int{6, 5} {
		if _, found := j.rescuer.plan(&reacting, &e); found {
			return true
		}
	}
	return false
}

// slack is how far an input may be moved one way, up to a limit. A thorough count tries every
// shift. Otherwise it supposes that a slip is harmless if a larger one is.
func (j *judge) slack(r *run, in input, way, limit int, thorough bool) int {
	if thorough {
		ticks := 0
		for ticks < limit && j.isHarmless(r, in, way*(ticks+1)) {
			ticks++
		}
		return ticks
	}
	if j.isHarmless(r, in, way*limit) {
		return limit
	}
	good, bad := 0, limit
	for bad-good > 1 {
		if middle := (good + bad) / 2; j.isHarmless(r, in, way*middle) {
			good = middle
		} else {
			bad = middle
		}
	}
	return good
}

// tightSpot is an input, and how many ticks early or late it may be, whichever is less.
type tightSpot struct {
	input
	slack int
	at    game.Point // in tiles
}

func (s tightSpot) String() string {
	return fmt.Sprintf("%d for %v at %d,%d (tick %d)", s.slack, s.input, s.at.X, s.at.Y, s.tick)
}

// tightSpots lists the inputs of some ticks that have less slack than a limit, the tightest first.
func (j *judge) tightSpots(r *run, from, to, limit int, thorough bool) (spots []tightSpot) {
	for tick := max(from, 0); tick < min(to, len(r.tape)); tick++ {
		for _, in := range inputsAt(r.tape, tick) {
			slack := j.slack(r, in, 1, limit, thorough)
			slack = min(slack, j.slack(r, in, -1, limit, thorough))
			at := r.states[tick].middle()
			if slack < limit {
				spots = append(spots, tightSpot{in, slack, game.Point{X: tileOf(at.X), Y: tileOf(at.Y)}})
			}
		}
	}
	slices.SortStableFunc(spots, func(a, b tightSpot) int { return a.slack - b.slack })
	return spots
}

func leastSlack(spots []tightSpot, limit int) int {
	if len(spots) == 0 {
		return limit
	}
	return spots[0].slack
}
