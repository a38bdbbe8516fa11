package invaders

// bombKind names one of the three slots for invader shots (A22).
type bombKind int

const (
	rolling  bombKind = iota // aimed at the cannon
	plunger                  // from a list of columns
	squiggly                 // from another; it shares its slot with the saucer
	bombKinds
)

var (
	bombNames     = [bombKinds]string{"rolling", "plunger", "squiggly"}
	bombMasks     = [bombKinds][]mask{masksNamed("rolling"), masksNamed("plunger"), masksNamed("squiggly")}
	bombBurstMask = masksNamed("bomb-burst")[0]

	// bombColumns are the looping lists of A27.
	bombColumns = [bombKinds][]int{
		plunger:  {1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8},
		squiggly: {11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10},
	}
)

// Where a bomb stops, and where it kills (A28).
const (
	bombFloorY     = 228
	killingTopY    = 210
	killingBottomY = 218
	bombBurstMoves = 3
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
}

type bombs struct {
	slots [bombKinds]bomb
	// counter is c of A22, which deals the turns so that each slot moves once in
	// three ticks. tickBegan is its value at the start of this tick.
	counter, tickBegan int
}

func newBombs() bombs {
	b := bombs{counter: 2}
	b.slots[rolling].skipTurn = true
	return b
}

func (b *bombs) beginTick() { b.tickBegan = b.counter }

func (m *machine) giveBombsTurns(p phase) {
	b := &m.bombs
	if b.counter == 0 {
		b.counter = 2
		m.takeBombTurn(rolling, p)
	} else {
		b.counter--
	}
	switch b.tickBegan {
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
	if m.noBombs || !m.cannon.mayBeBombed() {
		return
	}
	reload := m.reloadAge()
	for _, other := range &m.bombs.slots {
		if other.age > 0 && other.age <= reload {
			return
		}
	}
	if n, found := m.rack.lowest(m.nextColumn(kind)); found {
		b := &m.bombs.slots[kind]
		x, y := m.rack.cell(n)
		b.state, b.x, b.y, b.age = bombFalling, x+7, y+10, 1
	}
}

// reloadAge is R of A25: how old the other bombs must be before one more falls.
// It goes by the four-digit score, so the fire slackens again at 10,000 (A35).
func (m *machine) reloadAge() int {
	switch score := m.player().shownScore(); {
	case m.demo:
		return 8
	case score < 300:
		return 48
	case score < 1100:
		return 16
	case score < 2100:
		return 11
	case score < 3100:
		return 8
	default:
		return 7
	}
}

// nextColumn aims (A26), or uses up one entry of the slot's list (A27).
func (m *machine) nextColumn(kind bombKind) int {
	if kind == rolling {
		return min(m.rack.column(m.cannon.x+muzzle), columns)
	}
	b, list := &m.bombs.slots[kind], bombColumns[kind]
	column := list[b.listIndex]
	b.listIndex = (b.listIndex + 1) % len(list)
	return column
}

// bombSpeed is in pixels a move (A24).
func (m *machine) bombSpeed() int {
	if m.rack.count() <= 8 {
		return 5
	}
	return 4
}

func (b *bomb) mask(kind bombKind) mask { return bombMasks[kind][(b.age-1)%len(bombMasks[kind])] }

func (m *machine) moveBomb(kind bombKind) {
	b := &m.bombs.slots[kind]
	switch b.state {
	case bombIdle, bombRetired:
	case bombFalling:
		m.field.clear(b.mask(kind), b.x, b.y)
		b.age++
		b.y += m.bombSpeed()
		overlap := m.field.light(b.mask(kind), b.x, b.y)
		if overlap || b.y >= bombFloorY {
			b.state = bombStopped
		}
		// Height alone decides, whatever was touched (A28). A bomb that is
		// first tested below this band cannot kill (A44).
		if overlap && b.y >= killingTopY && b.y <= killingBottomY {
			m.hitCannon()
		}
	case bombStopped:
		m.field.clear(b.mask(kind), b.x, b.y)
		b.state, b.x, b.y, b.burstMoves = bombBursting, b.x-2, b.y+2, 0
		m.field.light(bombBurstMask, b.x, b.y)
	case bombBursting:
		b.burstMoves++
		if b.burstMoves == bombBurstMoves {
			m.field.clear(bombBurstMask, b.x, b.y)
			*b = bomb{listIndex: b.listIndex, skipTurn: kind == rolling}
			if kind == plunger && m.rack.count() == 1 {
				b.state = bombRetired
			}
		}
	}
}
