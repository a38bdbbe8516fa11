package swarm

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
)

func TestRevision1IsFrozen(t *testing.T) { ruletest.Pin(t, &revision1, "8ae538094af7ee78") }

func TestRevision2IsFrozen(t *testing.T) { ruletest.Pin(t, &revision2, "64430c70e9b55834") }

func TestAGameReadsItsOwnRevision(t *testing.T) {
	changed := revision1
	changed.blob.waitTicks = second
	w := changed.start(normal).(*world)
	if ticks := w.until(t, "a blob", func() bool { return w.blob.falling }); ticks != second {
		t.Errorf("the blob came after %d ticks", ticks)
	}
}

func TestTheWholeHashCoversAllThatTheRulesUse(t *testing.T) {
	rules := revision1
	rules.partialHash = false
	together := inPairs(on(game.Hard, 16))
	checkHash(t, &rules, on(game.Hard, 14), on(game.Normal, 3).For(2), together)
}

func TestTheHashCoversTheSeasAndTheirBosses(t *testing.T) {
	checkHash(t, &revision2, voyageAt(21), inPairs(voyageAt(25)), voyageAt(8))
}

func checkHash(t *testing.T, rules *revision, games ...game.Options) {
	t.Helper()
	t.Parallel()
	ticks := 1400
	if testing.Short() {
		ticks = 100
	}
	for _, options := range games {
		start := func() game.Game { return rules.start(options) }
		flown := start()
		for _, inputs := range [][]game.Input{
			ruletest.Inputs(flown, flown.Autopilot(1), ticks),
			ruletest.Inputs(start(), &gametest.Monkey{Rand: 1}, ticks),
		} {
			if missed := ruletest.UnhashedFields(start, inputs); missed != nil {
				t.Errorf("on stage %d it leaves out %v", options.Level, missed)
			}
		}
	}
}
