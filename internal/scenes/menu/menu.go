// Package menu is the way to a game: the main menu, and each game's title screen with its options and instructions.
package menu

import (
	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/scenes/quizzes"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

// Games starts play.
type Games interface {
	// Start opens a new game, or shows why it cannot.
	Start(game.Options)
	// StartInstead is Start, and gives up an unfinished game if the new one starts under the same name.
	StartInstead(options game.Options, student string, unfinished *resume.Log)
	// Race opens a new game against a ghost, or shows why it cannot.
	Race(widget.Rival)
	// Continue opens an unfinished game, or shows why it cannot.
	Continue(*resume.Log) (continued bool)
	// Prologue returns the scene that a game opens with, or nil if it has none.
	Prologue(lineup.Offering) scene.Scene
}

// Lessons teaches a rule set that has some.
type Lessons interface {
	List(lineup.Offering) scene.Scene
	// Passed counts those that this player is known to have passed.
	Passed(lineup.Offering) int
}

// Atlas shows the map of a rule set that has one.
type Atlas interface {
	Map(lineup.Offering) scene.Scene
	// Cleared counts the levels that this player is known to have cleared on it.
	Cleared(lineup.Offering) int
	// Campaign calls play once a level has been made the current one.
	Campaign(o lineup.Offering, play func()) scene.Scene
}

// Scenes makes the menus.
type Scenes struct {
	*scene.Stage
	Lineup    *lineup.Lineup
	Sessions  *session.Manager
	Campaigns *session.Campaigns
	Games     Games
	Quizzes   *quizzes.Scenes
	Lessons   Lessons
	Atlas     Atlas
	Calendar  Calendar
	Trophies  Trophies
	Logo      *render.Canvas
	Demo      func(lineup.Offering) *widget.Demo
	// HasOperator keeps Settings, Quit and the games' switches from the players.
	HasOperator    bool
	AllowsPractice func() bool
	Scores         *scores.Store

	// The scenes that these lead to.
	Intro, Settings func() scene.Scene
	Leaderboard     func(board scores.Board, lit []scores.Entry) scene.Scene
}

// First returns the scene at the bottom of the stack. With one game there is no main menu.
func (s *Scenes) First() scene.Scene {
	if s.Lineup.Dedicated() {
		return s.Welcome(s.Lineup.Offerings()[0])
	}
	return &mainMenu{Scenes: s}
}

// desktopItems are for the scene at the bottom of the stack, on a machine with no operator.
func (s *Scenes) desktopItems() []ui.Item {
	return []ui.Item{
		widget.Link(s.Stage, "Settings", "Sound, picture, controls and assists.", s.Settings),
		ui.Button("Quit", s.Quit).Explained("An unfinished game is kept for next time."),
	}
}

// continueButton calls failed if the game turns out to be damaged, and so is gone.
func (s *Scenes) continueButton(log *resume.Log, failed func()) ui.Item {
	return ui.Button("Continue", func() {
		if !s.Games.Continue(log) {
			failed()
		}
	}).Explained(s.Sessions.Describe(log) + ".")
}
