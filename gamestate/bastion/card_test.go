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

// asked returns a game with a question up, and its choices in the given order.
func asked(t *testing.T, q game.Question) *world {
	q.Kept = len(q.Choices)
	options := onMap(1, 1)
	options.Quiz = game.Quiz{Pack: "test", Questions: []game.Question{q, q}}
	w := newCampaign(options)
	w.click(t, "basic", "spot")
	w.wait(revision2.input.doubleClickTicks)
	return w
}

var fourChoices = strings.Fields("a b c d")

func TestThePacksAreLargeAndMostOfTheirCardsHideNoRoad(t *testing.T) {
	w := newCampaign(onMap(1, 1))
	for _, pack := range revision2.packs {
		texts, clear := map[string]bool{}, 0
		for _, q := range pack.Questions {
			c := w.cardFor(&q)
			if len(slices.Compact(slices.Sorted(slices.Values(q.Choices)))) != 4 || q.Feedback == "" || c.hiddenLines > 0 {
				t.Errorf("%+v", q)
			}
			texts[q.Text] = true
			if w.costOfCovering(c.frame) == 0 {
				clear++
			}
		}
		t.Logf("%s: %d of %d hide no road", pack.ID, clear, len(texts))
		if len(texts) < 150 || len(texts) != len(pack.Questions) || clear < len(texts)*3/4 {
			t.Errorf("%s has %d different questions, of which %d hide no road", pack.ID, len(texts), clear)
		}
	}
}

func TestAnyCardStaysOnTheScreenWithItsPartsApart(t *testing.T) {
	random, w := game.Rand(1), newCampaign(onMap(1, 1))
	pieces := []string{"word ", "Wide WWW ", "\n", "\n    x = 1", "語語語", strings.Repeat("x", 90)}
	text := func(most int) (text string) {
		for range random.Between(1, 1+random.Below(most)) {
			text += pieces[random.Below(len(pieces))]
		}
		return text
	}
	for range 500 {
		q := game.Question{Text: text(200)}
		for range random.Between(2, 12) {
			q.Choices = append(q.Choices, text(12))
		}
		c := w.cardFor(&q)
		parts := []image.Rectangle{c.text}
		for i := range min(len(q.Choices), revision2.layout.answersAPage) {
			r := c.answers.rect(i)
			if slices.ContainsFunc(parts, r.Overlaps) || !r.In(c.frame) || r.Dy() < proseLeading || c.text.Dy() < codeLeading {
				t.Fatalf("choice %d of %+v is at %v in %+v", i, q, r, c)
			}
			parts = append(parts, r)
		}
		if !c.frame.In(revision2.layout.fitted.bounds) {
			t.Fatalf("%+v has the card %v", q, c.frame)
		}
	}
}

var twelveLines = "What is printed?\n" + strings.Repeat("    total = total + 1\n", 11) + "print(total)"

func TestATallCardHasRoomForTwelveLinesOfCodeAndMovesOffTheFight(t *testing.T) {
	q := game.Question{Text: twelveLines, Choices: fourChoices}
	for _, site := range newCampaign(onMap(1, 1)).wallSites {
		w := newCampaign(onMap(1, 1))
		for n := range 6 {
			w.send(enemy{}, site, 8*n)
		}
		c := w.cardFor(&q)
		if c.hiddenLines > 0 || c.text.Dy() != proseLeading+12*codeLeading || pointOf(site.middle()).In(c.frame) {
			t.Errorf("with the fight at %v, the card is %+v", site.middle().Point(), c)
		}
	}
}

func TestWhatIsCode(t *testing.T) {
	for text, want := range map[string]string{
		"What is printed?\nx = 1\n\nprint(x)\nChoose one.":   "x = 1\n\nprint(x)\n",
		"In C:\nint a;\nWhat is a?":                          "int a;\n",
		"What is len('a   b')?":                              "What is len('a   b')?",
		"A train leaves at noon (sharp).\nWhen is it there?": "",
		"If x = 2, what is 3x?":                              "",
	} {
		if from, to := codeLines(text); text[from:to] != want {
			t.Errorf("%q has the code %q", text, text[from:to])
		}
	}
}

func TestANumberKeyPicksAChoiceButNotByAccident(t *testing.T) {
	w := asked(t, game.Question{Text: "?", Choices: strings.Fields("a b c d e f g h i j k"), Right: 10})
	w.click(t, "more")
	w.command(3)
	w.command(2)
	if w.given[0] != 10 || len(w.towers) != 1 {
		t.Fatalf("the answer is %d", w.given[0])
	}
	w.command(1)
	if w.mode != browsing {
		t.Error("the second of two presses reaches the shop")
	}
	w.wait(second)
	w.command(1)
	w.press(game.Fire)
	w.command(1)
	if !w.asking || w.pending.kind != basic {
		t.Errorf("%+v", w.Observe())
	}
}

func TestNoMoveOfTheStickLeavesAQuestion(t *testing.T) {
	w, random := asked(t, game.Question{Text: "?", Choices: fourChoices}), game.Rand(1)
	visited := map[control]bool{}
	for range 200 {
		w.press(directions[random.Below(len(directions))].button)
		visited[w.focus] = true
	}
	if len(visited) != 5 || visited[control{kind: speedSwitch}] {
		t.Errorf("it visits %v", visited)
	}
}

func TestTheWheelScrollsToTheEndOfALongQuestion(t *testing.T) {
	picture := func(end string, turns int) []render.Color {
		w := asked(t, game.Question{Text: strings.Repeat("Some words. ", 250) + end, Choices: fourChoices})
		for range turns {
			w.command(game.ScrollDown)
		}
		c := render.NewCanvas(width, height)
		w.Draw(c, &game.View{Fonts: gametest.Fonts()})
		return c.Pix
	}
	if !slices.Equal(picture("on", 0), picture("no", 0)) || slices.Equal(picture("on", 60), picture("no", 60)) {
		t.Error("its end shows at once, or never")
	}
}

func TestAClickOnAnEmptySiteOffersATowerForIt(t *testing.T) {
	for _, k := range []towerKind{basic, defense} {
		w := newCampaign(onMap(1, 1))
		site := w.sites(k)[0]
		w.clickAt(pointOf(site.middle()))
		offered := w.mode == placing && w.coins == revision2.economy.startingCoins
		w.clickAt(pointOf(site.middle()))
		if !offered || !w.asking || w.pending != (tower{kind: k, cell: site}) {
			t.Errorf("%+v", w.Observe())
		}
	}
}

func TestARightClickPutsATowerBackThoughTheMouseMoves(t *testing.T) {
	w := newCampaign(onMap(1, 1))
	w.click(t, "sniper")
	in := game.Press(game.Alt)
	in.Pointer = game.Pointer{X: 200, Y: 200}
	w.Step(in)
	if w.mode != browsing {
		t.Error("it is still held")
	}
}

func TestFeedbackFollowsAWrongAnswer(t *testing.T) {
	var pictures [][]render.Color
	for _, note := range []string{"Think of ice.", "Think of fire."} {
		w := asked(t, game.Question{Text: "?", Choices: []string{"yes", "no"}, Notes: []string{"Good.", note}, Feedback: "See page 3."})
		w.reply(false)
		if got := *w.Observe().(observation).Feedback; got != note+"\nSee page 3." {
			t.Errorf("it says %q", got)
		}
		pictures = append(pictures, gametest.Snapshot(t, Title, w, "feedback").Pix)
	}
	if slices.Equal(pictures[0], pictures[1]) {
		t.Error("it is not shown")
	}
}

func TestAStickReachesEveryControlOnEveryCurvedMap(t *testing.T) {
	for level := range ruleSet2.MaxLevel {
		w := newCampaign(onMap(level+1, 1))
		p := w.Autopilot(1).(*captain)
		for ; !w.over && (!testing.Short() || w.tick < 20*second); w.Step(p.Next()) {
			if w.tick%(2*second) != 0 || w.mode == aiming {
				continue
			}
			for _, c := range slices.Clone(w.controls()) {
				spared := w.asking && (c.kind == speedSwitch || c.kind == pauseButton)
				if !spared && p.reach(c) == game.Alt {
					t.Fatalf("%s: %s cannot be reached from %s", w.Name, w.controlName(c), w.controlName(w.focus))
				}
			}
		}
	}
}
