package drift

import "upright/gamestate/game"

type towRules struct {
	shipMass   int
	lineLength int // between the edges of two things that are tied
	hookReach  int // from the ship's middle to a load's edge
	// A line takes back stiffness 256ths of its stretch in a tick, and no more than topPull.
	stiffness int
	topPull   game.Fixed
	topSpeed  game.Fixed // of a load
	// looseTicks must pass before a load that has come off the line can be hooked again,
	// and shunTicks if it was cast off and the ship has not left it.
	shunTicks    int
	looseTicks   int
	throwPercent int // of its speed, that a load has when it is cast off

	smashSpeed  game.Fixed // that a heavy load needs, to wreck what it meets
	smashDamage int
	smashShare  int // 256ths of its speed that it keeps
	calmTicks   int // after a load has met an enemy, in which it meets no other
	mostDents   int // each takes a share of a boat's points, and one share is always left
	iceRadius   int

	// What only the anchor can break draws it in, from lureReach beyond its edge.
	lureReach int
	lure      game.Fixed
	rebound   game.Fixed // the speed at which the anchor leaves

	// A load within winchReach of its berth is drawn in.
	winchReach int
	winchPull  game.Fixed
	// A load that is docked within streakTicks of the last pays once more than that one did.
	streakTicks int
	// dangerCount enemies or more on the field double a load's pay.
	dangerCount int
	recharge    int // ticks of shield for each load, and each buoy
}

type cargoSpec struct {
	name       string // as `sim` and the events give it
	points     int
	radius     int
	mass       int
	coastShare int         // 256ths of its speed that it keeps in a tick
	berth      fixtureKind // noFixture for a tool, which is not delivered
	struck     reaction
}

// reaction is what a load does when it meets an enemy.
type reaction int

const (
	ignores reaction = iota
	smashes          // the enemy, if it is going fast enough
	dents
	unhooks
)

type loadSpec struct {
	cargo cargo
	at    game.Point
	ice   int  // hits that free it
	thick bool // only a load frees it
}

type fixtureSpec struct {
	kind   fixtureKind
	at     game.Point
	radius int        // half the width of a current; 0 for the kind's usual one
	way    game.Point // of a current, or a dock that moves: one step along an axis
	spin   int        // of an eddy or a gear: 1 is clockwise
	lead   int        // ticks that its cycle is ahead
}

type fixtureRules struct {
	radii [fixtureKindCount]int

	hullRadius  int        // of the ship, against what is solid
	bounceShare int        // 256ths of its speed towards a solid that comes back
	ejectSpeed  game.Fixed // at which a thing that is inside a solid is put out
	kick        game.Fixed // the least speed away from a buoy or a gear
	buoyPoints  int
	gearKick    game.Fixed // along its rim
	dockSpeed   game.Fixed

	// A current pushes the ship and loads until they have its speed, and carries drifters.
	currentSpeed, currentPush, currentCarry game.Fixed

	thicket   thicketRules
	bellows   pulseRules
	magnet    pulseRules
	whirlpool pulseRules
}

type thicketRules struct {
	coastShare  int        // 256ths of its speed that a thing inside keeps in a tick
	cut, growth game.Fixed // of its radius in a tick: for each shot inside, and by itself
	leastRadius int
}

// pulseRules is a force that is on for the last onTicks of each cycle.
type pulseRules struct {
	cycleTicks, onTicks int
	warningTicks        int `rules:"-"`
	reach               int
	push                game.Fixed // outwards, in a tick, on the ship and loads
	carry               game.Fixed // the same on drifters, which keep no speed from it
	bend                game.Fixed // and on shots
}
