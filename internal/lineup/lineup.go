// Package lineup knows which games this machine offers, and how each is set up.
package lineup

import (
	"cmp"
	"slices"
	"strings"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/policy"
	"upright/internal/replay"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
)

// Offering is a rule set that can be played, in its newest revision.
type Offering struct {
	Title *game.Title
	Rules *game.RuleSet
}

// ID names the rule set in the stored files, whatever its revision.
func (o Offering) ID() string { return o.Title.ID + "/" + o.Rules.ID }

// IDOf is the ID of the offering that a game belongs to.
func IDOf(options game.Options) string { return options.Game + "/" + options.Rules }

// SwitchID names one of the rule set's switches in the settings.
func (o Offering) SwitchID(s game.Switch) string { return o.ID() + "/" + s.ID }

// Caption names the rule set for a player.
func (o Offering) Caption() string { return o.Title.Caption(o.Rules) }

// All lists every rule set, offered or not.
func All() (all []Offering) {
	for title, rules := range catalog.All() {
		all = append(all, Offering{title, rules})
	}
	return all
}

// Untimed leaves out of a list the rule sets that are played against the clock.
func Untimed(offerings []Offering) []Offering {
	return slices.DeleteFunc(offerings, func(o Offering) bool { return o.Rules.Timed })
}

// Lineup is the games of one machine.
type Lineup struct {
	policy    *policy.Policy
	settings  *settings.Settings
	scores    *scores.Store
	chosen    map[string]game.Options // by ID
	preferred map[*game.Title]Offering
}

// New returns a lineup that follows the settings as they change.
func New(policy *policy.Policy, settings *settings.Settings, scores *scores.Store) *Lineup {
	return &Lineup{policy: policy, settings: settings, scores: scores, chosen: map[string]game.Options{}, preferred: map[*game.Title]Offering{}}
}

// Offerings lists the games that the operator has not withdrawn, less any that is yet to be earned. There is always one.
func (l *Lineup) Offerings() (offered []Offering) {
	all := All()
	for _, o := range all {
		if l.allows(o) && l.isEarned(o) {
			offered = append(offered, o)
		}
	}
	if offered == nil {
		return all[:1]
	}
	return offered
}

func (l *Lineup) allows(o Offering) bool {
	return !l.isWithdrawn(o) && (!l.IsHandOut() || o.Rules.Packs != nil)
}

// isWithdrawn is true too of a timed rule set whose title's first has been.
func (l *Lineup) isWithdrawn(o Offering) bool {
	first := Offering{o.Title, o.Title.RuleSets[0]}
	return !l.policy.Offers(o.ID()) || o.Rules.Timed && !l.policy.Offers(first.ID())
}

// IsHandOut reports whether a lecturer has left only the game that asks questions.
func (l *Lineup) IsHandOut() bool { return l.policy.HandOut }

// isEarned is false for a rule set that comes after another, until that has been won and while it is withdrawn.
func (l *Lineup) isEarned(o Offering) bool {
	before := o.Title.ID + "/" + o.Rules.After
	return o.Rules.After == "" || l.settings.Won[before] && l.policy.Offers(before)
}

// Titles lists the games that have a rule set on offer.
func (l *Lineup) Titles() (titles []*game.Title) {
	for _, o := range l.Offerings() {
		titles = append(titles, o.Title)
	}
	return slices.Compact(titles)
}

// OfferingsOf lists those of one game.
func (l *Lineup) OfferingsOf(title *game.Title) []Offering {
	return slices.DeleteFunc(l.Offerings(), func(o Offering) bool { return o.Title != title })
}

// Prefer has a game open on this rule set from now on, unless the next player may be somebody else.
func (l *Lineup) Prefer(o Offering) {
	if l.policy.OnePerson {
		l.preferred[o.Title] = o
	}
}

// Preferred is the rule set that one of Titles opens on.
func (l *Lineup) Preferred(title *game.Title) Offering {
	return cmp.Or(l.preferred[title], l.OfferingsOf(title)[0])
}

// Offers is false only for a rule set that has been withdrawn. It takes an Offering's ID.
func (l *Lineup) Offers(id string) bool {
	titleID, rulesID, _ := strings.Cut(id, "/")
	title, rules, err := catalog.Find(titleID, rulesID)
	return err != nil || !l.isWithdrawn(Offering{title, rules}) || id == l.Offerings()[0].ID()
}

// Dedicated reports whether the operator or a lecturer has left one game, so that there is no menu.
func (l *Lineup) Dedicated() bool {
	return l.IsHandOut() || l.policy.HasOperator && len(l.Titles()) == 1
}

// Options returns the last player's options, or else the defaults with the operator's switches.
func (l *Lineup) Options(o Offering) game.Options {
	if options, remembered := l.chosen[o.ID()]; remembered {
		return options
	}
	options := game.Defaults(o.Title, o.Rules)
	for _, s := range o.Rules.Switches {
		value, set := l.policy.Switch(o.SwitchID(s))
		if set && o.Rules.Check(options.With(s, value)) == nil {
			options = options.With(s, value)
		}
	}
	return options
}

// Remember keeps a player's options for the next game, unless that may be somebody else's.
func (l *Lineup) Remember(options game.Options) {
	if l.policy.OnePerson {
		l.chosen[IDOf(options)] = options
	}
}

// Remembers reports whether Options returns a player's own.
func (l *Lineup) Remembers(o Offering) bool {
	_, remembered := l.chosen[o.ID()]
	return remembered
}

// Forget undoes Remember.
func (l *Lineup) Forget(o Offering) { delete(l.chosen, o.ID()) }

// Assists returns those that are on, of those that a rule set can use.
func (l *Lineup) Assists(title *game.Title, rules *game.RuleSet) replay.Assists {
	on := &l.settings.Assists
	return replay.Assists{Autofire: on.Autofire && title.Shooter, Slow: on.Slow, Coach: on.Coach && rules.Coach != nil}
}

// Board returns the table that a game would go on, with the assists as they are.
func (l *Lineup) Board(title *game.Title, options game.Options) scores.Board {
	for _, rules := range title.RuleSets {
		if rules.ID == options.Rules {
			options = l.Assists(title, rules.At(options.Revision)).Mark(options)
		}
	}
	return scores.BoardOf(options)
}

// Best returns the top score on that table.
func (l *Lineup) Best(title *game.Title, options game.Options) int64 {
	return l.scores.Best(l.Board(title, options))
}
