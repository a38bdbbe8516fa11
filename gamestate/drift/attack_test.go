package drift

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

func TestEachFiveKillsRaiseTheRateUpToFive(t *testing.T) {
	w := emptyShift(attack1)
	for kills := range 40 {
		expect(t, "a kill's pay", w.kill(), 100*min(1+kills/5, 5))
	}
}

func TestThreeMissesInARowLowerTheRate(t *testing.T) {
	w := emptyShift(attack1)
	w.shift.rate.steps = 3
	miss := func(times int) {
		for range times {
			w.tap(game.Fire)
			w.wait(second)
		}
	}
	miss(2)
	w.kill()
	miss(2)
	expect(t, "rate, with a hit between the misses", w.rated(1), 4)
	miss(1)
	expect(t, "rate", w.rated(1), 3)
}

func TestAWholeTrainIsPaidAtTheRateAndThenSpendsIt(t *testing.T) {
	w := emptyShift(attack1, put(dock, 60, 60))
	w.shift.rate.steps = 3
	for _, want := range []int{1500 * 4, 1500 * 4 * 2} {
		w.addLoad(load{cargo: crate, at: game.At(60, 60)})
		expect(t, "a crate's pay", holdUntil[LoadDocked](t, w, 0, 1).Points, want)
		w.wait(2 * second)
	}
	w.wait(second)
	expect(t, "a kill's pay", w.kill(), 100)
}

func TestAWreckPaysNothingAndCostsTheRate(t *testing.T) {
	w := emptyShift(attack1)
	w.shift.rate.steps = 3
	w.still(rubble, small, 160, 120)
	holdUntil[game.LifeLost](t, w, 0, 1)
	expect(t, "score", w.Score, 0)
	expect(t, "rate", w.rated(1), 1)
}

func TestADockedLoadComesBackToItsMooring(t *testing.T) {
	_, w := timedMatch(t, attackRuleSet, 1)
	w.ship.grace = never
	moored := w.loads[0]
	w.loads[0].at, w.loads[0].moored = w.fixtures.slots[0].at, false
	holdUntil[LoadDocked](t, w, 0, 1)
	w.wait(9 * second)
	expect(t, "after nine seconds", w.findLoad(boat), -1)
	w.wait(second)
	expect(t, "after ten", w.loads[0], moored)
}

func TestHaulingAndShootingBeatsShootingAlone(t *testing.T) {
	skipIfShort(t)
	bare, field := attack1, attackLevel
	field.waves = slices.Clone(field.waves)
	field.waves[0].loads = nil
	bare.campaign.levels = []level{field}
	both := timedScore(t, attackRuleSet, skilled(skill.Expert))
	alone := timedScore(t, againstTheClock("bare", "", "", &bare), skilled(skill.Expert))
	expectBetween(t, "shooting alone", alone, both/4, 2*both/3)
}
