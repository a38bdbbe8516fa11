package snowfall

import (
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
)

func TestRevision1IsFrozen(t *testing.T) {
	ruletest.Pin(t, &tour1, "1450481419e3ff17")
	ruletest.Pin(t, &single1, "7c4340183d8ed36a")
}

func TestARevisionHasItsOwnStagesAndPictures(t *testing.T) {
	released := onStage(1)
	changed := tour1
	changed.baddies[snowball].speed *= 2
	changed.stageList = []stageSpec{{section: 1, sky: sky{top: 0x102030}}}

	w := changed.start(game.Options{Seed: 1, Level: 1}).(*world)
	if w.baddies[0].path.speed != 2*released.baddies[0].path.speed {
		t.Error("it has the snowball of revision 1")
	}
	if slices.Equal(released.layers().sky.Pix, w.layers().sky.Pix) {
		t.Error("it has the picture of revision 1")
	}
}

func TestTheHashCoversAllThatTheRulesUse(t *testing.T) {
	ticks := 500
	if testing.Short() {
		ticks = 100
	}
	for number, s := range allStages() {
		start := func() game.Game { return onStage(number) }
		flown := start()
		for _, inputs := range [][]game.Input{
			ruletest.Inputs(flown, flown.Autopilot(1), ticks),
			ruletest.Inputs(start(), &gametest.Monkey{Rand: game.Rand(number)}, ticks),
		} {
			if missed := slices.DeleteFunc(ruletest.UnhashedFields(start, inputs), isNeverSetInRevision1); len(missed) > 0 {
				t.Errorf("on %s it leaves out %v", s.name, missed)
			}
		}
	}
}

func TestShortcutsAndRematchAreWhatKeysAndBriefStandFor(t *testing.T) {
	title := game.Title{Keys: Title.Keys}
	if !slices.Equal(Title.Shortcuts[:1], title.AllShortcuts()) {
		t.Errorf("%v is not %v", Title.Shortcuts, title.AllShortcuts())
	}
	ruleSet := game.RuleSet{Brief: singleRuleSet1.Brief}
	if *singleRuleSet1.Rematch != *ruleSet.RematchOffer() {
		t.Errorf("%v is not %v", singleRuleSet1.Rematch, ruleSet.RematchOffer())
	}
}

func isNeverSetInRevision1(field string) bool {
	return slices.ContainsFunc([]string{".aboard.", ".soaring", ".progress.", ".trial"}, func(name string) bool { return strings.Contains(field, name) })
}

func TestRevision2IsFrozen(t *testing.T) { ruletest.Pin(t, &tour2, "405ae2d826ec44a7") }
