package bastion

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
)

func TestRevision1IsFrozen(t *testing.T) { ruletest.Pin(t, &revision1, "f2c4b490e7b41508") }

func TestRevision2IsFrozen(t *testing.T) { ruletest.Pin(t, &revision2, "8e71ebb85e3068a6") }

func TestARevisionHasItsOwnMapsPicturesAndPacks(t *testing.T) {
	released := newWorld(standard())
	changed := revision1
	changed.maps.buildArea = image.Rect(0, 0, 5, 5)
	changed.maps.list = slices.Clone(changed.maps.list)
	changed.maps.list[0].climate.ground = 0x102030
	changed.packs = []*game.Pack{{ID: "one", Questions: []game.Question{{Text: "?", Choices: []string{"a", "b"}}}}}

	w := changed.start(standard()).(*world)
	if len(w.plots) >= len(released.plots) || len(w.questions) != 1 {
		t.Errorf("it has %d plots and %d questions", len(w.plots), len(w.questions))
	}
	if slices.Equal(released.landscape().Pix, w.landscape().Pix) {
		t.Error("it has the picture of revision 1")
	}
}

func withWholeHash() *revision {
	rules := revision1
	rules.partialHash = false
	return &rules
}

func TestTheWholeHashCoversAllThatTheRulesUse(t *testing.T) {
	ticks := 4000
	if testing.Short() {
		ticks = 500
	}
	// It starts just before a wave with a boss and two gates, and with coins and a meteor to spend.
	start := func() game.Game {
		w := newCampaign(onMap(5, 1))
		w.wave, w.restFor, w.coins, w.charges = 5, second, 1000, 1
		w.build(tower{kind: defense, level: topLevel, cell: w.wallSites[0]})
		w.build(tower{kind: freeze, level: topLevel, branch: 1, cell: w.plots[0]})
		return w
	}
	flown := start()
	for _, inputs := range [][]game.Input{
		ruletest.Inputs(flown, flown.Autopilot(1), ticks),
		ruletest.Inputs(start(), &gametest.Monkey{Rand: 1}, ticks),
	} {
		if missed := ruletest.UnhashedFields(start, inputs); missed != nil {
			t.Errorf("it leaves out %v", missed)
		}
	}
}

func TestOnlyTheWholeHashCoversWhatRevision1LeftOut(t *testing.T) {
	for name, change := range map[string]func(*world){
		"the last buttons":       func(w *world) { w.lastInput.Players[0] = game.Fire },
		"the last pointer":       func(w *world) { w.lastInput.Pointer.Y++ },
		"the last click":         func(w *world) { w.lastInput.Pointer.Down = true },
		"where it was asked":     func(w *world) { w.askedAt.X++ },
		"the gap between two":    func(w *world) { w.entryGap++ },
		"an enemy still to come": func(w *world) { w.coming[0].health++ },
		"the plan":               func(w *world) { w.plan.toughness++ },
		"an upgrade's aim":       func(w *world) { w.pending.priority++ },
	} {
		for _, rules := range []*revision{&revision1, withWholeHash()} {
			w := rules.start(standard()).(*world)
			w.startWave()
			before := w.Hash()
			change(w)
			if same := w.Hash() == before; same != rules.partialHash {
				t.Errorf("%s: partial hash %v, same hash %v", name, rules.partialHash, same)
			}
		}
	}
}

func TestAnswersOutlastLaterPlayAndARestore(t *testing.T) {
	w := newWorld(standard())
	saved, before := w.Snapshot(nil), w.Answers()
	w.click(t, "basic", "spot")
	w.reply(false)
	after := w.Answers()
	w.Restore(saved)
	if before[0].Given != game.Unanswered || !after[0].Missed() || !reflect.DeepEqual(w.Answers(), before) {
		t.Errorf("the first answer is %d, then %d, then %d", before[0].Given, after[0].Given, w.Answers()[0].Given)
	}
}

func TestResumeEndsThePause(t *testing.T) {
	w := newWorld(standard())
	w.click(t, "pause")
	var resumer game.Resumer = w
	if !resumer.Paused() {
		t.Fatal("it did not pause")
	}
	w.Step(game.Press(resumer.Resume()))
	if resumer.Paused() {
		t.Error("it is still paused")
	}
}

func TestShortcutsAreWhatTheKeysStandFor(t *testing.T) {
	released := game.Title{Keys: Title.Keys}
	if !slices.Contains(Title.Shortcuts, released.AllShortcuts()[0]) {
		t.Errorf("%v is not %v", Title.Shortcuts, released.AllShortcuts())
	}
}
