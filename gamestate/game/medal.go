package game

import (
	"slices"
	"sync"

	"upright/render"
)

// MedalIconSize is the most that a medal's icon measures each way.
const MedalIconSize = 16

// Tier is how much a medal takes.
type Tier uint8

// The tiers.
const (
	Bronze Tier = iota // a first evening
	Silver             // some practice, or an idea
	Gold               // mastery
)

func (t Tier) String() string { return [...]string{"Bronze", "Silver", "Gold"}[t] }

// Medal is a feat within one game.
type Medal struct {
	ID    string // under which it is stored
	Name  string // at most 18 letters
	About string // what to do, in a sentence of at most 90 letters
	Tier  Tier
	// Need is the count that earns it, and is 1 for a single feat.
	Need int
	// Icon is on a transparent ground, and is seen against a dark one.
	Icon func() *render.Canvas
	// Tally returns a counter for one player of a new game, or nil if that game cannot earn the medal.
	Tally func(Options) Tally
}

// WithIcons gives each medal the sprite of a sheet that has its ID. The sheet is parsed when one is first drawn.
func WithIcons(sheet string, medals []*Medal) []*Medal {
	icons := sync.OnceValue(func() render.Sheet { return render.MustParseSheet(sheet) })
	for _, medal := range medals {
		medal.Icon = func() *render.Canvas { return icons()[medal.ID][0] }
	}
	return medals
}

// EarnsMedals reports whether a game counts: a person must play it, and not as practice. Assists are allowed.
func (t *Title) EarnsMedals(o Options) bool {
	if o.IsPractice() || o.Autopilot || o.Quiz.Retry {
		return false
	}
	return !slices.ContainsFunc(t.RuleSets, func(r *RuleSet) bool { return r.ID == o.Rules && r.HasPracticeSwitch(o) })
}

// Tally is shown each of a player's events in turn, and returns how far they have now come
// towards a medal's Need. That may fall again: the highest is kept. It must not keep the event.
type Tally func(Event, Moment) int

// Moment is when an event happened. The standing is the player's, at the end of that tick.
type Moment struct {
	Tick int
	Standing
}

// Ended is the last event that a Tally is shown, if the game is played to its end. No game emits it.
type Ended struct {
	Outcome
	Won bool
}

// Count returns a Tally of the events of one type that pass a test. A nil test passes all.
func Count[E Event](passes func(E) bool) Tally {
	count := 0
	return func(event Event, _ Moment) int {
		if e, ok := event.(E); ok && (passes == nil || passes(e)) {
			count++
		}
		return count
	}
}

// Highest returns a Tally of a measure that events of one type have.
func Highest[E Event](measure func(E) int) Tally {
	return func(event Event, _ Moment) int {
		if e, ok := event.(E); ok {
			return measure(e)
		}
		return 0
	}
}
