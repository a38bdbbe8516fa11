package drift

import (
	"slices"

	"upright/gamestate/game"
)

// longestTrain is how many loads the ship can tow at once.
const longestTrain = 3

// tow is the line, and what has lately been brought in on it.
type tow struct {
	hooked [longestTrain]int // slots of loads, from the ship back
	count  int
	// streak counts the loads that have been docked in quick succession, and streakLeft the ticks for the next.
	streak, streakLeft int

	taut bool // the first line, which is only seen and heard
}

func (t *tow) train() []int { return t.hooked[:t.count] }

func (t *tow) has(slot int) bool { return slices.Contains(t.train(), slot) }

// remove closes up the train, if the load is in it.
func (t *tow) remove(slot int) {
	if i := slices.Index(t.train(), slot); i >= 0 {
		t.count = len(slices.Delete(t.train(), i, i+1))
	}
}

// isPulledDown wants the stick straight down, so that a thumb rolling through a turn keeps the load.
// Down with Up can only come from keys, and is meant whatever else is held.
func isPulledDown(buttons game.Buttons) bool {
	return buttons.Has(game.Down) && (buttons.Has(game.Up) || !buttons.Has(game.Left|game.Right))
}

// castsOff reports whether some buttons let go of the train.
func (w *world) castsOff(buttons game.Buttons) bool {
	return w.rules.sling == nil && (isPulledDown(buttons) || w.rules.throw != nil && buttons.Has(game.Alt))
}

func (w *world) castOff() {
	if w.tow.count == 0 {
		return
	}
	for _, slot := range w.tow.train() {
		l := &w.loads[slot]
		l.motion = l.motion.Part(w.rules.tow.throwPercent, 100)
		l.shunnedFor = w.rules.tow.shunTicks
		l.thrownFrom = w.berthDistance(l)
	}
	w.PlayAt(cueCastOff, w.hull().at.X)
	w.dropTrain(0, "cast-off")
}

// dropTrain lets go of a load of the train, and of all behind it.
func (w *world) dropTrain(from int, cause string) {
	for _, slot := range w.tow.train()[from:] {
		l := &w.loads[slot]
		l.looseFor = w.rules.tow.looseTicks
		game.Emit(&w.EventLog, LoadDropped{Cargo: w.cargoOf(l).name, Cause: cause})
	}
	clear(w.tow.hooked[from:])
	w.tow.count = from
}

// tearOff has a load come off the line against the player's will.
func (w *world) tearOff(slot int, cause string) {
	if i := slices.Index(w.tow.train(), slot); i >= 0 {
		w.PlayAt(cueSnap, w.loads[slot].at.X)
		w.dropTrain(i, cause)
	}
}

// hook takes a load that is in reach. It goes next to the ship, since the far end of the train may be far away.
func (w *world) hook(slot int) {
	l, hull, t := &w.loads[slot], w.hull(), &w.tow
	reach := game.Px(w.cargoOf(l).radius + w.rules.tow.hookReach)
	inReach := hull.alive() && displacement(hull.at, l.at).Within(reach)
	if !inReach {
		l.shunnedFor = 0
	}
	if !inReach || l.shunnedFor > 0 || l.ice > 0 || l.looseFor > 0 || t.count == longestTrain || t.has(slot) {
		return
	}
	t.count = len(slices.Insert(t.train(), 0, slot))
	l.moored, l.thrownFrom = false, 0
	if w.rules.sling != nil {
		w.catchAnchor(l)
	}
	w.effects.Ripple(l.at, 14, amber)
	w.PlayAt(cueHook, l.at.X)
	game.Emit(&w.EventLog, LoadHooked{Cargo: w.cargoOf(l).name, Train: t.count})
}

// stepTow lets the field and the lines work on the ship and the loads, and moves the loads.
func (w *world) stepTow() {
	hull := w.hull()
	if hull.alive() {
		hull.motion = w.pushed(hull.at, hull.motion)
	}
	for i := range w.loads {
		if l := &w.loads[i]; l.isAdrift() {
			l.motion = w.pushed(l.at, l.motion.Part(w.cargoOf(l).coastShare, 256))
			l.motion = l.motion.Add(w.winchPull(l))
		}
	}
	if w.rules.sling != nil {
		w.steerSling()
	} else {
		w.pullLines()
	}
	for i := range w.loads {
		if l := &w.loads[i]; l.isAdrift() {
			w.moveLoad(l)
		}
	}
}

// lineEnd is the ship or a load, as a line sees it.
type lineEnd struct {
	at           game.Vec
	motion       *game.Vec
	mass, radius int
}

func (w *world) pullLines() {
	hull := w.hull()
	ahead := lineEnd{hull.at, &hull.motion, w.rules.tow.shipMass, 0}
	for i, slot := range w.tow.train() {
		l := &w.loads[slot]
		behind := lineEnd{l.at, &l.motion, w.cargoOf(l).mass, w.cargoOf(l).radius}
		pull := w.pullLine(ahead, behind)
		l.heading = l.heading.Turn(displacement(l.at, ahead.at).Angle(), game.Degrees(5))
		if i == 0 {
			w.creak(pull)
		}
		ahead = behind
	}
}

// pullLine draws two things together if they are about to stretch their line. The lighter gives more.
func (w *world) pullLine(a, b lineEnd) (pull game.Fixed) {
	rules := &w.rules.tow
	gap := displacement(a.at.Add(*a.motion), b.at.Add(*b.motion))
	stretch := gap.Length() - game.Px(a.radius+rules.lineLength+b.radius)
	if stretch <= 0 {
		return 0
	}
	pull = min(stretch.Part(rules.stiffness, 256), rules.topPull)
	both := gap.Sized(pull)
	*a.motion = a.motion.Add(both.Part(b.mass, a.mass+b.mass))
	*b.motion = b.motion.Sub(both.Part(a.mass, a.mass+b.mass))
	return pull
}

// creak sounds when a slack line is jerked tight.
func (w *world) creak(pull game.Fixed) {
	if pull > game.One/8 && !w.tow.taut {
		w.PlayAt(cueTaut, w.hull().at.X)
	}
	w.tow.taut = pull > game.One/8 || w.tow.taut && pull > 0
}

func (w *world) moveLoad(l *load) {
	radius := game.Px(w.cargoOf(l).radius)
	l.motion = game.Vec{}.Approach(l.motion, w.rules.tow.topSpeed)
	l.at = wrap(l.at.Add(l.motion))
	for i := range w.fixtures.all() {
		f := &w.fixtures.slots[i]
		if f.kind.isSolid() && displacement(f.at, l.at).Within(f.radius+radius) && w.rebound(&l.at, &l.motion, radius, f) {
			w.PlayAt(cueBump, l.at.X)
		}
	}
}
