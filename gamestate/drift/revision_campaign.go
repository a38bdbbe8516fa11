package drift

import (
	"upright/gamestate/drift/scenery"
)

type campaignRules struct {
	levels        []level
	chapters      []chapter
	chapterLength int           // levels
	endless       *endlessRules // nil if the levels are played in order, to a win

	timePercent    perDifficulty // of a level's seconds
	warningSeconds int           `rules:"-"`
	clearedTicks   int           // from the last kill to the next level
	graceTicks     int           // the least that the ship starts a level with
	recharge       int           // ticks of shield that each level adds
	safeRadius     int           // round the ship, in which no enemy starts
	ringRadius     int           // of the enemies that start in a ring
	unhurtBonus    int           // times the level, for losing no ship in it
	arrivalTicks   int           // for a wave to fade in

	// laidOut is set if the levels have things in fixed places. Each then starts with the
	// ship in the middle, and may be mirrored.
	laidOut bool
	// While a job is undone and fewer than strayBelow enemies are left, a stray comes each strayTicks.
	strayBelow, strayTicks int
}

// level is one row of the campaign.
type level struct {
	name    string   `rules:"-"`
	setting *setting `rules:"-"` // nil for open space
	seconds int      // on normal
	slick   bool     // the ship coasts without slowing
	saucer  int      // seconds between its visits; 0 for none
	gifts   []gift   // dropped by the kills, in order
	boss    kind
	waves   []wave
}

// setting is how the levels of one place look and sound.
type setting struct {
	name             string
	place            scenery.Place
	music, bossMusic string
}

// wave is one part of a level. It lasts until its enemies are gone and its jobs are done.
type wave struct {
	// The big ones of each kind, the beetles and the hulks.
	rubble, shards, spores, gyres, gazers, beetles, hulks int

	ring     bool          // the enemies start in a circle round the ship, and wheel about it
	fixtures []fixtureSpec // that it adds, for the rest of the level
	loads    []loadSpec
	strays   strays
	hint     story
}

// strays are medium enemies that come one at a time, so that no job is done in perfect
// peace. There are only so many, so that nobody can stay and farm them for points.
type strays struct {
	kind  kind
	count int
}

// counts gives how many there are of each kind.
func (v *wave) counts() [kindCount]int {
	return [kindCount]int{rubble: v.rubble, shard: v.shards, spore: v.spores, gyre: v.gyres, gazer: v.gazers, beetle: v.beetles, hulk: v.hulks}
}

// splitters counts the big enemies that split, in all of the level's waves.
func (l *level) splitters() (count int) {
	for i := range l.waves {
		v := &l.waves[i]
		count += v.rubble + v.shards + v.spores + v.gyres + v.gazers
	}
	return count
}

// endlessRules deals the campaign's levels at random, with one clock for them all.
type endlessRules struct {
	bossEvery int // levels
	// Until the first boss, it deals only from so many of the campaign's first levels.
	openingRows int
	// A level adds a percentage of its seconds to the clock: the first at the start, and
	// less by timeFall with each level, down to the least.
	firstTime, timeFall, leastTime int
	mostSeconds                    int // that the clock holds, on normal
	// Each wave has one more big enemy for each guestEvery levels, of a kind that is picked for the level.
	guestEvery, mostGuests int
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

	// radioTicks is how long a note shows over play. At 0 it is a dialog, which stops play.
	radioTicks int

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
	// namesShield has a hint end with the shield's button, as the player's device has it.
	namesShield bool `rules:"-"`
}
