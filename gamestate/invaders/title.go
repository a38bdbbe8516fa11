// Package invaders plays by the rules of the 1978 arcade program. They are checked
// tick by tick against traces of its published listing on an emulator. Comments cite
// the rules by the numbers that docs/invaders.md gives them.
//
// The machine had no list of what touches what. It kept one picture, a bit to
// a pixel, and a shot hit something when it found a pixel already lit. This
// package does the same, so the famous quirks are not written anywhere: they
// follow from the mechanism.
package invaders

import (
	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
	"upright/gamestate/invaders/rapid"
	"upright/render"
)

// tickRate is the pixel clock over the pixels in a frame: 59.542 (A1).
const tickRate = 4_992_000.0 / 83_840

// noBombsSwitch is ours, for practice. The other switches are the operator's (A36).
var noBombsSwitch = game.Switch{ID: "no-bombs", Name: "No bombs", Values: []int{0, 1}, Practice: true}

// Title is the game's entry in the catalogue.
var Title = &game.Title{
	ID:       "invaders",
	Name:     "Invaders",
	Tube:     render.Tube{W: art.Width, H: art.Height, Sideways: true, Mono: true},
	Backdrop: assets.Moon,
	Face:     face,
	TickRate: tickRate,
	Controls: []game.Control{{Buttons: game.Left | game.Right, Verb: "Move"}, {Buttons: game.Fire, Verb: "Fire"}},
	Shooter:  true,
	RuleSets: []*game.RuleSet{latest1978, rapid.Rules, attackRules},
	Twists:   twists,
	Medals:   medals,

	NoticeArea: render.Rect(4, 35, art.Width-8, 13), // above the invaders
	MedalArea:  render.Rect(118, 240, 102, 13),      // below the ground
}

var rules1978 = &game.RuleSet{
	ID:    "1978",
	Name:  "1978",
	Blurb: "The rules of the 1978 arcade program.",
	About: "Hold the line against wave after wave, one shot at a time. The fewer they are, the faster they come. If one lands, it is over.",
	Prizes: []game.Prize{
		{Icon: art.Sprites["saucer"][0], Tint: art.Red, Worth: "50 to 300"},
		{Icon: art.Invader(4)[0], Worth: "30"},
		{Icon: art.Invader(2)[0], Worth: "20"},
		{Icon: art.Invader(0)[1], Worth: "10"},
	},
	Revision:   1,
	MaxLevel:   99,
	MaxPlayers: 2,
	Switches:   []game.Switch{revision1.livesSwitch(), revision1.extraLifeSwitch(), noBombsSwitch},
	New:        revision1.start,
	Attract:    revision1.attract,
	Coach:      newCoach,
}

var latest1978 = rules1978.Revise(func(next *game.RuleSet) {
	next.SharesTables = true
	next.New = revision2.start
	next.Attract = revision2.attract
	next.Lessons = lessons
})
