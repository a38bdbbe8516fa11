package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Difficulty is easy, normal or hard.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// Difficulties lists them all, easiest first.
var Difficulties = []Difficulty{Easy, Normal, Hard}

// ByDifficulty picks one of three values.
func ByDifficulty[T any](d Difficulty, easy, normal, hard T) T {
	return [...]T{easy, normal, hard}[slices.Index(Difficulties, d)]
}

// ErrTooNew marks something that was made by a later version of the program.
var ErrTooNew = errors.New("needs a newer Upright")

// ErrUnknownOption marks a switch that a revision does not have.
var ErrUnknownOption = errors.New("no option")

// Options is all that a game is built from. Replays store it, so a new field needs a
// new replay format.
type Options struct {
	Game       string     `json:"game"`
	Rules      string     `json:"rules"`
	Revision   int        `json:"revision"`
	Difficulty Difficulty `json:"difficulty"`
	Seed       uint64     `json:"seed"`
	Level      int        `json:"level"`
	Players    int        `json:"players"`
	// Together has two players play at once, and not by turns.
	Together bool `json:"together,omitempty"`
	// Switches holds those of the rule set's switches that are off their default.
	Switches map[string]int `json:"switches,omitempty"`
	Quiz     Quiz           `json:"quiz,omitzero"`
	// Daily is the date whose challenge this is, as in 2027-01-31. No rule reads it.
	Daily string `json:"daily,omitempty"`

	// The assists. The cabinet applies them from outside, so to the game they
	// are only marks, set for good once an assist has been used.
	Autofire bool `json:"autofire,omitempty"`
	Slow     bool `json:"slow,omitempty"`
	Coached  bool `json:"coached,omitempty"` // it needs format 2 of replays and journals

	SeedChosen bool `json:"seed_chosen,omitempty"` // by the player, who may have practised it
	Autopilot  bool `json:"autopilot,omitempty"`

	// Any of these makes a game practice. They need format 2 of replays and journals.
	Practice       bool `json:"practice,omitempty"`        // it was started as that
	UnlimitedLives bool `json:"unlimited_lives,omitempty"` // for a game that is a LifeGiver
	SlowPractice   bool `json:"slow_practice,omitempty"`   // it runs at the slower speed throughout
	Edited         bool `json:"edited,omitempty"`          // it has been rewound, or taken over from a replay
}

// IsPractice reports whether the game is one that no table may take.
func (o Options) IsPractice() bool {
	return o.Practice || o.UnlimitedLives || o.SlowPractice || o.Edited
}

// HasPracticeSwitch reports whether a switch that makes the game unranked has been moved.
func (r *RuleSet) HasPracticeSwitch(o Options) bool {
	return slices.ContainsFunc(r.At(o.Revision).Switches, func(s Switch) bool { return s.Practice && s.Position(o) != s.Values[0] })
}

// Defaults returns the options of an ordinary one-player game of the given revision.
func Defaults(title *Title, rules *RuleSet) Options {
	return Options{
		Game: title.ID, Rules: rules.ID, Revision: rules.Revision,
		Difficulty: Normal, Seed: 1, Level: 1, Players: 1,
	}
}

// For returns a copy of the options for another number of players.
func (o Options) For(players int) Options {
	o.Players, o.Together = players, o.Together && players > 1
	return o
}

// With returns a copy of the options with one switch set.
func (o Options) With(s Switch, value int) Options {
	switches := map[string]int{}
	maps.Copy(switches, o.Switches)
	switches[s.ID] = value
	if value == s.Values[0] {
		delete(switches, s.ID)
	}
	o.Switches = nil
	if len(switches) > 0 {
		o.Switches = switches
	}
	return o
}

// Switch finds one of the rule set's switches.
func (r *RuleSet) Switch(id string) (Switch, bool) {
	i := slices.IndexFunc(r.Switches, func(s Switch) bool { return s.ID == id })
	if i < 0 {
		return Switch{}, false
	}
	return r.Switches[i], true
}

// Difficulties lists those that the rule set can be played on.
func (r *RuleSet) Difficulties() []Difficulty {
	if r.HasDifficulty {
		return Difficulties
	}
	return []Difficulty{Normal}
}

// Check says why the rule set cannot be played with these options, if so. They are
// held to the limits of the revision that they name.
func (r *RuleSet) Check(o Options) error {
	name := o.Game + " " + r.ID
	switch {
	case o.Revision > r.Revision:
		return fmt.Errorf("revision %d of %s %w", o.Revision, name, ErrTooNew)
	case o.Revision < 1:
		return fmt.Errorf("%s has no revision %d", name, o.Revision)
	case r.previous != nil:
		name = fmt.Sprintf("revision %d of %s", o.Revision, name)
	}
	return r.At(o.Revision).checkLimits(name, o)
}

func (r *RuleSet) checkLimits(name string, o Options) error {
	switch {
	case !slices.Contains(Difficulties, o.Difficulty):
		return fmt.Errorf("unknown difficulty %q: choose easy, normal or hard", o.Difficulty)
	case o.Difficulty != Normal && !r.HasDifficulty:
		return fmt.Errorf("%s has one difficulty, normal", name)
	case o.Level < 1 || o.Level > r.MaxLevel:
		return fmt.Errorf("%s starts on a level from 1 to %d, not %d", name, r.MaxLevel, o.Level)
	case o.Players < 1 || o.Players > r.MaxPlayers:
		return fmt.Errorf("%s takes from 1 to %d players, not %d", name, r.MaxPlayers, o.Players)
	case o.Together && !r.Together:
		return fmt.Errorf("%s cannot be played together", name)
	case o.Together && o.Players < 2:
		return errors.New("playing together takes 2 players")
	}
	for _, id := range slices.Sorted(maps.Keys(o.Switches)) {
		s, known := r.Switch(id)
		if !known {
			return fmt.Errorf("%s has %w %q", name, ErrUnknownOption, id)
		}
		if value := o.Switches[id]; !slices.Contains(s.Values, value) {
			return fmt.Errorf("option %q of %s is one of %v, not %d", id, name, s.Values, value)
		}
	}
	return r.checkQuiz(o.Quiz)
}
