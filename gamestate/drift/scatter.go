package drift

import "upright/gamestate/game"

// placeOf returns where a thing of the level's data goes. It needs so much room if it is scattered.
func (w *world) placeOf(p game.Point, room game.Fixed) game.Vec {
	if w.rules.shift != nil && w.rules.shift.scattered {
		return w.clearPlace(room)
	}
	return w.layout.place(p)
}

// reachOf is how far from its middle a fixture has any effect.
func (w *world) reachOf(f *fixture) game.Fixed {
	if pulse := w.pulseOf(f); pulse != nil {
		return game.Px(pulse.reach)
	}
	return f.fullRadius
}

// clearPlace returns the roomiest of a few places, which are all clear of the figures and of where a new ship starts.
func (w *world) clearPlace(room game.Fixed) (best game.Vec) {
	const (
		tries     = 8
		startRoom = 30
	)
	side, top := max(room.Int(), 24), max(room.Int(), 48) // margins
	widest := game.Px(-width)
	for tried := 0; tried < tries; {
		at := game.At(w.rand.Between(side, width-side), w.rand.Between(top, height-top))
		if displacement(at, middle).Within(room + game.Px(startRoom)) {
			continue
		}
		tried++
		if gap := w.clearance(at); gap > widest {
			best, widest = at, gap
		}
	}
	return best
}

// clearance is the distance from a place to the nearest fixture, load or ship.
func (w *world) clearance(at game.Vec) game.Fixed {
	least := displacement(at, w.hull().at).Length()
	for i := range w.fixtures.all() {
		if f := &w.fixtures.slots[i]; f.kind != current {
			least = min(least, displacement(at, f.at).Length()-w.reachOf(f))
		}
	}
	for i := range w.loads {
		if l := &w.loads[i]; l.cargo != noCargo {
			least = min(least, displacement(at, l.at).Length())
		}
	}
	return least
}
