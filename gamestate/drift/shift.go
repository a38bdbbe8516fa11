package drift

import "upright/gamestate/game"

// shift is the state of a game against the clock.
type shift struct {
	rate rate

	whirl      game.Angle // from the ship to the anchor that it whirls
	recalled   bool       // that anchor is on its way back
	struck     bool       // it has hit something since it was thrown
	tangledFor int        // ticks until it can be thrown again
	ramFor     int        // ticks for which fire keeps the shield up

	view int // of the place, which is only seen
}

// dealShift picks the level. Its timer is the match's clock, and brings no platform.
func (w *world) dealShift() {
	w.layout.row = w.rand.Below(len(w.rules.campaign.levels))
	w.shift.view = w.rand.Below(w.rules.campaign.chapterLength)
	w.timeLeft = game.TimedTicks
}

// beginShift is for a level that has its first wave.
func (w *world) beginShift() {
	w.hint(w.rules.shift.hint)
	if w.rules.sling != nil {
		w.addLoad(load{cargo: anchor, at: middle.Sub(game.At(0, w.rules.tow.hookReach))})
	}
}

func (w *world) stepShift() {
	rules := w.rules.shift
	w.timeLeft = max(w.timeLeft-1, 0)
	w.waveClock++
	if waves := len(w.level().waves); w.wave+1 < waves && w.waveClock >= game.TimedTicks/waves {
		w.wave++
		w.waveClock = 0
		w.Play(cueWave)
		game.Emit(&w.EventLog, WaveBegan{Wave: w.wave + 1})
	}
	if w.waveClock%rules.sendTicks == 0 {
		w.sendEnemy()
	}
	w.restockLoads()
	w.restockBuoys()
	w.stepRate()
	w.stepHeartbeat()
}

// sendEnemy adds a big one of the kind that is furthest below its number, if there is room for it.
func (w *world) sendEnemy() {
	const bigWeight = 1 << small // in small pieces
	lacking := w.currentWave().counts()
	for k := range lacking {
		lacking[k] *= bigWeight
	}
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.alive() {
			lacking[b.kind] -= bigWeight >> b.size
		}
	}
	most := nothing
	for k := range lacking {
		if lacking[k] > lacking[most] {
			most = kind(k)
		}
	}
	if lacking[most] >= bigWeight {
		w.summon(most, big, w.farPlace(), w.rand.Angle(), w.rules.campaign.arrivalTicks)
	}
}

// restockLoads relies on each load having the slot of its place in the first wave.
func (w *world) restockLoads() {
	for slot, spec := range w.level().waves[0].loads {
		l := &w.loads[slot]
		if l.cargo != noCargo {
			continue
		}
		l.goneFor++
		if l.goneFor >= w.rules.shift.restockTicks {
			*l = w.mooredLoad(spec)
			w.effects.Ripple(l.at, 20, amber)
		}
	}
}

func (w *world) restockBuoys() {
	for i := range w.fixtures.all() {
		f := &w.fixtures.slots[i]
		if f.kind != buoy || !f.done {
			continue
		}
		f.doneFor++
		if f.doneFor >= w.rules.shift.restockTicks {
			w.effects.Ripple(f.at, 14, amber)
			f.at = w.clearPlace(f.radius)
			f.done, f.doneFor = false, 0
			w.effects.Ripple(f.at, 26, ice)
		}
	}
}

func (w *world) hashShift(h *game.Hasher) {
	s := &w.shift
	h.Ints(s.rate.steps, s.rate.kills, s.rate.heldFor, s.rate.misses, int(s.whirl), s.tangledFor, s.ramFor)
	h.Bools(s.recalled, s.struck)
	for i := range w.loads {
		h.Ints(w.loads[i].goneFor, w.loads[i].thrownFrom)
	}
	for i := range w.fixtures.all() {
		h.Ints(w.fixtures.slots[i].doneFor)
	}
}
