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

	r, c, s, u := &m.rack, &m.cannon, &m.shot, &m.saucer
	r.hash(&h)
	h.Ints(r.stride, r.frame, r.chosen, r.freeze, r.explosionX, r.explosionY)
	h.Bools(r.dropping, r.drawn)
	h.Ints(c.x, c.absent, c.acted, c.wrecked)
	h.Bools(c.hit, c.haltsRack)
	h.Ints(int(s.state), s.x, s.y, s.burstMoves, s.ended)
	h.Bools(s.overlapped, s.armed)
	h.Ints(u.timer, u.x, u.sinceHit)
	h.Bools(u.due, u.up, u.fromLeft, u.hit)
	h.Ints(m.march.timer, m.march.note, m.march.aliveBefore, m.bombs.counter)
	for _, b := range &m.bombs.slots {
		h.Ints(int(b.state), b.x, b.y, b.age, b.burstMoves, b.listIndex)
		h.Bools(b.skipTurn)
	}
	for x := range art.Width {
		for i := range art.Height / 64 {
			h.Word(m.field.word(x, i))
		}
	}
	return uint64(h)
}

func (p *player) hash(h *game.Hasher) {
	h.Word(uint64(p.Score))
	h.Ints(p.Lives, p.Level)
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

// Observe implements game.Game.
func (m *machine) Observe() any {
	o := art.NewObservation()
	o.Rack.X, o.Rack.Y, o.Rack.Alive = m.rack.x, m.rack.y, m.rack.count()
	o.Cannon.X, o.Cannon.Active = m.cannon.x, m.cannon.active()
	if s := m.shot; s.state == shotFired || s.state == shotFlying {
		o.Shots = append(o.Shots, art.SeenShot{X: s.x, Y: s.y})
	}
	for kind, b := range m.bombs.slots {
		if b.state == bombFalling {
			o.Bombs = append(o.Bombs, art.SeenBomb{Kind: bombNames[kind], X: b.x, Y: b.y})
		}
	}
	if m.saucer.up {
		o.Saucer = &art.SeenSaucer{X: m.saucer.x}
	}
	return o
}
