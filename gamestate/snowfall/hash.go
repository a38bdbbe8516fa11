package snowfall

import "upright/gamestate/game"

// Hash implements game.Game.
func (w *world) Hash() uint64 {
	var h game.Hasher
	h.Standing(w.Standing)
	h.Word(uint64(w.rand))
	h.Ints(w.tick, w.clock, w.timeLeft, w.tumbling, w.cheering, w.windDirection, int(w.gust), w.riding, w.coyote, w.buffer)
	h.Bools(w.over, w.won, w.grounded, w.icy, w.held.Has(game.Fire), w.held.Has(game.Alt))
	h.Vecs(w.feet, w.motion)
	for _, age := range w.crumbleAges {
		h.Ints(int(age))
	}
	for _, s := range w.starsLeft {
		h.Vecs(s.at)
		h.Ints(int(s.fall), s.bounce)
	}
	return uint64(h)
}
