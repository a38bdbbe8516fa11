package snowfall

import "upright/gamestate/game"

// Snowfall's own events. The cause of a game.LifeLost is a baddie as `sim` names it,
// or "icicle", "fall", "avalanche", "whiteout", "cold" or "retry".
type (
	// StarTaken has the points for it.
	StarTaken struct {
		game.Outcome
		Left     int  // on the stage
		InAir    bool // the hero
		Bouncing bool // the star, which had not yet come to rest
	}
	// Jumped is the start of a jump.
	Jumped struct {
		game.Outcome
		OffLedge bool // the hero had already left the ground
	}
	// Landed is the end of a jump or a fall.
	Landed struct {
		game.Outcome
		OnIce, OnLift bool
		On            string // "sail", "drift", "balloon" or ""
	}
	// WindTurned comes between attempts too, and is then never InAir.
	WindTurned struct {
		game.Outcome
		Direction int // that it now blows in: 1 to the right, or -1
		InAir     bool
		ByRival   bool // the North Wind, and not the player
	}
	// LedgeCracked is a brittle ledge starting to crumble.
	LedgeCracked struct{ game.Outcome }
	// BalloonBurst is one meeting an icicle.
	BalloonBurst struct{ game.Outcome }
	// FlagReached is a checkpoint.
	FlagReached struct{ game.Outcome }
	// PrizeWon is the hero landing with the stage's bell, and has the points for it.
	PrizeWon struct{ game.Outcome }
	// Fell takes the place of game.LifeLost in a trial.
	Fell struct {
		game.Outcome
		Cause string
	}
	// TimeUp is the stage's time bonus running out.
	TimeUp struct{ game.Outcome }
)
