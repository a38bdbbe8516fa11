package invaders

import "upright/gamestate/game"

// The player's shot (A18, A19).
const (
	shotStartY     = 212
	shotSpeed      = 4
	shotMissY      = 36
	shotBurstMoves = 15
)

var (
	shotMask      = masksNamed("shot")[0]
	shotBurstMask = masksNamed("shot-burst")[0]
)

type shotState int

const (
	shotIdle  shotState = iota
	shotFired           // it appears in the next B phase
	shotFlying
	shotStopped // it missed or did no harm, and bursts on its next move
	shotBursting
	shotResting // its victim is exploding
	shotSpent   // it hit the saucer, and ends on its next move
)

type shot struct {
	state      shotState
	x, y       int
	overlapped bool // its last move found a lit pixel
	burstMoves int
	armed      bool // the button has been read up since the last shot
	ended      int  // shots ended this wave: n in A33 and A34
}

// readFireButton is blind while a shot exists, so holding the button fires once
// and a release during the shot does not count (A17).
func (m *machine) readFireButton(buttons game.Buttons) {
	s := &m.shot
	switch {
	case s.state != shotIdle || !m.cannon.mayFire():
	case !buttons.Has(game.Fire) && !m.demo:
		s.armed = true
	case s.armed || m.demo:
		s.state, s.armed = shotFired, false
		s.x, s.y = m.cannon.x+muzzle, shotStartY
		m.player().shots++
		m.cue(cueShot)
	}
}

func (m *machine) moveShot(p phase) {
	s := &m.shot
	if s.state == shotFired && p == phaseB {
		s.state, s.x, s.overlapped = shotFlying, m.cannon.x+muzzle, false
		m.field.light(shotMask, s.x, s.y)
		return
	}
	if !p.moves(s.x) {
		return
	}
	switch s.state {
	case shotIdle, shotFired:
	case shotFlying:
		m.field.clear(shotMask, s.x, s.y)
		s.y -= shotSpeed
		s.overlapped = m.field.light(shotMask, s.x, s.y)
	case shotStopped:
		m.field.clear(shotMask, s.x, s.y)
		s.state, s.x, s.y, s.burstMoves = shotBursting, s.x-3, s.y-2, 0
		m.field.light(shotBurstMask, s.x, s.y)
	case shotBursting:
		s.burstMoves++
		if s.burstMoves == shotBurstMoves {
			m.endShot(shotBurstMask)
		}
	case shotResting:
		if m.rack.freeze == 0 {
			m.endShot(shotMask)
		}
	case shotSpent:
		m.endShot(shotMask)
	}
}

func (m *machine) endShot(ink mask) {
	s := &m.shot
	m.field.clear(ink, s.x, s.y)
	s.state = shotIdle
	s.ended++
	m.saucer.chooseSide(s.ended)
}

// judgeShot decides what the shot has hit from its position alone. It never
// asks what the lit pixel belonged to (A19, A20).
func (m *machine) judgeShot() {
	s, r := &m.shot, &m.rack
	if s.state != shotFlying || !s.overlapped && s.y > shotMissY {
		return
	}
	s.state = shotStopped
	switch {
	case s.y == shotMissY:
	case s.y < saucerY+8:
		s.state = shotSpent
		m.hitSaucer()
	case s.y < r.y+10:
		row, column := (r.y+9-s.y)/pitch, r.column(s.x)
		if r.lives(number(row, column)) {
			s.state = shotResting
			m.kill(row, column)
		}
	}
}
