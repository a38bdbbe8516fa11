package invaders

import (
	"slices"

	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
)

// Where the saucer flies (A32).
const (
	saucerY      = 40
	saucerLeftX  = 9
	saucerRightX = 192
	saucerGoneX  = 8 // it is erased to the left of this
)

type saucer struct {
	timer    int
	due      bool // until it has come and gone
	up       bool // it, or what remains of it, is in the picture
	fromLeft bool
	x        int
	hit      bool
	sinceHit int // moves
}

// valueOf is what the saucer pays for a shot of the wave, counted from 1 (A34).
func (r *saucerRules) valueOf(shot int) int { return r.values[shot%len(r.values)] }

func (r *saucerRules) bestValue() int { return slices.Max(r.values) }

// shotsToBest counts on from so many shots, up to and with the next that has the best value.
func (r *saucerRules) shotsToBest(fired int) int {
	shots := 1
	for r.valueOf(fired+shots) != r.bestValue() {
		shots++
	}
	return shots
}

// countSaucerTimer is A31.
func (m *machine) countSaucerTimer() {
	rules := &m.rules.saucer
	if m.rack.y < rules.minRackY || m.rack.y > rules.maxRackY {
		return
	}
	s := &m.saucer
	if s.timer == 0 {
		s.timer = rules.intervalTicks
		s.due = true
	}
	s.timer--
}

// chooseSaucerSide is A33.
func (m *machine) chooseSaucerSide(shotsEnded int) {
	if m.saucer.up {
		return
	}
	n := shotsEnded % 256
	m.saucer.fromLeft = m.rules.saucer.sides[n/32]>>(31-n%32)&1 == 1
}

// takeSaucerTurn reports whether the saucer took the squiggly slot's turn.
func (m *machine) takeSaucerTurn(p phase) (taken bool) {
	s := &m.saucer
	if !s.up {
		if !s.due || m.bombs.slots[squiggly].state != bombIdle || m.rack.count() < m.rules.saucer.minInvaders {
			return false
		}
		m.launchSaucer()
	}
	switch {
	case !p.moves(s.x):
	case s.hit:
		m.moveSaucerRemains()
	default:
		m.flySaucer()
	}
	return true
}

func (m *machine) launchSaucer() {
	s := &m.saucer
	s.up = true
	m.player().saucers++
	s.x = saucerRightX
	if s.fromLeft {
		s.x = saucerLeftX
	}
	m.field.overwrite(m.masks.saucer, s.x, saucerY)
	game.Emit(&m.EventLog, SaucerAppeared{Outcome: m.outcome(), FromLeft: s.fromLeft})
}

func (m *machine) flySaucer() {
	s := &m.saucer
	if s.fromLeft {
		s.x += m.rules.saucer.speed
	} else {
		s.x -= m.rules.saucer.speed
	}
	if s.x < saucerGoneX || s.x > saucerRightX {
		m.eraseSaucer()
		game.Emit(&m.EventLog, SaucerEscaped{m.outcome()})
		return
	}
	// The cell's blank margin wipes out the old image.
	m.field.overwrite(m.masks.saucer, s.x, saucerY)
}

func (m *machine) hitSaucer() {
	m.saucer.hit = true
	m.player().hits++
	game.Emit(&m.EventLog, SaucerHit{Outcome: m.outcome(), Shot: m.shot.ended + 1})
}

// moveSaucerRemains is A34.
func (m *machine) moveSaucerRemains() {
	s := &m.saucer
	rules := &m.rules.saucer
	s.sinceHit++
	switch s.sinceHit {
	case rules.explodeMove:
		m.field.overwrite(m.masks.saucerWreck, s.x, saucerY)
	case rules.payMove:
		value := rules.valueOf(m.shot.ended)
		paid := m.score(value * m.multiplier())
		if m.multiplier() > 1 {
			m.lights.post(paid.Points, s.x+saucerAimDX, saucerY+art.Cell+2)
		}
		m.chainSaucer(value)
		m.player().saucerPoints += value
		m.field.overwrite(m.masks.saucerValues[value], s.x, saucerY)
		game.Emit(&m.EventLog, SaucerPaid{Outcome: paid, Value: value})
	case rules.eraseMove:
		m.eraseSaucer()
	}
}

func (m *machine) eraseSaucer() {
	m.field.overwrite(m.masks.saucerBlank, m.saucer.x, saucerY)
	m.saucer = saucer{timer: m.saucer.timer, fromLeft: true}
}
