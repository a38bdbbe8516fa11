// Package rapid is the friendlier rule set of Invaders: three shots at a time,
// one bomb at a time, and no shields or saucer.
package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
)

// Rules is the rule set's entry in its title.
var Rules = &game.RuleSet{
	ID:    "rapid",
	Name:  "Rapid",
	Blurb: "Three shots at a time, and nowhere to hide.",
	About: "Clear the grid before it reaches you. You have three shots to their one, " +
		"but a lost life brings them all back.",
	Prizes: []game.Prize{
		{Icon: art.Invader(2)[0], Worth: "100 on level 1"},
		{Icon: art.Invader(2)[0], Worth: "150 on level 2"},
		{Icon: art.Invader(2)[0], Worth: "and so on"},
	},
	Revision:      1,
	HasDifficulty: true,
	MaxLevel:      99,
	MaxPlayers:    2,
	New:           func(options game.Options) game.Game { return newWorld(options) },
}

// unit is how many steps of a position or speed make a pixel.
const unit = 256

// topLevel is where the speed-ups stop.
const topLevel = 25

// pace is how hard one level is.
type pace struct {
	march     int // units a tick, for a full grid
	bombSpeed int // units a tick
	bombWait  int // the longest pause between two bombs, in ticks
}

func paceOf(level int, difficulty game.Difficulty) pace {
	percent := 100
	switch difficulty {
	case game.Easy:
		percent = 75
	case game.Hard:
		percent = 135
	case game.Normal:
	}
	steps := min(level, topLevel) - 1
	return pace{
		march:     (52 + 16*steps) * percent / 100,
		bombSpeed: (420 + 28*steps) * percent / 100,
		bombWait:  (100 - 4*steps) * 100 / percent,
	}
}

func worth(level int) int64 { return 100 + 50*int64(level-1) }
