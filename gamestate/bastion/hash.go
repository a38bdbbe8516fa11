package bastion

import (
	"image"

	"upright/gamestate/game"
)

// Hash implements game.Game.
func (w *world) Hash() uint64 {
	var h game.Hasher
	h.Standing(w.Standing)
	h.Word(uint64(w.rand))
	h.Ints(w.tick, w.clock, w.timeLeft, w.coins, w.kills, w.wave, w.restFor, len(w.coming), w.answered, w.askedFor)
	h.Ints(int(w.mode), int(w.holding), int(w.selected), int(w.focus.kind), w.focus.of, w.page, w.heldFor)
	h.Ints(int(w.pending.kind), w.pending.level, int(w.pending.cell))
	h.Bools(w.over, w.won, w.asking, w.shopOpen, w.fast, w.paused, w.pointing)
	for i := range w.questions {
		h.Ints(len(w.questions[i].Choices), w.questions[i].Right, w.given[i])
	}
	for _, t := range w.towers {
		h.Ints(int(t.kind), t.level, int(t.cell), t.damage, t.reload, int(t.priority))
	}
	for i := range w.enemies {
		w.enemies[i].hash(&h)
	}
	for _, f := range w.flames {
		h.Vecs(f.at, f.target.middle())
	}
	if !w.rules.partialHash {
		w.hashRest(&h)
	}
	return uint64(h)
}

func (e *enemy) hash(h *game.Hasher) {
	h.Ints(int(e.kind), e.health, e.coins, int(e.distance), e.lane, e.chilledFor, e.chill, e.reload)
	h.Bools(e.hidden)
}

// hashRest adds what the first release left out. New state belongs here, since
// recorded games hold the hashes of the part above.
func (w *world) hashRest(h *game.Hasher) {
	h.Ints(w.plan.waves, w.plan.income, w.plan.toughness, w.fullLife)
	h.Ints(len(w.questions), len(w.towers), len(w.enemies), len(w.flames))
	h.Ints(w.entryGap, w.right, int(w.pending.priority), w.pending.reload)
	h.Ints(int(w.lastInput.Turn(0)), int(w.lastInput.Pointer.X), int(w.lastInput.Pointer.Y), int(w.askedAt.X), int(w.askedAt.Y))
	h.Bools(w.lastInput.Pointer.Down)
	for i := range w.towers {
		t := &w.towers[i]
		h.Ints(t.branch, int(t.distances[0]), int(t.distances[1]), int(t.distances[2]))
	}
	for i := range w.enemies {
		w.enemies[i].hashRest(h)
	}
	for i := range w.coming {
		w.coming[i].hash(h)
		w.coming[i].hashRest(h)
	}
	h.Ints(w.mapNumber, w.unitHealth, w.pending.branch, w.streak, w.charges, w.meteorAge, w.owed, w.answeredFor)
	h.Vecs(w.sight, w.meteorAt)
	h.Bools(w.fellShort, w.studying)
	for _, r := range [...]image.Rectangle{w.card.text, w.card.more, w.card.answers.first} {
		h.Ints(r.Min.X, r.Min.Y, r.Max.X, r.Max.Y)
	}
	h.Ints(w.card.answers.step.X, w.card.answers.step.Y, w.card.answers.columns)
}

func (e *enemy) hashRest(h *game.Hasher) {
	h.Vecs(e.at)
	h.Ints(e.road, e.stunnedFor, int(e.wall))
	h.Bools(e.armoured, e.rushing, e.cracked, e.blocked)
}
