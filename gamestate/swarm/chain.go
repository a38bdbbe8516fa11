package swarm

import "upright/gamestate/game"

// chainRules is the multiplier that bold play builds. With no links to a step, there is none.
type chainRules struct {
	linksPerStep, most int
	// The links for a diver, for one that is lower than closeY, for a whole flight, and for a boss's part.
	diver, closeDiver, flight, part int
	closeY                          int
	// ticks is how long targets may fly by with none hit, before the chain is lost.
	ticks int
	// flightBonus is paid, times the multiplier, for each member of a flight that is taken whole.
	flightBonus int
	// ignoresShots leaves it to a twist's own rule to build the chain and to keep it.
	ignoresShots bool
}

// chain belongs to a field, so two who play at once build it together.
type chain struct {
	links int
	ticks int // left
	best  int // multiplier, in the whole game
	// changedAt is the tick on which the multiplier last rose or was lost. It is only seen.
	changedAt int
}

func (w *world) hasChain() bool { return w.rules.chain.linksPerStep > 0 }

func (w *world) multiplier() int {
	if !w.hasChain() {
		return 1
	}
	return 1 + w.chain.links/w.rules.chain.linksPerStep
}

// link adds to the chain, and gives it its full time again.
func (w *world) link(p *player, links int) {
	if !w.hasChain() {
		return
	}
	rules, before := &w.rules.chain, w.multiplier()
	w.chain.links = min(w.chain.links+links, (rules.most-1)*rules.linksPerStep)
	w.chain.ticks = rules.ticks
	if now := w.multiplier(); now > before {
		w.chain.best = max(w.chain.best, now)
		w.chain.changedAt = w.tick
		game.Emit(&w.EventLog, ChainRaised{Outcome: p.earning(0), Multiplier: now})
		w.Play(cueChainUp)
	}
}

// linkShot is link, for what a shot has done.
func (w *world) linkShot(p *player, links int) {
	if !w.rules.chain.ignoresShots {
		w.link(p, links)
	}
}

// refreshChain gives the chain its full time, so that a wave never begins with it about to run out.
func (w *world) refreshChain() {
	if w.chain.links > 0 {
		w.chain.ticks = w.rules.chain.ticks
	}
}

// linkKill is for an enemy that has just been destroyed. One at rest neither adds to the chain nor keeps it.
func (w *world) linkKill(e *enemy, p *player) {
	rules := &w.rules.chain
	links := 0
	switch {
	case !w.hasChain() || e.state == settled:
		return
	case e.attacks() && e.at.Y >= game.Px(rules.closeY):
		links = rules.closeDiver
	case e.attacks():
		links = rules.diver
	}
	if links > 0 && w.multiplier() < rules.most {
		w.effects.Label(e.at.Add(game.At(0, -10)), "CHAIN +", links, mint)
	}
	w.linkShot(p, links)
	w.merit.inFlight++
	if !e.hasRested && e.flight > 0 && !w.stage.challenge {
		w.countFlightKill(e, p)
	}
}

// countFlightKill pays for a flight of which none has reached its place.
func (w *world) countFlightKill(e *enemy, p *player) {
	flight := &w.flights[e.flight-1]
	flight.taken++
	if flight.taken < flight.size || w.rules.chain.flightBonus == 0 {
		return
	}
	w.linkShot(p, w.rules.chain.flight)
	bonus := w.rules.chain.flightBonus * flight.size * w.multiplier()
	game.Emit(&w.EventLog, game.Bonus{Outcome: p.earning(bonus), Reason: "flight"})
	w.award(p, bonus)
	w.effects.Label(e.at, "FLIGHT ", bonus, ice)
	w.PlayAt(cueFlight, e.at.X)
}

// stepChain runs its time down only while there is something to go for.
func (w *world) stepChain() {
	if w.chain.links == 0 || !w.offersTarget() {
		return
	}
	w.chain.ticks--
	if w.chain.ticks == 0 {
		w.breakChain(&w.crew()[0])
	}
}

func (w *world) offersTarget() bool {
	if w.stage.titan != nil && w.isArriving() {
		return false
	}
	for i := range w.enemies {
		if e := &w.enemies[i]; (e.attacks() || e.state == flyingIn) && inPicture(e.at) {
			return true
		}
	}
	return false
}

func (w *world) breakChain(p *player) {
	if lost := w.multiplier(); lost > 1 {
		w.chain.changedAt = w.tick
		game.Emit(&w.EventLog, ChainLost{Outcome: p.earning(0), Multiplier: lost})
		w.Play(cueChainLost)
	}
	w.chain.links, w.chain.ticks = 0, 0
}
