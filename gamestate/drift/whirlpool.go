package drift

// meetWhirlpool wrecks a ship that has been drawn into the eye.
func (w *world) meetWhirlpool(f *fixture) {
	if w.isExposed() && displacement(f.at, w.hull().at).Within(f.radius) {
		w.loseShip(fixtureNames[whirlpool])
	}
}

// throwRate is what a load's pay is multiplied by, if it was cast off so far from its berth.
func (w *world) throwRate(distance int) int {
	rules := w.rules.throw
	if rules == nil || distance < rules.nearest {
		return 1
	}
	return min(2+(distance-rules.nearest)/rules.step, rules.top)
}
