package bastion

import (
	"image"
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

// studied answers questions for the meteor alone.
func (w *world) studied(t *testing.T, answers ...bool) {
	t.Helper()
	for _, right := range answers {
		w.coins, w.wave = 1000, w.plan.waves
		w.study()
		w.reply(right)
	}
}

func TestThreeRightInARowChargeTheMeteor(t *testing.T) {
	w := post(basic, 0, 0)
	if w.enabled(control{kind: powerButton}) {
		t.Error("a newcomer can spend the first coins on study")
	}
	w.build(tower{cell: w.plots[1]})
	w.studied(t, true, true, false, true, true)
	if w.charges != 0 || len(w.towers) != 2 || w.coins != 940 {
		t.Fatalf("%+v", w.Observe())
	}
	w.click(t, "power")
	w.reply(true)
	ruletest.Expect(t, w, PowerCharged{Charges: 1})
	w.studied(t, false, true, true, true, true, true, true)
	if w.charges != revision2.power.maxCharges {
		t.Errorf("it has %d charges", w.charges)
	}
}

func TestTheMeteorFallsWhereItIsAimed(t *testing.T) {
	w := post(defense, 0, 0)
	w.charges = 1
	w.send(enemy{kind: kitty, hidden: true, armoured: true}, w.wallSites[0], 10)
	w.send(enemy{}, w.wallSites[0], 200)
	at := pointOf(w.wallSites[0].middle())
	w.click(t, "power")
	w.clickAt(at)
	fell := awaitEvent[MeteorFell](t, w)
	near, far := w.enemies[0], w.enemies[1]
	if fell != (MeteorFell{At: game.Point(at), Struck: 1}) || near.health != sturdy-130 || near.hidden || near.stunnedFor == 0 || far.health != sturdy || w.charges != 0 {
		t.Errorf("%+v left %+v and %+v", fell, near, far)
	}
}

func TestAStickAndOneButtonAimTheMeteorOrPutItAway(t *testing.T) {
	w := post(basic, 0, 0)
	w.charges, w.focus = 1, control{kind: powerButton}
	w.press(game.Fire)
	for range 2 * second {
		w.Step(game.Press(game.Down))
	}
	w.press(game.Fire)
	if w.mode != browsing || w.charges != 1 {
		t.Fatalf("over the shop: %+v", w.Observe())
	}
	w.press(game.Fire, game.Left, game.Fire)
	if want := middleOf(revision2.layout.field).Sub(image.Pt(3, 0)); pointOf(w.meteorAt) != want || w.charges != 0 {
		t.Errorf("it falls at %v", w.meteorAt.Point())
	}
}

func TestTheLastUpgradeIsAChoiceOfTwo(t *testing.T) {
	for k := range towerKind(towerKindCount) {
		for branch, name := range []string{"upgrade", "upgrade 2"} {
			w := post(k, topLevel-1, 0)
			w.coins = 500
			w.click(t, "tower", name)
			w.reply(true)
			if built := w.towers[0]; built.level != topLevel || built.branch != branch || w.offers(&built) != nil || w.coins != 500-w.grade(&built).price {
				t.Errorf("%s gives %+v", name, built)
			}
		}
	}
}

func TestAWinTakesHalfOfTheQuestionsThatWereDue(t *testing.T) {
	for name, c := range map[string]struct {
		cleared, answered, right, lives int
		won                             bool
		stars                           [game.MaxStars]bool
	}{
		"half of all":                {12, 20, 10, 1, true, [3]bool{true, false, false}},
		"one short":                  {12, 20, 9, 30, false, [3]bool{}},
		"most of the base":           {12, 20, 16, 23, true, [3]bool{true, true, false}},
		"most answers":               {12, 20, 17, 22, true, [3]bool{true, false, true}},
		"too short for stars":        {2, 4, 3, 30, true, [3]bool{}},
		"one answer, and no more":    {5, 1, 1, 30, false, [3]bool{}},
		"nothing, in the first wave": {0, 0, 0, 30, false, [3]bool{}},
	} {
		w := newCampaign(onMap(1, 1))
		w.wave, w.answered, w.right, w.Lives, w.timeLeft = c.cleared, c.answered, c.right, c.lives, 1
		w.wait(1)
		fellShort := ruletest.EventsOf[FellShort](w) != nil
		if !w.over || w.Stars() != c.stars || w.won != c.won || (w.stillToPass() == 0) != c.won || w.FellShort() == w.won || fellShort == w.won || (w.Report(0)[1].Name == "Kills") != w.won {
			t.Errorf("%s: %+v, with %v", name, w.Status(), w.Stars())
		}
	}
}

func TestPickedQuestionsAreAskedInOrder(t *testing.T) {
	options := onMap(1, 1)
	options.Quiz = game.Quiz{Pack: "science", Count: 2, Picked: []int{140, 3}}
	w := newCampaign(options)
	if pack := revision2.packs[1].Questions; len(w.questions) != 2 || w.questions[0].Text != pack[140].Text || w.questions[1].Feedback != pack[3].Feedback {
		t.Errorf("%+v", w.questions)
	}
}

func TestAWaveCalledWhileTheLastIsOutPaysForItAndForWhatLeaked(t *testing.T) {
	w := newCampaign(onMap(1, 1))
	awaitEvent[WaveStarted](t, w)
	if w.canCallWave() {
		t.Error("it can be called before the last has entered")
	}
	awaitEvent[game.LifeLost](t, w)
	before, leaked, out := w.coins, w.enemies[0].coins, len(w.enemies)
	w.click(t, "wave")
	if paid := w.coins - before; w.wave != 2 || paid != w.purse()+leaked+16+out {
		t.Errorf("wave %d paid %d", w.wave, paid)
	}
}
