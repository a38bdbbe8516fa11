package bastion

import "upright/gamestate/game"

// plan paces a game to its questions. The coins buy the last question in the last
// planned wave, and each wave is as strong as the coins so far could make a defence.
type plan struct {
	waves     int
	income    int // coins from each wave
	toughness int // percent
}

func (r *revision) newPlan(questions int, options game.Options) plan {
	rules := &r.plan
	waves := min(rules.baseWaves+rules.wavesPerTenQuestions*questions/10, questions)
	if limit := options.Quiz.Seconds * second; limit > 0 {
		fewest := (questions + rules.questionsPerWave - 1) / rules.questionsPerWave
		waves = game.Clamp(limit/rules.waveTicks, fewest, waves)
	}
	// The kills have paid for every question halfway through the last wave.
	toEarn := rules.questionPrice*questions - r.economy.startingCoins
	halfWaves := 2*waves - 1
	return plan{
		waves:     waves,
		income:    max(2*toEarn/halfWaves, rules.questionPrice),
		toughness: rules.toughnessPercent.on(options.Difficulty) * (100 + r.maps.list[options.Level-1].harderPercent) / 100,
	}
}

// waveHealth is the health of all of a wave's enemies together.
func (w *world) waveHealth(wave int) int {
	rules := &w.rules.plan
	planned := min(wave, w.plan.waves)
	coinsSoFar := w.rules.economy.startingCoins + w.plan.income*(wave-1)
	if rules.fullDefence > 0 {
		coinsSoFar = min(coinsSoFar, rules.fullDefence)
	}
	percent := rules.basePercent + rules.rampPercent*planned/max(w.plan.waves, rules.shortestRamp)
	health := coinsSoFar * percent / 100 * w.plan.toughness / 100
	// Waves past the plan soon outgrow any defence, so a game cannot be dragged out.
	for range min(wave-planned, rules.overtimeWaves) {
		health += percentOf(health, rules.overtimePercent)
	}
	return health
}

// questionsOpen is how many may have been asked by now.
func (w *world) questionsOpen() int {
	lead := w.rules.plan.leadWaves
	if lead == 0 {
		return len(w.questions)
	}
	return min(len(w.questions)*(w.wave+lead)/w.plan.waves+1, len(w.questions))
}

// percentOf works in 64 bits, because a late wave's health times a percentage overflows 32.
func percentOf(n, percent int) int { return int(int64(n) * int64(percent) / 100) }
