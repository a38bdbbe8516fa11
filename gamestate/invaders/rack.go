package invaders

import (
	"math/bits"

	"upright/gamestate/game"
)

// The rack's shape (A7). Columns count from 1 on the left and rows from 0 at
// the bottom.
const (
	columns  = 11
	rows     = 5
	invaders = columns * rows
	pitch    = 16
)

// Where the rack starts, turns and lands (A7, A10, A13).
const (
	rackStartX = 24
	rackDrop   = 8
	leftEdge   = 9 // the two columns that the edge test looks at
	rightEdge  = 213
	landingY   = 216
)

// formation is the part of the rack that a player keeps between turns (A38).
type formation struct {
	alive       uint64 // bit n is invader number n
	x, y        int    // the reference: the cell of number 0, alive or not
	headingLeft bool
}

func (r *rackRules) newFormation(wave int, headingLeft bool) formation {
	y := r.firstWaveY
	if wave > 1 {
		y = r.laterWaveYs[(wave-2)%len(r.laterWaveYs)]
	}
	return formation{alive: 1<<invaders - 1, x: rackStartX, y: y, headingLeft: headingLeft}
}

// dealFormation is a new wave's.
func (m *machine) dealFormation(wave int, headingLeft bool) formation {
	f := m.rules.rack.newFormation(wave, headingLeft)
	if shapes := m.rules.rack.shapes; shapes != nil {
		f.alive = shapes[m.rand.Below(len(shapes))]
		f.headingLeft = m.rand.OneIn(2)
	}
	return f
}

func number(row, column int) int { return columns*row + column - 1 }

func (f *formation) count() int { return bits.OnesCount64(f.alive) }

// lives is false for every number past the last.
func (f *formation) lives(number int) bool { return f.alive>>number&1 != 0 }

// cell is where the reference says that an invader is. One that has not been
// drawn since the reference moved still shows at its old place.
func (f *formation) cell(number int) (x, y int) {
	return f.x + pitch*(number%columns), f.y - pitch*(number/columns)
}

// column finds the column over x in the original's 8-bit arithmetic, so the
// result runs from 1 to 16 (A21).
func (f *formation) column(x int) int {
	if x <= f.x && f.x < 80 {
		return 1
	}
	return int(uint8(x-f.x-1))/pitch + 1
}

// lowest returns the lowest living invader of a column.
func (f *formation) lowest(column int) (n int, found bool) {
	for row := range rows {
		if n := number(row, column); f.lives(n) {
			return n, true
		}
	}
	return 0, false
}

// lowestY is that of the lowest living invader.
func (f *formation) lowestY() int {
	_, y := f.cell(bits.TrailingZeros64(f.alive))
	return y
}

// rack is the formation on the march. Only one invader is drawn each tick, so
// the fewer there are, the sooner each has its next step: that is the speed-up.
type rack struct {
	formation
	stride   int  // pixels to the next step, negative to the left
	dropping bool // the next step also goes down
	frame    int

	chosen int  // the invader to draw next
	kind   int  // of sprite that it is drawn with
	drawn  bool // it has had its draw step

	freeze                 int // A phases until the explosion is erased
	explosionX, explosionY int
}

func (r *rackRules) newRack(f formation) rack {
	if f.headingLeft {
		return rack{formation: f, stride: -r.stride}
	}
	return rack{formation: f, stride: r.stride}
}

// drawInvader is the draw step of phase A (A8, A12).
func (m *machine) drawInvader() {
	r := &m.rack
	if r.freeze > 0 {
		r.freeze--
		if r.freeze == 0 {
			m.field.overwriteTall(m.masks.blankCell, r.explosionX, r.explosionY)
		}
		return
	}
	if r.lives(r.chosen) {
		x, y := r.cell(r.chosen)
		m.field.overwriteTall(m.masks.invaders[r.kind][r.frame], x, y)
		m.lights.noteDrawn(r.chosen, x, y)
	}
	r.drawn = true
}

// chooseInvader picks the next living number, and steps the reference when the
// choice wraps (A8).
func (m *machine) chooseInvader() {
	r := &m.rack
	if !r.drawn || r.alive == 0 || m.cannon.haltsRack {
		return
	}
	if later := r.alive >> (r.chosen + 1); later != 0 {
		r.chosen += 1 + bits.TrailingZeros64(later)
	} else {
		r.chosen = bits.TrailingZeros64(r.alive)
		r.stepReference()
	}
	if _, y := r.cell(r.chosen); y >= landingY {
		m.land()
		if m.rules.rack.landingCutsChoice {
			return // so it is drawn as the last one was (A53)
		}
	}
	r.kind = r.chosen / columns / 2
	r.drawn = false
}

// land destroys the cannon, and with it the player's game (A13).
func (m *machine) land() {
	if !m.landed {
		game.Emit(&m.EventLog, RackLanded{m.outcome()})
	}
	m.landed = true
	m.hitCannon(causeLanding)
}

func (r *rack) stepReference() {
	r.x += r.stride
	r.frame ^= 1
	if r.dropping {
		r.y += rackDrop
		r.dropping = false
	}
}

// testEdge turns the rack when any pixel is lit at the side it heads for,
// whatever the pixel belongs to (A10, A11).
func (m *machine) testEdge() {
	r := &m.rack
	switch {
	case r.headingLeft && m.field.litAtEdge(leftEdge):
		r.stride = m.rules.rack.stride
		if r.count() == 1 {
			r.stride = m.rules.rack.lastStride
		}
	case !r.headingLeft && m.field.litAtEdge(rightEdge):
		r.stride = -m.rules.rack.stride
	default:
		return
	}
	r.headingLeft = !r.headingLeft
	r.dropping = true
	game.Emit(&m.EventLog, RackTurned{Outcome: m.outcome(), HeadingLeft: r.headingLeft})
}

// kill destroys an invader. The column is not capped at 11, so this may be one
// from the row above, and the explosion nowhere near it (A20, A45).
func (m *machine) kill(row, column int) {
	r := &m.rack
	victim := number(row, column)
	r.alive &^= 1 << victim
	r.freeze = m.rules.rack.freezeTicks
	r.explosionX, r.explosionY = int(uint8(r.x+pitch*(column-1))), r.y-pitch*row
	m.field.overwriteTall(m.masks.explosion, r.explosionX, r.explosionY)
	paid := m.score(m.rules.rack.rowPoints[row] * m.multiplier())
	m.player().hits++
	m.chainKill()
	m.lights.spark()
	m.Play(cueHit)

	game.Emit(&m.EventLog, InvaderKilled{
		Outcome: paid, Row: victim / columns, Column: victim%columns + 1,
		Remaining: r.count(), LongShot: column > columns,
	})
	m.claimBounty(victim)
	// This is not left to runChecks, which finds the rack empty again when a turn resumes on it.
	if r.alive == 0 && !m.landed {
		m.payClearBonus()
		game.Emit(&m.EventLog, game.LevelCleared{Outcome: m.outcome(), Level: m.player().Level})
	}
}
