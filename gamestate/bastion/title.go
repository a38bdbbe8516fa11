// Package bastion is a tower defence in which every tower is earned by answering
// a question. docs/bastion.md has the rules.
package bastion

import (
	"upright/gamestate/game"
	"upright/render"
)

// The picture's size in pixels.
const (
	width  = 480
	height = 360
)

const second = game.TicksPerSecond

// Title is the game's entry in the catalogue.
var Title = &game.Title{
	ID:       "bastion",
	Name:     "Bastion",
	Tube:     render.Tube{W: width, H: height},
	TickRate: second,
	Controls: []game.Control{
		{Buttons: game.Left | game.Right | game.Up | game.Down, Verb: "Move"}, {Buttons: game.Fire, Verb: "Choose"}, {Buttons: game.Alt, Verb: "Cancel"},
	},
	Shortcuts: []game.Shortcut{{Key: "Enter", Buttons: game.Fire}},
	Keys:      game.EnterIsFire, // the same, for released programs that read it
	LevelWord: "Map",
	Pointer:   true,
	Face:      face,
	RuleSets:  []*game.RuleSet{ruleSet1},

	NoticeArea: render.Rect(4, 27, 448, 13), // short of the life bar
}

var ruleSet1 = &game.RuleSet{
	ID:    "standard",
	Blurb: "Tower defence, in which each tower takes a right answer.",
	About: "Every tower and upgrade takes coins and a right answer. Use up the questions and survive the wave to win.",
	Prizes: []game.Prize{
		{Icon: sprites["slime"][0], Worth: "10"},
		{Icon: sprites["bee"][0], Worth: "10"},
		{Icon: sprites["goblin"][0], Worth: "30"},
	},
	Revision:      1,
	HasDifficulty: true,
	MaxLevel:      len(revision1.maps.list),
	LevelNames:    revision1.maps.names(),
	MaxPlayers:    1,
	Packs:         revision1.packs,
	New:           revision1.start,
}
