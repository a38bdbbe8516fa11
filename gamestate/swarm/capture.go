package swarm

import "upright/gamestate/game"

type captiveState int

const (
	noCaptive captiveState = iota
	rising                 // up the beam; the life is not lost yet
	held
	freed // and on its way back
)

// captive is a ship that an angler has taken.
type captive struct {
	state  captiveState
	at     game.Vec
	owner  int // a player
	captor int // an enemy
}

func (w *world) mayCapture(prey *player) bool {
	return !prey.pair && w.captive.state == noCaptive && w.count(stalking)+w.count(beaming) == 0
}

func (w *world) startStalking(e *enemy, prey *player) {
	rules := &w.rules.beam
	e.state, e.origin = stalking, game.Vec{X: keepInside(prey.x, game.Px(rules.margin)), Y: game.Px(rules.y)}
}

func (w *world) stalk(e *enemy) {
	e.at = e.at.Approach(e.origin, w.spec(e).speed)
	if e.at == e.origin {
		e.state, e.wait = beaming, 0
	}
}

// closesAt is the age of a beam that starts to close.
func (r *beamRules) closesAt() int { return r.openingTicks + r.holdTicks }

// length is how far a beam of this age has opened, out of openingTicks.
func (r *beamRules) length(age int) int {
	return min(age, r.closesAt()+r.openingTicks-age, r.openingTicks)
}

func (w *world) beam(e *enemy) {
	if w.captive.state == rising {
		return
	}
	e.wait++
	rules := &w.rules.beam
	if rules.length(e.wait) == 0 {
		e.state, e.heading = homing, game.North
		return
	}
	if rules.length(e.wait) < rules.openingTicks {
		return
	}
	crew := w.crew()
	for i := range crew {
		p := &crew[i]
		exposed := p.state == flying && !p.pair && p.shield == 0
		if exposed && w.captive.state == noCaptive && game.Abs(p.x-e.at.X) <= game.Px(rules.reach) {
			p.state, w.captive = caught, captive{state: rising, at: w.placeOf(&p.ship), owner: p.index, captor: e.place}
			game.Emit(&w.EventLog, ShipCaught{p.earning(0)})
			w.PlayAt(cueCaught, p.x)
		}
	}
}

func (w *world) stepCaptive() {
	c, rules := &w.captive, &w.rules.beam
	owner, captor := &w.players[c.owner], &w.enemies[c.captor]
	switch c.state {
	case noCaptive:
	case rising:
		mouth := captor.at.Add(rules.mouth)
		c.at = c.at.Approach(mouth, rules.riseSpeed)
		if c.at == mouth {
			c.state, captor.wait = held, rules.closesAt()
			w.loseShip(owner, "beam")
			w.effects.Label(c.at.Add(game.At(0, 30)), "SHIP TAKEN", 0, coral)
		}
	case held:
		c.at = c.at.Approach(captor.at.Add(rules.towed), captor.motion.Length()+rules.towSlack)
		if !c.at.Sub(captor.at).Within(game.Px(rules.towLength)) {
			c.at = captor.at
		}
	case freed:
		w.dock(owner)
	}
}

// dock brings a freed ship alongside. With no ship to join, it is a life again.
func (w *world) dock(owner *player) {
	c, rules, gap := &w.captive, &w.rules.beam, game.Px(w.rules.ship.pairGap)
	berth := w.placeOf(&owner.ship).Add(game.Vec{X: gap})
	c.at = c.at.Approach(berth, rules.dockSpeed)
	if c.at != berth {
		return
	}
	c.state = noCaptive
	if owner.state == flying {
		owner.pair = true
		owner.x += gap / 2
		owner.shield = max(owner.shield, rules.dockedTicks)
		game.Emit(&w.EventLog, PairFormed{owner.earning(0)})
	} else {
		w.gainLife(owner)
		if owner.state == away {
			owner.state = lost // so that it is launched
		}
	}
	w.effects.Ripple(berth, 22, playerColors[owner.index])
	w.PlayAt(cuePowerUp, berth.X)
}

// loosen settles what becomes of a captive when an enemy dies.
func (w *world) loosen(e *enemy) {
	c := &w.captive
	if c.state != rising && c.state != held || c.captor != e.place {
		return
	}
	owner, rules := &w.players[c.owner], &w.rules.beam
	switch {
	case c.state == rising:
		c.state = noCaptive
		owner.state, owner.x, owner.shield = flying, c.at.X, rules.brokenTicks
		game.Emit(&w.EventLog, BeamBroken{owner.earning(0)})
	case e.state == settled:
		c.state = noCaptive
		game.Emit(&w.EventLog, CaptiveLost{owner.earning(0)})
		w.effects.Burst(c.at, 14, coral)
		w.effects.Label(c.at, "SHIP LOST", 0, coral)
	default:
		c.state = freed
		game.Emit(&w.EventLog, CaptiveRescued{owner.earning(rules.rescueBonus)})
		w.award(owner, rules.rescueBonus)
		w.effects.Label(c.at, "RESCUED ", rules.rescueBonus, mint)
		w.PlayAt(cueRescue, c.at.X)
	}
}
