package bastion

import (
	"slices"

	"upright/gamestate/game"
)

// campaign is how far the waves have come.
type campaign struct {
	wave       int
	restFor    int     // steps until the next; 0 while one is on
	coming     []enemy // of this wave, the last to enter first
	entryGap   int     // steps between two of them
	owed       int     // the coins of those that have reached the base
	unitHealth int     // of this wave's enemies, for each unit of weight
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
			w.admitEnemy()
		}
	case len(w.enemies) == 0:
		w.endWave()
	}
}

func (w *world) admitEnemy() {
	next := len(w.coming) - 1
	if w.rules.enemies[w.coming[next].kind].boss && w.themeOf(w.wave) != nil {
		w.Play(cueCluck)
	}
	w.enemies = append(w.enemies, w.coming[next])
	w.coming = w.coming[:next]
}

func (w *world) canCallWave() bool {
	return w.restFor > 0 || w.rules.waves.overlap && len(w.coming) == 0 && w.questionsLeft() > 0
}

// earlyBonus is the coins for calling the next wave now. During a wave, that is for the whole rest and more.
func (w *world) earlyBonus() int {
	if w.restFor == 0 {
		return w.rules.waves.restSteps/w.rules.economy.earlyCoinSteps + len(w.enemies)
	}
	return w.restFor / w.rules.economy.earlyCoinSteps
}

// callWaveEarly mends no tower if the last wave is still out, but does pay for it.
func (w *world) callWaveEarly() {
	coins := w.earlyBonus()
	if w.restFor == 0 {
		coins += w.takePurse()
	}
	w.coins += coins
	w.startWave()
	game.Emit(&w.EventLog, WaveStarted{Wave: w.wave, Early: true, Coins: coins})
}

// startWave shares the wave's health and coins among its enemies, by weight.
func (w *world) startWave() {
	w.wave++
	w.restFor = 0
	if w.rules.levelIsWave {
		w.Level = w.wave
	}
	squads, health, entrySteps := w.rosterOf(w.wave), w.waveHealth(w.wave), w.rules.waves.entrySteps
	if t := w.themeOf(w.wave); t != nil {
		health, entrySteps = percentOf(health, t.healthPercent), t.entrySteps
	}
	if len(w.gates) > 1 && w.wave >= w.spec.secondGateWave && w.usesGate(w.wave, 0) != w.usesGate(w.wave, 1) {
		health = percentOf(health, w.rules.waves.oneGatePercent)
	}
	weight, bosses := 0, 0
	for _, s := range squads {
		weight += s.count * w.rules.enemies[s.kind].weight
	}
	w.unitHealth = health / weight
	for _, s := range slices.Backward(squads[:]) {
		for range s.count {
			e := w.recruit(s, weight)
			if w.rules.enemies[s.kind].boss {
				w.coming = slices.Insert(w.coming, bosses, e)
				bosses++
			} else {
				w.coming = append(w.coming, e)
			}
		}
	}
	game.Shuffle(&w.rand, w.coming[bosses:])
	roads, count := w.roadsOf(w.wave)
	for i := range w.coming {
		e := &w.coming[i]
		e.road = roads[(i+w.wave/2)%count]
		e.at = w.roadOf(e).Along(0)
	}
	w.entryGap = entrySteps / len(w.coming)
	if w.wave == w.spec.secondGateWave {
		w.Play(cueGate)
	} else {
		w.Play(cueWave)
	}
}

// recruit makes one enemy of a wave that has so much weight in all.
func (w *world) recruit(s squad, weight int) enemy {
	spec, lane := &w.rules.enemies[s.kind], w.rules.march.laneWidth
	health := max(w.unitHealth*spec.weight, 1)
	return enemy{
		kind: s.kind, health: health, fullHealth: health, coins: max(((w.plan.income-w.purse())*spec.weight+weight/2)/weight, 1),
		hidden: spec.hidden, armoured: s.armoured, rushing: s.rushing, lane: w.rand.Between(-lane, lane),
	}
}

// purse is the coins for seeing a wave out.
func (w *world) purse() int { return percentOf(w.plan.income, w.rules.economy.pursePercent) }

func (w *world) takePurse() int {
	coins := w.purse()
	if coins > 0 {
		coins += w.owed
	}
	w.owed = 0
	return coins
}

func (w *world) endWave() {
	purse := w.takePurse()
	game.Emit(&w.EventLog, WaveCleared{Wave: w.wave, Coins: purse})
	if w.questionsLeft() == 0 {
		w.finish()
		return
	}
	if purse > 0 {
		w.coins += purse
		w.effects.Label(w.baseAt().Add(game.At(0, -cellSize)), "+", purse, gold)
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
