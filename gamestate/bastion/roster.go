package bastion

// roster is all of one wave. Squads that it does not use have a count of 0.
type roster [enemyKindCount]squad

// themeOf returns nil for a map that has no themes.
func (w *world) themeOf(wave int) *theme {
	themes := w.spec.themes
	if len(themes) == 0 {
		return nil
	}
	return themes[(wave-1)%len(themes)]
}

func (w *world) rosterOf(wave int) (r roster) {
	counts := w.rules.headcounts(wave)
	for k, count := range counts {
		r[k] = squad{kind: enemyKind(k), count: count}
	}
	t := w.themeOf(wave)
	if t == nil {
		return r
	}
	// Of the headcounts, only the boss's is left.
	clear(r[:chicken])
	for i, s := range t.squads {
		s.count += min(wave, w.rules.waves.fullSizeWave) / s.wavesPerExtra
		if counts[chicken] > 0 {
			s.count = max(s.count*w.rules.waves.escortPercent/100, 1)
		}
		r[i] = s
	}
	return r
}

// usesGate reports whether a wave comes by one of the map's gates. The second opens with a wave
// of its own. From then on, every other wave comes by both, and the rest by each in turn.
func (w *world) usesGate(wave, gate int) bool {
	since := wave - w.spec.secondGateWave
	switch {
	case len(w.gates) == 1 || since < 0:
		return gate == 0
	case since%2 == 1:
		return true
	default:
		return gate == 1-since/2%2
	}
}

// roadsOf lists those that a wave takes.
func (w *world) roadsOf(wave int) (roads [maxRoads]int, count int) {
	for gate, from := range w.gates {
		if w.usesGate(wave, gate) {
			count += copy(roads[count:], from)
		}
	}
	return roads, count
}

// headcounts says how many of each kind a wave has.
func (r *revision) headcounts(wave int) (counts [enemyKindCount]int) {
	for k := range r.enemies {
		rule := &r.enemies[k].count
		if wave < rule.firstWave {
			continue
		}
		growth := min(wave, r.waves.fullSizeWave)
		counts[k] = rule.odd
		if wave%2 == 0 {
			counts[k] = rule.even
			growth += rule.evenLead
		}
		if rule.wavesPerExtra > 0 {
			counts[k] += growth / rule.wavesPerExtra
		}
	}
	return counts
}
