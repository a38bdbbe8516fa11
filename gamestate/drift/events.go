package drift

import "upright/gamestate/game"

// Weapon is what damaged an enemy.
type Weapon string

// The weapons.
const (
	ByShot    Weapon = "shot"
	ByBomb    Weapon = "bomb"
	ByRamming Weapon = "ramming" // which costs the ship
	WithBoss  Weapon = "boss"    // it was on the field when the Magpie fell
)

// Drift's own events. Kinds, sizes and gifts are named as `sim` names them, and an
// enemy's shot is a "bolt". The cause of a game.LifeLost is such a kind.
type (
	// EnemyDestroyed has the points for it. Its pieces are new enemies.
	EnemyDestroyed struct {
		game.Outcome
		Kind, Size string
		By         Weapon
	}
	// EnemyHit is a hit that an enemy survives.
	EnemyHit struct {
		game.Outcome
		Kind   string
		By     Weapon
		Damage int // 0 if it could not be hurt
	}
	// GiftCollected comes before the events of what the gift does.
	GiftCollected struct {
		game.Outcome
		Gift string
	}
	// GiftMissed is a gift that has faded away.
	GiftMissed struct {
		game.Outcome
		Gift string
	}
	// ShieldBounce is the shield turning something away.
	ShieldBounce struct {
		game.Outcome
		Kind string
	}
	// BatteryFlat is the shield using the last of its charge.
	BatteryFlat struct{ game.Outcome }
	// TimeUp is the timer reaching zero, which brings the platform.
	TimeUp struct{ game.Outcome }
	// BossPhaseEnded comes for each of the Magpie's phases, the last included.
	BossPhaseEnded struct {
		game.Outcome
		Phase int // from 1
		Ticks int // that it lasted
	}
)
