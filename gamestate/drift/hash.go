package drift

import (
	"slices"

	"upright/gamestate/game"
)

// Hash implements game.Game.
func (w *world) Hash() uint64 {
	var h game.Hasher
	s, stories := &w.ship, &w.stories
	h.Standing(w.Standing)
	h.Word(uint64(w.rand))
	h.Ints(w.tick, w.clock, w.timeLeft, w.clearedFor, w.kills, w.fired, w.hits, w.boss.phase, w.boss.clock)
	h.Ints(s.bullets, s.speed, s.turning, s.battery, s.turningFor, s.grace, s.sinceFired, s.wreckedFor)
	h.Ints(stories.queued, stories.notesShown(), stories.page, stories.lockedFor)
	h.Bools(w.over, w.won, s.shielded, s.shieldLocked, w.held.Has(game.Fire), w.held.Has(game.Alt))
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.alive() {
			h.Ints(i, int(b.kind), int(b.size), int(b.gift), int(b.heading), int(b.speed), b.spin, b.age, b.health)
			h.Vecs(b.at, b.motion)
		}
	}
	if !w.rules.partialHash {
		w.hashRest(&h)
	}
	return uint64(h)
}

// hashRest adds what the first release left out. New state belongs here, since
// recorded games hold the hashes of the part above.
func (w *world) hashRest(h *game.Hasher) {
	h.Ints(slices.Index(game.Difficulties, w.difficulty), w.stories.age, w.bodies.used)
	for _, id := range w.stories.queue[:w.stories.queued] {
		h.Ints(int(id.topic), id.index)
	}
	h.Bools(w.stories.enemyNoted[:]...)
	h.Bools(w.stories.giftNoted[:]...)
	h.Vecs(w.hull().at) // which is read even while there is no ship
	for i := range w.bodies.slots {
		if b := &w.bodies.slots[i]; b.kind != nothing {
			h.Ints(i, int(b.radius), b.arrivesIn, b.open)
		}
	}
	h.Ints(w.wave, w.waveClock, w.straysSent, int(w.boss.act), w.boss.actClock, w.boss.rams, w.boss.hits)
	h.Ints(w.layout.row, int(w.layout.guest))
	h.Word(uint64(w.layout.dealt))
	h.Bools(w.layout.flipX, w.layout.flipY, w.hurt)
	w.hashField(h)
	if w.rules.shift != nil {
		w.hashShift(h)
	}
}

func (w *world) hashField(h *game.Hasher) {
	h.Ints(w.fixtures.used, w.tow.count, w.tow.streak, w.tow.streakLeft)
	h.Ints(w.tow.train()...)
	for i := range w.fixtures.all() {
		f := &w.fixtures.slots[i]
		h.Ints(int(f.kind), int(f.radius), int(f.fullRadius), f.spin, f.lead, f.age)
		h.Vecs(f.at, f.way)
		h.Bools(f.done)
	}
	for i := range w.loads {
		if l := &w.loads[i]; l.cargo != noCargo {
			h.Ints(i, int(l.cargo), l.ice, l.dents, l.looseFor, l.shunnedFor, l.calmFor)
			h.Vecs(l.at, l.motion)
			h.Bools(l.moored, l.thick)
		}
	}
}
