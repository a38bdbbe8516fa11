package rapid

import (
	"image"

	"upright/gamestate/game"
)

// unit is how many steps of a position or speed make a pixel.
const unit = 256

// revision holds all that the rules read. Distances are in pixels and times in
// ticks, unless a field says otherwise. A box is relative to its sprite's cell.
type revision struct {
	// partialHash keeps the hash as it was first released, without the difficulty,
	// the count of players, or the second player's record in a solo game.
	partialHash bool

	// timed has each grid dealt by the seed, and the seed pick the first place too.
	timed bool

	lives     int
	haltTicks int // for which a message stops play
	cannon    cannonRules
	shots     shotRules
	bomb      bombRules
	grid      gridRules
	curve     paceCurve
	points    byLevel // for an invader
	gems      gemRules
}

type cannonRules struct {
	startX, minX, maxX int
	speed              int
	box                image.Rectangle
}

type shotRules struct {
	// speed must be less than a shot and an invader are high together, or a shot could skip one.
	speed int
	box   image.Rectangle
	topY  int // above which it has missed
	// oneAtATime allows a single shot in flight, so that a miss costs time.
	oneAtATime bool
}

type bombRules struct {
	firstWaitTicks int // of a round, so that nobody is hit before they have looked
	// The shortest pause between two bombs is this much of the pace's longest.
	shortestWaitPercent int
	box                 image.Rectangle
}

type gridRules struct {
	startX, startY int // of the bottom left invader
	margin         int // how near a cell comes to each side
	drop           int // at each side
	landingY       int
	// speedUp is how many times its first speed the grid has gained when it is empty.
	speedUp int
	box     image.Rectangle // of every invader, whatever its sprite

	shapes       []uint64 // if any, the formations that are dealt in place of a full grid
	painted      bool     // each invader has a colour, and only a shot of that colour kills
	outlastsBomb bool     // it comes back as it was, after a bomb has hit
}

// paceCurve is how the levels get harder.
type paceCurve struct {
	topLevel                   int // where the speed-ups stop
	march, bombSpeed, bombWait byLevel
	percent                    [3]int // of that pace, on easy, normal and hard
}

// byLevel is a number that changes by the same step with each level.
type byLevel struct{ first, step int }

func (b byLevel) at(level int) int { return b.first + b.step*(level-1) }

// pace is how hard one level is.
type pace struct {
	march     int // units a tick, for a full grid
	bombSpeed int // units a tick
	bombWait  int // the longest pause between two bombs, in ticks
}

// at takes the difficulty as an index into game.Difficulties.
func (c *paceCurve) at(level, difficulty int) pace {
	level = min(level, c.topLevel)
	percent := c.percent[difficulty]
	return pace{
		march:     c.march.at(level) * percent / 100,
		bombSpeed: c.bombSpeed.at(level) * percent / 100,
		bombWait:  c.bombWait.at(level) * 100 / percent,
	}
}

// start is a RuleSet's New.
func (r *revision) start(options game.Options) game.Game { return newWorld(r, options) }
