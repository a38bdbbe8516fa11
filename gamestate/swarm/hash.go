package swarm

import "upright/gamestate/game"

// Hash implements game.Game.
func (w *world) Hash() uint64 {
	var h game.Hasher
	h.Word(uint64(w.rand))
	h.Ints(w.tick, w.active)
	for i := range w.players {
		w.players[i].hash(&h)
	}
	for i := range w.fields {
		w.fields[i].hash(&h)
	}
	if !w.rules.partialHash {
		w.hashRest(&h)
	}
	return uint64(h)
}

// hashRest adds what the first release left out. New state belongs here, since
// recorded games hold the hashes of the other part.
func (w *world) hashRest(h *game.Hasher) {
	h.Ints(gradeOf(w.difficulty))
	h.Bools(w.over, w.together)
	for i := range w.players {
		h.Ints(w.players[i].index, int(w.players[i].motion))
	}
	for i := range w.fields {
		w.fields[i].hashRest(h)
	}
}

func (f *field) hashRest(h *game.Hasher) {
	t := &f.tuning
	h.Ints(t.grade, t.haste, int(t.bombSpeed), t.bombs, t.patience, t.divers, t.diveWait, t.entryFire, f.boss.rivals)
	h.Bools(f.blob.falling)
	for i := range f.enemies {
		e := &f.enemies[i]
		h.Ints(e.place, e.flight)
		h.Vecs(e.motion)
	}
	for i := range f.bombs {
		h.Bools(f.bombs[i].flying)
	}
}

func (p *player) hash(h *game.Hasher) {
	h.Standing(p.Standing)
	h.Word(uint64(p.extraShipAt))
	h.Ints(p.kills, p.fired, p.hits, p.blobs, int(p.state), p.since, int(p.x), p.shield, int(p.weapon), p.gun.pending, p.gun.rested)
	h.Bools(p.pair, p.gun.held)
	for i, s := range &p.gun.shots {
		if s.flying {
			h.Ints(i, int(s.weapon), int(s.heading), s.age)
			h.Vecs(s.at)
			h.Word(s.pierced)
		}
	}
}

func (f *field) hash(h *game.Hasher) {
	h.Ints(f.level, int(f.act), f.clock, f.flight, f.flightHits, f.stageHits, f.sway, f.breath, f.diveIn, f.anglers)
	h.Ints(f.boss.phase, f.boss.clock, f.boss.nextAt, f.boss.volleys, f.blob.wait, int(f.captive.state), f.captive.owner, f.captive.captor)
	h.Vecs(f.blob.at, f.captive.at)
	for i := range f.enemies {
		if e := &f.enemies[i]; e.state != gone {
			h.Ints(i, int(e.kind), int(e.state), e.health, int(e.heading), int(e.side), int(e.leader))
			h.Ints(int(e.distance), int(e.bend), e.escorts, e.wait, e.salvo)
			h.Vecs(e.at, e.origin)
		}
	}
	for _, b := range &f.bombs {
		if b.flying {
			h.Vecs(b.at, b.motion)
		}
	}
}
