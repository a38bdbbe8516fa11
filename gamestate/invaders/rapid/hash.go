package rapid

import "upright/gamestate/game"

// Hash implements game.Game.
func (w *world) Hash() uint64 {
	var h game.Hasher
	for _, p := range w.players[:w.playerCount] {
		h.Standing(p.Standing)
	}
	h.Word(uint64(w.rand))
	h.Word(w.grid.alive)
	h.Ints(w.active, int(w.halt), w.ticks, w.cannonX, w.pace.march, w.pace.bombSpeed, w.pace.bombWait)
	h.Ints(w.grid.x, w.grid.y, w.grid.direction, w.bomb.x, w.bomb.y, w.bomb.wait)
	h.Bools(w.over, w.fireHeld, w.bomb.falling)
	for _, s := range w.shots {
		h.Bools(s.flying)
		h.Ints(s.x, s.y)
	}
	if !w.rules.partialHash {
		h.Ints(w.difficulty, w.playerCount)
		for _, p := range w.players[w.playerCount:] {
			h.Standing(p.Standing)
		}
	}
	if w.rules.timed {
		w.hashTwists(&h)
	}
	return uint64(h)
}

func (w *world) hashTwists(h *game.Hasher) {
	h.Word(w.dealt.alive)
	h.Ints(w.dealt.x, w.dealt.y, w.dealt.direction, w.dealt.wind, w.grid.wind, w.catches, w.color)
	for color := range paintCount {
		h.Word(w.grid.painted[color])
		h.Word(w.dealt.painted[color])
	}
	for _, g := range &w.gems {
		h.Bools(g.falling)
		h.Ints(g.from.X, g.from.Y, g.age)
	}
}
