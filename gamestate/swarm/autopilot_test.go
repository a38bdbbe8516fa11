package swarm

import (
	"fmt"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
)

func autoplay(options game.Options, until int) *world {
	w := newWorld(options)
	for pilot := w.Autopilot(options.Seed); !w.over && w.level < until; {
		w.Step(pilot.Next())
	}
	return w
}

func TestAutopilotGetsThroughEveryStageOnEasy(t *testing.T) {
	if w := autoplay(on(game.Easy, 1), len(stages1)+1); w.over {
		t.Errorf("it fell on stage %d", w.level)
	}
}

func TestTheMedianFallsFromEasyToHard(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 300 games")
	}
	var medians []int64
	for _, difficulty := range game.Difficulties {
		var scores []int64
		var levels []int
		for options := on(difficulty, 1); options.Seed <= 100; options.Seed++ {
			w := autoplay(options, 100)
			scores, levels = append(scores, w.players[0].Score), append(levels, w.level)
		}
		slices.Sort(scores)
		slices.Sort(levels)
		t.Logf("%s: median score %d, stages %d to %d, median %d", difficulty, scores[50], levels[0], levels[99], levels[50])
		medians = append(medians, scores[50])
	}
	if medians[0] <= medians[1] || medians[1] <= medians[2] {
		t.Errorf("the median scores are %v", medians)
	}
}

func TestEveryStageLooksItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for level := 1; level <= len(stages1); level++ {
		w := peaceful(level)
		for w.act != fighting && (!w.stage.challenge || w.tick < 520) {
			w.wait(1)
		}
		pilot := w.Autopilot(1)
		for range 200 {
			w.Step(pilot.Next())
		}
		gametest.Snapshot(t, Title, w, fmt.Sprintf("%02d", level))
		seen[fmt.Sprint(w.Observe().(observation).Enemies)] = true
	}
	if len(seen) != len(stages1) {
		t.Errorf("%d of %d stages differ", len(seen), len(stages1))
	}
}
