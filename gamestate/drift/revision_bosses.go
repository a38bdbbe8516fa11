package drift

import "upright/gamestate/game"

// bossSpec is what every boss has.
type bossSpec struct {
	name              string `rules:"-"`
	phases            int
	phaseHealth       perDifficulty
	invulnerableTicks int      // at the start of each phase
	start             game.Vec // or its mirror image, whichever is across the field from the ship
	phaseGifts        []gift   // one for each phase that ends, and any others when it falls
	debrisLimit       int      // it throws no more while so many that split are on the field
	// attackPace is the pace at which the attacks take the ticks that are given for them.
	attackPace int
	phaseHints []story // from the second phase on
}

// dredgerRules is a round of stalking, a warning, a ram and a stall.
type dredgerRules struct {
	stalkTicks, warningTicks, ramTicks, stallTicks int
	// lockTicks is the end of the warning, in which it no longer aims.
	lockTicks int

	turnRate     game.Angle
	ramFactor    int   // multiplies its speed
	sternDegrees int   // to either side of dead astern, where a shot hurts it
	rams         []int // in a row before it stalls, by phase
	fans         []fanRules
	// From suctionPhase on, it draws the ship in as it stalks.
	suctionPhase, suctionReach int
	suction                    game.Fixed
}

// rimeRules is for a boss whose shell only a swung anchor breaks.
type rimeRules struct {
	shellRadius          int
	bareTicks, growTicks int // the shell is whole again after both
	orbit                orbitRules
	rings                []ringRules // by phase
	fans                 []fanRules  // while it is bare, by phase
	debris               debrisRules
}

// ringRules is bolts in all directions at once.
type ringRules struct{ everyTicks, bolts int }

// creeperRules is for a vine whose buds open to a lantern, and whose head is soft once they are gone.
type creeperRules struct {
	buds    []int // by phase
	spacing int
	// A bud opens in openTicks within lightReach of the lantern, and shuts as fast. It can be hurt from halfway.
	lightReach, openTicks int

	turnRate                 game.Angle
	weaveDegrees, weaveTicks int
	// It crawls, stands still as a warning, and lunges.
	crawlTicks, warningTicks, lungeTicks int
	lungeFactor                          int // multiplies its speed

	seedTicks []int // between the seeds that its open buds spit, by phase
}

type magpieRules struct {
	orbit  orbitRules
	fan    fanRules
	swoop  swoopRules
	spin   spinRules
	armour armourRules
}

// armourRules is the Magpie's last phase. Shots only tire it, and a crane must take each plate.
type armourRules struct {
	plates      int           // 0 if there is no such phase
	plateHealth int           // that goes with each
	tiringHits  perDifficulty // after which it rests
	restTicks   int           // in which it must be hooked,
	haulTicks   int           // and then brought to a crane
	struggle    game.Fixed    // speed that it gains in a tick, away from the ship that has hooked it
	brood       int           // small gazers that it looses as it tires
	hint        story         // when it first rests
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
