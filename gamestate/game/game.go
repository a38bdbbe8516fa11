// Package game is the contract between a game and the cabinet, and the few
// tools that every game shares.
//
// A game is a pure function of its Options and its Inputs. Its state is whole
// numbers only, and nothing but Step changes it, so the same inputs give the
// same game on every machine. Replays, resume and score checking rest on that.
package game

import (
	"strconv"

	"upright/render"
)

// TicksPerSecond is what a "second" means in a rule.
const TicksPerSecond = 60

// Seconds is how a countdown shows its ticks: it reads 0 only when none is left.
func Seconds(ticks int) int { return (ticks + TicksPerSecond - 1) / TicksPerSecond }

// Game is one game in progress.
type Game interface {
	// Step plays one tick. It is not called once the game is over.
	Step(Input)
	Status() Status
	// Report gives the figures that a player is shown when the game has ended.
	Report(player int) []Figure
	// Hash digests every value that the rules use.
	Hash() uint64
	// Observe returns a struct whose JSON fields are what a bot needs to play.
	Observe() any
	// Cues returns the sounds that the last Step started. The slice is valid
	// until the next Step.
	Cues() []Cue
	// Ambience returns what should be sounding now.
	Ambience() Ambience
	// Draw paints the whole canvas.
	Draw(*render.Canvas, *View)
	// Autopilot returns a player for this game. The seed varies its play.
	Autopilot(seed uint64) Pilot
}

// Pilot plays a game through its buttons. It may look at the game, but not
// change it.
type Pilot interface {
	// Next decides the input for the coming tick.
	Next() Input
}

// Standing is how far one player has come.
type Standing struct {
	Score int64
	Lives int // the one in play included
	Level int // from 1
}

// Status is the part of a game's state that the cabinet cares about.
type Status struct {
	Players [MaxPlayers]Standing
	Active  int // index of the player whose turn it is
	Over    bool
	Won     bool
}

// Alone returns the status of a game for one player.
func (s Standing) Alone(over, won bool) Status {
	return Status{Players: [MaxPlayers]Standing{s}, Over: over, Won: won}
}

// Current returns the active player's standing.
func (s Status) Current() Standing { return s.Players[s.Active] }

// Figure is one line of an end-of-game report.
type Figure struct{ Name, Value string }

// Marksmanship is the usual report of a shooting game.
func Marksmanship(shots, hits int) []Figure {
	return []Figure{
		{"Shots", strconv.Itoa(shots)},
		{"Hits", strconv.Itoa(hits)},
		{"Accuracy", strconv.Itoa(100*hits/max(shots, 1)) + "%"},
	}
}

// Show is a stretch of pictures outside play, such as an attract page. It takes
// no input and is never recorded.
type Show interface {
	// Step advances one tick and reports whether the show goes on.
	Step() bool
	Draw(*render.Canvas, *View)
}

// Presenter is a Game with its own way to begin and to end.
type Presenter interface {
	// Opening is shown before tick 1.
	Opening() Show
	// Ending is shown once the game is over.
	Ending() Show
}

// Storyteller is a Game that opens with a scene, which a press of Alt skips. The cabinet
// does that for a player who has seen it, and the title screen offers to show it again.
type Storyteller interface {
	// Telling is true during any scene or dialog, where fire turns the page.
	Telling() bool
	InPrologue() bool
}

// Pauser is a Game with a pause button of its own, which opens the cabinet's pause
// menu. Unless it is a Resumer too, holding Alt ends its pause.
type Pauser interface {
	Paused() bool
}

// Resumer is a Pauser that says how its pause is ended.
type Resumer interface {
	Pauser
	// Resume returns the buttons that end the pause. They are recorded like any others.
	Resume() Buttons
}

// Steerable is a Game made for a stick that a mouse can play too.
type Steerable interface {
	// Steer returns the buttons that move the player towards a place.
	Steer(x, y int) Buttons
}

// LifeGiver is a Game that can be practised with unlimited lives.
type LifeGiver interface {
	// SetLives is called between two ticks, for a player who is still in.
	SetLives(player, lives int)
}

// Ghost is a Game in which two tries at one level have the same field, so that one can be seen racing the other.
type Ghost interface {
	// DrawGhost paints just the player, faintly, over the picture of another game.
	DrawGhost(*render.Canvas)
}
