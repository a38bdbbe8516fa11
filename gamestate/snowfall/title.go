// Package snowfall is a platformer in a snowstorm whose wind the player can turn.
// docs/snowfall.md has the rules.
package snowfall

import (
	"upright/gamestate/game"
	"upright/gamestate/snowfall/props"
	"upright/render"
)

// The picture's size in pixels, which is the least that a stage can be.
const (
	width  = 320
	height = 240
)

const second = game.TicksPerSecond

// Title is the game's entry in the catalogue.
var Title = &game.Title{
	ID:        "snowfall",
	Name:      "Snowfall",
	Tube:      render.Tube{W: width, H: height},
	TickRate:  second,
	LevelWord: "Stage",
	Controls:  []game.Control{{Buttons: game.Left | game.Right, Verb: "Run"}, {Buttons: game.Fire, Verb: "Jump"}, {Buttons: game.Alt, Verb: "Turn the wind"}},
	Shortcuts: []game.Shortcut{{Key: "R", Buttons: game.Alt, Preferred: true}, {Key: game.RightClick, Buttons: game.Alt}},
	Keys:      game.RIsAlt, // the key among those, for released programs that read it
	Face:      face,
	RuleSets:  []*game.RuleSet{tourRuleSet2, singleRuleSet1},
	Twists:    twists,
	Medals:    medals,

	NoticeArea: render.Rect(4, 19, width-8, 13),
	MedalArea:  render.Rect(4, 2, 108, 13), // on the score
}

var tourRuleSet1 = &game.RuleSet{
	ID:         "tour",
	Name:       "Tour",
	Blurb:      "Eight stages, and a wind that you can turn.",
	About:      "Take every star, and touch no creature. The wind carries your jumps, and you can turn it even in the air.",
	Prizes:     []game.Prize{{Icon: sprites["star"][0], Worth: "10"}, {Icon: sprites["life"][0], Worth: "200 at the end"}},
	Revision:   1,
	MaxLevel:   len(tour1.stageList),
	MaxPlayers: 1,
	Switches:   []game.Switch{game.MoreLives},
	New:        tour1.start,
}

var tourRuleSet2 = tourRuleSet1.Revise(func(next *game.RuleSet) {
	next.Blurb = "Four mountains, and a wind that you can turn."
	next.About = "Reach the hut or, with no hut, take every star. The wind moves you and the world, and you can turn it even in the air."
	next.Prizes = []game.Prize{
		{Icon: sprites["star"][0], Worth: "10"},
		{Icon: props.BellIcon(), Worth: "300 and a life"},
		{Icon: sprites["life"][0], Worth: "200 at the end"},
	}
	next.MaxLevel = len(tour2.stageList)
	next.Chapters = []int{1, 9, 17, 25}
	next.Switches = []game.Switch{game.MoreLives, trialSwitch}
	next.Atlas = tour2.atlas()
	next.DownIsAlt = tour2.course.downTurnsWind
	next.New = tour2.start
})

var singleRuleSet1 = &game.RuleSet{
	ID:         "single",
	Name:       "Single",
	Blurb:      "One screen, twelve stars and one life.",
	About:      "Run and jump to catch all twelve stars. If a snowball touches you, it is over.",
	Prizes:     []game.Prize{{Icon: sprites["star"][0], Worth: "10"}},
	Revision:   1,
	MaxLevel:   1,
	MaxPlayers: 1,
	Rematch:    &game.Rematch{Won: "You won.", Lost: "You lost."},
	Brief:      true, // the same, for released programs that read it
	New:        single1.start,

	RanksByTime: true,
}
