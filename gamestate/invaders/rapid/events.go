package rapid

import "upright/gamestate/game"

// The events of the rapid rules, besides game.ShotFired, game.LevelCleared and
// game.LifeLost, whose cause is "bomb", "rammed" or "landing".
type (
	// InvaderKilled is the only event that pays, but for a twist's gems.
	InvaderKilled struct {
		game.Outcome
		Row       int // from 0 at the bottom
		Column    int // from 1 on the left
		Remaining int // invaders still alive
	}
	// InvaderPainted is one that has taken the cannon's colour, in a twist.
	InvaderPainted struct {
		game.Outcome
		Row, Column int
	}
	// GemCaught adds to the run of catches, in a twist.
	GemCaught struct{ game.Outcome }
	// GemLost is one that has reached the ground, and ended the run.
	GemLost struct{ game.Outcome }
	// ShotMissed is a shot that has left by the top.
	ShotMissed struct {
		game.Outcome
		X int
	}
	// GridTurned is the grid bouncing off an edge, and dropping.
	GridTurned struct {
		game.Outcome
		HeadingLeft bool // from now on
	}
	// TurnChanged names the player whose turn begins.
	TurnChanged struct{ game.Outcome }
)

var lossCauses = [...]string{shotDown: "bomb", rammed: "rammed", overrun: "landing"}

// outcome is that of an event that changes neither the score nor the lives.
func (w *world) outcome() game.Outcome { return game.Outcome{Player: w.active} }
