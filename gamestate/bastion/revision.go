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

	maps  mapRules
	packs []*game.Pack

	layout layout
	input  inputRules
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
}

type pointRules struct {
	second, rightAnswer, win int
	life                     int // for each that is left at a win
	// extraWaves is how many waves past the plan still pay for kills. Later ones
	// do not, so that holding back the last question gains nothing.
	extraWaves int
}

type towerSpec struct {
	name   string // as `sim` and the events give it
	title  string `rules:"-"`
	about  string `rules:"-"`
	grades []grade
}

// grade is a tower at one level.
type grade struct {
	price  int
	health int
	reach  int
	power  int // damage, or for Freeze the percent of speed that it takes
	reload int // steps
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
	wallGap      game.Fixed // from an enemy to the wall that stops it
	laneWidth    int        // the most that an enemy walks off the middle of the road
	bitesASecond int
}

type fireRules struct {
	reach       int
	reloadSteps int
	speed       game.Fixed
	damage      int
}

type waveRules struct {
	firstRestSteps, restSteps int
	entrySteps                int // for a whole wave to come onto the map
	fullSizeWave              int // later waves have no more enemies than this one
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
}

type mapRules struct {
	file string    // for assets.Rule
	list []mapSpec // in the file's order
	// buildArea is the cells that a tower may stand on, which the shop and the life bar do not cover.
	buildArea image.Rectangle
	// A wall may not stand on so many cells at the start of the road, and at its end.
	wallFreeStart, wallFreeEnd int
}

type mapSpec struct {
	name    string
	climate climate `rules:"-"`
}

func (m *mapRules) names() (names []string) {
	for _, spec := range m.list {
		names = append(names, spec.name)
	}
	return names
}

// layout places all that can be clicked. It is a rule, because a replay clicks on
// it, so none of it may depend on a font.
type layout struct {
	wave, speed, pause image.Rectangle
	shopIcon           image.Rectangle
	shopItems          buttonGrid

	question, more image.Rectangle
	answers        buttonGrid
	answersAPage   int

	menu menuLayout

	// A stick's focus goes to the free site nearest firstSite when a tower is taken from the shop.
	firstSite game.Vec
	// sidewaysCost weighs distance to the side against distance ahead, when a stick moves the focus.
	sidewaysCost int
}

// buttonGrid is buttons of one size, row by row.
type buttonGrid struct {
	first   image.Rectangle
	step    image.Point // to the next column, and the next row
	columns int
}

func (g *buttonGrid) rect(i int) image.Rectangle {
	return g.first.Add(image.Pt(i%g.columns*g.step.X, i/g.columns*g.step.Y))
}

// menuLayout places a tower's menu.
type menuLayout struct {
	size    image.Point
	gap     int             // from the side of the tower
	rise    int             // of its top above the tower's
	bounds  image.Rectangle // that it stays within
	buttons buttonGrid      // from its top left corner
}

// beside returns the menu's place, which is right of the tower if there is room.
func (m *menuLayout) beside(tower image.Rectangle) image.Rectangle {
	x := tower.Max.X + m.gap
	if x+m.size.X > m.bounds.Max.X {
		x = tower.Min.X - m.gap - m.size.X
	}
	y := game.Clamp(tower.Min.Y-m.rise, m.bounds.Min.Y, m.bounds.Max.Y-m.size.Y)
	return render.Rect(x, y, m.size.X, m.size.Y)
}

type inputRules struct {
	repeatDelay, repeatInterval int // ticks, of a stick that is held
	doubleClickTicks            int
	fastSteps                   int // in a tick, at the fast speed
	correctionTicks             int // that the right answer is shown after a wrong one
}
