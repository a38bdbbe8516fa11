package game

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"upright/render"
)

// Title describes a game to the cabinet.
type Title struct {
	ID       string // as typed on the command line
	Name     string
	Face     *Face // nil for the cabinet's plain one
	Tube     render.Tube
	Backdrop []byte  // a PNG that is seen behind the picture, or nil
	TickRate float64 // ticks in a real second
	Controls []Control
	// Shortcuts are the game's own keys. Keys is read only if there are none.
	Shortcuts []Shortcut
	Keys      Keys
	// LevelWord is what the game calls a level. Left empty, it is "Level", or "Map" if the levels have names.
	LevelWord string
	// Pointer is set if the rules read the pointer themselves.
	Pointer bool
	// Shooter is set if holding fire could usefully mean pressing it again and again.
	Shooter  bool
	RuleSets []*RuleSet // the default first
	// Twists are Timed rule sets that only the daily challenge offers.
	Twists []*RuleSet
	// Medals are listed with the easiest first.
	Medals []*Medal
	// NoticeArea is where the cabinet's notices and credits go in play: clear of the score and the
	// lives, and where least can hurt the player. It holds a line of text if it is 13 pixels high,
	// and one more for each 10. Left empty, it is one line, a sixth of the way down.
	NoticeArea image.Rectangle
	// MedalArea is where a medal is named as it is earned: on a part of the game's own panel that can be
	// spared for a moment. It is about 100 by 12 pixels. A game whose field fills the tube leaves it
	// empty, and gets just the words, near the top right corner.
	MedalArea image.Rectangle
}

// Caption names one of the title's rule sets in full.
func (t *Title) Caption(rules *RuleSet) string { return strings.TrimSpace(t.Name + " " + rules.Name) }

// IsTwist reports whether a rule set is one of the title's Twists.
func (t *Title) IsTwist(rules *RuleSet) bool {
	return slices.ContainsFunc(t.Twists, func(twist *RuleSet) bool { return twist.ID == rules.ID })
}

// LevelLabel is what the title calls a level, with a capital.
func (t *Title) LevelLabel(rules *RuleSet) string {
	if rules.LevelNames != nil {
		return cmp.Or(t.LevelWord, "Map")
	}
	return cmp.Or(t.LevelWord, "Level")
}

// ProgressLabel is what Standing.Level counts, with a capital.
func (t *Title) ProgressLabel(rules *RuleSet) string {
	return cmp.Or(rules.ProgressWord, t.LevelLabel(rules))
}

// Control tells a player what some buttons do.
type Control struct {
	Buttons Buttons
	Verb    string
}

// Prize is one line of a points table.
type Prize struct {
	Icon  *render.Canvas
	Tint  render.Color // paints the icon's silhouette; 0 keeps its own colours
	Worth string
}

// RuleSet is one way to play a title, in one revision. A Title lists the newest,
// and At finds the others.
type RuleSet struct {
	ID     string // as typed after --rules
	Name   string // "" if it goes by the title's name alone
	Blurb  string // one line, for the menu
	About  string // a few sentences, for the title screen
	Prizes []Prize
	// Revision counts from 1. Revise makes the next.
	Revision int
	// SharesTables is set on a revision that changes neither difficulty nor
	// scoring, and so ranks on the tables of the one before.
	SharesTables bool
	// RanksByTime puts the faster of two equal scores first, and shows the time on its tables.
	RanksByTime bool
	// Timed ends a game after TimedTicks. Until then the lives of a LifeGiver do not run out.
	Timed bool
	// Controls, if set, take the place of the title's.
	Controls []Control
	// DownIsAlt says that pulling the stick down does the second button's job, for a panel with one button.
	DownIsAlt bool
	// HasDifficulty is false for rules that are only played on normal.
	HasDifficulty bool
	MaxLevel      int // the highest level that a game may start on
	MaxPlayers    int
	Together      bool // two players may play at once
	// Rematch is set if a game is over in moments, so that Game Over should offer
	// another first. Brief asks for the same, in the usual words.
	Rematch *Rematch
	Brief   bool
	// After is the ID of another of the title's rule sets, which must be won before the menus offer this one.
	After string
	// Chapters are the levels that the title screen offers to start from, once reached.
	Chapters []int
	// LevelNames is set if the levels are places to choose from, and not a ladder.
	LevelNames []string
	// Packs are the built-in questions of a game that asks some.
	Packs []*Pack
	// TakesPicks is set if the cabinet may choose which of a pack's questions are asked, in Quiz.Picked.
	TakesPicks bool
	Switches   []Switch
	// Commands is set if a game for one player reads Input.Command.
	Commands bool
	// ProgressWord, if set, is what Standing.Level counts, such as "Wave". It is then not the level in the options.
	ProgressWord string

	// Campaign, if set, is how its named levels are offered.
	Campaign *Campaign
	// Atlas, if set, is another way to play its levels.
	Atlas *Atlas
	// Coach, if set, returns the coach of one of its games. That is an assist.
	Coach func(Game) Coach
	// Lessons, if set, returns drills for its players, the easiest first.
	Lessons func() []*Lesson

	// New starts a game, of this revision or of the earlier one that the options
	// name. They have been checked.
	New func(Options) Game
	// Attract, if set, returns the rule set's own attract pages for the given
	// time round the loop, counted from 0.
	Attract func(loop int) Show
	// OwnScenery is set if the game paints a background, through which the title's Backdrop must not shine.
	OwnScenery bool

	previous *RuleSet
}

// Rematch is what Game Over says before it offers another try.
type Rematch struct{ Won, Lost string }

// RematchOffer returns the rule set's Rematch, or nil if it wants none.
func (r *RuleSet) RematchOffer() *Rematch {
	if r.Rematch == nil && r.Brief {
		return &Rematch{Won: "You won.", Lost: "You lost."}
	}
	return r.Rematch
}

// LevelName is a level's name, or its number if it has none.
func (r *RuleSet) LevelName(level int) string {
	if level >= 1 && level <= len(r.LevelNames) {
		return r.LevelNames[level-1]
	}
	return strconv.Itoa(level)
}

// Switch is an option of one rule set, like a DIP switch on its board.
type Switch struct {
	ID       string
	Name     string
	Values   []int    // the default first
	Captions []string // of the values, if numbers will not do
	// Practice marks a switch that makes the game unranked when it is moved.
	Practice bool
}

// MoreLives adds to the lives that a game or its difficulty gives.
var MoreLives = Switch{ID: "more-lives", Name: "More lives", Values: []int{0, 1, 2}, Captions: []string{"None", "1", "2"}}

// Position returns the value that the options give the switch.
func (s Switch) Position(options Options) int {
	if value, moved := options.Switches[s.ID]; moved {
		return value
	}
	return s.Values[0]
}

// Caption names one of the switch's values for a player.
func (s Switch) Caption(value int) string {
	if i := slices.Index(s.Values, value); i >= 0 && i < len(s.Captions) {
		return s.Captions[i]
	}
	return strconv.Itoa(value)
}
