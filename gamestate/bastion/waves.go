package bastion

import (
	"slices"

	"upright/gamestate/game"
)

// campaign is how far the waves have come.
type campaign struct {
	wave     int
	restFor  int     // steps until the next; 0 while one is on
	coming   []enemy // of this wave, the last to enter first
	entryGap int     // steps between two of them
}

func (w *world) stepWaves() {
	switch {
	case w.restFor > 1:
		w.restFor--
	case w.restFor == 1:
		w.startWave()
		game.Emit(&w.EventLog, WaveStarted{Wave: w.wave})
	case len(w.coming) > 0:
		if w.clock%w.entryGap == 0 {
			next := len(w.coming) - 1
			w.enemies = append(w.enemies, w.coming[next])
			w.coming = w.coming[:next]
		}
	case len(w.enemies) == 0:
		w.endWave()
	}
}

// earlyBonus is the coins for calling the next wave now.
func (w *world) earlyBonus() int { return w.restFor / w.rules.economy.earlyCoinSteps }

func (w *world) callWaveEarly() {
	coins := w.earlyBonus()
	w.coins += coins
	w.startWave()
	game.Emit(&w.EventLog, WaveStarted{Wave: w.wave, Early: true, Coins: coins})
}

// startWave shares the wave's health and coins among its enemies, by weight.
func (w *world) startWave() {
	w.wave++
	w.restFor = 0
	counts, lane := w.rules.headcounts(w.wave), w.rules.march.laneWidth
	weight, bosses := 0, 0
	for k, count := range counts {
		weight += count * w.rules.enemies[k].weight
	}
	for k, count := range slices.Backward(counts[:]) {
		spec := &w.rules.enemies[k]
		health := max(w.waveHealth(w.wave)/weight*spec.weight, 1)
		coins := max((w.plan.income*spec.weight+weight/2)/weight, 1)
		for range count {
			e := enemy{
				kind: enemyKind(k), health: health, fullHealth: health, coins: coins,
				hidden: spec.hidden, lane: w.rand.Between(-lane, lane), at: w.along(0),
			}
			if spec.boss {
				w.coming = slices.Insert(w.coming, bosses, e)
				bosses++
			} else {
				w.coming = append(w.coming, e)
			}
		}
	}
	game.Shuffle(&w.rand, w.coming[bosses:])
	w.entryGap = w.rules.waves.entrySteps / len(w.coming)
	w.Play(cueWave)
}

func (w *world) endWave() {
	game.Emit(&w.EventLog, WaveCleared{Wave: w.wave})
	if w.questionsLeft() == 0 {
		w.win()
		return
	}
	w.restFor = w.rules.waves.restSteps
	w.Play(cueCleared)
	if !slices.ContainsFunc(w.towers, func(t tower) bool { return t.shoots() }) {
		w.coins = max(w.coins, w.rules.economy.safetyNet)
	}
	for i := range w.towers {
		w.towers[i].damage = 0
	}
}
