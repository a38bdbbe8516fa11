package game

import "upright/render"

// Title describes a game to the cabinet.
type Title struct {
	ID       string // as typed on the command line
	Name     string
	Tube     render.Tube
	TickRate float64    // ticks in a real second
	RuleSets []*RuleSet // the default first
}

// RuleSet is one way to play a title.
type RuleSet struct {
	ID   string // as typed after --rules
	Name string
	// Revision is the newest revision of the rules. New plays every earlier
	// one too, exactly as it was released.
	Revision int
	// HasDifficulty is false for rules that are only played on normal.
	HasDifficulty bool
	MaxLevel      int // the highest level that a game may start on
	MaxPlayers    int
	Switches      []Switch

	// New starts a game. The options have been checked.
	New func(Options) Game
	// Attract, if set, returns the rule set's own attract pages for the given
	// time round the loop, counted from 0.
	Attract func(loop int) Show
}

// Switch is an option of one rule set, like a DIP switch on its board.
type Switch struct {
	ID     string
	Name   string
	Values []int // the default first
	// Practice marks a switch that makes the game unranked when it is moved.
	Practice bool
}

// Position returns the value that the options give the switch.
func (s Switch) Position(options Options) int {
	if value, moved := options.Switches[s.ID]; moved {
		return value
	}
	return s.Values[0]
}
