package swarm

import "upright/gamestate/game"

// kind is a sort of enemy.
type kind int

const (
	minnow kind = iota
	dart
	jelly
	manta
	crab
	angler
	kraken
)

// traits is how a kind behaves.
type traits struct {
	name   string
	letter byte // in a stage's formation
	points int  // in the formation; double in flight
	reach  game.Vec
	speed  game.Fixed
	dive   route
	// It fires up to salvo times in a dive, reload ticks apart.
	salvo, reload int
	// toughness is the hits that it takes on easy, normal and hard.
	toughness [3]int
}

var kinds = [...]traits{
	minnow: {"minnow", 'm', 50, game.At(6, 6), 2 * game.One, swoop, 1, 40, [3]int{1, 1, 1}},
	dart:   {"dart", 'd', 80, game.At(6, 7), 7 * game.One / 2, lunge, 1, 90, [3]int{1, 1, 1}},
	jelly:  {"jelly", 'j', 100, game.At(6, 6), game.One, sink, 6, 14, [3]int{1, 1, 2}},
	manta:  {"manta", 'w', 120, game.At(7, 6), 9 * game.One / 4, weave, 2, 45, [3]int{1, 1, 1}},
	crab:   {"crab", 'c', 150, game.At(7, 6), 3 * game.One / 2, sidle, 2, 36, [3]int{2, 3, 4}},
	angler: {"angler", 'A', 200, game.At(7, 7), 2 * game.One, circle, 2, 24, [3]int{2, 2, 3}},
	kraken: {name: "kraken", points: 5000, reach: game.At(17, 14)},
}

// tuning is what the difficulty and the stage decide.
type tuning struct {
	grade     int // 0 to 2, from easy to hard
	haste     int // percent of each kind's speed
	bombSpeed game.Fixed
	bombs     int // in the air at once
	patience  int // percent of the usual wait between shots
	divers    int // out at once
	diveWait  int // ticks between dives
	entryFire int // one in so many fires as it flies in; 0 for none
}

// topPressure is where the game stops getting harder.
const topPressure = 48

func tune(difficulty game.Difficulty, level int) tuning {
	grade := game.ByDifficulty(difficulty, 0, 1, 2)
	// Each time round the stages starts above where the last one ended.
	pressure := min(level-1+4*((level-1)/len(stages))+4*grade, topPressure)
	t := tuning{
		grade:     grade,
		haste:     92 + pressure,
		bombSpeed: 7*game.One/4 + game.One.Part(pressure+4*grade, 36),
		bombs:     min(3+grade+pressure/4, maxBombs),
		patience:  150 - 35*grade - pressure/2,
		divers:    2 + pressure/4,
		diveWait:  max(120-4*pressure, 20),
	}
	if pressure > 4 {
		t.entryFire = max(11-pressure/3, 2)
	}
	return t
}

func startingLives(options game.Options) int {
	return game.ByDifficulty(options.Difficulty, 5, 3, 2) + game.MoreLives.Position(options)
}
