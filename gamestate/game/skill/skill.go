// Package skill gives pilots the limits of people, so that their games say how
// hard a game is. Like a game, it uses whole numbers and a seed, and nothing else.
package skill

import (
	"cmp"
	"slices"

	"upright/gamestate/game"
)

// Skill is novice, regular or expert.
type Skill string

// The skills. None stands for a game's own autopilot, which has no limits.
const (
	None    Skill = ""
	Novice  Skill = "novice"
	Regular Skill = "regular"
	Expert  Skill = "expert"
)

// All lists the skills, the weakest first.
var All = []Skill{Novice, Regular, Expert}

// Limits is what a player of some skill cannot do. Games are tuned to these
// numbers, and never the other way.
type Limits struct {
	Delay        int // ticks by which it sees the field late
	AimPercent   int // its worst miss, of the distance from a target's middle to its edge
	Threats      int // that it minds at once
	RightPercent int // of its answers

	// These are for Unsteady.
	SlipPercent   int // of the stick's moves come late
	LapsesAMinute int
}

var limits = map[Skill]Limits{
	Novice:  {Delay: ticks(400), AimPercent: 300, Threats: 1, RightPercent: 60, SlipPercent: 40, LapsesAMinute: 12},
	Regular: {Delay: ticks(250), AimPercent: 180, Threats: 3, RightPercent: 80, SlipPercent: 15, LapsesAMinute: 4},
	Expert:  {Delay: ticks(150), AimPercent: 100, Threats: 6, RightPercent: 95, SlipPercent: 4, LapsesAMinute: 1},
}

func ticks(milliseconds int) int { return milliseconds * game.TicksPerSecond / 1000 }

// Limits returns the limits of one of All.
func (s Skill) Limits() Limits { return limits[s] }

// AimError returns how far off one aim is, for a target that reaches so far to each
// side of its middle, in any unit. Small errors are the most likely. A pilot draws
// one for each target or shot, because one for each tick would average out.
func (l Limits) AimError(random *game.Rand, reach int) int {
	worst := reach * l.AimPercent / 100
	left := random.Between(0, worst)
	right := random.Between(0, worst)
	return right - left
}

// Mind returns those threats that a pilot has attention for, the soonest first. It
// sorts the list in place.
func Mind[T any](l Limits, threats []T, ticksAway func(T) int) []T {
	slices.SortStableFunc(threats, func(a, b T) int { return cmp.Compare(ticksAway(a), ticksAway(b)) })
	return threats[:min(len(threats), l.Threats)]
}

// Answer picks one of a question's choices: the right one so many times in a
// hundred, and otherwise any other.
func Answer(random *game.Rand, q *game.Question, rightPercent int) int {
	if random.Below(100) < rightPercent {
		return q.Right
	}
	choices := len(q.Choices)
	return (q.Right + 1 + random.Below(max(choices-1, 1))) % choices
}
