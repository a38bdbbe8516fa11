package bastion

import (
	"image"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/render"
)

func TestTowerTakesItsPriceAndARightAnswer(t *testing.T) {
	w := newWorld(standard())
	w.click(t, "basic", "spot")
	if !w.asking || w.coins != 100 || len(w.towers) != 0 {
		t.Fatalf("%+v", w.Observe())
	}
	w.reply(true)
	if len(w.towers) != 1 || w.answered != 1 || !gametest.Heard(w, "right") {
		t.Fatalf("%+v", w.Observe())
	}
	w.click(t, "tower")
	gametest.Snapshot(t, Title, w, "menu")
	w.click(t, "upgrade")
	w.reply(true)
	if w.towers[0].level != 1 || w.coins != 40 {
		t.Fatalf("%+v", w.Observe())
	}
	w.clickAt(middleOf(w.rectOf(control{shopItem, int(sniper)})))
	if w.mode == placing {
		t.Error("a sniper was sold for 40")
	}
	w.click(t, "tower", "sell")
	if len(w.towers) != 0 || w.coins != 40+66 || w.answered != 2 {
		t.Errorf("%+v", w.Observe())
	}
}

func TestWrongAnswerCostsThePriceAndTheQuestionAndShowsTheRightOne(t *testing.T) {
	w := newWorld(standard())
	w.click(t, "freeze", "spot")
	q, before := *w.question(), w.clock
	w.reply(false)
	seen := w.Observe().(observation)
	if w.coins != 90 || len(w.towers) != 0 || seen.QuestionsLeft != 19 || *seen.Correction != q.Choices[q.Right] || !w.Answers()[0].Missed() {
		t.Errorf("%+v", seen)
	}
	if w.clock < before+revision1.input.doubleClickTicks {
		t.Error("the world waited for the answer")
	}
}

func TestABadStartIsNotTheEndOfTheQuestions(t *testing.T) {
	w := newWorld(standard())
	for range 3 {
		w.click(t, "basic", "spot")
		w.reply(false)
	}
	for w.wave == 0 || w.restFor == 0 {
		w.wait(1)
	}
	w.click(t, "sniper", "spot")
}

func TestNeitherADoubleClickNorASecondPressAnswers(t *testing.T) {
	w := newWorld(standard())
	w.click(t, "basic", "spot 9,9")
	w.clickAt(image.Pt(int(w.lastInput.Pointer.X), int(w.lastInput.Pointer.Y)))
	byStick := newWorld(standard())
	for range 6 {
		byStick.Step(game.Press(game.Fire))
		byStick.wait(1)
	}
	if !w.asking || !byStick.asking {
		t.Errorf("%d and %d were answered", w.answered, byStick.answered)
	}
}

func TestShufflingSparesWhatRefersToTheOrder(t *testing.T) {
	orders, firsts := map[string]bool{}, map[string]bool{}
	for seed := range uint64(60) {
		options := withQuestions(game.Question{Text: "?", Choices: []string{"a", "b", "c", "all"}, Right: 1, Kept: 1})
		options.Seed = seed
		q := newWorld(options).question()
		orders[strings.Join(q.Choices, "")] = true
		if q.Choices[3] != "all" || q.Choices[q.Right] != "b" {
			t.Fatalf("%+v", q)
		}
		options.Quiz = game.Quiz{}
		firsts[newWorld(options).question().Text] = true
	}
	if len(orders) != 6 || len(firsts) < 20 {
		t.Errorf("%d orders of answers and %d first questions", len(orders), len(firsts))
	}
}

func TestExtraAnswersPage(t *testing.T) {
	w := newWorld(withQuestions(game.Question{Text: "?", Choices: strings.Fields("a b c d e f g h i"), Right: 8, Kept: 9}))
	w.click(t, "basic", "spot", "more", "more", "answer 9")
	if len(w.towers) != 1 {
		t.Errorf("%+v", w.Observe())
	}
}

func TestFreezeSlowsEveryFewSeconds(t *testing.T) {
	cold, warm := skirmish(freeze, slime), skirmish(basic, slime)
	pulses := 0
	for range 6 * second {
		warm.wait(1)
		cold.wait(1)
		if gametest.Heard(cold, "freeze") {
			pulses++
		}
	}
	if c, w := cold.enemies[0], warm.enemies[0]; pulses != 2 || c.distance >= w.distance || c.health != c.fullHealth || w.health == w.fullHealth {
		t.Errorf("%d pulses gave %+v against %+v", pulses, c, w)
	}
}

func TestDefenseBlocksAllButBeesUntilDestroyed(t *testing.T) {
	w, flying := skirmish(defense, goblin), skirmish(defense, bee)
	wall := w.towers[0].distances[0]
	flying.wait(3 * second)
	for ticks := 0; len(w.towers) > 0; ticks++ {
		w.wait(1)
		if w.enemies[0].distance >= wall && len(w.towers) > 0 || ticks > 60*second {
			t.Fatalf("%+v at %+v", w.enemies[0], w.towers)
		}
	}
	w.wait(2 * second)
	if w.enemies[0].distance < wall || flying.enemies[0].distance < wall {
		t.Errorf("the goblin is at %d and the bee at %d", w.enemies[0].distance.Int(), flying.enemies[0].distance.Int())
	}
}

func TestKittyIsSafeUntilASniperSeesIt(t *testing.T) {
	for _, k := range []towerKind{basic, freeze} {
		w := skirmish(k, kitty)
		w.wait(2 * second)
		if w.enemies[0].health != 10_000 || w.enemies[0].chilledFor > 0 {
			t.Fatalf("%s attacked it", revision1.towers[k].name)
		}
		w.build(tower{kind: sniper, cell: 7*columns + 2, reload: 1000})
		w.wait(second / 2)
		if w.enemies[0].hidden || w.towers[0].firedAt == 0 {
			t.Errorf("%s did not attack it once it was seen", revision1.towers[k].name)
		}
	}
}

func TestChickenComesEverySecondWaveAndBurnsTowersDown(t *testing.T) {
	w := newWorld(standard())
	for wave := 1; wave <= 30; wave++ {
		w.coming = nil
		w.startWave()
		boss, last := w.coming[0], w.coming[len(w.coming)-1]
		if (boss.kind == chicken) != (wave%2 == 0) || boss.kind == chicken && (boss.health < 2*last.health || boss.coins <= last.coins) {
			t.Errorf("wave %d ends with %+v", wave, boss)
		}
		if wave > 1 && wave < 25 && w.waveHealth(wave) <= w.waveHealth(wave-1) {
			t.Errorf("wave %d is no stronger", wave)
		}
	}
	w = skirmish(freeze, chicken)
	w.wait(15 * second)
	if len(w.towers) != 0 {
		t.Errorf("the tower has %d damage", w.towers[0].damage)
	}
}

func TestKillDropsCoinsAndALeakCostsLife(t *testing.T) {
	w := skirmish(sniper, slime)
	w.enemies[0].health = 1
	w.enemies = append(w.enemies, enemy{kind: goblin, health: 1, distance: w.Roads[0].Length()})
	w.wait(2)
	if w.coins != revision1.economy.startingCoins+7 || w.Lives != 18 || len(w.enemies) != 0 {
		t.Errorf("%+v with %d lives", w.Observe(), w.Lives)
	}
	idle := newWorld(standard())
	idle.wait(10 * 60 * second)
	if !idle.over || idle.won || idle.Score != int64(idle.clock/second*revision1.points.second) {
		t.Errorf("doing nothing ends as %+v", idle.Status())
	}
}

func TestTimeLimitCountsTicksOfPlay(t *testing.T) {
	options := standard()
	options.Quiz.Seconds = 10
	w := newWorld(options)
	w.click(t, "speed", "basic", "spot")
	before := w.clock
	w.wait(10)
	if w.clock != before+20 {
		t.Errorf("2x took %d steps", w.clock-before)
	}
	w.click(t, "pause")
	w.wait(1000)
	if w.Observe().(observation).Question != nil {
		t.Error("the question shows")
	}
	w.click(t, "pause")
	w.wait(1000)
	if !w.won || w.tick != 10*second+1002 {
		t.Errorf("it stands at %+v on tick %d", w.Status(), w.tick)
	}
}

func TestCabinetsPauseHidesTheQuestion(t *testing.T) {
	var pictures [][]render.Color
	for _, text := range []string{"One", "Two"} {
		w := newWorld(withQuestions(game.Question{Text: text, Choices: []string{text, "b"}}))
		w.click(t, "basic", "spot")
		c := render.NewCanvas(width, height)
		w.Draw(c, &game.View{Fonts: gametest.Fonts(), Paused: true})
		pictures = append(pictures, c.Pix, gametest.Snapshot(t, Title, w, "question").Pix)
	}
	if !slices.Equal(pictures[0], pictures[2]) || slices.Equal(pictures[1], pictures[3]) {
		t.Error("the question shows when it should not, or the reverse")
	}
}

func TestWonAfterTheWaveOfTheLastQuestion(t *testing.T) {
	w := newWorld(withQuestions(game.Question{Text: "?", Choices: []string{"a", "b"}}))
	w.click(t, "basic", "spot")
	w.reply(false)
	if w.over {
		t.Fatal("it ended at once")
	}
	w.wait(3 * 60 * second)
	if !w.won || w.wave != 1 {
		t.Errorf("%+v after wave %d", w.Status(), w.wave)
	}
}

func TestShopStartsOpenAndCollapses(t *testing.T) {
	w := newWorld(standard())
	open := len(w.Observe().(observation).Targets)
	w.click(t, "shop")
	if len(w.Observe().(observation).Targets) != open-towerKindCount {
		t.Errorf("%+v", w.Observe())
	}
	w.click(t, "shop", "sniper")
}

func TestStickReachesEveryControlOnEveryMap(t *testing.T) {
	for level := 1; level <= len(revision1.maps.list); level++ {
		options := standard()
		options.Level = level
		w := newWorld(options)
		if w.under(w.baseAt()) != 'B' || len(w.Ground) != columns*rows || len(w.road) != strings.Count(w.Ground, "#")+2 {
			t.Fatalf("map %d has a broken road", level)
		}
		p := w.Autopilot(1).(*pilot)
		for ; !w.over; w.Step(p.Next()) {
			if w.tick == 6*60*second {
				gametest.Snapshot(t, Title, w, ruleSet1.LevelName(level))
			}
			if w.tick%(4*second) != 0 {
				continue
			}
			for _, c := range slices.Clone(w.controls()) {
				if p.reach(c) == game.Alt {
					t.Fatalf("%s cannot be reached from %s", w.controlName(c), w.controlName(w.focus))
				}
			}
		}
	}
}

func TestLongTextScrollsUntilAllOfItHasShown(t *testing.T) {
	pen, r := render.Pen{Face: gametest.Fonts().Prose, Color: render.White}, image.Rect(0, 0, 200, 45)
	for _, byHand := range []int{0, 1} {
		seen := false
		for step := range 100 {
			with, without := render.NewCanvas(200, 50), render.NewCanvas(200, 50)
			drawScrolling(with, pen, r, strings.Repeat("word ", 90)+"end", 40*step*(1-byHand), step*byHand)
			drawScrolling(without, pen, r, strings.Repeat("word ", 90)+"den", 40*step*(1-byHand), step*byHand)
			seen = seen || !slices.Equal(with.Pix, without.Pix)
		}
		if !seen {
			t.Errorf("the last word never shows (by hand: %d)", byHand)
		}
	}
}
