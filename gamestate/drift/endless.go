package drift

import "math/bits"

// dealLevel picks the endless mode's next level, and adds its time to what is left.
func (w *world) dealLevel(rules *endlessRules) {
	rows := w.undealtRows(w.Level%rules.bossEvery == 0)
	if w.Level <= rules.bossEvery {
		rows &= 1<<rules.openingRows - 1
	}
	for range w.rand.Below(bits.OnesCount32(rows)) {
		rows &= rows - 1
	}
	w.layout.row = bits.TrailingZeros32(rows)
	w.layout.dealt |= 1 << w.layout.row
	w.layout.guest = kind(w.rand.Between(int(rubble), int(gazer)))

	percent := max(rules.firstTime-rules.timeFall*(w.Level-1), rules.leastTime)
	most := rules.mostSeconds * w.rules.campaign.timePercent.on(w.difficulty) / 100
	w.timeLeft = min(w.timeLeft+w.levelSeconds()*percent/100*second, most*second)
}

// undealtRows returns a bit for each level, with a boss or without, that has not had its turn.
// The first level teaches, and has none. When all have had theirs, they start again.
func (w *world) undealtRows(boss bool) uint32 {
	var rows uint32
	levels := w.rules.campaign.levels
	for row := 1; row < len(levels); row++ {
		if (levels[row].boss != nothing) == boss {
			rows |= 1 << row
		}
	}
	if rows&^w.layout.dealt == 0 {
		w.layout.dealt &^= rows
	}
	return rows &^ w.layout.dealt
}

// guests is how many big enemies the endless mode adds to a wave.
func (w *world) guests() int {
	rules := w.rules.campaign.endless
	if rules == nil || w.level().boss != nothing {
		return 0
	}
	return min(w.Level/rules.guestEvery, rules.mostGuests)
}
