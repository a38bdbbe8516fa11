package swarm

import "upright/gamestate/game"

// revision holds all that the rules read. Unless a field says otherwise, a length
// is in pixels and a speed in pixels a tick.
type revision struct {
	// partialHash leaves out of the hash what hashRest adds.
	partialHash bool

	lives  [gradeCount]int
	stages []stage // in playing order; with no ending they then begin again, harder
	pace   paceRules
	curve  curveRules
	score  scoreRules

	ship    shipRules
	gun     gunRules
	weapons [weaponCount]weaponSpec
	blob    blobRules

	kinds     [kindCount]kindSpec
	formation formationRules
	entry     entryRules
	dive      diveRules
	bombs     bombRules
	beam      beamRules
	boss      bossRules

	// Each of these is off at its zero value.
	bolt   boltRules
	light  lightRules
	titan  titanRules
	chain  chainRules
	rating ratingRules
	net    netRules
	ending endingRules

	// So are these, which are for games against the clock.
	course  courseRules
	harpoon harpoonRules
	graze   grazeRules
	jam     jamRules
	domino  dominoRules
	trophy  trophyRules
}

func (r *revision) stageOf(level int) *stage { return &r.stages[(level-1)%len(r.stages)] }

// span is a range to pick from at random, both ends included.
type span struct{ low, high int }

func (s span) pick(random *game.Rand) int { return random.Between(s.low, s.high) }

// stage is one row of the game's programme.
type stage struct {
	name string `rules:"-"`
	sky  sky    `rules:"-"`
	// flights come in one after another.
	flights []flight
	// formation has a word for each place: the kind's letter, and the number of
	// the flight that brings it. In a challenge stage nobody stops there.
	formation string
	challenge bool
	boss      []phase
	bossIsOld bool `rules:"-"`

	sea sea
	// waves, if there are any, take the place of flights and formation.
	waves []wave
	titan *titan
}

// wave is one filling of the formation.
type wave struct {
	flights   []flight
	formation string
}

func (s *stage) wave(i int) wave {
	if s.waves == nil {
		return wave{s.flights, s.formation}
	}
	return s.waves[i]
}

func (s *stage) hasBoss() bool { return s.boss != nil || s.titan != nil }

// flight is a string of enemies that come in together.
type flight struct {
	route *route
	from  side
}

type side int

const (
	left side = iota
	right
	both // each enemy comes from the side that its place is on
)

// paceRules has the pauses round a stage.
type paceRules struct {
	arrivingTicks int
	leavingTicks  int
	tallyTicks    int // in place of leavingTicks, after a challenge or a boss
}

type scoreRules struct {
	inFlightFactor int   // multiplies the points for an enemy that is out of the formation
	extraShipEvery int64 // 0 for no extra ships at all

	bonusKill, killBonus int // every so many kills pay so much

	// A whole flight of a challenge pays flightBonus, and flightBonusStep more
	// for each flightBonusStages that have gone by, flightBonusSteps times at most.
	flightSize                          int
	flightBonus, flightBonusStep        int
	flightBonusStages, flightBonusSteps int
	challengeHit, perfectChallenge      int
}

type shipRules struct {
	y       int
	speed   game.Fixed
	reach   game.Vec // the hit box, from the middle
	margin  int      // that it keeps from the picture's edge
	pairGap int
	// startOffset is from the middle, to either side, when two play at once.
	startOffset int

	shieldTicks   int // of a new ship
	survivorTicks int // of shield, for what is left of a pair
	lostTicks     int // until the next ship
	lostLimit     int // that the next ship waits at most for a calm sky
	// An enemy hurts with ramThirds of what can be shot of it.
	ramThirds int
	// sparesRammers has an enemy survive the crash, so that endless ships are no weapon.
	sparesRammers bool
	weapon        weapon // that a new one has
}

type gunRules struct {
	muzzle game.Vec // from the ship's middle
	reach  game.Vec // added to an enemy's, so that a graze counts
	// earlyTicks is how long a press counts that came before the gun was ready.
	earlyTicks int
}

type weaponSpec struct {
	name    string // as `sim` and the events give it
	volleys int    // in the air at once
	// A press fires again after reload ticks, and a held button after repeat.
	reload, repeat int
	speed          game.Fixed
	fan            []int // degrees
	pierces        bool
	extraDamage    int
	glow           int      // added to the radius that its shots light
	breadth        int      // added to the reach of its shots, across
	seekTicks      int      // for which a shot steers
	seekDegrees    int      // in a tick
	cue            game.Cue `rules:"-"`
}

type blobRules struct {
	gives                  []weapon // in turn
	waitTicks, missedTicks int      // 0 for no blobs
	points                 int
	margin                 int // from the picture's edge, where it starts
	fall, sway             game.Fixed
	swayTicks              int
	reach                  game.Vec // across, it is added to the ship's margin
	offer                  offerRules
}

// offerRules divides a blob into a drop for each weapon, so that the player chooses. With no pitch, it stays whole.
type offerRules struct {
	y, pitch    int // where it divides, and how far apart the drops end up
	spreadTicks int
}

type kindSpec struct {
	name   string // as `sim` and the events give it
	letter byte   // in a stage's formation
	points int    // in the formation
	reach  game.Vec
	speed  game.Fixed
	dive   *route
	// It fires up to salvo times in a dive, reload ticks apart.
	salvo, reload int
	toughness     [gradeCount]int // the hits that it takes

	spines []int // the degrees of those that it sheds if it dies at rest
	bolts  bool  // it strikes a lane, and does not dive
	glassy bool  // shots go through it until it has been lit
}

type formationRules struct {
	top                    int
	columnPitch, rowPitch  int
	swayTicks, swayReach   int
	breathTicks, breathGap int // how much further apart a full breath puts its members
	turnDegrees            int // in a tick, to face down
}

type entryRules struct {
	speed       game.Fixed // at the usual haste; it gains half of what the haste does
	gapTicks    int        // from one enemy of a flight to the next
	stragglers  int        // who may still be homing when the next flight starts
	overlap     int        // who may still be on their route then, except in a challenge
	fireTicks   span
	turnDegrees int // in a tick, on the way home
	// Within straightRadius of home it goes straight, since it could circle a point for ever.
	straightRadius int
}

type diveRules struct {
	// The first dive comes after firstWaits of the usual wait, so that the formation can fill.
	firstWaits  int
	waitPercent span
	// While the formation fills, the wait is longer by one part in fillingParts.
	fillingParts int
	// With only lastFew at rest, the wait is divided by lastFewDivisor.
	lastFew, lastFewDivisor int
	// When a wave is down to so many, those that dive do not come back.
	fleeing int
	// shieldTicks is the most that a ship may have of its shield, and still be dived at.
	shieldTicks int

	anglerOdds     int // one dive in so many is offered to the anglers
	anglerTakeOdds int // of whom each takes it one time in so many
	beamEvery      int // of the anglers' dives, starting with the first
	escorts        int

	fireTicks span
	aim       span // off the ship
	margin    int  // from the picture's edge, of what it aims at
	overshoot int  // past the picture, where it comes round to the top
}

type bombRules struct {
	room        int // in the air at once, up to bombRoom
	noFireBelow int // which leaves time to dodge any bomb
	aimDegrees  int // from straight down, so that none is too flat to be sidestepped
	reach       game.Vec
}

type beamRules struct {
	y, margin               int // where an angler hovers
	reach                   int
	openingTicks, holdTicks int // it takes as long to close as to open

	mouth, towed         game.Vec // from the angler
	riseSpeed, dockSpeed game.Fixed
	towSlack             game.Fixed // by which a captive is faster than its captor
	towLength            int        // beyond which it jumps to its captor

	rescueBonus              int
	brokenTicks, dockedTicks int // of shield
}

type bossRules struct {
	start, mouth game.Vec
	speed        game.Fixed
	reelingTicks int // between phases, when it neither fires nor can be hurt
	// The brood runs out after broodTicks, so that nobody can sit and harvest it.
	broodTicks int
	// A phase takes hitsPercent of its hits, and half as much again with two ships.
	hitsPercent [gradeCount]int
	// The wait between attacks goes with the stage's patience plus patienceFloor.
	patienceFloor int

	hitPoints, phaseBonus int
}

// phase is one part of a fight with the kraken.
type phase struct {
	hits   int // that end it, on normal
	swim   swim
	attack attack
	every  int // ticks, on normal
	brood  kind
	hatch  int // ticks between two of its brood; 0 for none
}

// swim is a path of two waves round a point.
type swim struct {
	middle                   game.Vec
	acrossTicks, acrossReach int
	downTicks, downReach     int
	staysLow                 bool // it never rises above the middle
}

// attack is one volley of a boss's.
type attack struct {
	aimed bool // at a ship, rather than straight down
	leads bool // every other volley goes where the ship is heading
	bombs []spit
	// Every other volley is turned by stagger degrees.
	stagger int
	// The volleys swing sweep degrees to either side, and back in sweepVolleys.
	sweep, sweepVolleys int
}

// spit is a bomb of an attack.
type spit struct{ degrees, speedPercent int }
