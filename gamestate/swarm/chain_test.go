package swarm

import (
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

// diverAt returns a minnow that is diving, at a height.
func (w *world) diverAt(y int) *enemy {
	e := w.rest(minnow, 4)
	w.startDive(e, e, &w.players[0])
	e.at.Y = game.Px(y)
	return e
}

func TestDiversBuildTheChainWhichMultipliesOnlyWhatIsInFlight(t *testing.T) {
	w, p := stillWater(voyageAt(shallowsStage))
	pays := func(e *enemy) int64 {
		before := p.Score
		p.kills = 0 // so that no tenth kill adds to it
		w.destroy(e)
		return p.Score - before
	}
	expect(t, "a diver", pays(w.diverAt(100)), 100)
	expect(t, "links for it", w.chain.links, 1)
	pays(w.diverAt(200))
	expect(t, "links with a close one", w.chain.links, 3)
	expect(t, "the one that makes it 2", pays(w.diverAt(200)), 200)
	expect(t, "one at rest", pays(w.rest(minnow, 4)), 50)
	expect(t, "links after it", w.chain.links, 5)
	for range 40 {
		pays(w.diverAt(200))
	}
	expect(t, "the most", w.seen().Chain.Multiplier, 8)
}

func TestTheChainIsLostByHangingBackOrWithAShipButNotByWaitingForATarget(t *testing.T) {
	w, p := stillWater(voyageAt(shallowsStage))
	w.link(p, 10)
	w.rest(minnow, 9)
	w.wait(20 * second)
	expect(t, "with nothing in flight", w.multiplier(), 3)
	e := w.rest(jelly, 0)
	w.startDive(e, e, p)
	p.shield = forever
	expect(t, "ticks to lose it", w.until(t, "its loss", func() bool { return w.multiplier() == 1 }), revision2.chain.ticks)

	w.link(p, 10)
	p.shield = 0
	w.bombShip(p)
	lost := ruletest.EventsOf[ChainLost](w)[0]
	expect(t, "lost with a ship", lost.Multiplier, 3)
}

func TestTheChainWaitsForABossThatCannotBeHurtYet(t *testing.T) {
	w := sail(voyageAt(bossStages[0]))
	w.link(&w.players[0], 10)
	w.until(t, "the boss", func() bool { return w.act == fighting && !w.isArriving() })
	w.wait(second)
	expect(t, "the multiplier", w.multiplier(), 3)
}

func TestAWaveBeginsWithTheChainsFullTime(t *testing.T) {
	w, p := stillWater(voyageAt(shallowsStage))
	w.link(p, 10)
	w.chain.ticks = 1
	clear(w.enemies[:])
	w.until(t, "the next wave", func() bool { return w.count(flyingIn) > 0 })
	w.wait(second)
	expect(t, "the multiplier", w.multiplier(), 3)
}

func TestAWholeFlightPaysOnlyIfNoneOfItHasRested(t *testing.T) {
	for _, oneRests := range []bool{false, true} {
		w := sail(voyageAt(shallowsStage))
		w.players[0].shield, w.tuning.diveWait = forever, forever/1000
		w.until(t, "the first flight", func() bool { return w.count(flyingIn) == w.flights[0].size })
		first := &w.enemies[31]
		if oneRests {
			w.until(t, "a landing", func() bool { return first.hasRested })
			w.startDive(first, first, &w.players[0])
		}
		w.ClearEvents()
		for i := range w.enemies {
			if e := &w.enemies[i]; e.present() && e.flight == 1 {
				w.destroy(e)
			}
		}
		paid := len(ruletest.EventsOf[game.Bonus](w)) > 0
		expect(t, "a bonus", paid, !oneRests)
	}
}

func TestTheGradeGoesByKillsInFlightAndShipsLost(t *testing.T) {
	for letter, m := range map[string]merit{
		"S": {targets: 100, inFlight: 93}, "A": {targets: 100, inFlight: 92},
		"B": {targets: 100, inFlight: 100, shipsLost: 1}, "C": {targets: 100, inFlight: 10, shipsLost: 3},
	} {
		w, p := stillWater(voyageAt(shallowsStage))
		w.merit, w.wave = m, len(w.stage.waves)-1
		clear(w.enemies[:])
		w.wait(1)
		graded := ruletest.EventsOf[StageGraded](w)[0]
		expect(t, "the letter", graded.Grade, letter)
		expect(t, "what `sim` shows", *w.seen().Grade, letter)
		expect(t, "its bonus is paid", p.Score, int64(graded.Points))
	}
}

func TestNoStageOrBossCanBeMilkedForEver(t *testing.T) {
	const minute = 60 * second
	levels := append([]int{1, 2, 14}, bossStages...)
	if testing.Short() {
		levels = []int{1, 12}
	}
	for _, level := range levels {
		w := sail(voyageAt(level))
		p := &w.players[0]
		// The last enemy, or a boss's body, is spared. All else is shot, and each blob caught.
		milk := func(ticks int) int64 {
			for range ticks {
				p.shield, p.x = forever, game.Px(34)
				w.wait(1)
				for i := range w.enemies {
					if e := &w.enemies[i]; e.present() && e.kind != titanBody && w.count(gone) < len(w.enemies)-1 {
						w.destroy(e)
					}
				}
			}
			return p.Score
		}
		if early := milk(3 * minute); milk(minute) != early || w.level != level || p.blobs < 5 {
			t.Errorf("stage %d went from %d to %d points, with %d blobs", level, early, p.Score, p.blobs)
		}
	}
}
