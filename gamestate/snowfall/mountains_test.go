package snowfall

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
)

var measure = flag.Bool("measure", false, "measure each stage's slack in full, and print the table for docs/snowfall.md")

func eachMountainStage(t *testing.T, test func(t *testing.T, level int, s *stage)) {
	for i, s := range tour2.stages() {
		t.Run(fmt.Sprintf("%02d", i+1), func(t *testing.T) {
			t.Parallel()
			test(t, i+1, s)
		})
	}
}

func prizeSolution(s *stage) tape { return parseSolution(sections(s.solutionFile())[1]) }

func solutionRun(t *testing.T, s *stage) *run {
	t.Helper()
	r, alive := newRun(firstAttempt(&tour2, s)).from(0, s.solution())
	if !alive {
		t.Fatal("the solution falls")
	}
	return r
}

func TestEveryStageAndEveryBellHasARecordedSolution(t *testing.T) {
	eachMountainStage(t, func(t *testing.T, level int, s *stage) {
		for withBell, solution := range map[bool]tape{false: s.solution(), true: prizeSolution(s)} {
			w := inTrial(level)
			for i := 0; i < len(solution) && !w.outOfPlay(); i++ {
				w.hold(solution[i], 1)
				if !withBell && i%(3*second) == second {
					gametest.Snapshot(t, Title, w, fmt.Sprintf("stage%02d-%02d", level, i/second))
				}
			}
			ticks, hasBell := w.Lap()
			expect(t, "cleared", len(ruletest.EventsOf[game.LevelCleared](w)), 1)
			expect(t, "the bell", hasBell, withBell)
			if !withBell {
				expect(t, "stars left", len(w.starsLeft), 0)
				expect(t, "it earns gold", ticks <= tourRuleSet2.Atlas.Trials()[level-1].Targets[2], true)
				expect(t, "it leaves half of the time bonus", 2*w.timeLeft >= s.seconds*second, true)
			}
		}
	})
}

func TestTheSolutionsLastTwelveMinutesWithNoLongWaitOrEmptyRun(t *testing.T) {
	total, longestWait, longestRun := 0, 0, 0
	for _, s := range tour2.stages() {
		r := solutionRun(t, s)
		total += len(r.tape)
		waited, ran := 0, 0
		for tick, buttons := range r.tape {
			before, after := &r.states[tick], &r.states[tick+1]
			waited++
			if before.feet != after.feet {
				waited = 0
			}
			ran++
			if !after.grounded || after.aboard != (deck{}) || buttons.Has(game.Alt) {
				ran = 0
			}
			longestWait, longestRun = max(longestWait, waited), max(longestRun, ran)
			if waited == 3*second/2 || ran == 3*second {
				t.Errorf("%s drags at tick %d", s.name, tick)
			}
		}
	}
	t.Logf("%d seconds; %d ticks standing still at most, and %d on the ground with no jump or turn", total/second, longestWait, longestRun)
	expect(t, "twelve minutes", total >= 12*60*second, true)
}

func slackNeeded(level int) int {
	if level <= 8 {
		return 8
	}
	return 4
}

// With -measure it tries every shift up to mostSlack. Without, it tries only the shift that must be harmless.
func TestEveryStageIsFairToHands(t *testing.T) {
	eachMountainStage(t, func(t *testing.T, level int, s *stage) {
		limit, r := slackNeeded(level), solutionRun(t, s)
		if testing.Short() && level > 1 {
			t.Skip("it makes many searches")
		}
		if *measure {
			limit = mostSlack
		}
		spots := newJudge().tightSpots(r, 0, len(r.tape), limit, *measure)
		slack := leastSlack(spots, limit)
		t.Logf("| %d | %s | %.0f | %d |", level, s.name, float64(len(r.tape))/second, slack)
		if slack < slackNeeded(level) {
			t.Errorf("it has %v", spots[0])
		}
	})
}

func TestEveryStageIsWellFormedAndSafeAtItsStartAndFlags(t *testing.T) {
	eachMountainStage(t, func(t *testing.T, _ int, s *stage) {
		expect(t, "ragged", slices.ContainsFunc(s.tiles, func(row string) bool { return len(row) != s.columns }), false)
		expect(t, "it fills the picture", s.columns*tile >= width && s.rows*tile >= height, true)
		expect(t, "something is under the band", strings.Trim(s.tiles[0], ".#T'") == "", true)
		expect(t, "too much", len(s.brittle) > maxBrittle || len(s.sails) > maxSails || len(s.burrs) > maxBurrs, false)
		expect(t, "a mark is missing", slices.ContainsFunc(slices.Concat(s.updrafts, s.drifts), func(f fixture) bool { return f.area.Min.Y == 0 }), false)
		for _, feet := range append([]game.Vec{s.start}, s.flags...) {
			a := newAttempt(&tour2, s, feet, s.firstWind)
			for range 5 * second {
				if cause := a.step(0).hurtBy; cause != "" || !a.grounded {
					t.Fatalf("a hero who waits at %v meets %q, or falls", feet.Point(), cause)
				}
			}
		}
	})
}

func TestEveryStageCanBeFinishedFromEachFlag(t *testing.T) {
	if !*measure {
		t.Skip("needs -measure")
	}
	eachMountainStage(t, func(t *testing.T, _ int, s *stage) {
		for _, at := range s.flags {
			v, a := newSolver(s, false, 0), newAttempt(&tour2, s, at, s.firstWind)
			if _, err := v.solve(leg{run: newRun(a), reached: slices.IndexFunc(v.places, a.takes) + 1}); err != nil {
				t.Errorf("from %v %v", at.Point(), err)
			}
		}
	})
}

func TestEachThingIsShownAloneBeforeItIsCombined(t *testing.T) {
	ideas := map[string]string{
		"flaps": "<>", "sails": "SY", "gates": "[]", "ice": "i", "burrs": "b", "drifts": "()", "updrafts": "un", "balloons": "B", "trees": "T",
	}
	stagesWith := map[string]int{}
	for _, s := range tour2.stages() {
		var fresh []string
		for name, letters := range ideas {
			if !strings.ContainsAny(strings.Join(s.tiles, ""), letters) {
				continue
			}
			stagesWith[name]++
			if stagesWith[name] == 1 {
				fresh = append(fresh, name)
			}
		}
		if len(fresh) > 1 {
			t.Errorf("%s brings in %v", s.name, fresh)
		}
	}
	for name := range ideas {
		if stagesWith[name] < 3 {
			t.Errorf("only %d stages have %s", stagesWith[name], name)
		}
	}
}

// TestSolveMountains writes a solution for each stage that has none, and overwrites nothing.
func TestSolveMountains(t *testing.T) {
	if !*solve {
		t.Skip("needs -solve")
	}
	eachMountainStage(t, func(t *testing.T, _ int, s *stage) {
		path := filepath.Join("../../assets/rules", s.solutionFile())
		if found, _ := filepath.Glob(path); found != nil {
			t.Skip("it has one")
		}
		solution, _, err := solveStage(&tour2, s, mostSlack, 3)
		if err != nil {
			t.Fatal(err)
		}
		withPrize, err := solvePrize(s, solution)
		if err != nil {
			t.Fatal(err)
		}
		text := formatSolution("Solution", solution.tape) + formatSolution("With the prize", withPrize.tape)
		if err := createOrCompare(path, strings.TrimPrefix(text, "\n")); err != nil {
			t.Error(err)
		}
	})
}
