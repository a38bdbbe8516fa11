package drift

import "upright/gamestate/game"

type kindSpec struct {
	name   string // as `sim` and the events give it
	points int    // for a big one; each split doubles it
	radius int    // 0 for a kind that splits, which has that of its size
	health int
	speed  game.Fixed
}

// enemyRules is what holds for several kinds.
type enemyRules struct {
	pacePercent  perDifficulty // scales every speed but those of the ship and its shots
	pacePerLevel int           // added to it,
	topPace      int           // up to this, unless it is 0
	arrivalTicks int           // for a saucer or platform to appear; nothing touches it until then
	// An enemy does not finish arriving while the ship is within arrivalMargin of it, unless that is 0.
	arrivalMargin int
	gazerTurnRate game.Angle
	retreatFactor int // multiplies a chaser's turn rate while there is no ship
	boltTicks     int // that an enemy's shot lasts
	hulkGyres     int // that a broken hulk spills
}

type splitRules struct {
	radii          [sizeCount]int
	speedPercent   span
	percentPerSize int // added to it for each split
	startingAge    span
	angleDegrees   span // from the parent's heading to each piece's
	offsetDivisor  int  // the parent's radius over this is how far out a piece starts
	arrivalTicks   int  // in which nothing touches a piece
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
