package invaders

import (
	"math/bits"

	"upright/gamestate/game"
)

// pilot plays as a careful person would: it leads its targets, trims the rack
// from the side so that it turns less often, and steps out from under bombs.
// Like a person it also tires, so that its games end and its scores can be beaten.
type pilot struct {
	*machine
	rand       game.Rand
	fromRight  bool // the side that it trims
	fireDelay  int  // ticks before it will fire again
	lapseTicks int  // ticks before it will touch the controls again
}

// Autopilot implements game.Game.
func (m *machine) Autopilot(seed uint64) game.Pilot {
	p := &pilot{machine: m, rand: game.Rand(seed)}
	p.fromRight = p.rand.OneIn(2)
	return p
}

func (p *pilot) Next() game.Input {
	if p.stage != stagePlay || !p.cannon.mayFire() || p.lapsing() {
		return game.Input{}
	}
	goal := p.aim()
	standAt := goal
	if p.rack.count() <= 2 {
		standAt = 102 // they outrun the cannon, so wait for them between two shields
	}
	move := p.safeMove(sign(standAt - p.cannon.x))
	buttons := game.Toward(move)

	if p.shot.state == shotIdle && p.shot.armed && p.rack.alive != 0 {
		if p.fireDelay > 0 {
			p.fireDelay--
		} else if game.Abs(goal-(p.cannon.x+move)) <= 2 {
			buttons |= game.Fire
			p.fireDelay = p.rand.Below(6)
		}
	}
	return game.Press(buttons)
}

// lapsing reports a lapse of attention. They come more often with each wave.
func (p *pilot) lapsing() bool {
	wave := p.player().Level
	if p.lapseTicks == 0 && p.rand.Below(3000) < wave*wave {
		p.lapseTicks = 20
	}
	p.lapseTicks = max(p.lapseTicks-1, 0)
	return p.lapseTicks > 0
}

// aim returns where the cannon should stand to hit the best target.
func (p *pilot) aim() int {
	r := &p.rack
	left, right := r.extent()
	best, bestCost := p.cannon.x, 1<<30
	for column := left; column <= right; column++ {
		n, found := r.lowest(column)
		if !found {
			continue
		}
		_, y := r.cell(n)
		x := r.x + pitch*(column-1) + p.drift(n, left, right)

		cost := game.Abs(x - p.cannon.x)
		if x < cannonMinX-2 || x > cannonMaxX+2 {
			cost += 500 // out of reach until it comes back
		} else if p.field.read(x+muzzle, shieldY)&0xffff != 0 {
			cost += 70 // it would have to dig through a shield
		}
		if p.isOffTheMark(n) {
			cost += costUnwanted
		}
		// The lower the rack, the more its lowest row matters and the less its width.
		switch {
		case y >= 176:
			cost -= 8 * (y - 160)
		case p.fromRight:
			cost += 20 * (columns - column)
		default:
			cost += 20 * column
		}
		if cost < bestCost {
			best, bestCost = x, cost
		}
	}
	return best
}

// drift predicts how far an invader will be from its cell when a shot fired now
// gets there, turns at the edges included.
func (p *pilot) drift(n, left, right int) int {
	_, y := p.rack.cell(n)
	return p.driftAfter(p.flightTicks(y), n, left, right)
}

// flightTicks is how long a shot takes to rise to y.
func (m *machine) flightTicks(y int) int { return (shotStartY - y) / m.rules.shot.speed }

// driftAfter predicts how far an invader will be from its cell after so many ticks of
// marching. The rack's extent is from column left to column right.
func (m *machine) driftAfter(ticks, n, left, right int) int {
	r := &m.rack
	// Count from the start of this pass, which an invader joins on its own turn.
	behind := bits.OnesCount64(r.alive&(1<<r.chosen-1)) - bits.OnesCount64(r.alive&(1<<n-1))
	if ticks+behind < 0 {
		return -r.stride
	}
	x, stride := r.x, r.stride
	for range (ticks + behind) / r.count() {
		x += stride
		switch {
		case x+pitch*(right-1)+13 >= rightEdge:
			stride = -m.rules.rack.stride
		case x+pitch*(left-1)+2 <= leftEdge && r.count() == 1:
			stride = m.rules.rack.lastStride
		case x+pitch*(left-1)+2 <= leftEdge:
			stride = m.rules.rack.stride
		}
	}
	return x - r.x
}

// extent returns the outermost columns that have anyone in them.
func (f *formation) extent() (left, right int) {
	var occupied uint64
	for row := range rows {
		occupied |= f.alive >> (columns * row) & (1<<columns - 1)
	}
	return bits.TrailingZeros64(occupied) + 1, bits.Len64(occupied)
}

// safeMove returns the wanted step, -1, 0 or 1, or another if a bomb is in the way.
func (p *pilot) safeMove(wanted int) int {
	best, leastRisk := wanted, 1<<30
	for _, move := range [...]int{wanted, 0, -1, 1} {
		// A step is as safe as the best way of going on from it.
		risk := p.risk(move, move)
		for _, then := range [...]int{0, -1, 1} {
			if risk > 0 && then != move {
				risk = min(risk, p.risk(move, then))
			}
		}
		if risk == 0 {
			return move
		}
		if risk < leastRisk {
			best, leastRisk = move, risk
		}
	}
	return best
}

// risk is by how many pixels the cannon would fail to clear the bombs if it
// took one step and then ran in one direction.
func (p *pilot) risk(step, then int) (pixels int) {
	for i := range p.bombs.slots {
		b := &p.bombs.slots[i]
		if b.state != bombFalling || b.y > killingBottomY {
			continue
		}
		// A bomb moves every third tick, and may do so on the very next.
		first := max(3*(killingTopY-b.y)/p.bombSpeed()-3, 0)
		last := 3*(killingBottomY-b.y)/p.bombSpeed() + 3
		from := min(max(p.cannon.x+step+then*first, cannonMinX), cannonMaxX)
		to := min(max(p.cannon.x+step+then*last, cannonMinX), cannonMaxX)
		// The cannon's ink is columns 2 to 14, and the bomb is 3 wide.
		pixels += max(min(b.x+3-(min(from, to)+2), max(from, to)+15-b.x), 0)
	}
	return pixels
}

func sign(n int) int { return game.Clamp(n, -1, 1) }
