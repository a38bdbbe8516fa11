package snowfall

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
	"upright/render"
)

func TestAFallGoesBackToTheLastFlagWithTheStagesOwnWind(t *testing.T) {
	w := sketch("", "H*..F.", "#######.")
	w.turnTheWind()
	holdUntil[FlagReached](t, w, game.Right, 2)
	holdUntil[game.LifeLost](t, w, game.Right, 2)
	w.hold(0, tour2.pauses.tumbleTicks)
	expect(t, "feet", w.feet, w.flags[0])
	expect(t, "wind", w.windDirection, 1)
	expect(t, "the snow goes with it", w.storm[0].motion.X > 0, true)
	expect(t, "stars", w.starsTaken, 1)
	expect(t, "lives", w.Lives, 4)
}

func TestTheHutClearsAStageAndPaysMoreForEveryStar(t *testing.T) {
	for _, all := range []bool{false, true} {
		w := sketch("", "H..G.", "#")
		if all {
			w.starsLeft = nil
		}
		holdUntil[game.LevelCleared](t, w, game.Right, 2)
		expect(t, "bonuses", len(ruletest.EventsOf[game.Bonus](w)) == 2, all)
	}
}

func TestTheBellIsWonOnlyByLandingWithIt(t *testing.T) {
	w := sketch("", "..P.", ".", ".", "H.", "#")
	expect(t, "points", holdUntil[PrizeWon](t, w, game.Fire, 2).Points, 300)
	expect(t, "lives", w.Lives, 6)

	w = sketch("", "..P.", ".", ".", "H.", "#.")
	holdUntil[game.LifeLost](t, w, game.Fire, 3)
	expect(t, "it is back", w.prizeIsOut(), true)
	expect(t, "score", w.Score, 0)
}

func TestATrialCanBePlayedAgainWithinHalfASecondOfAFall(t *testing.T) {
	for _, pastFlag := range []bool{false, true} {
		w := sketch("", "H.F.", "####.")
		w.trial = true
		if !pastFlag {
			w.flags = nil
		}
		expect(t, "cause", holdUntil[Fell](t, w, game.Right, 3).Cause, "fall")
		w.hold(0, second/2-1)
		expect(t, "it is over, for the cabinet to start again", w.over, !pastFlag)
		expect(t, "out of play", w.outOfPlay(), false)
		expect(t, "lives", w.Lives, 5)
	}
}

func TestTheLastHutLeadsToTheEndingAndThenAWin(t *testing.T) {
	w := onMountain(32)
	w.feet = *w.hut
	w.hold(0, 1+tour2.pauses.cheerTicks)
	for page := range 3 {
		w.hold(0, 5*second)
		expect(t, "over", w.over, false)
		gametest.Snapshot(t, Title, w, fmt.Sprint("ending", page))
		w.hold(game.Fire, 1)
	}
	expect(t, "won", w.Status().Won, true)
}

// From wherever any muddle leaves the hero, Down and Jump bring a fresh try.
func TestAnyMuddleCanBeGivenUpAndNoneEndsInAWall(t *testing.T) {
	monkey := &gametest.Monkey{Rand: 1}
	for played := 0; played < gametest.LongRun()/3; {
		w := onMountain(1 + monkey.Rand.Below(32))
		for _, buttons := range w.solution()[:monkey.Rand.Below(len(w.solution()))] {
			w.hold(buttons, 1)
		}
		for ; w.clock%600 != 599 && !w.outOfPlay(); played++ {
			w.Step(monkey.Next())
			if w.inWall() || w.inGate() {
				t.Fatalf("%s: the hero is at %v", w.name, w.feet.Point())
			}
		}
		for held := 0; held < 10*second && !w.outOfPlay(); held++ {
			w.hold(game.Down|game.Fire, 1)
		}
		if !w.outOfPlay() {
			t.Fatalf("%s: the hero is still at %v", w.name, w.feet.Point())
		}
	}
}

func TestAHintCoversNothingBelowTheBand(t *testing.T) {
	for _, w := range []*world{onStage(3), onMountain(3), inTrial(3)} {
		if !w.trial {
			w.hold(0, second)
		}
		with := gametest.Snapshot(t, Title, w, fmt.Sprint("hint", w.trial, w.name))
		w.stageAge = hintTicks
		without := gametest.Snapshot(t, Title, w, "no hint")
		const band = bandHeight * width
		expect(t, "it shows", string(with.Bytes()[:4*band]) != string(without.Bytes()[:4*band]), true)
		expect(t, "the stage is the same", string(with.Bytes()[4*band:]) == string(without.Bytes()[4*band:]), true)
	}
	pen := render.Pen{Face: gametest.Fonts().Text}
	for _, s := range append(allStages(), tour2.stages()...) {
		if pen.Width(s.hint) > width-16 {
			t.Errorf("%q is too long", s.hint)
		}
	}
}

func TestSimShowsTheNewThingsOnlyWhereThereAreSome(t *testing.T) {
	observe := func(w *world) string {
		text, err := json.Marshal(w.Observe())
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	seen := observe(sketch("avalanche 100", "..........'.'.", "........[.....P.", "H.F..b..[.).u.G.", "###>SS~BB#"))
	for _, want := range []string{
		`{"kind":"burr","x":88,"y":217}`, `"###\u003e.....#############"`, `"hut":{"x":232,"y":224}`, `"bell":{"x":232,"y":200}`, `"avalanche":-127`,
		`{"kind":"flag","x":40,"y":224,"w":0,"h":0}`, `{"kind":"sail","x":64,"y":224,"w":32,"h":0,"on":true}`, `"kind":"balloon"`,
		`{"kind":"gate","x":128,"y":192,"w":16,"h":32,"way":-1}`, `{"kind":"drift","x":160,"y":176,"w":16,"h":48,"way":1,"on":true}`, `"kind":"updraft"`,
	} {
		if !strings.Contains(seen, want) {
			t.Errorf("there is no %s in %s", want, seen)
		}
	}
	expect(t, "revision 1 has them", strings.Contains(observe(onStage(1)), "things"), false)
}

func TestTheHashCoversAllThatRevision2Uses(t *testing.T) {
	ticks, levels := 600, []int{7, 8, 15, 23, 24, 29, 32}
	if testing.Short() {
		ticks, levels = 100, levels[:1]
	}
	for _, level := range levels {
		start := func() game.Game { return onMountain(level) }
		flown := start()
		if missed := ruletest.UnhashedFields(start, ruletest.Inputs(flown, flown.Autopilot(1), ticks)); missed != nil {
			t.Errorf("on stage %d it leaves out %v", level, missed)
		}
	}
}

func TestTurningTheWindWithDownInAJumpIsNotGivingUp(t *testing.T) {
	w := sketch("", "H.", "#")
	w.hold(game.Fire, 2)
	w.hold(game.Fire|game.Down, second)
	expect(t, "lives", w.Lives, 5)
	expect(t, "cause", holdUntil[game.LifeLost](t, w, game.Fire|game.Down, 1).Cause, "retry")
}

func TestFallingPastAnEarlierFlagKeepsTheLaterOne(t *testing.T) {
	w := onMountain(5)
	for _, flag := range []int{1, 0} {
		w.feet = w.flags[flag]
		w.hold(0, 1)
	}
	expect(t, "the second is higher", w.flags[1].Y < w.flags[0].Y, true)
	expect(t, "flag", w.flag, 2)
}

func TestATryThatGoesNowhereEndsAfterThreeMinutes(t *testing.T) {
	w := sketch("", "H.", "#")
	w.hold(0, 179*second)
	expect(t, "cause", holdUntil[game.LifeLost](t, w, 0, 2).Cause, "cold")
}
