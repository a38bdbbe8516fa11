package swarm

import "upright/gamestate/game"

const (
	shipY       = 258
	shipSpeed   = 3 * game.One / 2
	pairGap     = 15
	shieldTicks = 5 * second / 2
	lostTicks   = 2 * second
)

// shipReach is the hit box, from the middle. The sprite reaches 7 each way.
var shipReach = game.At(4, 4)

type shipState int

const (
	away shipState = iota // it is not this player's turn, or no ship is left
	flying
	caught // in a beam
	lost
)

type ship struct {
	state     shipState
	since     int // ticks in this state
	x, motion game.Fixed
	pair      bool // x is then between the two
	shield    int  // ticks left in which nothing can hurt it
	weapon    weapon
	gun       gun
}

func (s *ship) place() game.Vec { return game.Vec{X: s.x, Y: game.Px(shipY)} }

// hulls returns where the ship is, or the two of a pair.
func (s *ship) hulls() (places [2]game.Vec, count int) {
	if !s.pair {
		return [2]game.Vec{s.place()}, 1
	}
	half := game.Vec{X: game.Px(pairGap) / 2}
	return [2]game.Vec{s.place().Sub(half), s.place().Add(half)}, 2
}

func (s *ship) margin() game.Fixed {
	if s.pair {
		return game.Px(10 + pairGap/2)
	}
	return game.Px(10)
}

func (w *world) launch(p *player) {
	p.ship = ship{state: flying, x: game.Px(width / 2), shield: shieldTicks}
	if w.options.Together {
		p.x += game.Px(64*p.index - 32)
	} else {
		clear(w.bombs[:])
	}
	w.effects.Ripple(p.place(), 20, playerColors[p.index])
}

func (w *world) stepShip(p *player, buttons game.Buttons) {
	p.since++
	if p.state != flying {
		return
	}
	p.shield = max(p.shield-1, 0)
	x := game.Clamp(p.x+shipSpeed.Part(buttons.Across(), 1), p.margin(), game.Px(width)-p.margin())
	p.x, p.motion = x, x-p.x
	w.trigger(p, buttons.Has(game.Fire))
}

// checkShip looks for whatever has reached a ship.
func (w *world) checkShip(p *player) {
	if p.state != flying || p.shield > 0 || w.stage.challenge {
		return
	}
	hulls, count := p.hulls()
	for n, hull := range hulls[:count] {
		if !w.rammed(p, hull) && !w.bombed(hull) {
			continue
		}
		w.effects.Burst(hull, 22, playerColors[p.index])
		w.effects.Sparks(hull, 30, 3*game.One, gold)
		w.effects.Shake(20)
		w.Play(cueDeath)
		if p.pair {
			p.pair, p.x, p.shield = false, hulls[1-n].X, second
		} else {
			p.lose()
		}
		return
	}
}

func (p *player) lose() { p.state, p.since, p.Lives = lost, 0, p.Lives-1 }

func (w *world) rammed(p *player, hull game.Vec) bool {
	for i := range w.enemies {
		// An enemy hurts with less of itself than can be shot.
		if e := &w.enemies[i]; e.present() && overlap(e.at, hull, shipReach.Add(kinds[e.kind].reach.Part(2, 3))) {
			w.strike(e, p, e.health)
			return true
		}
	}
	return false
}

func (w *world) bombed(hull game.Vec) bool {
	for i := range w.bombs {
		if b := &w.bombs[i]; b.flying && overlap(b.at, hull, shipReach.Add(game.At(1, 1))) {
			b.flying = false
			return true
		}
	}
	return false
}
