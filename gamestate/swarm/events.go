package swarm

import "upright/gamestate/game"

// These stand in an event where a weapon's name would.
const (
	ByRamming = "ramming"
	ByNet     = "net"
	ByDomino  = "domino"
)

// Doing is what an enemy was about when it was destroyed.
type Doing string

// What an enemy can be doing.
const (
	Entering Doing = "entering" // on its way in, or back to its place
	Resting  Doing = "resting"
	Diving   Doing = "diving"
	Beaming  Doing = "beaming" // or on its way to
	Looming  Doing = "looming" // a boss
)

var doings = [...]Doing{
	flyingIn: Entering, homing: Entering, settled: Resting, diving: Diving, stalking: Beaming, beaming: Beaming, looming: Looming, coiling: Diving,
}

// Swarm's own events. Kinds and weapons are named as `sim` names them. The cause of
// a game.LifeLost is a kind, "bomb", "beam", or a lane: "bolt", "claw", "ray" or "arm".
type (
	// EnemyDestroyed has the points for it.
	EnemyDestroyed struct {
		game.Outcome
		Kind    string
		While   Doing
		Escorts int // that a diving angler set out with
		By      string
	}
	// EnemyHit is a hit that an enemy survives.
	EnemyHit struct {
		game.Outcome
		Kind, By string
	}
	// Skewered comes for each enemy after the first that one shot goes through.
	Skewered struct {
		game.Outcome
		Enemies int // so far
	}
	// BossPhaseEnded comes for each of the kraken's phases, the last included.
	BossPhaseEnded struct {
		game.Outcome
		Phase int // from 1
		Ticks int // that it lasted
	}
	// ChallengeEnded has the tally's points. The hits are those of both players.
	ChallengeEnded struct {
		game.Outcome
		Hits, Targets int
	}
	// BlobCaught names the weapon that it gave.
	BlobCaught struct {
		game.Outcome
		Weapon string
	}
	// BlobMissed is a blob that has left the picture.
	BlobMissed struct{ game.Outcome }

	// ChainRaised has the new multiplier, and ChainLost the one that was lost.
	ChainRaised struct {
		game.Outcome
		Multiplier int
	}
	// ChainLost comes of hanging back, or with a lost ship.
	ChainLost struct {
		game.Outcome
		Multiplier int
	}
	// StageGraded has the letter that a stage earned, and its bonus.
	StageGraded struct {
		game.Outcome
		Grade string
	}
	// AttackSignalled comes so many ticks before a boss attacks.
	AttackSignalled struct {
		game.Outcome
		Attack string
		Ticks  int
	}
	// PartShotOff is a boss losing a piece.
	PartShotOff struct {
		game.Outcome
		Part, By string
	}
	// NetThrown is two ships' net leaving them, full.
	NetThrown struct{ game.Outcome }
	// VoyageEnded begins an ending: the first voyage's, or the second's.
	VoyageEnded struct {
		game.Outcome
		Voyage int
	}

	// ShipCaught is a beam taking hold. The life is lost when the ship reaches the angler.
	ShipCaught struct{ game.Outcome }
	// BeamBroken is the angler's death before then.
	BeamBroken struct{ game.Outcome }
	// CaptiveLost is the angler's death in the formation, with a ship in tow.
	CaptiveLost struct{ game.Outcome }
	// CaptiveRescued is its death anywhere else.
	CaptiveRescued struct{ game.Outcome }
	// PairFormed is a rescued ship docking.
	PairFormed struct{ game.Outcome }
	// PairBroken is the loss of one ship of two, which costs no life.
	PairBroken struct {
		game.Outcome
		Cause string
	}
)
