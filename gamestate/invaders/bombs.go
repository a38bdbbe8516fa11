package invaders

import "upright/gamestate/game"

// bombKind names one of the three slots for invader shots (A22).
type bombKind int

const (
	rolling  bombKind = iota // aimed at the cannon
	plunger                  // from a list of columns
	squiggly                 // from another; it shares its slot with the saucer
	bombKinds
)

var bombNames = [bombKinds]string{"rolling", "plunger", "squiggly"}

// Where a bomb starts from its invader's cell (A23), where it stops, and where it kills (A28).
const (
	bombOffsetX    = 7
	bombOffsetY    = 10
	bombFloorY     = 228
	killingTopY    = 210
	killingBottomY = 218
)

type bombState int

const (
	bombIdle bombState = iota
	bombFalling
	bombStopped // it bursts on its next move
	bombBursting
	bombRetired // for the rest of the wave
)

type bomb struct {
	state      bombState
	x, y       int
	age        int // 1 when fired, and 1 more for each move in flight; 0 when there is none
	burstMoves int
	skipTurn   bool
	listIndex  int

	fromDeathRow bool // only events use it
}

type bombs struct {
	slots [bombKinds]bomb
	// counter is c of A22, which deals the turns so that each slot moves once in
	// three ticks.
	counter, counterAtTickStart int
	latched                     bombPace
}

// bombPace is how hard the rack fires.
type bombPace struct {
	speed     int // in pixels a move (A24)
	reloadAge int // R of A25: how old the other bombs must be before one more falls
}

func newBombs() bombs {
	b := bombs{counter: 2}
	b.slots[rolling].skipTurn = true
	return b
}

func (b *bombs) beginTick() { b.counterAtTickStart = b.counter }

func (m *machine) giveBombsTurns(p phase) {
	b := &m.bombs
	if b.counter == 0 {
		b.counter = 2
		m.takeBombTurn(rolling, p)
	} else {
		b.counter--
	}
	switch b.counterAtTickStart {
	case 1:
		m.takeBombTurn(plunger, p)
	case 2:
		if !m.takeSaucerTurn(p) {
			m.takeBombTurn(squiggly, p)
		}
	}
}

func (m *machine) takeBombTurn(kind bombKind, p phase) {
	b := &m.bombs.slots[kind]
	switch {
	case b.skipTurn:
		b.skipTurn = false
	case b.state == bombIdle:
		m.tryToBomb(kind)
	case p.moves(b.x):
		m.moveBomb(kind)
	}
}

// tryToBomb fires from the lowest invader of the slot's column (A23).
func (m *machine) tryToBomb(kind bombKind) {
	if m.noBombs || m.cannon.activeTicks != m.rules.cannon.graceTicks {
		return
	}
	reload := m.bombPace().reloadAge
	for _, other := range &m.bombs.slots {
		if other.age > 0 && other.age <= reload {
			return
		}
	}
	if n, found := m.rack.lowest(m.nextColumn(kind)); found {
		b := &m.bombs.slots[kind]
		x, y := m.rack.cell(n)
		b.state = bombFalling
		b.age = 1
		b.x, b.y = x+bombOffsetX, y+bombOffsetY
		b.fromDeathRow = y == deathRowY
	}
}

// latchBombPace comes before the shot is judged, so the phase after a kill has the old pace (A50).
func (m *machine) latchBombPace() {
	if m.rules.bombs.latchedPace {
		m.bombs.latched = bombPace{m.bombSpeed(), m.reloadAge()}
	}
}

func (m *machine) bombPace() bombPace {
	if m.rules.bombs.latchedPace {
		return m.bombs.latched
	}
	return bombPace{m.bombSpeed(), m.reloadAge()}
}

// reloadAge goes by the four-digit score, so the fire slackens again at 10,000 (A35).
func (m *machine) reloadAge() int {
	if m.demo {
		return m.rules.bombs.demoReload
	}
	score := m.shownScore(m.player())
	for _, step := range m.rules.bombs.reloads {
		if score >= step.fromScore {
			return step.age
		}
	}
	return 0
}

// nextColumn aims (A26), or uses up one entry of the slot's list (A27).
func (m *machine) nextColumn(kind bombKind) int {
	if kind == rolling {
		return min(m.rack.column(m.cannon.x+muzzle), columns)
	}
	b := &m.bombs.slots[kind]
	list := m.rules.bombs.columns[kind]
	column := list[b.listIndex]
	b.listIndex = (b.listIndex + 1) % len(list)
	return column
}

func (m *machine) bombSpeed() int {
	if m.rack.count() <= m.rules.bombs.fastAtInvaders {
		return m.rules.bombs.fastSpeed
	}
	return m.rules.bombs.speed
}

// bombMask is the frame that a slot's falling bomb shows.
func (m *machine) bombMask(kind bombKind) mask {
	frames := m.masks.bombs[kind]
	return frames[(m.bombs.slots[kind].age-1)%len(frames)]
}

// isDud reports whether a bomb that has stopped fell from death row, through the cannon.
func (m *machine) isDud(b *bomb) bool {
	return b.fromDeathRow && m.cannon.active() && m.cannon.isUnder(b.x)
}

func (m *machine) moveBomb(kind bombKind) {
	b := &m.bombs.slots[kind]
	switch b.state {
	case bombIdle, bombRetired:
	case bombFalling:
		m.field.clear(m.bombMask(kind), b.x, b.y)
		b.age++
		b.y += m.bombPace().speed
		overlap := m.field.light(m.bombMask(kind), b.x, b.y)
		if overlap || b.y >= bombFloorY {
			b.state = bombStopped
			game.Emit(&m.EventLog, BombStopped{Outcome: m.outcome(), Kind: bombNames[kind], X: b.x, Y: b.y, Dud: m.isDud(b)})
		}
		// Height alone decides, whatever was touched (A28). A bomb that is
		// first tested below this band cannot kill (A44).
		if overlap && b.y >= killingTopY && b.y <= killingBottomY {
			m.hitCannon(bombNames[kind])
		}
	case bombStopped:
		m.field.clear(m.bombMask(kind), b.x, b.y)
		b.state = bombBursting
		b.burstMoves = 0
		b.x, b.y = b.x-2, b.y+2 // the burst's cell is wider, and a little lower
		m.field.light(m.masks.bombBurst, b.x, b.y)
	case bombBursting:
		b.burstMoves++
		if b.burstMoves == m.rules.bombs.burstMoves {
			m.field.clear(m.masks.bombBurst, b.x, b.y)
			*b = bomb{listIndex: b.listIndex, skipTurn: kind == rolling}
			if kind == plunger && m.rack.count() == 1 {
				b.state = bombRetired
			}
		}
	}
}
