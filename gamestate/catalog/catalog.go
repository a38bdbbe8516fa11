// Package catalog lists the games in the cabinet.
package catalog

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"upright/gamestate/bastion"
	"upright/gamestate/drift"
	"upright/gamestate/game"
	"upright/gamestate/invaders"
	"upright/gamestate/snowfall"
	"upright/gamestate/swarm"
)

// Titles is every game, in the order of the menu.
var Titles = []*game.Title{
	invaders.Title,
	swarm.Title,
	drift.Title,
	bastion.Title,
	snowfall.Title,
}

// All yields every rule set of every game, in its newest revision.
func All() iter.Seq2[*game.Title, *game.RuleSet] {
	return func(yield func(*game.Title, *game.RuleSet) bool) {
		for _, title := range Titles {
			for _, rules := range title.RuleSets {
				if !yield(title, rules) {
					return
				}
			}
		}
	}
}

// AllRevisions yields every revision of every rule set, the newest of each first.
func AllRevisions() iter.Seq2[*game.Title, *game.RuleSet] {
	return func(yield func(*game.Title, *game.RuleSet) bool) {
		for title, newest := range All() {
			for rules := range newest.Revisions() {
				if !yield(title, rules) {
					return
				}
			}
		}
	}
}

// Twists yields every twist of every game.
func Twists() iter.Seq2[*game.Title, *game.RuleSet] {
	return func(yield func(*game.Title, *game.RuleSet) bool) {
		for _, title := range Titles {
			for _, twist := range title.Twists {
				if !yield(title, twist) {
					return
				}
			}
		}
	}
}

// Everything yields AllRevisions, and then the Twists.
func Everything() iter.Seq2[*game.Title, *game.RuleSet] {
	return func(yield func(*game.Title, *game.RuleSet) bool) {
		for _, list := range []iter.Seq2[*game.Title, *game.RuleSet]{AllRevisions(), Twists()} {
			for title, rules := range list {
				if !yield(title, rules) {
					return
				}
			}
		}
	}
}

// IDs returns the names that the command line knows the games by.
func IDs() []string {
	var ids []string
	for _, title := range Titles {
		ids = append(ids, title.ID)
	}
	return ids
}

// Find looks up a game and one of its rule sets or twists; "" is the default set. The
// error lists the valid choices.
func Find(id, rulesID string) (*game.Title, *game.RuleSet, error) {
	for _, title := range Titles {
		if title.ID != id {
			continue
		}
		var choices []string
		for _, rules := range title.RuleSets {
			if rulesID == "" || rulesID == rules.ID {
				return title, rules, nil
			}
			choices = append(choices, rules.ID)
		}
		for _, twist := range title.Twists {
			if rulesID == twist.ID {
				return title, twist, nil
			}
		}
		return nil, nil, fmt.Errorf("%s has no rules %q: choose from %s", id, rulesID, strings.Join(choices, ", "))
	}
	return nil, nil, fmt.Errorf("unknown game %q: choose from %s", id, strings.Join(IDs(), ", "))
}

// Latest stands for the newest revision, where a number could be given.
const Latest = "latest"

// ParseRevision reads the number of one of a rule set's revisions, or Latest. The
// error lists the valid choices.
func ParseRevision(title *game.Title, rules *game.RuleSet, text string) (int, error) {
	if text == Latest {
		return rules.Revision, nil
	}
	if revision, err := strconv.Atoi(text); err == nil && revision >= 1 && revision <= rules.Revision {
		return revision, nil
	}
	var choices []string
	for revision := 1; revision <= rules.Revision; revision++ {
		choices = append(choices, strconv.Itoa(revision))
	}
	return 0, fmt.Errorf("%s %s has no revision %.20q: choose from %s, %s", title.ID, rules.ID, text, strings.Join(choices, ", "), Latest)
}

// Start begins the game that the options describe. Stored options may name a game,
// a revision or a switch that only a later version has.
func Start(options game.Options) (*game.Match, error) {
	title, rules, err := Find(options.Game, options.Rules)
	if err != nil || rules.ID != options.Rules {
		return nil, fmt.Errorf("game %q with rules %q %w", options.Game, options.Rules, game.ErrTooNew)
	}
	match, err := game.NewMatch(title, rules, options)
	if errors.Is(err, game.ErrUnknownOption) {
		return nil, fmt.Errorf("%w, so this game %w", err, game.ErrTooNew)
	}
	return match, err
}
