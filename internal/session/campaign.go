package session

import (
	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/policy"
	"upright/internal/store/stars"
)

// Campaigns is how far the player has come in each rule set that has one. A machine that many
// share keeps no stars, and has every level open.
type Campaigns struct {
	policy *policy.Policy
	stars  *stars.Store
	chosen map[string]int // by the offering's ID
}

// NewCampaigns returns the campaigns whose stars a store holds.
func NewCampaigns(policy *policy.Policy, stars *stars.Store) *Campaigns {
	return &Campaigns{policy: policy, stars: stars, chosen: map[string]int{}}
}

// KeepsStars is false on a machine that many share.
func (c *Campaigns) KeepsStars() bool { return c.policy.OnePerson }

// Stars returns those that have been won on a level.
func (c *Campaigns) Stars(o lineup.Offering, level int) stars.Set {
	if !c.KeepsStars() {
		return stars.Set{}
	}
	return c.stars.Find(stars.KeyOf(o.Title, o.Rules, level))
}

// Total counts the stars that have been won, and that can be.
func (c *Campaigns) Total(o lineup.Offering) (won, all int) {
	for level := 1; level <= o.Rules.MaxLevel; level++ {
		won += c.Stars(o, level).Count()
	}
	return won, o.Rules.MaxLevel * game.MaxStars
}

// IsOpen reports whether the menus offer a level.
func (c *Campaigns) IsOpen(o lineup.Offering, level int) bool {
	return level == 1 || !c.KeepsStars() || c.Stars(o, level-1).Count() > 0 || c.Stars(o, level).Count() > 0
}

// OpenLevels lists those that the menus offer.
func (c *Campaigns) OpenLevels(o lineup.Offering) (levels []int) {
	for level := 1; level <= o.Rules.MaxLevel; level++ {
		if c.IsOpen(o, level) {
			levels = append(levels, level)
		}
	}
	return levels
}

// Current is the level that Start Game plays: the last to be chosen, or else the furthest that is open.
func (c *Campaigns) Current(o lineup.Offering) int {
	if level, chosen := c.chosen[o.ID()]; chosen {
		return level
	}
	if !c.KeepsStars() {
		return 1
	}
	open := c.OpenLevels(o)
	return open[len(open)-1]
}

// Choose makes an open level the current one, until a win opens another.
func (c *Campaigns) Choose(o lineup.Offering, level int) { c.chosen[o.ID()] = level }

// Arrive is called as a player comes to a title screen. It forgets a choice that may have been somebody else's.
func (c *Campaigns) Arrive() {
	if !c.policy.OnePerson {
		clear(c.chosen)
	}
}

// Award is what a win has done for a campaign.
type Award struct {
	// Won has the goals that this game met, and Before those that earlier ones had.
	Won, Before stars.Set
	// Next is the following level, or 0 after the last.
	Next int
}

// award keeps a finished game's stars. It returns nil if there are none.
func (c *Campaigns) award(match *game.Match, options game.Options) *Award {
	starred, ok := match.Game.(game.Starred)
	if !ok || match.Rules.Campaign == nil || options.Autopilot || options.IsPractice() || options.Quiz.Questions != nil {
		return nil
	}
	o := lineup.Offering{Title: match.Title, Rules: match.Rules}
	award := &Award{Won: starred.Stars(), Before: c.Stars(o, options.Level)}
	if award.Won.Count() == 0 {
		return nil
	}
	if options.Level < match.Rules.MaxLevel {
		award.Next = options.Level + 1
	}
	if !c.KeepsStars() {
		return award
	}
	if award.Before.Count() == 0 {
		delete(c.chosen, o.ID())
	}
	c.stars.Add(stars.KeyOf(o.Title, o.Rules, options.Level), award.Won)
	return award
}
