package drift

import "upright/gamestate/game"

// revision holds all that the rules read. Unless a field says otherwise, a length
// is in pixels, a speed in pixels a tick, and a turn rate in 65536ths of a circle a tick.
type revision struct {
	// partialHash leaves out of the hash what hashRest adds.
	partialHash bool

	lives    perDifficulty
	campaign campaignRules
	story    storyRules

	ship   shipRules
	shield shieldRules
	gun    gunRules
	gifts  giftRules

	kinds    [kindCount]kindSpec
	enemies  enemyRules
	split    splitRules
	shard    shardRules
	spore    sporeRules
	gyre     gyreRules
	beetle   beetleRules
	saucer   saucerRules
	egg      eggRules
	platform platformRules

	bosses  [kindCount]bossSpec
	dredger dredgerRules
	rime    rimeRules
	creeper creeperRules
	magpie  magpieRules

	tow      towRules
	cargoes  [cargoCount]cargoSpec
	fixtures fixtureRules

	// These are for games against the clock, and each is nil unless it is in use. The others need shift.
	shift *shiftRules
	sling *slingRules
	ram   *ramRules
	throw *throwRules

	// autopilot makes the pilot for a game with no skill chosen. `sim` shows its play, so it is kept with the revision.
	autopilot func(w *world, seed uint64) game.Pilot

	heartbeat heartbeatRules `rules:"-"`
}

func (r *revision) hasGun() bool { return r.sling == nil && r.ram == nil }

type perDifficulty struct{ easy, normal, hard int }

func (p perDifficulty) on(d game.Difficulty) int {
	return game.ByDifficulty(d, p.easy, p.normal, p.hard)
}

// span is a range to pick from at random, both ends included.
type span struct{ low, high int }

func (s span) pick(random *game.Rand) int { return random.Between(s.low, s.high) }

type shipRules struct {
	thrust     game.Fixed // speed gained in a tick
	topSpeed   game.Fixed
	coastShare int // 256ths of its speed that it keeps in a tick without thrust

	turnRate           int
	turnRampTicks      int // to reach the full rate, so that a tap is a fine adjustment
	turnUpgradePercent int // added by each gift of faster turning

	graceTicks    int // of a new ship
	graceMargin   int // the grace does not run out with a threat this near,
	graceLimit    int // until the ship is this many ticks old
	respawnTicks  int // after a loss
	respawnMargin int // a new ship waits while a threat is this near the middle,
	respawnLimit  int // until this many ticks after the loss

	ramDamage    int      // to the enemy that destroys it
	upgradesLost upgrades // with each ship
	// dropsBarrel leaves a lost barrel adrift, to be fetched, so that one loss need not lead to the next.
	// A ship with a single barrel is also offered another at each phase of a boss.
	dropsBarrel bool
	// wrecksPayNothing is for games in which ships are free.
	wrecksPayNothing bool

	// A mouse thrusts when its pointer is further off than this.
	pointerReach int `rules:"-"`
}

type shieldRules struct {
	batteryTicks int
	radius       int
	bounceSpeed  game.Fixed // away from what it hits
	// downWorks lets the stick raise it too, for a panel with one button.
	downWorks bool
	// refillTicks without the shield add a tick to the battery, unless it is 0.
	refillTicks int
}

type gunRules struct {
	repeatTicks int // between shots while fire is held
	// As many shots may be in flight as the greater of these allows.
	shotLimit, shotLimitPerBarrel int

	speed, speedPerUpgrade int
	spreadDegrees          int // half the angle between two barrels, for each gift of bullets
	muzzleOffset           int // from the ship's middle
	reach                  int
	damage                 int
	recoil                 game.Fixed // speed that the ship gains backwards
}

type giftRules struct {
	// A level's kills are cut into a share for each gift and spareShares more. A gift
	// drops at the end of each share, so the last comes well before the level ends.
	spareShares int
	aimDegrees  span // off the way to the ship
	lifeTicks   int
	topUpgrade  int
	bombRadius  int
	bombDamage  int
	// homingSpeed takes a gift to the ship once the level is clear. At 0 it drifts on.
	homingSpeed game.Fixed
}

// heartbeatRules has a gap that is a tick shorter for each hastenTicks of the level.
type heartbeatRules struct{ slowestTicks, fastestTicks, hastenTicks int }
