package invaders

import (
	"slices"

	"upright/gamestate/game"
)

// revision holds the numbers, tables and masks that the rules read. Only the
// machine's geometry, which says where things are on the field, is left in constants.
// Distances are in pixels and times in ticks. A move is one turn of a shot, a bomb
// or the saucer; the last two have one every third tick (A22).
type revision struct {
	// partialHash keeps the hash as it was first released, without the second
	// player's record in a solo game and without the demo flag.
	partialHash bool

	sprites   spriteSheet
	player    playerRules
	rack      rackRules
	cannon    cannonRules
	shot      shotRules
	bombs     bombRules
	saucer    saucerRules
	march     marchRules
	intervals intervalRules
	wipe      wipeRules

	// The rest is ours, for games against the clock.
	timed       bool
	clearBonus  countdown // from the start of a wave
	lossPenalty int       // off that, for each cannon lost in the wave
	chain       chainRules
	bounty      bountyRules
	dark        bool   // the invaders show only where something lights them
	advice      string `rules:"-"` // for a player whose aim is good
}

// playerRules are A35 and A36.
type playerRules struct {
	// The positions of the operator's switches, the default first.
	// An extra life at 0 is none.
	lives, extraLifeAt []int
	scoreWrap          int64 // the display shows the score modulo this
	// owesPoints has the next checks pay for what was hit while none ran (A51).
	owesPoints bool
	// survivesLanding has a landing take one life, and start the wave again.
	survivesLanding bool
}

// rackRules are A7 to A12, and the points of A35.
type rackRules struct {
	// The reference's starting height. The later waves go round their list.
	firstWaveY  int
	laterWaveYs []int
	stride      int
	lastStride  int // of the last invader, when it turns to the right
	freezeTicks int // for which a kill holds the rack still
	rowPoints   [rows]int
	// landingCutsChoice leaves the choice of a landed invader half made (A53).
	landingCutsChoice bool
	// shapes, if any, are the formations from which the seed picks each wave's, and its heading.
	shapes []uint64
}

// cannonRules are A15 and A16. Its ticks are A phases.
type cannonRules struct {
	speed           int
	absentTicks     int // before it appears
	graceTicks      int // invaders hold their fire until this active tick
	wreckTicks      int // from the hit to its removal
	wreckFrameTicks int
	startsAtOnce    bool // it is absent only after a loss
}

// shotRules are A18 and A19.
type shotRules struct {
	speed      int // a move
	burstMoves int
}

// bombRules are A22 to A28.
type bombRules struct {
	speed, fastSpeed int // a move
	fastAtInvaders   int // bombs are fast when no more than so many are alive
	burstMoves       int
	reloads          []reloadStep     // the highest score first
	demoReload       int              // takes their place in the attract loop
	columns          [bombKinds][]int // that a slot fires from, in a loop
	// latchedPace has the checks set the speed and the reload, before they judge the shot (A50).
	latchedPace bool
}

// reloadStep is R of A25: from this score on, a bomb may fall only when every
// other is older than age.
type reloadStep struct {
	fromScore int64
	age       int
}

// saucerRules are A31 to A34.
type saucerRules struct {
	intervalTicks int
	// Its timer runs only while the reference's y is in this range.
	minRackY, maxRackY int
	minInvaders        int // it does not come for fewer
	speed              int // a move
	// The moves after a hit on which it explodes, shows its value and is erased.
	explodeMove, payMove, eraseMove int

	values   []int // by the count of shots, in a loop
	shuffled bool  // the seed orders the values, once for the game
	// sides has a bit for each count of shots, the highest bit first; 1 is the left.
	sides [8]uint32
}

// marchRules are A41.
type marchRules struct {
	firstGapTicks int
	gaps          []marchGap // the fullest rack first
}

// marchGap is the time from one note to the next, with at least so many invaders.
type marchGap struct{ invaders, ticks int }

// intervalRules are the pauses between waves and between turns.
type intervalRules struct {
	clearTicks    int // the field stays up after the last kill (A14)
	farewellTicks int // one of two players is told that they are out (A39)
	swapTicks     int // the field stands still before the turn changes (A38)
	promptTicks   int // the next player is called (A37)
}

// wipeRules are how many phases it takes to wipe and redraw the field (A48, A49).
// The zero value is a wipe that takes no time (A47).
type wipeRules struct {
	wavePhases, turnPhases int
	secondPlayerPhases     int // more, for either
}

func (r *revision) livesSwitch() game.Switch {
	return game.Switch{ID: "lives", Name: "Lives", Values: r.player.lives}
}

func (r *revision) extraLifeSwitch() game.Switch {
	return game.Switch{ID: "extra-life", Name: "Extra life at", Values: r.player.extraLifeAt}
}

// seeded returns the rules as they are for one game.
func (r *revision) seeded(random *game.Rand) *revision {
	if !r.saucer.shuffled {
		return r
	}
	dealt := *r
	dealt.saucer.values = slices.Clone(r.saucer.values)
	game.Shuffle(random, dealt.saucer.values)
	return &dealt
}

// start is a RuleSet's New.
func (r *revision) start(options game.Options) game.Game { return newMachine(r, options) }
