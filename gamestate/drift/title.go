// Package drift is a campaign of sixteen levels on a field that wraps, flown with
// thrust, inertia and a tow line. docs/drift.md has the rules.
package drift

import (
	"upright/gamestate/drift/props"
	"upright/gamestate/game"
	"upright/render"
)

// The field's size in pixels, which is the picture's.
const (
	width  = 320
	height = 240
)

const second = game.TicksPerSecond

// Title is the game's entry in the catalogue.
var Title = &game.Title{
	ID:       "drift",
	Name:     "Drift",
	Tube:     render.Tube{W: width, H: height},
	Face:     face,
	TickRate: second,
	Controls: []game.Control{
		{Buttons: game.Left | game.Right, Verb: "Turn"}, {Buttons: game.Up, Verb: "Thrust"},
		{Buttons: game.Fire, Verb: "Fire"}, {Buttons: game.Alt, Verb: "Shield"}, {Buttons: game.Down, Verb: "Let go"},
	},
	Shortcuts: []game.Shortcut{{Key: "Enter", Buttons: game.Alt}, {Key: "Q", Quits: true}, {Key: game.RightClick, Buttons: game.Alt}},
	Keys:      game.EnterIsAlt | game.QQuits, // the keys among those, for released programs that read it
	Shooter:   true,
	RuleSets:  []*game.RuleSet{ruleSet2, endlessRuleSet, attackRuleSet},
	Twists:    twists,
	Medals:    medals,

	NoticeArea: render.Rect(4, 31, width-8, 13),
}

var ruleSet1 = &game.RuleSet{
	ID:    "standard",
	Blurb: "Sixteen levels of rubble, and a stolen lighthouse lamp.",
	About: "Break up all that drifts before the time runs out. Small pieces pay most. Your shield runs on a battery.",
	Prizes: []game.Prize{
		{Icon: shade(rubble, small, 0), Worth: "25 to 100"},
		{Icon: shade(spore, small, 0), Worth: "100 to 400"},
		{Icon: shade(gazer, small, 0), Worth: "200 to 800"},
	},
	Revision:      1,
	HasDifficulty: true,
	MaxLevel:      len(revision1.campaign.levels),
	MaxPlayers:    1,
	Chapters:      revision1.campaign.firstLevels(),
	Switches:      []game.Switch{game.MoreLives},
	New:           revision1.start,
}

var ruleSet2 = ruleSet1.Revise(func(next *game.RuleSet) {
	next.Blurb = "Shoot, tow, and bring home the lighthouse lamp."
	next.About = "Break up all that drifts, in time. Fly by a load to hook it, and haul it to its dock."
	next.Prizes = towingPrizes
	next.DownIsAlt = revision2.shield.downWorks
	next.New = revision2.start
})

var endlessRuleSet = &game.RuleSet{
	ID:            "endless",
	Name:          "Endless",
	Blurb:         "Salvage without end, on one clock.",
	About:         "The campaign's levels, shuffled and ever fuller, with a boss at every fifth. Time that you save is kept.",
	Prizes:        towingPrizes,
	After:         ruleSet1.ID,
	Revision:      1,
	HasDifficulty: true,
	MaxLevel:      1,
	MaxPlayers:    1,
	Switches:      []game.Switch{game.MoreLives},
	DownIsAlt:     endless1.shield.downWorks,
	New:           endless1.start,
}

var towingPrizes = []game.Prize{
	{Icon: shade(rubble, small, 0), Worth: "25 to 100"},
	{Icon: shade(gazer, small, 0), Worth: "200 to 800"},
	{Icon: crateIcon, Worth: "500"},
	{Icon: boatIcon, Worth: "1500"},
}

var (
	crateIcon = iconOf(func(c *render.Canvas, x, y int) { props.Crate(c, x, y, game.North) })
	boatIcon  = iconOf(func(c *render.Canvas, x, y int) { props.Boat(c, x, y, game.East, 0, 0) })
	buoyIcon  = iconOf(func(c *render.Canvas, x, y int) { props.Buoy(c, x, y, false, never, 0) })
)

func iconOf(draw func(c *render.Canvas, x, y int)) *render.Canvas {
	const size = 19
	icon := render.NewCanvas(size, size)
	draw(icon, size/2, size/2)
	return icon
}
