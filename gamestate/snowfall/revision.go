package snowfall

import "upright/gamestate/game"

// revision holds all that one rule set reads. Lengths are in pixels, speeds in pixels
// a tick, and accelerations in speed gained a tick.
type revision struct {
	lives  int
	points pointRules
	pauses pauseRules

	hero    heroRules
	stars   starRules
	ledges  ledgeRules
	lift    liftRules
	baddies [baddieKindCount]baddieSpec
	hazards hazardRules
	storm   stormRules
	works   worksRules
	course  courseRules
	arena   arenaRules

	// These are for assets.Rule. They are not used by a stage that has a file of its own.
	stagesFile, solutionsFile string
	stageList                 []stageSpec // in playing order

	// showsProgress puts the lives, the timer and each stage's name on the screen, in place of the best score.
	showsProgress bool `rules:"-"`
}

// span is a range to pick from at random, both ends included.
type span struct{ low, high int }

func (s span) pick(random *game.Rand) int { return random.Between(s.low, s.high) }

type pointRules struct {
	star   int
	second int // for each that is left when a stage is cleared
	life   int // for each that is left at the end
	// allStars is for reaching a hut with none left behind.
	allStars, prize int
}

// pauseRules is how long the hero is out of play.
type pauseRules struct {
	tumbleTicks int // after losing a life
	cheerTicks  int // after clearing a stage
	// These take their places in a trial.
	trialTumbleTicks, trialCheerTicks int
	// endsAtOnce has the first of either end the game, with no pause.
	endsAtOnce bool
}

type heroRules struct {
	halfWidth, height game.Fixed

	runSpeed                     game.Fixed
	groundGrip, airGrip, iceGrip game.Fixed // accelerations towards the speed that is asked for
	windGrip                     game.Fixed // and in the air, towards the wind's

	jumpSpeed, fallSpeed game.Fixed
	gravity              game.Fixed
	cutGravity           game.Fixed // takes over when the button is let go on the way up
	coyoteTicks          int        // after leaving a ledge, in which a jump still works
	bufferTicks          int        // before landing, in which a press still counts
}

// reach is how near the hero's middle something must be to touch it.
type reach struct{ across, down int }

type starRules struct {
	reach reach

	// drop has the stars fall from their places as a stage begins. The rest is for that.
	drop          bool
	radius        int
	gravity       game.Fixed
	bouncePercent span       // of its speed, picked once for each star
	restSpeed     game.Fixed // a slower bounce ends the bouncing
}

// ledgeRules is for the ledges that crumble.
type ledgeRules struct{ crumbleTicks, regrowTicks int }

type liftRules struct {
	width int
	speed game.Fixed
}

type baddieSpec struct {
	name   string // as `sim` and the events give it
	letter byte   // in a stage's text
	speed  game.Fixed
	flies  bool // it needs no floor
	hop    hopRules
	bob    bobRules
}

// hopRules is a parabola of airTicks, once in periodTicks. The zero value is no hop.
type hopRules struct{ periodTicks, airTicks, height int }

// bobRules is a wave up and down. The zero value is none.
type bobRules struct{ periodTicks, height int }

// hazardRules makes what hurts smaller than it looks, in the player's favour.
type hazardRules struct {
	baddieMiddle int // above its feet
	baddieReach  reach
	icicleDepth  int // how far into an icicle's tile the feet may go unhurt
}

// stormRules is for the flakes, which touch nothing, but which `sim` prints.
type stormRules struct {
	across, down   span // hundredths of a pixel a tick
	percentPerSize int  // added to those speeds
	spin           span // 65536ths of a circle a tick
}

type stageSpec struct {
	section int // of the files, from 0
	sky     sky `rules:"-"`

	file     string // in place of those two
	mirrored bool
	mountain *mountain `rules:"-"` // nil for a stage with a plain sky
}

// worksRules is for the things that answer to the wind.
type worksRules struct {
	// flapTicks is how long a flap still holds once its wind has turned.
	flapTicks int

	sailSpeed game.Fixed
	burrSpeed game.Fixed

	gateLift           int // pixels
	gateRise, gateFall game.Fixed

	// A drift builds in driftTicks, and takes meltFactor times as long to blow away.
	driftTicks, meltFactor int

	balloon balloonRules

	updraftSpeed, updraftGrip game.Fixed
	updraftTicks              int // for which it still lifts, once its wind has turned

	leeTiles   int // of shelter, downwind of a tree
	icePercent int // of the wind, that pushes a hero who stands on ice

	// A pursuer starts so far behind the hero, and is never left further behind.
	pursuitLead int
	// breathTicks is the North Wind's warning.
	breathTicks int `rules:"-"`
}

type balloonRules struct {
	width, height int // from the basket's top to the envelope's
	rise, speed   game.Fixed
	grip          game.Fixed // towards the wind's way
	emptyTicks    int        // after which it is back at its mooring
}

// courseRules is for a tour whose stages have flags, huts and prizes.
type courseRules struct {
	// ownWind has every try start with the stage's wind, whichever way it last blew.
	ownWind bool
	// downTurnsWind is for a panel with one button.
	downTurnsWind bool
	// giveUpTicks of Down and Jump together are a fall. At 0 they do nothing.
	giveUpTicks int
	// longestTry ends one that goes nowhere, so that no coin lasts for ever. At 0 there is no limit.
	longestTry int

	flagReach, hutReach reach

	mountainStages        int // 0 for a tour that is not on mountains
	mountainLives         int // given at the top of each
	prizeLives, mostLives int

	endingPages, pageTicks int
	// targetPercents of a stage's recorded solution are its bronze, silver and gold times.
	targetPercents [3]int
}

// arenaRules is for a game on one screen, which is never cleared, since its stars keep coming.
type arenaRules struct {
	stars     int  // that are out at once; 0 for a game of stages
	distance  span // from the hero, at which one comes
	starTicks int  // after which one fades; at 0 it stays

	// The nth star of a chain is worth n stars, up to longestChain.
	longestChain     int
	chainTicks       int // without a star, which end it; at 0 there is no limit
	landingEndsChain bool

	bounce         game.Fixed // the speed at which a star throws the hero up
	jumpTurnsWind  bool       // and the wind's button does not
	starsHaveWinds bool       // and cannot be taken in the other
	sack           sackRules
}

// sackRules is the speed that each star takes from a hero who carries it. If it is set, a chain is paid
// for at the hut, and no new star comes until it has ended.
type sackRules struct{ jumpLoss, runLoss game.Fixed }
