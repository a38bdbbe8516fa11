// Package bastion is a tower defence in which every tower is earned by answering
// a question. docs/bastion.md has the rules.
package bastion

import (
	"strings"

	"upright/assets"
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
	Keys:     game.EnterIsFire,
	Pointer:  true,
	RuleSets: []*game.RuleSet{rules},
}

var rules = &game.RuleSet{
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
	MaxLevel:      len(mapNames),
	LevelNames:    mapNames[:],
	MaxPlayers:    1,
	Packs: []*game.Pack{
		builtIn("general", "General knowledge", assets.GeneralQuiz),
		builtIn("science", "Science", assets.ScienceQuiz),
		builtIn("computing", "Computing", assets.ComputingQuiz),
	},
}

func init() {
	rules.New = func(options game.Options) game.Game { return newWorld(options) } // which reads rules.Packs
}

// builtIn reads one of our own packs: a header, then a question, its right answer
// and its wrong ones on each line. How many questions and answers there are, and
// their order, belong to the revision of the rules.
func builtIn(id, name, table string) *game.Pack {
	pack := &game.Pack{ID: id, Name: name}
	for _, line := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
		cells := strings.Split(line, "\t")
		pack.Questions = append(pack.Questions, game.Question{Text: cells[0], Choices: cells[1:]})
	}
	return pack
}
