// Package rapid is the friendlier rule set of Invaders: three shots at a time,
// one bomb at a time, and no shields or saucer.
package rapid

import "upright/gamestate/game"

// Rules is the rule set's entry in its title.
var Rules = &game.RuleSet{
	ID:    "rapid",
	Name:  "Rapid",
	Blurb: "Three shots at a time, and nowhere to hide.",
	About: "Clear the grid before it reaches you. You have three shots to their one, " +
		"but a lost life brings them all back.",
	Prizes: []game.Prize{
		{Icon: sprites["toad"][0], Worth: "100 on level 1"},
		{Icon: sprites["toad"][0], Worth: "150 on level 2"},
		{Icon: sprites["toad"][0], Worth: "and so on"},
	},
	Revision:      1,
	HasDifficulty: true,
	MaxLevel:      99,
	MaxPlayers:    2,
	New:           revision1.start,
	OwnScenery:    true,
}
