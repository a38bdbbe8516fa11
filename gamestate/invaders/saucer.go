package invaders

// The saucer's flight and timing (A31, A32, A34).
const (
	saucerY        = 40
	saucerLeftX    = 9
	saucerRightX   = 192
	saucerGoneX    = 8 // it is erased to the left of this
	saucerSpeed    = 2
	saucerInterval = 1536
	saucerEscort   = 8 // the fewest invaders that it will come for

	// Moves after the hit.
	saucerExplodes = 1
	saucerPays     = 8
	saucerFades    = 32
)

var (
	saucerMask      = masksNamed("saucer")[0]
	saucerWreckMask = masksNamed("saucer-wreck")[0]
	saucerBlank     = saucerMask.blank()
	valueMasks      = func() map[int]mask {
		frames := masksNamed("saucer-value")
		return map[int]mask{50: frames[0], 100: frames[1], 150: frames[2], 300: frames[3]}
	}()

	// saucerValues goes by the count of shots, so the 8th, the 23rd and every
	// 15th after them pay 300 (A34).
	saucerValues = [...]int{100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100}

	// saucerSides has a bit for each count of shots, from the top; 1 is the left (A33).
	saucerSides = [...]uint32{
		0xAEA37DC9, 0x2FA2EF97, 0x227A6131, 0xEA7BE415, 0x814FA653, 0xA00817E2, 0xAABB4B09, 0x11532EEB,
	}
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

func newSaucer() saucer { return saucer{timer: saucerInterval, fromLeft: true} }

func (m *machine) countSaucerTimer() {
	if m.rack.y <= 128 || m.rack.y > 248 {
		return
	}
	s := &m.saucer
	if s.timer == 0 {
		s.timer, s.due = saucerInterval, true
	}
	s.timer--
}

func (s *saucer) chooseSide(shotsEnded int) {
	n := shotsEnded % 256
	if !s.up {
		s.fromLeft = saucerSides[n/32]>>(31-n%32)&1 == 1
	}
}

// takeSaucerTurn reports whether the saucer took the squiggly slot's turn.
func (m *machine) takeSaucerTurn(p phase) (taken bool) {
	s := &m.saucer
	if !s.up {
		if !s.due || m.bombs.slots[squiggly].state != bombIdle || m.rack.count() < saucerEscort {
			return false
		}
		s.up, s.x = true, saucerRightX
		if s.fromLeft {
			s.x = saucerLeftX
		}
		m.field.overwrite(saucerMask, s.x, saucerY)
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

func (s *saucer) velocity() int {
	if s.fromLeft {
		return saucerSpeed
	}
	return -saucerSpeed
}

func (m *machine) flySaucer() {
	s := &m.saucer
	s.x += s.velocity()
	if s.x < saucerGoneX || s.x > saucerRightX {
		m.eraseSaucer()
		return
	}
	// The cell's blank margin wipes out the old image.
	m.field.overwrite(saucerMask, s.x, saucerY)
}

func (m *machine) hitSaucer() {
	if s := &m.saucer; s.up && !s.hit {
		s.hit = true
		m.player().hits++
	}
}

func (m *machine) moveSaucerRemains() {
	s := &m.saucer
	s.sinceHit++
	switch s.sinceHit {
	case saucerExplodes:
		m.field.overwrite(saucerWreckMask, s.x, saucerY)
	case saucerPays:
		value := saucerValues[m.shot.ended%len(saucerValues)]
		m.score(value)
		m.field.overwrite(valueMasks[value], s.x, saucerY)
	case saucerFades:
		m.eraseSaucer()
	}
}

func (m *machine) eraseSaucer() {
	m.field.overwrite(saucerBlank, m.saucer.x, saucerY)
	m.saucer = saucer{timer: m.saucer.timer, fromLeft: true}
}
