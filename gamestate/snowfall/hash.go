package snowfall

import "upright/gamestate/game"

// hashedBrittle is how many ages the first release hashed, however many ledges a stage had.
const hashedBrittle = 20

// Hash implements game.Game.
func (w *world) Hash() uint64 {
	var h game.Hasher
	h.Standing(w.Standing)
	h.Word(uint64(w.rand))
	h.Ints(w.tick, w.clock, w.timeLeft, w.tumbling, w.cheering, w.windDirection, int(w.gust), w.riding, w.coyote, w.buffer)
	h.Bools(w.over, w.won, w.grounded, w.icy, w.held.Has(game.Fire), w.held.Has(game.Alt))
	h.Vecs(w.feet, w.motion)
	for _, age := range w.crumbleAges[:max(hashedBrittle, len(w.brittle))] {
		h.Ints(int(age))
	}
	for _, s := range w.starsLeft {
		h.Vecs(s.at)
		h.Ints(int(s.fall), s.bounce)
	}
	if w.rules.course != (courseRules{}) {
		w.hashCourse(&h)
	}
	if w.rules.isArena() {
		w.hashArena(&h)
	}
	return uint64(h)
}

func (w *world) hashArena(h *game.Hasher) {
	h.Ints(w.links, w.sinceLink, w.section)
	h.Bools(w.mirrored)
	for _, s := range w.starsLeft {
		h.Ints(s.way, s.age)
	}
}

func (w *world) hashCourse(h *game.Hasher) {
	b := &w.balloon
	h.Ints(w.flag, w.lap, w.givingUpFor, w.ending, int(w.aboard.kind), w.aboard.index, int(w.pursuer), b.number, int(b.speed), b.emptyFor)
	h.Bools(w.trial, w.carrying, w.hasPrize, w.restarts, w.soaring, w.stirred, b.burst)
	h.Vecs(b.at)
	for i := range w.built {
		h.Ints(w.flapsHold[i], w.airRises[i], int(w.raised[i]), w.built[i])
	}
	for i := range w.sails {
		h.Ints(int(w.sailsAt[i]))
		h.Bools(w.sailsFree[i])
	}
	for i := range w.burrs {
		h.Ints(int(w.burrsAt[i]))
	}
}
