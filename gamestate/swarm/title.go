// Package swarm is a formation shooter. Shoals fly in along curves, settle into
// a formation, and dive. docs/swarm.md has the rules.
package swarm

import (
	"upright/gamestate/game"
	"upright/render"
)

// The picture's size in pixels.
const (
	width  = 224
	height = 288
)

const second = game.TicksPerSecond

var extraShipSwitch = game.Switch{ID: "extra-life", Name: "Extra ship at", Values: []int{30_000, 15_000, 60_000}}

// Title is the game's entry in the catalogue.
var Title = &game.Title{
	ID:        "swarm",
	Name:      "Swarm",
	Tube:      render.Tube{W: width, H: height, Sideways: true},
	Face:      face,
	TickRate:  second,
	LevelWord: "Stage",
	Controls:  []game.Control{{Buttons: game.Left | game.Right, Verb: "Move"}, {Buttons: game.Fire, Verb: "Fire"}},
	Shooter:   true,
	RuleSets:  []*game.RuleSet{ruleSet2, scoreAttack},
	Twists:    twists,
	Medals:    medals,

	NoticeArea: render.Rect(4, 25, width-8, 13), // above the formation
	MedalArea:  render.Rect(142, 274, 80, 12),   // on the number of the stage
}

var ruleSet1 = &game.RuleSet{
	ID:    "standard",
	Blurb: "Shoals from deep space wheel in, form up and dive.",
	About: "Divers pay double. Catch a green blob for a new gun. If an angler takes your ship, shoot it as it dives, and fly both.",
	Prizes: []game.Prize{
		{Icon: sprites["minnow"][0], Worth: "50"},
		{Icon: sprites["jelly"][0], Worth: "100"},
		{Icon: sprites["crab"][0], Worth: "150"},
		{Icon: sprites["angler"][0], Worth: "200 to 1600"},
	},
	Revision:      1,
	HasDifficulty: true,
	MaxLevel:      99,
	MaxPlayers:    2,
	Together:      true,
	Switches:      []game.Switch{game.MoreLives, extraShipSwitch},
	New:           revision1.start,
}

var ruleSet2 = ruleSet1.Revise(func(next *game.RuleSet) {
	next.Blurb = "Dive through four seas, to the Kraken."
	next.About = "Divers and whole flights build your chain. Hit something in flight before its line runs out. " +
		"A green blob offers four guns."
	next.Prizes = []game.Prize{
		{Icon: sprites["minnow"][0], Worth: "50"},
		{Icon: sprites["puffer"][0], Worth: "120"},
		{Icon: sprites["eel"][0], Worth: "160"},
		{Icon: sprites["snail"][0], Worth: "300"},
	}
	next.MaxLevel = len(revision2.stages)
	next.Chapters = []int{1, 1 + stagesInSea, 1 + 2*stagesInSea, 1 + 3*stagesInSea, 1 + stagesInVoyage}
	next.New = revision2.start
})
