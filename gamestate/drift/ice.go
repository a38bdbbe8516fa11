package drift

import "upright/gamestate/game"

// stepIce is a tick of the ice round a load. It is solid, and a swung load breaks it at once.
// Shots chip it, unless it is thick.
func (w *world) stepIce(l *load) {
	radius, hull := game.Px(w.rules.tow.iceRadius), w.hull()
	block := fixture{kind: floe, at: l.at, radius: radius}
	if hull.alive() && displacement(l.at, hull.at).Within(radius+w.bumpRadius()) && w.rebound(&hull.at, &hull.motion, w.bumpRadius(), &block) {
		w.PlayAt(cueBump, l.at.X)
	}
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.kind == shot && !b.dead && l.ice > 0 && displacement(l.at, b.at).Within(radius+b.radius) {
			w.chip(l, b)
		}
	}
	switch {
	case l.ice == 0:
		w.free(l, ByShot)
	case l.thick && w.lure(l.at, radius), w.isSmashing(l.at, radius):
		w.free(l, ByLoad)
	}
}

func (w *world) chip(l *load, shot *body) {
	if l.thick {
		w.ricochet(shot, l.at)
		return
	}
	shot.dead = true
	w.hits++
	l.ice--
	w.effects.Sparks(shot.at, 4, 3*game.One/2, frost[3])
	w.PlayAt(cueCrack, l.at.X)
}

// isSmashing reports whether a swung load touches a round thing.
func (w *world) isSmashing(at game.Vec, radius game.Fixed) bool {
	for i := range w.loads {
		if l := &w.loads[i]; w.isSwung(l) && displacement(at, l.at).Within(radius+game.Px(w.cargoOf(l).radius)) {
			return true
		}
	}
	return false
}

func (w *world) free(l *load, by Weapon) {
	l.ice, l.thick = 0, false
	w.effects.Burst(l.at, 14, frost[3])
	w.PlayAt(cueShatter, l.at.X)
	game.Emit(&w.EventLog, LoadFreed{Cargo: w.cargoOf(l).name, By: by})
}
