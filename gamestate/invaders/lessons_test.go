package invaders

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
)

func drillOf(t *testing.T, id string) *game.Drill {
	t.Helper()
	for _, lesson := range latest1978.Lessons() {
		if lesson.ID == id {
			drill, err := game.NewDrill(Title, latest1978, lesson)
			if err != nil {
				t.Fatal(err)
			}
			return drill
		}
	}
	t.Fatalf("there is no lesson %q", id)
	return nil
}

func eachDrill(t *testing.T, test func(*testing.T, *game.Drill)) {
	for _, plan := range lessonPlans {
		t.Run(plan.id, func(t *testing.T) { test(t, drillOf(t, plan.id)) })
	}
}

// try plays from the lesson's position until it is decided, which must be within a minute.
func try(t *testing.T, drill *game.Drill, next func() game.Input) game.Progress {
	t.Helper()
	drill.Retry()
	for range 60 * game.TicksPerSecond {
		drill.Step(next())
		if drill.Progress().Decided() {
			return drill.Progress()
		}
	}
	t.Fatalf("it is not decided: %+v", drill.Progress())
	return game.Progress{}
}

func doNothing() game.Input { return game.Input{} }

func TestEveryLessonIsPassedByItsSolutionAndFailedByDoingNothing(t *testing.T) {
	eachDrill(t, func(t *testing.T, drill *game.Drill) {
		want(t, "lives, since the opening loses none", drill.Match.Status().Current().Lives >= 3, true)
		start := drill.Match.Hash()
		gametest.Snapshot(t, Title, drill.Match, "lesson-"+drill.Lesson.ID)
		want(t, "doing nothing passes", try(t, drill, doNothing).Passed, false)
		solved := try(t, drill, drill.Demonstration)
		want(t, "the solution passes", solved.Passed, true)
		want(t, "its failure", solved.Failure, "")
		drill.Retry()
		want(t, "the position after a retry", drill.Match.Hash(), start)
		want(t, "done after a retry", drill.Progress().Done, 0)
	})
}

func TestAPassStandsWhateverFollows(t *testing.T) {
	drill := drillOf(t, "death-row")
	try(t, drill, drill.Demonstration)
	for !drill.Match.Over() {
		drill.Step(game.Input{})
	}
	want(t, "passed after the landing", drill.Progress().Passed, true)
	want(t, "failure", drill.Progress().Failure, "")
}

// tapping holds the stick one way and, after a wait, fires as Autofire does.
func tapping(stick game.Buttons, wait int) func() game.Input {
	tick := -wait
	return func() game.Input {
		tick++
		if tick > 0 && tick%10 < 5 {
			return game.Press(stick | game.Fire)
		}
		return game.Press(stick)
	}
}

// Luck can pass most of them, but it must not do so often.
func TestFiringBlindlySeldomPassesALesson(t *testing.T) {
	const longestWait, gap = 4 * game.TicksPerSecond, 3
	for _, plan := range lessonPlans {
		drill, tries, passes := drillOf(t, plan.id), 0, 0
		for _, stick := range []game.Buttons{0, game.Left, game.Right} {
			for wait := 0; wait < longestWait; wait += gap {
				tries++
				if try(t, drill, tapping(stick, wait)).Passed {
					passes++
				}
			}
		}
		t.Logf("%s: %d of %d", plan.id, passes, tries)
		if passes*8 > tries {
			t.Errorf("%s is passed in %d tries of %d", plan.id, passes, tries)
		}
	}
}

func TestParkingAnywhereDodgesNothing(t *testing.T) {
	drill := drillOf(t, "dodge")
	m := drill.Match.Game.(*machine)
	for x := cannonMinX; x <= cannonMaxX; x += 3 {
		if try(t, drill, func() game.Input { return game.Press(game.Toward(x - m.cannon.x)) }).Passed {
			t.Errorf("it is passed at %d", x)
		}
	}
}

func TestAFailureSaysWhy(t *testing.T) {
	for id, reason := range map[string]string{
		"rainbow": "They landed.", "dodge": "A bomb hit you.", "saucer": "It got away.", "long-shot": "The time is up.",
	} {
		want(t, id, try(t, drillOf(t, id), doNothing).Failure, reason)
	}
	drill := drillOf(t, "300")
	want(t, "too many shots", try(t, drill, tapping(0, 0)).Failure, "That was your last shot.")
	drill.Retry()
	b := &bench{machine: drill.Match.Game.(*machine), t: t}
	want(t, "shots so far, as its words say", b.shotsFired(), 19)
	hitTooSoon := func() game.Input {
		if b.saucer.up && !b.saucer.hit {
			b.strike(b.saucer.x+10, saucerY+4)
		}
		return game.Input{}
	}
	want(t, "the wrong shot", try(t, drill, hitTooSoon).Failure, "That was shot 20, which pays 100.")
}

func TestATrailFollowsAPassOfTheRainbowLesson(t *testing.T) {
	drill := drillOf(t, "rainbow")
	try(t, drill, drill.Demonstration)
	b := (&bench{machine: drill.Match.Game.(*machine)}).wait(55)
	if trail := b.ink(20, b.rack.lowestY(), 160, 8); trail < 50 {
		t.Errorf("the trail has %d pixels", trail)
	}
}
