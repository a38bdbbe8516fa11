package drift

import "upright/gamestate/game"

// isWhirling is true while a ship that slings its anchor has it on the line.
func (w *world) isWhirling() bool { return w.rules.sling != nil && w.tow.count > 0 }

func (w *world) slungAnchor() *load { return &w.loads[w.findLoad(anchor)] }

// throwHeading is the way that the whirling anchor would fly.
func (w *world) throwHeading() game.Angle { return w.shift.whirl + game.East }

// workSling is a press of fire.
func (w *world) workSling() {
	l := w.slungAnchor()
	switch {
	case w.shift.tangledFor > 0:
	case w.isWhirling():
		l.motion = w.throwHeading().Times(w.rules.sling.throwSpeed)
		w.PlayAt(cueCastOff, l.at.X)
		w.dropTrain(0, "cast-off")
	case l.looseFor == 0 && !w.shift.recalled:
		w.shift.recalled = true
		w.PlayAt(cueTaut, l.at.X)
	}
}

// steerSling takes the place of the line's pull.
func (w *world) steerSling() {
	l, hull, rules := w.slungAnchor(), w.hull(), w.rules.sling
	w.shift.tangledFor = max(w.shift.tangledFor-1, 0)
	switch {
	case w.isWhirling():
		w.shift.whirl += rules.turnRate
		l.motion = displacement(l.at, hull.at.Add(hull.motion).Add(w.shift.whirl.Times(game.Px(rules.radius))))
		l.heading = w.shift.whirl + game.South
	case w.shift.recalled:
		l.motion = l.motion.Approach(scaled(outward(l.at, hull.at), rules.returnSpeed), rules.returnPull)
		l.heading = l.motion.Angle()
	case w.isSwung(l):
		l.heading += 4 * rules.turnRate
	}
}

func (w *world) catchAnchor(l *load) {
	w.shift.whirl = displacement(w.hull().at, l.at).Angle()
	if !w.shift.struck && w.shift.recalled {
		w.shift.tangledFor = w.rules.sling.tangleTicks
		w.effects.Label(l.at, "TANGLED", 0, coral)
		w.PlayAt(cueSnap, l.at.X)
	}
	if !w.shift.struck {
		w.resetRate()
	}
	w.shift.recalled, w.shift.struck = false, false
}

// dropAnchor stops it dead, so that a wreck is never a throw.
func (w *world) dropAnchor() {
	w.slungAnchor().motion = game.Vec{}
	w.shift.recalled = false
}
