// Package bastion is a tower defence in which every tower is earned by answering
// a question. docs/bastion.md has the rules.
package bastion

import (
	"fmt"

	"upright/gamestate/bastion/props"
	"upright/gamestate/bastion/scenery"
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
	Shortcuts: []game.Shortcut{{Key: "Enter", Buttons: game.Fire}, {Key: game.RightClick, Buttons: game.Alt}},
	Keys:      game.EnterIsFire, // for released programs that read it
	LevelWord: "Map",
	Pointer:   true,
	Face:      face,
	RuleSets:  []*game.RuleSet{ruleSet2},
	Medals:    medals,

	NoticeArea: render.Rect(24, 27, 428, 13), // clear of the life bar, on either side
	MedalArea:  render.Rect(4, 2, 122, 20),   // on the score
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

var ruleSet2 = ruleSet1.Revise(func(next *game.RuleSet) {
	next.About = "Every tower takes coins and a right answer. Build what each wave asks for, and get half of the questions right to win."
	next.Prizes = []game.Prize{
		{Icon: props.EnemyIcon("slime", false, false), Worth: "10"},
		{Icon: props.EnemyIcon("goblin", true, false), Worth: "30"},
		{Icon: props.EnemyIcon("chicken", false, false), Worth: "200"},
	}
	next.MaxLevel = len(revision2.maps.list)
	next.LevelNames = revision2.maps.names()
	next.Packs = revision2.packs
	next.TakesPicks = true
	next.Commands = true
	next.ProgressWord = "Wave"
	next.Campaign = revision2.campaign()
	next.New = revision2.start
})

func (r *revision) campaign() *game.Campaign {
	c := &game.Campaign{Paint: scenery.Overview, Stops: scenery.Stops, Goals: [...]string{
		fmt.Sprintf("Win, on %d questions or more", r.marks.starQuestions),
		fmt.Sprintf("Keep %d%% of the base", r.marks.starLifePercent),
		fmt.Sprintf("Answer %d%% right", r.marks.starRightPercent),
	}}
	for _, spec := range r.maps.list {
		c.Blurbs = append(c.Blurbs, spec.blurb)
	}
	return c
}
