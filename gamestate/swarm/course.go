package swarm

import "upright/gamestate/game"

// courseRules says how a game against the clock goes through its stages.
type courseRules struct {
	// The seed shuffles each run of so many stages. 1 keeps their order, and 0 is for an ordinary game.
	shuffle int
	// brisk is for pauses that are too short for a banner, a grade's card or a break in the music.
	brisk bool `rules:"-"`
}

const maxCourse = 16 // stages

// course is what the seed has decided. Play has no say in it, so that a day's game is the same for everybody.
type course struct {
	order [maxCourse]int
	deal  game.Rand // for formations
}

func (r *revision) plotCourse(seed uint64) (c course) {
	run := r.course.shuffle
	if run == 0 {
		return c
	}
	c.deal = game.Rand(^seed)
	for i := range r.stages {
		c.order[i] = i
	}
	for first := 0; first < len(r.stages); first += run {
		game.Shuffle(&c.deal, c.order[first:min(first+run, len(r.stages))])
	}
	return c
}

func (w *world) stageAt(level int) *stage {
	if w.rules.course.shuffle == 0 {
		return w.rules.stageOf(level)
	}
	return &w.rules.stages[w.course.order[(level-1)%len(w.rules.stages)]]
}
