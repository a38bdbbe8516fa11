package bastion

import "upright/gamestate/game"

// TowerInfo describes the tower in an event.
type TowerInfo struct {
	Kind   string     // as `sim` names it, or "meteor" for the player's power
	Level  int        // from 1
	Branch int        // 1 for the second choice at the top level
	At     game.Point // the middle of its cell
}

func (w *world) describe(t *tower) TowerInfo {
	return TowerInfo{Kind: w.rules.towers[t.kind].name, Level: t.level + 1, Branch: t.branch, At: t.cell.middle().Point()}
}

// Bastion's own events. Enemies are named as `sim` names them. The cause of a
// game.LifeLost is the enemy that reached the base, which may cost several lives.
type (
	// QuestionAnswered has the points for a right answer.
	QuestionAnswered struct {
		game.Outcome
		Index int // of Answers
		Right bool
		Ticks int       // that the player took
		Tower TowerInfo // that it was asked for
	}
	// TowerBuilt is a new tower.
	TowerBuilt struct {
		game.Outcome
		Tower TowerInfo
	}
	// TowerUpgraded has the tower at its new level.
	TowerUpgraded struct {
		game.Outcome
		Tower TowerInfo
	}
	// TowerSold has the coins that came back.
	TowerSold struct {
		game.Outcome
		Tower TowerInfo
		Coins int
	}
	// TowerDestroyed has the enemy that bit it down, or "fire".
	TowerDestroyed struct {
		game.Outcome
		Tower TowerInfo
		Cause string
	}
	// EnemyKilled has the points for it, which are none in a wave long past the plan.
	EnemyKilled struct {
		game.Outcome
		Kind        string
		By          TowerInfo
		Coins       int
		RoadPercent int  // that it had walked
		Chilled     bool // by a Freeze
		Blocked     bool // by a wall
	}
	// EnemyRevealed is a Sniper seeing a hidden enemy.
	EnemyRevealed struct {
		game.Outcome
		Kind string
	}
	// WaveStarted has the coins that the player was paid for calling it early.
	WaveStarted struct {
		game.Outcome
		Wave  int
		Early bool
		Coins int
	}
	// WaveCleared comes when none of a wave is left, and the base stands.
	WaveCleared struct {
		game.Outcome
		Wave  int
		Coins int // of the purse
	}
	// PowerCharged is a run of right answers earning a meteor.
	PowerCharged struct {
		game.Outcome
		Charges int // that are now held
	}
	// MeteorFell comes after an EnemyKilled for each that it killed.
	MeteorFell struct {
		game.Outcome
		At             game.Point
		Struck, Killed int
	}
	// TimeUp is the time limit running out, which ends the game.
	TimeUp struct{ game.Outcome }
	// FellShort is a game that ends with its base standing, but with too few right answers to win.
	FellShort struct {
		game.Outcome
		Right, Due int
	}
)
