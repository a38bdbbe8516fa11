package drift

import "upright/gamestate/game"

// Weapon is what damaged an enemy.
type Weapon string

// The weapons.
const (
	ByShot    Weapon = "shot"
	ByBomb    Weapon = "bomb"
	ByRamming Weapon = "ramming" // which costs the ship
	ByLoad    Weapon = "load"    // swung or thrown
	ByShield  Weapon = "shield"  // where it is a ram
	ByCrane   Weapon = "crane"   // which takes a plate off the Magpie
	WithBoss  Weapon = "boss"    // it was on the field when the boss fell
)

// Drift's own events. Kinds, sizes and gifts are named as `sim` names them, and an
// enemy's shot is a "bolt". The cause of a game.LifeLost is such a kind, a "gear" or a "whirlpool".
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
	// ShotBanked is a shot that has bounced off something, and now destroys an enemy.
	ShotBanked struct{ game.Outcome }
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
	// BossPhaseEnded comes for each of a boss's phases, the last included.
	BossPhaseEnded struct {
		game.Outcome
		Phase int // from 1
		Ticks int // that it lasted
	}
	// ShellBroken is an anchor laying Old Rime bare.
	ShellBroken struct{ game.Outcome }
	// WaveBegan comes for each wave of a level but the first.
	WaveBegan struct {
		game.Outcome
		Wave int // from 1
	}
	// BuoyLit has the points for it.
	BuoyLit struct{ game.Outcome }
	// LoadFreed is the last of a load's ice breaking.
	LoadFreed struct {
		game.Outcome
		Cargo string
		By    Weapon
	}
	// LoadHooked is a load joining the train.
	LoadHooked struct {
		game.Outcome
		Cargo string
		Train int // loads that are now in tow
	}
	// LoadDropped is a load leaving the train, without being docked.
	LoadDropped struct {
		game.Outcome
		Cargo string
		Cause string // "cast-off", "wreck", or the kind that tore it off
	}
	// LoadDented is an enemy hitting a boat in tow.
	LoadDented struct {
		game.Outcome
		Dents int
	}
	// LoadDocked has the points for it.
	LoadDocked struct {
		game.Outcome
		Cargo         string
		Streak, Dents int
		Thrown        bool // it came in with no line on it
		ThrownFrom    int  // pixels from its berth, if it was cast off
		Dangerous     bool // it paid double
	}
)
