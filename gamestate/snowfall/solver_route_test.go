package snowfall

import (
	"fmt"
	"slices"

	"upright/gamestate/game"
)

// solver follows a stage's route a leg at a time. It plans two waypoints further than it goes, and
// moves each input towards the middle of the ticks on which it would work.
type solver struct {
	*judge
	planner planner
	places  []game.Vec
	seed    int
	want    int // slack, at which it looks no further
}

// leg is a run that has reached one more waypoint, and stands somewhere.
type leg struct {
	*run
	reached int // waypoints
	slack   int
	worst   int // of this leg and those before
}

func newSolver(s *stage, withPrize bool, want int) *solver {
	v := &solver{judge: newJudge(), want: want, planner: planner{limit: 120_000}}
	v.planner.calm = s.wind <= game.One/2 && !withPrize // so light a wind is not the point of a stage
	for _, w := range s.route {
		if withPrize || !w.forPrize {
			v.places = append(v.places, w.at)
		}
	}
	return v
}

// reachedBy counts the waypoints that have been touched, as a run goes from one tick to another.
func (v *solver) reachedBy(r *run, reached, from, to int) int {
	for tick := from + 1; tick <= to; tick++ {
		if reached < len(v.places) && r.states[tick].takes(v.places[reached]) {
			reached++
		}
	}
	return reached
}

// planFrom replaces all of a run from a tick on.
func (v *solver) planFrom(r *run, start leg, tick int) (*run, bool) {
	reached := v.reachedBy(r, start.reached, len(start.tape), tick)
	last := min(max(start.reached+2, reached+1), len(v.places))
	for last < len(v.places) && r.states[0].isInUpdraft(v.places[last-1]) {
		last++
	}
	e := errand{places: v.places[reached:last], lands: last < len(v.places)}
	for e.stood < tick && r.states[tick-1-e.stood].grounded {
		e.stood++
	}
	more, found := v.planner.plan(&r.states[tick], &e)
	if !found {
		return nil, false
	}
	return r.from(tick, more)
}

// endOfLeg is the first tick on which the hero stands, having reached the leg's waypoint.
func (v *solver) endOfLeg(r *run, start leg) (tick, reached int) {
	tick, reached = len(start.tape), start.reached
	for tick < len(r.tape) && (reached == start.reached || !r.states[tick].grounded) {
		reached = v.reachedBy(r, reached, tick, tick+1)
		tick++
	}
	return tick, reached
}

// centre moves an input that is too near one end of its window, and plans again from there.
func (v *solver) centre(r *run, start leg, in input) (better *run, moved bool) {
	early, late := v.slack(r, in, -1, v.want, false), v.slack(r, in, 1, v.want, false)
	if min(early, late) >= v.want || early == late {
		return r, false
	}
	way, short := 1, early
	if late < early {
		way, short = -1, late
	}
	room := v.slack(r, in, way, 2*v.want-short, false)
	by := max(way*((room-short+1)/2), len(start.tape)-in.tick)
	if by == 0 {
		return r, false
	}
	first, after := min(in.tick, in.tick+by), min(max(in.tick, in.tick+by)+3, len(r.tape))
	tape := shifted(r.tape, in, by)
	// What followed may still do, and keeping it keeps the window as it was measured.
	if same, alive := r.from(first, tape[first:]); alive && v.isAsFar(same, r, start) {
		return same, true
	}
	begun, alive := r.from(first, tape[first:after])
	if !alive {
		return r, false
	}
	if planned, found := v.planFrom(begun, start, after); found {
		return planned, true
	}
	return r, false
}

func (v *solver) isAsFar(r, other *run, start leg) bool {
	reached := func(r *run) int { return v.reachedBy(r, start.reached, len(start.tape), len(r.tape)) }
	return reached(r) >= reached(other) && r.states[len(r.tape)].grounded == other.states[len(other.tape)].grounded
}

// tryLeg makes one plan, with a taste of its own.
func (v *solver) tryLeg(start leg, taste int) (leg, bool) {
	v.planner.stride, v.planner.jitter = [...]int{8, 6, 4, 10, 7, 9}[taste%6], game.Rand(taste/2+100*v.seed)
	v.planner.dwell = min([...]int{14, 20, 8, 26, 0}[taste%5], 3*v.want)
	r, found := v.planFrom(start.run, start, len(start.tape))
	if !found {
		return leg{}, false
	}
	end, reached := v.endOfLeg(r, start)
	for tick, moves := len(start.tape), 0; tick < end && v.want > 0 && moves < 24; tick++ {
		for _, in := range inputsAt(r.tape, tick) {
			better, moved := v.centre(r, start, in)
			if moved {
				r = better
				moves++
				end, reached = v.endOfLeg(r, start)
				break
			}
		}
	}
	// The end of the last leg is measured again, since what comes after it has changed. It counts only if that has made it tighter.
	slack := leastSlack(v.tightSpots(r, len(start.tape), end, v.want, false), v.want)
	earlier := min(start.worst, v.want)
	if spots := v.tightSpots(r, len(start.tape)-2*onwardTicks, len(start.tape), earlier, false); len(spots) > 0 {
		slack = min(slack, spots[0].slack)
	}
	if slack > v.want/2 {
		// A small slip can do harm where a large one does none, such as by clipping a corner.
		slack = leastSlack(v.tightSpots(r, len(start.tape)-onwardTicks/2, end, min(slack, start.worst), true), slack)
	}
	return leg{&run{r.tape[:end:end], r.states[: end+1 : end+1]}, reached, slack, min(slack, start.worst)}, true
}

// bestLeg tries several tastes, until one has the slack that is wanted.
func (v *solver) bestLeg(start leg, round int) (best leg) {
	const tries = 7
	failures := 0
	for taste := round * tries; taste < (round+1)*tries && failures < 3 && (best.run == nil || best.slack < v.want); taste++ {
		l, found := v.tryLeg(start, taste)
		if !found {
			failures++
		} else if best.run == nil || l.slack > best.slack {
			best = l
		}
	}
	return best
}

// solve goes on from a leg to the end. Where a leg is tight, it tries other ways through the one before.
func (v *solver) solve(start leg) (*run, error) {
	const rounds, leastWanted = 4, 4
	legs := []leg{start}
	for last := start; last.reached < len(v.places); last = legs[len(legs)-1] {
		next := v.bestLeg(last, 0)
		for round := 1; round < rounds && len(legs) > 1 && (next.run == nil || next.slack < v.want); round++ {
			other, found := v.tryLeg(legs[len(legs)-2], round)
			if !found || other.reached == len(v.places) {
				continue
			}
			if after := v.bestLeg(other, round); after.run != nil && (next.run == nil || min(other.slack, after.slack) > min(last.slack, next.slack)) {
				last, next = other, after
				legs[len(legs)-1] = other
			}
		}
		if next.run == nil {
			at, to := last.states[len(last.tape)].middle(), v.places[last.reached]
			return nil, fmt.Errorf("it is stuck at %d,%d, on the way to %d,%d and the waypoint after", tileOf(at.X), tileOf(at.Y), tileOf(to.X), tileOf(to.Y))
		}
		v.want = min(v.want, max(next.slack, leastWanted)) // more than the tightest so far would gain nothing
		legs = append(legs, next)
	}
	return legs[len(legs)-1].run, nil
}

// solveStage keeps the fairest of a few solutions. Each aims a little higher than the best so far.
func solveStage(rules *revision, s *stage, aim, tries int) (best *run, spots []tightSpot, err error) {
	goal := aim
	for seed := range tries {
		v := newSolver(s, false, aim)
		v.seed = seed
		r, failure := v.solve(leg{run: newRun(firstAttempt(rules, s)), worst: mostSlack})
		if failure != nil && best == nil {
			return nil, nil, failure
		} else if failure != nil {
			continue
		}
		if found := v.tightSpots(r, 0, len(r.tape), mostSlack, true); best == nil || leastSlack(found, mostSlack) > leastSlack(spots, mostSlack) {
			best, spots = r, found
		}
		if leastSlack(spots, mostSlack) >= goal {
			break
		}
		aim = min(max(leastSlack(spots, mostSlack)+2, v.want), goal)
	}
	return best, spots, nil
}

func firstAttempt(rules *revision, s *stage) attempt {
	return newAttempt(rules, s, s.start, s.firstWind)
}

// solvePrize keeps to a solution until the waypoint before the prize's part of the route. It asks for little slack.
func solvePrize(s *stage, solution *run) (*run, error) {
	v := newSolver(s, true, 2)
	shared := max(slices.IndexFunc(s.route, func(w waypoint) bool { return w.forPrize })-1, 0)
	start := leg{run: newRun(solution.states[0])}
	for tick, reached := 0, 0; tick < len(solution.tape) && reached <= shared; tick++ {
		if reached > start.reached && solution.states[tick].grounded {
			start = leg{run: &run{solution.tape[:tick], solution.states[:tick+1]}, reached: reached}
		}
		reached = v.reachedBy(solution, reached, tick, tick+1)
	}
	return v.solve(start)
}
