package drift

import "upright/gamestate/game"

func (w *world) currentWave() *wave { return &w.level().waves[w.wave] }

func (w *world) beginWave(index int) {
	w.wave, w.waveClock, w.straysSent = index, 0, 0
	v := w.currentWave()
	for _, spec := range v.fixtures {
		w.addFixture(spec)
	}
	for _, spec := range v.loads {
		w.moorLoad(spec)
	}
	w.hint(v.hint)
	w.placeEnemies(v)
	if index > 0 {
		game.Emit(&w.EventLog, WaveBegan{Wave: index + 1})
	}
}

func (w *world) placeEnemies(v *wave) {
	campaign := &w.rules.campaign
	counts := v.counts()
	counts[w.layout.guest] += w.guests()
	total, placed := 0, 0
	for _, count := range counts {
		total += count
	}
	for k, count := range counts {
		for range count {
			if v.ring {
				around := game.Degrees(360 * placed / total)
				w.summon(kind(k), big, w.hull().at.Add(around.Times(game.Px(campaign.ringRadius))), around+game.East, campaign.arrivalTicks)
			} else {
				w.summon(kind(k), big, w.farPlace(), w.rand.Angle(), campaign.arrivalTicks)
			}
			placed++
		}
	}
}

// farPlace picks somewhere well away from the ship.
func (w *world) farPlace() game.Vec {
	for {
		at := game.At(w.rand.Below(width), w.rand.Below(height))
		if !displacement(at, w.hull().at).Within(game.Px(w.rules.campaign.safeRadius)) {
			return at
		}
	}
}

// jobsLeft counts the loads that are still to be docked, and the buoys to be lit.
func (w *world) jobsLeft() (count int) {
	for i := range w.loads {
		if w.cargoOf(&w.loads[i]).berth != noFixture {
			count++
		}
	}
	for _, f := range w.fixtures.all() {
		if f.kind == buoy && !f.done {
			count++
		}
	}
	return count
}

// stepWave sends a stray if one is due.
func (w *world) stepWave() {
	campaign, strays := &w.rules.campaign, w.currentWave().strays
	w.waveClock++
	if w.straysSent >= strays.count || w.waveClock%campaign.strayTicks != 0 {
		return
	}
	if w.jobsLeft() > 0 && w.bodies.count(quarry) < campaign.strayBelow {
		at := w.farPlace()
		w.summon(strays.kind, medium, at, w.angleToShip(at), campaign.arrivalTicks)
		w.straysSent++
	}
}
