package drift

import "upright/gamestate/game"

// cargo is what a load is.
type cargo int

const (
	noCargo cargo = iota // a free slot
	crate
	lamp
	boat
	anchor
	lantern // which opens the Creeper's buds
	bird    // the Magpie, while it rests
)

const (
	cargoCount = int(bird) + 1
	mostLoads  = 6
)

// load is a thing that can be towed.
type load struct {
	cargo      cargo
	at, motion game.Vec
	moored     bool // nothing moves or touches it until it has been hooked
	ice        int  // hits that would free it
	thick      bool // its ice turns shots away
	dents      int
	looseFor   int // ticks in which it cannot be hooked
	shunnedFor int // the same after it is cast off, unless the ship leaves it sooner
	calmFor    int // ticks in which it meets no enemy
	thrownFrom int // pixels from its berth at which it was cast off; 0 once it is hooked again
	goneFor    int // ticks that its slot has waited to be restocked

	// These are only seen.
	heading game.Angle
	fullIce int
}

func (l *load) isAdrift() bool { return l.cargo != noCargo && !l.moored }

func (w *world) cargoOf(l *load) *cargoSpec { return &w.rules.cargoes[l.cargo] }

// findLoad returns the slot of the first load of a cargo, or -1.
func (w *world) findLoad(c cargo) int {
	for i := range w.loads {
		if w.loads[i].cargo == c {
			return i
		}
	}
	return -1
}

func (w *world) mooredLoad(spec loadSpec) load {
	at := w.placeOf(spec.at, game.Px(w.rules.cargoes[spec.cargo].radius))
	return load{cargo: spec.cargo, at: at, ice: spec.ice, fullIce: spec.ice, thick: spec.thick, moored: true}
}

func (w *world) moorLoad(spec loadSpec) { w.addLoad(w.mooredLoad(spec)) }

func (w *world) addLoad(l load) {
	w.loads[w.findLoad(noCargo)] = l
	w.effects.Ripple(l.at, 20, amber)
}

func (w *world) removeLoad(slot int) {
	w.tow.remove(slot)
	w.loads[slot] = load{}
}

// stepLoads settles all that the loads have met in this tick.
func (w *world) stepLoads() {
	w.tow.streakLeft = max(w.tow.streakLeft-1, 0)
	for slot := range w.loads {
		l := &w.loads[slot]
		if l.cargo == noCargo {
			continue
		}
		l.looseFor = max(l.looseFor-1, 0)
		l.shunnedFor = max(l.shunnedFor-1, 0)
		l.calmFor = max(l.calmFor-1, 0)
		if l.ice > 0 {
			w.stepIce(l)
		}
		w.hook(slot)
		if l.isAdrift() {
			w.meetEnemies(slot)
			w.tryToDock(slot)
		}
	}
}

// isSwung is true of a load that would wreck what it met.
func (w *world) isSwung(l *load) bool {
	return w.cargoOf(l).struck == smashes && l.isAdrift() && l.calmFor == 0 && !l.motion.Within(w.rules.tow.smashSpeed) && !w.isWhirling()
}

func (w *world) meetEnemies(slot int) {
	l := &w.loads[slot]
	spec := w.cargoOf(l)
	for i := range w.bodies.all() {
		if spec.struck == ignores || l.calmFor > 0 {
			return
		}
		b := &w.bodies.slots[i]
		if b.alive() && b.kind.in(enemies) && b.arrivesIn == 0 && displacement(l.at, b.at).Within(game.Px(spec.radius)+b.radius) {
			w.meetEnemy(slot, b)
		}
	}
}

func (w *world) meetEnemy(slot int, b *body) {
	l, rules := &w.loads[slot], &w.rules.tow
	if w.isSwung(l) {
		w.smash(l, b)
		return
	}
	if !b.kind.in(drifters) {
		return
	}
	b.deflect(l.at)
	if !w.tow.has(slot) {
		return
	}
	switch w.cargoOf(l).struck {
	case dents:
		l.dents = min(l.dents+1, rules.mostDents)
		l.calmFor = second
		w.effects.Sparks(l.at, 8, 2*game.One, ember)
		w.PlayAt(cueKnock, l.at.X)
		game.Emit(&w.EventLog, LoadDented{Dents: l.dents})
	case unhooks:
		l.motion = l.motion.Add(outward(b.at, l.at))
		w.tearOff(slot, w.kindName(b))
	case ignores, smashes:
	}
}

func (w *world) smash(l *load, b *body) {
	rules := &w.rules.tow
	l.calmFor = rules.calmTicks
	w.shift.struck = w.rules.sling != nil
	l.motion = l.motion.Part(rules.smashShare, 256)
	w.effects.Shake(6)
	w.PlayAt(cueSmash, l.at.X)
	if b.kind.in(bosses) {
		l.motion, _ = reflected(l.motion, outward(b.at, l.at))
	}
	w.strike(b, rules.smashDamage, ByLoad)
}

// takes reports whether a load could be docked at the fixture.
func (w *world) takes(f *fixture, l *load) bool { return f.kind == w.cargoOf(l).berth && !f.done }

// nearestBerth returns nil for a tool.
func (w *world) nearestBerth(l *load) (nearest *fixture) {
	var least int64
	for i := range w.fixtures.all() {
		f := &w.fixtures.slots[i]
		gap := displacement(l.at, f.at)
		if w.takes(f, l) && (nearest == nil || gap.Dot(gap) < least) {
			nearest, least = f, gap.Dot(gap)
		}
	}
	return nearest
}

// berthDistance is in pixels, and is 0 for a tool.
func (w *world) berthDistance(l *load) int {
	if f := w.nearestBerth(l); f != nil {
		return displacement(l.at, f.at).Length().Int()
	}
	return 0
}

// winchPull draws in a load that is near its berth, so that a near miss is not a second trip.
func (w *world) winchPull(l *load) game.Vec {
	rules := &w.rules.tow
	if f := w.nearestBerth(l); f != nil && displacement(l.at, f.at).Within(game.Px(rules.winchReach)) {
		return scaled(outward(l.at, f.at), rules.winchPull)
	}
	return game.Vec{}
}

func (w *world) tryToDock(slot int) {
	l := w.loads[slot]
	f := w.nearestBerth(&l)
	if f == nil || !displacement(l.at, f.at).Within(f.radius) {
		return
	}
	thrown := !w.tow.has(slot)
	f.done = f.kind == socket || f.kind == crane
	w.removeLoad(slot)
	w.recharge(w.rules.tow.recharge)
	w.effects.Ripple(f.at, 34, mint)
	w.effects.Sparks(l.at, 14, 2*game.One, mint)
	if l.cargo == bird {
		w.stripPlate()
	} else {
		w.payForLoad(&l, thrown)
	}
}

func (w *world) payForLoad(l *load, thrown bool) {
	t, rules := &w.tow, &w.rules.tow
	if t.streakLeft == 0 {
		t.streak = 0
	}
	t.streak = min(t.streak+1, longestTrain)
	t.streakLeft = rules.streakTicks
	shares := rules.mostDents + 1
	points := w.cargoOf(l).points * (shares - l.dents) / shares * t.streak
	points = w.rated(points) * w.throwRate(l.thrownFrom)
	dangerous := w.bodies.count(quarry) >= rules.dangerCount
	if dangerous {
		points *= 2
		w.effects.Label(l.at.Sub(game.At(0, 10)), "DANGER MONEY", 0, amber)
	}
	w.Score += int64(points)
	w.delivered++
	game.Emit(&w.EventLog, LoadDocked{
		Outcome: game.Outcome{Points: points}, Cargo: w.cargoOf(l).name, Streak: t.streak, Dents: l.dents,
		Thrown: thrown, ThrownFrom: l.thrownFrom, Dangerous: dangerous,
	})
	w.effects.Label(l.at, streakLabels[t.streak-1], points, mint)
	w.PlayAt(cueDeliveries[t.streak-1], l.at.X)
}

var streakLabels = [longestTrain]string{"", "x2  ", "x3  "}
