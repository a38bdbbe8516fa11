package bastion

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

// revision holds all that the rules read. A step is one move of the world: there is
// one in a tick, or more at the fast speed. Lengths are in pixels, and speeds in pixels a step.
type revision struct {
	// partialHash leaves out of the hash what hashRest adds.
	partialHash bool
	// levelIsWave makes Standing.Level the wave, and not the map.
	levelIsWave bool

	lives   perDifficulty
	economy economyRules
	points  pointRules

	towers     [towerKindCount]towerSpec
	chillSteps int // that a Freeze slows an enemy for
	enemies    [enemyKindCount]enemySpec
	march      marchRules
	fire       fireRules
	waves      waveRules
	plan       planRules
	teamwork   teamworkRules
	ground     groundRules
	power      powerRules
	marks      markRules

	maps  mapRules
	packs []*game.Pack

	layout layout
	input  inputRules

	draw func(*world, *render.Canvas, *game.View)
}

type perDifficulty struct{ easy, normal, hard int }

func (p perDifficulty) on(d game.Difficulty) int {
	return game.ByDifficulty(d, p.easy, p.normal, p.hard)
}

type economyRules struct {
	startingCoins int
	refundPercent int // of all that was spent on a tower
	// safetyNet is the least that a player with no tower that shoots has after a wave.
	// Without it a bad start would leave no way to afford another question.
	safetyNet int
	// earlyCoinSteps is the rest that must be given up for each coin, when a wave is called early.
	earlyCoinSteps int
	// pursePercent of a wave's coins is paid when it ends, in time to prepare for the next. The rest is for kills.
	// With a purse, the coins of those that were not killed are paid too, so that one bad wave does not lose the next.
	pursePercent int
}

type pointRules struct {
	second, rightAnswer, win int
	life                     int // for each that is left at a win
	// extraWaves is how many waves past the plan still pay for kills. Later ones
	// do not, so that holding back the last question gains nothing.
	extraWaves int
}

type towerSpec struct {
	name  string // as `sim` and the events give it
	title string `rules:"-"`
	about string `rules:"-"`
	// grades has one for each level. Any more is a second choice for the top level.
	grades []grade
}

// grade is a tower at one level.
type grade struct {
	price  int
	health int
	reach  int
	power  int // damage, or for Freeze the percent of speed that it takes
	reload int // steps

	splash       int  // the radius in which a shot hurts others too
	pierces      bool // armour
	bossPercent  int  // more damage to a boss
	sting        int  // the damage of a Freeze's pulse
	cracksArmour bool // of those that it chills
	thorns       int  // the damage to an enemy for each bite
	holds        int  // enemies at once, while the rest squeeze past; 0 for any number
	netted       bool // it stops those that fly
	hastePercent int  // off the reload of other towers within hasteReach

	title string `rules:"-"` // of a choice for the top level
	about string `rules:"-"`
}

// teamworkRules is how towers help each other.
type teamworkRules struct {
	shatterPercent int  // more damage from a Sniper to what is chilled
	pinnedPercent  int  // more damage from a Basic to what a wall holds
	coldQuenches   bool // a chilled enemy breathes no fire
	wallsReveal    bool // a hidden enemy that bites one
	hasteReach     int
}

// groundRules is what the letters of a map do, as percentages that are added.
type groundRules struct {
	hillReach, crystalPower int
	mudSpeed, iceSpeed      int
	coverHides              bool // no tower can aim at what is under cover
}

// powerRules is the meteor. With a streak of 0 there is none.
type powerRules struct {
	streak     int // right answers in a row, for each charge
	maxCharges int
	// studyPrice buys a question that builds nothing, and only adds to the streak.
	studyPrice           int
	studyTowers          int // that must stand first, so that a newcomer does not waste the opening coins
	radius               int
	weight               int // its damage is the health of an enemy of this weight
	fallSteps, stunSteps int
	aimSpeed             int // with a stick
}

// markRules is how many answers must be right.
type markRules struct {
	passPercent   int // of the questions that were due, for a win
	starQuestions int // that must have been due, for any star
	// The second star and the third.
	starLifePercent, starRightPercent int
}

type enemySpec struct {
	name   string // as `sim` and the events give it
	weight int    // its share of a wave's health and coins
	speed  game.Fixed
	harm   int // to the base
	bite   int // to a wall, each second
	points int

	flies        bool // over walls
	hidden       bool // until a Sniper sees it
	breathesFire bool
	boss         bool // it comes at the end of its wave

	count headcount
}

// headcount says how many of a kind each wave has.
type headcount struct {
	firstWave     int // it is in none before this
	odd, even     int // in a wave with such a number,
	wavesPerExtra int // and one more for each so many waves; 0 for no more
	evenLead      int // an even wave has the extras of this many waves later
}

type marchRules struct {
	wallGap       game.Fixed // from an enemy to the wall that stops it
	laneWidth     int        // the most that an enemy walks off the middle of the road
	bitesASecond  int
	armourPercent int // of a shot's damage that armour stops
	rushPercent   int // more speed
}

type fireRules struct {
	reach       int
	reloadSteps int
	speed       game.Fixed
	damage      int
}

type waveRules struct {
	firstRestSteps, restSteps int
	entrySteps                int  // for a whole wave to come onto the map
	fullSizeWave              int  // later waves have no more enemies than this one
	overlap                   bool // the next wave can be called once all of this one is on the map
	escortPercent             int  // of its usual size that a theme has beside a boss
	// oneGatePercent is the health of a wave that comes by one of two open gates, and so meets only some of the towers.
	oneGatePercent int
}

// theme is a kind of wave, which one tower answers best.
type theme struct {
	name          string
	needs         towerKind
	squads        []squad
	healthPercent int // of the usual
	entrySteps    int

	title  string `rules:"-"`
	advice string `rules:"-"`
}

// squad is those of a wave that are alike.
type squad struct {
	kind              enemyKind
	count             int
	wavesPerExtra     int // it has one more for each so many waves
	armoured, rushing bool
}

// planRules fits the waves to the number of questions. See plan.
type planRules struct {
	baseWaves, wavesPerTenQuestions int
	// A time limit allows a wave for each waveTicks, but never so few that a wave
	// must pay for more than questionsPerWave.
	waveTicks, questionsPerWave int
	questionPrice               int // on average, in coins

	// A wave's health is a percentage of all the coins so far. That starts at
	// basePercent, and has risen by rampPercent in the last planned wave, or
	// in wave shortestRamp if the plan has fewer.
	basePercent, rampPercent, shortestRamp int
	toughnessPercent                       perDifficulty
	// Each of the first overtimeWaves past the plan is overtimePercent stronger again.
	overtimePercent, overtimeWaves int
	// fullDefence, unless it is 0, is the most coins that a map has room for, and so the most that a wave reckons with.
	fullDefence int
	// leadWaves, unless it is 0, is how far ahead of the plan questions may be asked. Without it,
	// building and selling walls would use them up before any hard wave came.
	leadWaves int
}

type mapRules struct {
	file string    // for assets.Rule
	list []mapSpec // in the file's order
	// curved maps are in package chart's format, which names its sites. The rest is for those on a grid.
	curved bool
	// buildArea is the cells that a tower may stand on, which the shop and the life bar do not cover.
	buildArea image.Rectangle
	// A wall may not stand on so many cells at the start of the road, and at its end.
	wallFreeStart, wallFreeEnd int
}

type mapSpec struct {
	name    string
	climate climate `rules:"-"`

	// themes are gone through again and again. With none, the enemies' headcounts make the waves.
	themes         []*theme
	harderPercent  int    // more health
	secondGateWave int    // the first that uses it
	blurb          string `rules:"-"`
	music          string `rules:"-"`
}

func (m *mapRules) names() (names []string) {
	for _, spec := range m.list {
		names = append(names, spec.name)
	}
	return names
}
