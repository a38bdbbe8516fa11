package invaders

import "upright/gamestate/game"

// The events of the 1978 rules, besides game.ShotFired, game.LifeLost,
// game.LifeGained and game.LevelCleared.
type (
	// InvaderKilled pays nothing once the rack has landed. A game.Bonus may do so later (A51).
	InvaderKilled struct {
		game.Outcome
		Row       int  // from 0 at the bottom
		Column    int  // from 1 on the left
		Remaining int  // invaders still alive
		LongShot  bool // the shot was beyond the last column, and killed in the row above (A45)
	}
	// ShotMissed is a shot that stopped and did no harm.
	ShotMissed struct {
		game.Outcome
		X, Y       int
		ReachedTop bool // if not, it met a shield, a bomb or some other lit pixel
	}
	// BombStopped is a bomb that has met something, or the ground. Any CannonHit follows it.
	BombStopped struct {
		game.Outcome
		Kind string
		X, Y int
		Dud  bool // it fell from death row, through the cannon, to no effect (A44)
	}
	// RackTurned is the rack reaching an edge. It drops with its next step.
	RackTurned struct {
		game.Outcome
		HeadingLeft bool // from now on
	}
	// RackLanded ends a player's game, once the cannon has exploded.
	RackLanded struct{ game.Outcome }

	// SaucerAppeared is followed by SaucerHit or SaucerEscaped, unless the wave
	// or the turn ends first.
	SaucerAppeared struct {
		game.Outcome
		FromLeft bool
	}
	// SaucerHit pays nothing yet: SaucerPaid follows.
	SaucerHit struct {
		game.Outcome
		Shot int // from 1 in each wave and turn; it decides the value (A34)
	}
	// SaucerPaid is the saucer's value appearing in its place.
	SaucerPaid struct {
		game.Outcome
		Value int // as it shows, whatever is paid
	}
	// SaucerEscaped is the saucer leaving by the far side.
	SaucerEscaped struct{ game.Outcome }

	// CannonHit comes on the tick of the hit. game.LifeLost follows when the
	// explosion ends, with the same cause unless the rack has landed meanwhile.
	CannonHit struct {
		game.Outcome
		Cause string // "rolling", "plunger", "squiggly" or "landing"
		X     int    // of the cannon's cell
	}
	// TurnChanged names the player whose turn begins.
	TurnChanged struct{ game.Outcome }
)

const causeLanding = "landing"

// outcome is that of an event that changes neither the score nor the lives.
func (m *machine) outcome() game.Outcome { return game.Outcome{Player: m.active} }
