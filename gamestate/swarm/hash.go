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
	if w.rules.course.shuffle > 0 {
		w.hashTimed(&h)
	}
	return uint64(h)
}

// hashTimed adds what only a game against the clock has.
func (w *world) hashTimed(h *game.Hasher) {
	h.Word(uint64(w.course.deal))
	h.Ints(w.course.order[:len(w.rules.stages)]...)
	for _, s := range &w.players[0].strays {
		h.Bools(s.out)
		h.Vecs(s.at)
		h.Ints(int(s.drift))
	}
	for i := range w.enemies {
		d := &w.enemies[i].domino
		h.Ints(d.rank, d.fuse, int(d.rise))
	}
}

// hashRest adds what the first release left out. Recorded games hold the hashes
// of both parts, so new state needs a part of its own.
func (w *world) hashRest(h *game.Hasher) {
	h.Ints(gradeOf(w.difficulty))
	h.Bools(w.over, w.won, w.together)
	for i := range w.players {
		h.Ints(w.players[i].index, int(w.players[i].motion))
		for n := range w.players[i].gun.shots {
			h.Bools(w.players[i].gun.shots[n].hot)
		}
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
		h.Ints(e.place, e.flight, e.light, e.litFor)
		h.Bools(e.hasRested)
		h.Vecs(e.motion)
	}
	for i := range f.bombs {
		b := &f.bombs[i]
		h.Bools(b.flying)
		if b.flying {
			h.Bools(b.bounces, b.weaves)
			h.Ints(b.age, b.burstY, b.shards)
		}
	}
	f.hashVoyage(h)
}

func (f *field) hashVoyage(h *game.Hasher) {
	h.Ints(f.wave, f.gateFor, f.waters.ticks, f.chain.links, f.chain.ticks, f.blob.divided, int(f.blob.taken))
	h.Ints(f.merit.targets, f.merit.inFlight, f.merit.shipsLost, f.merit.rating)
	h.Ints(f.fight.ticks, f.fight.health, f.fight.partsOff, f.fight.brood, f.fight.move, int(f.fight.step), f.fight.clock, int(f.fight.aim))
	h.Ints(f.net.catches, int(f.net.left), int(f.net.right), int(f.net.y))
	h.Word(f.net.struck)
	h.Bools(f.net.thrown, f.blob.takenBy[0], f.blob.takenBy[1])
	for _, flight := range &f.flights {
		h.Ints(flight.size, flight.taken)
	}
	for _, head := range &f.waters.coral {
		h.Vecs(head.at)
		h.Ints(head.health, head.regrow)
	}
	for _, jet := range &f.waters.plumes {
		h.Ints(int(jet.x), jet.age)
	}
	for _, l := range &f.lanes {
		h.Ints(int(l.x), int(l.reach), l.warning, l.deadly, l.owner, int(l.kind))
	}
}

func (p *player) hash(h *game.Hasher) {
	h.Standing(p.Standing)
	h.Word(uint64(p.extraShipAt))
	h.Ints(p.kills, p.fired, p.hits, p.blobs, int(p.state), p.since, int(p.x), p.shield, int(p.weapon), p.gun.pending, p.gun.rested)
	if p.gun.jam != (jam{}) { // so that the hashes of games without jams stay as they were
		h.Ints(p.gun.jam.misses, p.gun.jam.ticks)
	}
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
