package drift

import "upright/gamestate/game"

// shiftRules makes a game one level that is never clear, for play against the match's clock. The
// seed picks the level. Its waves share the time equally, and each says how many big enemies' worth
// of each kind are kept on the field. The loads of its first wave come back after they are docked.
type shiftRules struct {
	// scattered has the seed place the fixtures, and each load and buoy afresh.
	scattered    bool
	sendTicks    int // between two enemies that make up the numbers
	restockTicks int // until a docked load or a lit buoy is replaced
	rate         rateRules
	hint         story
}

// rateRules is a multiplier on all points. It starts at 1, and goes back to 1 with a lost ship.
type rateRules struct {
	top           int
	killsPerStep  int  // 0 if kills do not raise it
	buoyRaises    bool // by a step
	holdTicks     int  // without a rise, after which it falls a step; 0 if it never does
	missedVolleys int  // in a row, after which it falls a step; 0 if misses are free
	// spentByDocking takes it back to 1 when a streak of loads ends.
	spentByDocking bool
}

// slingRules gives the ship an anchor for a gun. It whirls on the line, and only knocks enemies
// aside, until fire throws it. Fire then calls it back, and catching it with no kill resets the rate.
type slingRules struct {
	radius     int // of the whirl
	turnRate   game.Angle
	throwSpeed game.Fixed
	// It comes back at returnSpeed, and takes that up by returnPull in a tick.
	returnSpeed, returnPull game.Fixed
	tangleTicks             int // after a miss, in which it cannot be thrown
}

// ramRules gives the ship its shield for a gun. Lowering it resets the rate.
type ramRules struct {
	leastSpeed game.Fixed // below which it only bounces
	damage     int
	recharge   int // ticks of shield for each kill
	// Fire raises the shield too, and for lingerTicks after, which bridges the gaps of autofire.
	lingerTicks int
}

// throwRules pays for a load by how far from its berth it was cast off. The shield casts off too,
// since a mouse has no other way to.
type throwRules struct {
	// It pays once more for each step beyond the nearest distance, up to top times.
	nearest, step, top int
}
