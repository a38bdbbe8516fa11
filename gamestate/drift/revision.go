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
	boss     bossRules

	heartbeat heartbeatRules `rules:"-"`
}

type perDifficulty struct{ easy, normal, hard int }

func (p perDifficulty) on(d game.Difficulty) int {
	return game.ByDifficulty(d, p.easy, p.normal, p.hard)
}

// span is a range to pick from at random, both ends included.
type span struct{ low, high int }

func (s span) pick(random *game.Rand) int { return random.Between(s.low, s.high) }

type campaignRules struct {
	levels        []level
	chapters      []chapter
	chapterLength int // levels

	timePercent    perDifficulty // of a level's seconds
	warningSeconds int           `rules:"-"`
	clearedTicks   int           // from the last kill to the next level
	graceTicks     int           // the least that the ship starts a level with
	recharge       int           // ticks of shield that each level adds
	safeRadius     int           // round the ship, in which no enemy starts
	ringRadius     int           // of the enemies that start in a ring
}

// level is one row of the campaign.
type level struct {
	name    string `rules:"-"`
	seconds int    // on normal
	// The big ones of each kind, and the beetles.
	rubble, shards, spores, gyres, gazers, beetles int

	saucer int    // seconds between its visits; 0 for none
	ring   bool   // the enemies start in a circle round the ship, and wheel about it
	boss   bool   // the Magpie is there
	gifts  []gift // dropped by the kills, in order
}

// counts gives how many there are of each kind.
func (l *level) counts() [beetle + 1]int {
	return [...]int{rubble: l.rubble, shard: l.shards, spore: l.spores, gyre: l.gyres, gazer: l.gazers, beetle: l.beetles}
}

type chapter struct {
	upgrades upgrades // of a game that starts in this chapter
	ending   story
}

// chapterOf returns the index of a level's chapter.
func (c *campaignRules) chapterOf(level int) int { return (level - 1) / c.chapterLength }

// firstLevels lists the level that opens each chapter.
func (c *campaignRules) firstLevels() (levels []int) {
	for i := range c.chapters {
		levels = append(levels, 1+i*c.chapterLength)
	}
	return levels
}

type storyRules struct {
	opening    story
	enemyNotes [kindCount]story // told when the kind first appears; nil for none
	giftNotes  [giftCount]story

	// lockTicks ignores the buttons when a story begins, so that a player who is
	// still firing does not dismiss it unread. Until the page is readingTicks old,
	// each press of fire keeps the lock on for relockTicks more.
	lockTicks, relockTicks, readingTicks int
	// graceTicks is the least that the ship has after a story, for the player to find it again.
	graceTicks int
	// typingTicks is how long any page takes to appear, however many letters it has.
	typingTicks int `rules:"-"`
}

// story is a cut scene, or a dialog over the field if its pages have no picture.
// The number of pages is a rule, since each takes a press. What is on them is not.
type story []page

type page struct {
	picture painter    `rules:"-"`
	speaker *character `rules:"-"`
	text    string     `rules:"-"`
}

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
}

type shieldRules struct {
	batteryTicks int
	radius       int
	bounceSpeed  game.Fixed // away from what it hits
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
}

type kindSpec struct {
	name   string // as `sim` and the events give it
	points int    // for a big one; each split doubles it
	radius int    // 0 for a kind that splits, which has that of its size
	health int
	speed  game.Fixed
}

// enemyRules is what holds for several kinds.
type enemyRules struct {
	pacePercent   perDifficulty // scales every speed but those of the ship and its shots
	pacePerLevel  int           // added to it
	arrivalTicks  int           // for a saucer or platform to appear; nothing touches it until then
	gazerTurnRate game.Angle
	retreatFactor int // multiplies a chaser's turn rate while there is no ship
	boltTicks     int // that an enemy's shot lasts
}

type splitRules struct {
	radii          [sizeCount]int
	speedPercent   span
	percentPerSize int // added to it for each split
	startingAge    span
	angleDegrees   span // from the parent's heading to each piece's
	offsetDivisor  int  // the parent's radius over this is how far out a piece starts
}

type shardRules struct{ tackTicks, tackDegrees int }

type sporeRules struct {
	pulseTicks  int
	turnDegrees span // at each puff
	puffPercent int  // of its speed, from which it slows to a halt
}

// gyreRules has a turn rate that swings, so that the loops are now tight and now wide.
type gyreRules struct{ turnRate, turnSwing, swingTicks int }

type beetleRules struct {
	// It creeps, stands still from rearsAt as a warning, and charges from chargesAt.
	cycleTicks, rearsAt, chargesAt int

	creepTurnRate, rearTurnRate game.Angle
	chargeFactor                int // multiplies its speed
}

type saucerRules struct {
	turnTicks   int
	turnDegrees span
	eggTicks    int // between throws
	aimDegrees  span
}

type eggRules struct {
	lifeTicks int
	// Its speed falls evenly, as if to nothing in slowingTicks, but stays at what
	// it is with glideTicks of those to go.
	slowingTicks, glideTicks int
}

type platformRules struct {
	turnRate      game.Angle
	standOff      int // within this distance of the ship,
	nearDivisor   int // its speed is divided by this
	holdFireTicks int // from its first appearance
	aimDegrees    span
	// The reload is a tick shorter for each hastenTicks that it has been out.
	reloadTicks                 perDifficulty
	hastenTicks, shortestReload int
}

type bossRules struct {
	phaseHealth       perDifficulty
	invulnerableTicks int      // at the start of each phase
	start             game.Vec // or its mirror image, whichever is across the field from the ship
	phaseGift         gift     // dropped when a phase ends
	debrisLimit       int      // it throws no more while so many that split are on the field
	// attackPace is the pace at which the attacks take the ticks that are given here.
	attackPace int

	orbit orbitRules
	fan   fanRules
	swoop swoopRules
	spin  spinRules
}

// orbitRules is the oval that the boss follows round the middle of the field.
type orbitRules struct{ periodTicks, halfWidth, halfHeight int }

// debrisRules is a medium enemy that the boss throws now and then.
type debrisRules struct {
	kind       kind
	everyTicks int
}

type fanRules struct {
	everyTicks  int
	boltsASide  int // besides the one that is aimed at the ship
	stepDegrees int
	debris      debrisRules
}

type swoopRules struct {
	// It stands still from rearsAt, stops aiming at locksAt, and dives from divesAt.
	cycleTicks, rearsAt, locksAt, divesAt int

	turnRate    game.Angle
	speedFactor int // multiplies its speed
	eggTicks    int // between the eggs that it drops as it dives
	eggDegrees  int // to either side
}

type spinRules struct {
	speedPercent int
	everyTicks   int
	arms         int
	stepDegrees  int // from one volley to the next
	debris       debrisRules
}

// heartbeatRules has a gap that is a tick shorter for each hastenTicks of the level.
type heartbeatRules struct{ slowestTicks, fastestTicks, hastenTicks int }
