package swarm

import "upright/gamestate/game"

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
	strays    [maxHarpoons]stray
}

func (w *world) placeOf(s *ship) game.Vec { return game.Vec{X: s.x, Y: game.Px(w.rules.ship.y)} }

// hullsOf returns where a ship is, or the two of a pair.
func (w *world) hullsOf(s *ship) (places [2]game.Vec, count int) {
	middle := w.placeOf(s)
	if !s.pair {
		return [2]game.Vec{middle}, 1
	}
	half := game.Vec{X: game.Px(w.rules.ship.pairGap) / 2}
	return [2]game.Vec{middle.Sub(half), middle.Add(half)}, 2
}

func (w *world) marginOf(s *ship) game.Fixed {
	rules := &w.rules.ship
	if s.pair {
		return game.Px(rules.margin + rules.pairGap/2)
	}
	return game.Px(rules.margin)
}

func (w *world) launchX(p *player) game.Fixed {
	if w.together {
		return game.Px(width/2 + (2*p.index-1)*w.rules.ship.startOffset)
	}
	return game.Px(width / 2)
}

func (w *world) launch(p *player) {
	rules := &w.rules.ship
	p.ship = ship{state: flying, x: w.launchX(p), shield: rules.shieldTicks, weapon: rules.weapon}
	if !w.together {
		clear(w.bombs[:])
	}
	w.effects.Ripple(w.placeOf(&p.ship), 20, playerColors[p.index])
}

func (w *world) stepShip(p *player, buttons game.Buttons) {
	p.since++
	if p.state != flying {
		return
	}
	p.shield = max(p.shield-1, 0)
	w.moveShip(p, buttons)
	w.stepStrays(p)
	if !w.inEnding() {
		w.trigger(p, buttons.Has(game.Fire))
	}
}

func (w *world) moveShip(p *player, buttons game.Buttons) {
	x := keepInside(p.x+w.rules.ship.speed.Part(buttons.Across(), 1), w.marginOf(&p.ship))
	p.x, p.motion = x, x-p.x
}

// checkShip looks for whatever has reached a ship.
func (w *world) checkShip(p *player) {
	if p.state != flying || p.shield > 0 || w.stage.challenge {
		return
	}
	hulls, count := w.hullsOf(&p.ship)
	for n, hull := range hulls[:count] {
		cause, isHit := w.collide(p, hull)
		if !isHit {
			continue
		}
		w.effects.Burst(hull, 22, playerColors[p.index])
		w.effects.Sparks(hull, 30, 3*game.One, gold)
		w.effects.Shake(20)
		w.PlayAt(cueDeath, hull.X)
		if p.pair {
			p.pair, p.x, p.shield = false, hulls[1-n].X, w.rules.ship.survivorTicks
			game.Emit(&w.EventLog, PairBroken{Outcome: p.earning(0), Cause: cause})
		} else {
			w.loseShip(p, cause)
		}
		return
	}
}

func (w *world) loseShip(p *player, cause string) {
	p.state, p.since = lost, 0
	p.Lives--
	w.merit.shipsLost++
	w.breakChain(p)
	game.Emit(&w.EventLog, game.LifeLost{Outcome: game.Outcome{Player: p.index, Lives: -1}, Cause: cause})
}

// collide destroys the first enemy or bomb that touches a hull, and names it or the lane that the hull is in.
func (w *world) collide(p *player, hull game.Vec) (cause string, isHit bool) {
	rules := &w.rules.ship
	for i := range w.enemies {
		e := &w.enemies[i]
		spec := w.spec(e)
		if e.present() && !e.isTitan() && overlap(e.at, hull, rules.reach.Add(spec.reach.Part(rules.ramThirds, 3))) {
			if !rules.sparesRammers {
				w.strike(e, p, e.health, ByRamming)
			}
			return spec.name, true
		}
	}
	for i := range w.bombs {
		if b := &w.bombs[i]; b.flying && overlap(b.at, hull, rules.reach.Add(w.rules.bombs.reach)) {
			b.flying = false
			return "bomb", true
		}
	}
	if l := w.laneAt(hull); l != nil {
		return laneNames[l.kind], true
	}
	return "", false
}
