package game

import (
	"iter"
	"slices"
)

// Revise returns the next revision of a rule set. It starts as a copy, which
// change then edits: it sets New, and whatever else differs. The two share their
// slices, so change must replace a slice and never write to one.
func (r *RuleSet) Revise(change func(next *RuleSet)) *RuleSet {
	next := *r
	next.Revision++
	next.SharesTables = false
	next.previous = r
	change(&next)

	start := next.New
	next.New = func(options Options) Game {
		if options.Revision < next.Revision {
			return r.New(options)
		}
		return start(options)
	}
	return &next
}

// Revisions yields this revision and those before it, the newest first.
func (r *RuleSet) Revisions() iter.Seq[*RuleSet] {
	return func(yield func(*RuleSet) bool) {
		revision := r
		for revision != nil && yield(revision) {
			revision = revision.previous
		}
	}
}

// At returns the rule set as it is in a revision, with that revision's limits,
// switches, packs and level names. A number out of range gives the nearest.
func (r *RuleSet) At(revision int) *RuleSet {
	for r.previous != nil && revision <= r.previous.Revision {
		r = r.previous
	}
	return r
}

// TableRevision is the revision whose score tables this one uses.
func (r *RuleSet) TableRevision() int {
	switch {
	case r.previous == nil:
		return 1
	case r.SharesTables:
		return r.previous.TableRevision()
	default:
		return r.Revision
	}
}

// Upgrade moves the options of an earlier revision to this one. A choice that this
// one does not offer goes back to its default. Picked questions are for one game, and are dropped.
func (r *RuleSet) Upgrade(old Options) Options {
	options := old.For(min(old.Players, r.MaxPlayers))
	options.Revision = r.Revision
	options.Together = options.Together && r.Together
	options.Level = r.sameLevel(r.At(old.Revision), old.Level)
	if !r.HasDifficulty {
		options.Difficulty = Normal
	}

	options.Switches = nil
	for _, s := range r.Switches {
		if value := s.Position(old); slices.Contains(s.Values, value) {
			options = options.With(s, value)
		}
	}

	options.Quiz.Picked = nil
	if r.Packs == nil {
		options.Quiz = Quiz{}
	} else if r.checkQuiz(options.Quiz) != nil {
		options.Quiz = Quiz{Count: old.Quiz.Count, Seconds: old.Quiz.Seconds}
	}
	return options
}

// sameLevel finds a level of an earlier revision by its name, or else by its number.
func (r *RuleSet) sameLevel(earlier *RuleSet, level int) int {
	if r.LevelNames != nil && earlier.LevelNames != nil {
		return max(1+slices.Index(r.LevelNames, earlier.LevelName(level)), 1)
	}
	if level > r.MaxLevel {
		return 1
	}
	return level
}
