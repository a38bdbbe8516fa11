package swarm

import "upright/gamestate/game"

const (
	beamY       = 178 // where an angler hovers
	beamOpening = 40  // ticks; it takes as long to close
	beamHold    = 64
	beamReach   = 22
	rescueBonus = 1000
)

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
	e.state, e.origin = stalking, game.Vec{X: game.Clamp(prey.x, game.Px(28), game.Px(width-28)), Y: game.Px(beamY)}
}

func (w *world) stalk(e *enemy) {
	e.at = e.at.Approach(e.origin, kinds[angler].speed)
	if e.at == e.origin {
		e.state, e.wait = beaming, 0
	}
}

// beamLength is how far a beam has opened, out of beamOpening.
func (e *enemy) beamLength() int { return min(e.wait, 2*beamOpening+beamHold-e.wait, beamOpening) }

func (w *world) beam(e *enemy) {
	if w.captive.state == rising {
		return
	}
	e.wait++
	if e.beamLength() == 0 {
		e.state, e.heading = homing, game.North
		return
	}
	crew := w.crew()
	for i := range crew {
		p := &crew[i]
		if e.beamLength() == beamOpening && w.captive.state == noCaptive && p.state == flying && !p.pair && p.shield == 0 &&
			game.Abs(p.x-e.at.X) <= game.Px(beamReach) {
			p.state, w.captive = caught, captive{state: rising, at: p.place(), owner: p.index, captor: e.place}
			w.Play(cueCaught)
		}
	}
}

func (w *world) stepCaptive() {
	c := &w.captive
	owner, captor := &w.players[c.owner], &w.enemies[c.captor]
	switch c.state {
	case noCaptive:
	case rising:
		mouth := captor.at.Add(game.At(0, 14))
		c.at = c.at.Approach(mouth, 2*game.One/3)
		if c.at == mouth {
			c.state, captor.wait = held, beamOpening+beamHold
			owner.lose()
			w.effects.Label(c.at.Add(game.At(0, 30)), "SHIP TAKEN", 0, coral)
		}
	case held:
		// It is towed behind, where no shot at the angler can seem to hit it.
		c.at = c.at.Approach(captor.at.Add(game.At(0, -14)), captor.motion.Length()+game.One)
		if !c.at.Sub(captor.at).Within(game.Px(60)) {
			c.at = captor.at
		}
	case freed:
		w.dock(owner)
	}
}

// dock brings a freed ship alongside. With no ship to join, it is a life again.
func (w *world) dock(owner *player) {
	c := &w.captive
	berth := owner.place().Add(game.At(pairGap, 0))
	c.at = c.at.Approach(berth, 5*game.One/2)
	if c.at != berth {
		return
	}
	c.state = noCaptive
	if owner.state == flying {
		owner.pair, owner.x, owner.shield = true, owner.x+game.Px(pairGap)/2, max(owner.shield, second/2)
	} else {
		owner.Lives++
		if owner.state == away {
			owner.state = lost // so that it is launched
		}
	}
	w.effects.Ripple(berth, 22, playerColors[owner.index])
	w.Play(cuePowerUp)
}

// loosen settles what becomes of a captive when an enemy dies.
func (w *world) loosen(e *enemy) {
	c := &w.captive
	if c.state != rising && c.state != held || c.captor != e.place {
		return
	}
	owner := &w.players[c.owner]
	switch {
	case c.state == rising:
		c.state, owner.state, owner.x, owner.shield = noCaptive, flying, c.at.X, second
	case e.state == settled:
		c.state = noCaptive
		w.effects.Burst(c.at, 14, coral)
		w.effects.Label(c.at, "SHIP LOST", 0, coral)
	default:
		c.state = freed
		w.award(owner, rescueBonus)
		w.effects.Label(c.at, "RESCUED ", rescueBonus, mint)
		w.Play(cueRescue)
	}
}
