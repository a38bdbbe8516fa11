package invaders

import (
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
)

// Hash implements game.Game.
func (m *machine) Hash() uint64 {
	var h game.Hasher
	h.Ints(m.playerCount, m.active, int(m.stage), m.stageTicks, m.clearWait, int(m.extraLifeAt))
	h.Bools(m.noBombs, m.landed, m.cleared)
	for i := range m.playerCount {
		m.players[i].hash(&h)
	}
	m.hashWave(&h)
	if !m.rules.partialHash {
		h.Bools(m.demo)
		h.Ints(m.wipePhases, m.owed, m.rack.kind, m.bombs.latched.speed, m.bombs.latched.reloadAge)
		for i := m.playerCount; i < len(m.players); i++ {
			m.players[i].hash(&h)
		}
	}
	if m.rules.timed {
		h.Word(uint64(m.rand))
		h.Ints(m.links, m.stakes.age, m.stakes.losses, m.stakes.bounty.invader, m.stakes.bounty.age)
		h.Bools(m.stakes.bounty.isSet)
	}
	return uint64(h)
}

func (w *wave) hashWave(h *game.Hasher) {
	rack, cannon, shot, saucer := &w.rack, &w.cannon, &w.shot, &w.saucer
	rack.hash(h)
	h.Ints(rack.stride, rack.frame, rack.chosen, rack.freeze, rack.explosionX, rack.explosionY)
	h.Bools(rack.dropping, rack.drawn)
	h.Ints(cannon.x, cannon.absentTicks, cannon.activeTicks, cannon.wreckTicks)
	h.Bools(cannon.hit, cannon.haltsRack)
	h.Ints(int(shot.state), shot.x, shot.y, shot.burstMoves, shot.ended)
	h.Bools(shot.overlapped, shot.armed)
	h.Ints(saucer.timer, saucer.x, saucer.sinceHit)
	h.Bools(saucer.due, saucer.up, saucer.fromLeft, saucer.hit)
	h.Ints(w.march.timer, w.march.note, w.march.aliveBefore, w.bombs.counter)
	for _, b := range &w.bombs.slots {
		h.Ints(int(b.state), b.x, b.y, b.age, b.burstMoves, b.listIndex)
		h.Bools(b.skipTurn)
	}
	for x := range art.Width {
		for i := range art.Height / 64 {
			h.Word(w.field.word(x, i))
		}
	}
}

func (p *player) hash(h *game.Hasher) {
	h.Standing(p.Standing)
	h.Bools(p.hadExtraLife)
	p.formation.hash(h)
	for i := range p.shields {
		for _, column := range &p.shields[i] {
			h.Word(uint64(column))
		}
	}
}

func (f *formation) hash(h *game.Hasher) {
	h.Word(f.alive)
	h.Ints(f.x, f.y)
	h.Bools(f.headingLeft)
}
