package swarm

import "upright/gamestate/game"

// ratingRules is the letter that ends a stage. With no ratings there is none.
type ratingRules struct {
	ratings []rating // the best first; the last asks for nothing
	// A stage's merit is out of 100, less so much for each ship that was lost on it.
	shipCost int
	// The merit that each rating needs is these percentages of its own, on a challenge and against a boss.
	challengePercent, bossPercent int
}

type rating struct {
	letter       string
	merit, bonus int
}

// merit is how boldly a stage has been played.
type merit struct {
	targets, inFlight int // all its enemies, and those that were destroyed away from the formation
	shipsLost         int
	rating            int // an index, once the stage has ended
}

// meritShare is the percentage that a rating goes by: of the kills that were in flight,
// or of a boss's parts and its time limit.
func (w *world) meritShare() int {
	if titan := w.stage.titan; titan != nil {
		parts := len(titan.parts)
		return 50*w.fight.partsOff/parts + 50*min(titan.parTicks, w.fight.ticks)/w.fight.ticks
	}
	return 100 * w.merit.inFlight / w.merit.targets
}

func (w *world) rate() {
	rules := &w.rules.rating
	if rules.ratings == nil {
		return
	}
	scale := 100
	if w.stage.challenge {
		scale = rules.challengePercent
	} else if w.stage.titan != nil {
		scale = rules.bossPercent
	}
	earned := max(w.meritShare()-rules.shipCost*w.merit.shipsLost, 0)
	for earned < min(rules.ratings[w.merit.rating].merit*scale/100, 100) {
		w.merit.rating++
	}
	given := rules.ratings[w.merit.rating]
	w.record.ratings[w.merit.rating]++
	crew := w.crew()
	for i := range crew {
		if p := &crew[i]; p.Lives > 0 {
			game.Emit(&w.EventLog, StageGraded{Outcome: p.earning(given.bonus), Grade: given.letter})
			w.award(p, given.bonus)
		}
	}
	w.Play(cueGrade)
}
