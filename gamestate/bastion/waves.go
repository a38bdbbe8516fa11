package bastion

import (
	"slices"

	"upright/gamestate/game"
)

const (
	firstRest  = 30 * second
	usualRest  = 18 * second
	marchTicks = 22 * second // for a wave to come onto the map
	waveTicks  = 65 * second // roughly, with its rest
	// relief is the least that a player with nothing to shoot with has after a wave, so that a bad start is not the end of the questions.
	relief = 100
	// usualPrice is what a question costs, on average.
	usualPrice = 68
)

// plan paces a game to its questions. The coins buy the last question in the last
// planned wave, and each wave is as strong as the coins so far could make a defence.
type plan struct {
	waves     int
	income    int // from each wave
	toughness int // percent
}

func newPlan(questions int, options game.Options) plan {
	waves := min(4+3*questions/10, questions)
	if limit := options.Quiz.Seconds * second; limit > 0 {
		waves = game.Clamp(limit/waveTicks, (questions+3)/4, waves)
	}
	return plan{
		waves:     waves,
		income:    max(2*(usualPrice*questions-startingCoins)/(2*waves-1), usualPrice),
		toughness: game.ByDifficulty(options.Difficulty, 70, 100, 125),
	}
}

// strength is the health of a whole wave.
func (p plan) strength(wave int) int {
	planned := min(wave, p.waves)
	health := (startingCoins + p.income*(wave-1)) * (130 + 190*planned/max(p.waves, 4)) / 100 * p.toughness / 100
	// After that they outgrow any defence.
	for range min(wave-planned, 16) {
		health += health * 2 / 5
	}
	return health
}

// muster says how many of each kind a wave has.
func muster(wave int) (counts [len(enemyKinds)]int) {
	growth := min(wave, 16)
	counts[slime] = 5 + growth/2
	counts[goblin] = (growth + 1 - wave%2) / 3
	if wave >= 3 {
		counts[bee] = growth/4 + 2*(wave%2)
	}
	if wave >= 4 {
		counts[kitty] = growth / 4
	}
	counts[chicken] = 1 - wave%2
	return counts
}

// campaign is how far the waves have come.
type campaign struct {
	wave    int
	restFor int     // until the next; 0 while one is on
	coming  []enemy // of this wave, the last first
	gap     int
}

func (w *world) stepWaves() {
	switch {
	case w.restFor > 1:
		w.restFor--
	case w.restFor == 1:
		w.startWave()
	case len(w.coming) > 0:
		last := len(w.coming) - 1
		if w.clock%w.gap == 0 {
			w.enemies, w.coming = append(w.enemies, w.coming[last]), w.coming[:last]
		}
	case len(w.enemies) > 0:
	case w.answered == len(w.answers):
		w.win()
	default:
		w.restFor = usualRest
		w.Play(cueCleared)
		if !slices.ContainsFunc(w.towers, func(t tower) bool { return t.shoots() }) {
			w.coins = max(w.coins, relief)
		}
		for i := range w.towers {
			w.towers[i].damage = 0
		}
	}
}

func (w *world) startWave() {
	w.wave, w.restFor = w.wave+1, 0
	counts, weight := muster(w.wave), 0
	for k, count := range counts {
		weight += count * enemyKinds[k].weight
	}
	for k := len(counts) - 1; k >= 0; k-- {
		share := enemyKinds[k].weight
		health := max(w.strength(w.wave)/weight*share, 1)
		for range counts[k] {
			w.coming = append(w.coming, enemy{
				kind: enemyKind(k), health: health, fullHealth: health, coins: max((w.income*share+weight/2)/weight, 1),
				hidden: enemyKind(k) == kitty, lane: w.rand.Between(-3, 3), at: w.along(0),
			})
		}
	}
	game.Shuffle(&w.rand, w.coming[counts[chicken]:]) // the boss brings up the rear
	w.gap = marchTicks / len(w.coming)
	w.Play(cueWave)
}

// earlyBonus is the coins for calling the next wave now.
func (w *world) earlyBonus() int { return w.restFor / (2 * second) }
