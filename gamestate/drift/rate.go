package drift

// rate is the multiplier of a game against the clock.
type rate struct {
	steps   int // above 1
	kills   int // towards the next step
	heldFor int // ticks since it rose or fell
	misses  int // shots, since one hit
}

// rated multiplies some points by the rate.
func (w *world) rated(points int) int {
	if w.rules.shift == nil {
		return points
	}
	return points * (1 + w.shift.rate.steps)
}

func (w *world) isTopRate() bool { return 1+w.shift.rate.steps >= w.rules.shift.rate.top }

func (w *world) raiseRate() {
	r := &w.shift.rate
	r.kills, r.heldFor = 0, 0
	if !w.isTopRate() {
		r.steps++
		w.Play(cuePage)
	}
}

func (w *world) resetRate() { w.shift.rate = rate{} }

func (w *world) rateKill() {
	if w.rules.shift == nil || w.rules.shift.rate.killsPerStep == 0 {
		return
	}
	w.shift.rate.kills++
	if w.shift.rate.kills >= w.rules.shift.rate.killsPerStep {
		w.raiseRate()
	}
}

// rateMiss is for a shot that has run out of reach. More barrels are allowed more misses.
func (w *world) rateMiss() {
	if w.rules.shift == nil || w.rules.shift.rate.missedVolleys == 0 {
		return
	}
	r := &w.shift.rate
	r.misses++
	if r.misses < w.rules.shift.rate.missedVolleys*(1+w.ship.bullets) {
		return
	}
	if r.steps > 0 {
		w.effects.Label(w.hull().at, "MISSED", 0, coral)
		w.PlayAt(cueSnap, w.hull().at.X)
	}
	*r = rate{steps: max(r.steps-1, 0)}
}

func (w *world) rateBuoy() {
	if w.rules.shift != nil && w.rules.shift.rate.buoyRaises {
		w.raiseRate()
	}
}

func (w *world) stepRate() {
	r, rules := &w.shift.rate, &w.rules.shift.rate
	r.heldFor++
	switch {
	case !w.hull().alive():
		w.resetRate()
	case rules.spentByDocking && w.tow.streakLeft == 1:
		w.resetRate()
	case w.rules.ram != nil && !w.ship.shielded:
		w.resetRate()
	case rules.holdTicks > 0 && r.heldFor >= rules.holdTicks:
		*r = rate{steps: max(r.steps-1, 0)}
	}
}
