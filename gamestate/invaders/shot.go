package invaders

import "upright/gamestate/game"

// Where the player's shot starts, and where it has missed everything (A18, A19).
const (
	shotStartY = 212
	shotMissY  = 36
)

type shotState int

const (
	shotIdle  shotState = iota
	shotFired           // it appears in the next B phase
	shotFlying
	shotStopped // it missed or did no harm, and bursts on its next move
	shotBursting
	shotResting // its victim is exploding
	shotSpent   // it stopped at the saucer's height, and ends on its next move
)

type shot struct {
	state      shotState
	x, y       int
	overlapped bool // its last move found a lit pixel
	burstMoves int
	armed      bool // the button has been read up since the last shot
	ended      int  // shots ended this wave: n in A33 and A34
}

// shotsFired counts those of this wave, ended or not.
func (m *machine) shotsFired() int {
	if m.shot.state == shotIdle {
		return m.shot.ended
	}
	return m.shot.ended + 1
}

// readFireButton ignores the button while a shot exists, so holding it fires once
// and a release during the shot does not count (A17).
func (m *machine) readFireButton(buttons game.Buttons) {
	s := &m.shot
	switch {
	case s.state != shotIdle || !m.cannon.mayFire():
	case !buttons.Has(game.Fire) && !m.demo:
		s.armed = true
	case s.armed || m.demo:
		s.state = shotFired
		s.armed = false
		s.x, s.y = m.cannon.x+muzzle, shotStartY
		m.player().shots++
		m.Play(cueShot)
		game.Emit(&m.EventLog, game.ShotFired{Outcome: m.outcome(), Shots: 1})
	}
}

func (m *machine) moveShot(p phase) {
	s := &m.shot
	if s.state == shotFired && p == phaseB {
		s.state = shotFlying
		s.x = m.cannon.x + muzzle
		s.overlapped = false
		m.field.light(m.masks.shot, s.x, s.y)
		return
	}
	if !p.moves(s.x) {
		return
	}
	switch s.state {
	case shotIdle, shotFired:
	case shotFlying:
		m.field.clear(m.masks.shot, s.x, s.y)
		s.y -= m.rules.shot.speed
		s.overlapped = m.field.light(m.masks.shot, s.x, s.y)
	case shotStopped:
		m.field.clear(m.masks.shot, s.x, s.y)
		s.state = shotBursting
		s.burstMoves = 0
		s.x, s.y = s.x-3, s.y-2 // the burst's cell is centred on the shot
		m.field.light(m.masks.shotBurst, s.x, s.y)
	case shotBursting:
		s.burstMoves++
		if s.burstMoves == m.rules.shot.burstMoves {
			m.endShot(m.masks.shotBurst)
		}
	case shotResting:
		if m.rack.freeze == 0 {
			m.endShot(m.masks.shot)
		}
	case shotSpent:
		m.endShot(m.masks.shot)
	}
}

func (m *machine) endShot(ink mask) {
	s := &m.shot
	m.field.clear(ink, s.x, s.y)
	s.state = shotIdle
	s.ended++
	m.chooseSaucerSide(s.ended)
}

// judgeShot decides what the shot has hit from its position alone. It never
// asks what the lit pixel belonged to (A19, A20).
func (m *machine) judgeShot() {
	s := &m.shot
	if s.state != shotFlying || !s.overlapped && s.y > shotMissY {
		return
	}
	s.state = shotStopped
	switch {
	case s.y == shotMissY:
	case s.y < saucerY+8:
		s.state = shotSpent
		if m.saucer.up && !m.saucer.hit {
			m.hitSaucer()
			return
		}
	case s.y < m.rack.y+10:
		row := (m.rack.y + 9 - s.y) / pitch
		column := m.rack.column(s.x)
		if m.rack.lives(number(row, column)) {
			s.state = shotResting
			m.kill(row, column)
			return
		}
	}
	m.chainMiss()
	m.lights.flare()
	game.Emit(&m.EventLog, ShotMissed{Outcome: m.outcome(), X: s.x, Y: s.y, ReachedTop: s.y == shotMissY})
}
