package drift

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
)

func TestRevision1IsFrozen(t *testing.T) { ruletest.Pin(t, &revision1, "f373f17d992fefda") }

func TestRevision2IsFrozen(t *testing.T) { ruletest.Pin(t, &revision2, "85282185d2133f90") }

func TestEndlessRevision1IsFrozen(t *testing.T) { ruletest.Pin(t, &endless1, "a9604d629e1a1e45") }

func TestAGameReadsItsOwnRevision(t *testing.T) {
	changed := revision1
	changed.platform.reloadTicks.normal = 40
	bolts := func(rules *revision) (count int) {
		w := rules.start(on(game.Normal, 1)).(*world)
		w.timeLeft = 1
		w.ship.grace = 1 << 20
		for range 10 * second {
			w.wait(1)
			if gametest.Heard(w, "bolt") {
				count++
			}
		}
		return count
	}
	if faster, released := bolts(&changed), bolts(&revision1); faster <= 2*released {
		t.Errorf("the platform fires %d bolts, against %d", faster, released)
	}
}

func withWholeHash() *revision {
	rules := revision1
	rules.partialHash = false
	return &rules
}

func TestTheWholeHashCoversAllThatTheRulesUse(t *testing.T) {
	ticks := 700
	if testing.Short() {
		ticks = 100
	}
	for _, level := range []int{1, 15, 16} {
		start := func() game.Game { return withWholeHash().start(on(game.Normal, level)) }
		flown := start()
		for _, inputs := range [][]game.Input{
			ruletest.Inputs(flown, flown.Autopilot(1), ticks),
			ruletest.Inputs(start(), &gametest.Monkey{Rand: game.Rand(level)}, ticks),
		} {
			if missed := ruletest.UnhashedFields(start, inputs); missed != nil {
				t.Errorf("on level %d it leaves out %v", level, missed)
			}
		}
	}
}

func TestOnlyTheWholeHashCoversWhatRevision1LeftOut(t *testing.T) {
	for name, change := range map[string]func(*world){
		"the page's age":    func(w *world) { w.stories.age++ },
		"the queued story":  func(w *world) { w.stories.queue[1].index++ },
		"which note it was": func(w *world) { w.stories.enemyNoted = [kindCount]bool{shard: true} },
		"the difficulty":    func(w *world) { w.difficulty = game.Hard },
		"a radius":          func(w *world) { w.first(rubble).radius++ },
	} {
		for _, rules := range []*revision{&revision1, withWholeHash()} {
			w := rules.start(on(game.Normal, 1)).(*world)
			before := w.Hash()
			change(w)
			if same := w.Hash() == before; same != rules.partialHash {
				t.Errorf("%s: partial hash %v, same hash %v", name, rules.partialHash, same)
			}
		}
	}
}

func TestShortcutsAreWhatTheKeysStandFor(t *testing.T) {
	released := game.Title{Keys: Title.Keys}
	if !slices.Equal(Title.Shortcuts[:2], released.AllShortcuts()) {
		t.Errorf("%v is not %v", Title.Shortcuts, released.AllShortcuts())
	}
}
