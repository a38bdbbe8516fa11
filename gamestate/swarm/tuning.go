package swarm

import "upright/gamestate/game"

// gradeCount is the number of difficulties. A grade is 0 for easy, and 2 for hard.
const gradeCount = 3

func gradeOf(difficulty game.Difficulty) int { return game.ByDifficulty(difficulty, 0, 1, 2) }

// tuning is what the difficulty and the stage decide.
type tuning struct {
	grade     int
	haste     int // percent of each kind's speed
	bombSpeed game.Fixed
	bombs     int // in the air at once
	patience  int // percent of the usual wait between shots
	divers    int // out at once
	diveWait  int // ticks between dives
	entryFire int // one in so many fires as it flies in; 0 for none
}

// curveRules says how the game gets harder. The pressure rises by one with each stage.
type curveRules struct {
	// pressurePerLoop makes each time round the stages start above where the last one ended.
	pressurePerLoop, pressurePerGrade, topPressure int

	haste, bombs, patience, divers, diveWait ramp
	entryFire                                ramp
	entryFireFrom                            int // pressure

	// A bomb gains a pixel a tick for each bombSpeedPressure, and the grade counts twice.
	bombSpeed         game.Fixed
	bombSpeedPressure int
}

// ramp is a number that changes by so much for every so much pressure, until it reaches its end.
type ramp struct{ start, perGrade, by, every, end int }

func (r ramp) at(pressure, grade int) int {
	value := r.start + r.perGrade*grade + r.by*pressure/r.every
	if r.by < 0 {
		return max(value, r.end)
	}
	return min(value, r.end)
}

func (r *revision) tune(difficulty game.Difficulty, level int) tuning {
	c, grade := &r.curve, gradeOf(difficulty)
	loops := (level - 1) / len(r.stages)
	pressure := min(level-1+c.pressurePerLoop*loops+c.pressurePerGrade*grade, c.topPressure)
	t := tuning{
		grade:     grade,
		haste:     c.haste.at(pressure, grade),
		bombSpeed: c.bombSpeed + game.One.Part(pressure+c.pressurePerGrade*grade, c.bombSpeedPressure),
		bombs:     c.bombs.at(pressure, grade),
		patience:  c.patience.at(pressure, grade),
		divers:    c.divers.at(pressure, grade),
		diveWait:  c.diveWait.at(pressure, grade),
	}
	if pressure >= c.entryFireFrom {
		t.entryFire = c.entryFire.at(pressure, grade)
	}
	return t
}
