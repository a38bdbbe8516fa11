package gamestate

import (
	"image"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/invaders"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
	"upright/render"
)

const (
	invaders1978 = "Invaders 1978"
	suggestion   = "New to this?"
	leadLesson   = "Lead the target"
)

func lessonsOf1978() []*game.Lesson { return invaders.Title.RuleSets[0].Lessons() }

func withCoach(t *testing.T, device controls.Device) *rig {
	fs := disktest.New()
	fs.Put("data/settings.toml", []byte("[assists]\ncoach = true\n"))
	return switchOn(t, fs, device)
}

// solve presses a lesson's solution, in a try that has just been started, and waits for the menu.
func (r *rig) solve(lesson *game.Lesson) {
	r.t.Helper()
	start := len(lesson.Opening)
	for tick := 0; tick < len(lesson.Solution); tick = r.match().Tick() - start {
		r.press(game.Press(lesson.Solution[tick]))
		r.wait(1)
		if tick == len(lesson.Solution)/2 {
			r.photograph(lesson.ID + " tried")
		}
	}
	r.press(game.Input{})
	r.untilMenu()
}

func (r *rig) untilMenu() {
	r.t.Helper()
	r.until("a menu", func() bool { return r.stack.traits().Menu != nil })
}

func TestEveryLessonCanBePassedInTurnAndIsRemembered(t *testing.T) {
	for name, portrait := range map[string]bool{"landscape": false, "portrait": true} {
		t.Run(name, func(t *testing.T) {
			r := switchOn(t, disktest.New(), controls.Keyboard)
			r.Portrait = portrait
			r.choose(invaders1978)
			r.expect("welcome")
			r.expectWords(suggestion)
			r.choose("Lessons", leadLesson)
			for _, lesson := range lessonsOf1978() {
				r.expectWords(strings.ToUpper(lesson.Name))
				r.photograph(lesson.ID + " briefed")
				r.choose("Start")
				r.solve(lesson)
				r.expectWords("PASSED")
				r.photograph(lesson.ID + " passed")
				r.tap(controls.Fire)
			}
			r.expect("lessons")
			if len(r.replays()) != 0 || len(r.Unfinished.Logs()) != 0 {
				t.Error("a lesson was kept as a game")
			}

			r = r.afterPowerCut()
			r.choose(invaders1978)
			if r.shows(suggestion) {
				t.Error("they are still suggested")
			}
			r.choose("Lessons", "Back")
			r.expectWords("10 of 10 passed.")
		})
	}
}

func TestALessonIsRetriedAtOnceWithEachDeviceAlone(t *testing.T) {
	for name, device := range map[string]controls.Device{"keyboard": controls.Keyboard, "stick": controls.Pad, "mouse": controls.Mouse} {
		t.Run(name, func(t *testing.T) {
			r := switchOn(t, disktest.New(), device)
			r.choose(invaders1978, "Lessons", "The long shot")
			start := r.match().Hash()
			r.choose("Start")
			r.untilMenu()
			r.expectWords("The time is up.")
			r.expect("lesson")
			r.choose("Try again")
			if r.match().Hash() != start {
				t.Error("it starts somewhere else")
			}
			r.untilMenu()
			r.choose("Show me")
			r.until("the demonstration's end", func() bool { return r.shows("NOW YOU TRY") })
			r.untilMenu()
			r.choose("Lessons")
			if r.shows("Passed") {
				t.Error("watching was a pass")
			}
		})
	}
}

func TestTheSecondButtonRetriesAndLosingFocusStopsALesson(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose(invaders1978, "Lessons", leadLesson)
	start := r.match().Tick()
	r.choose("Start")
	r.wait(2 * second)
	moved := r.match().Tick() > start
	r.tap(controls.Alt)
	if !moved || r.match().Tick() != start {
		t.Errorf("it is at tick %d, and started at %d", r.match().Tick(), start)
	}
	r.mapper.Feed(host.Event{Kind: host.FocusLost})
	r.wait(second)
	if !r.offers("Start") {
		t.Error("it played on")
	}
}

func TestTappingOnDoesNotChooseForThePlayerAfterALesson(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose(invaders1978, "Lessons", "The 300-point saucer", "Start")
	for range 8 * second / 12 {
		r.tap(controls.Fire)
		r.wait(10)
	}
	r.expectWords("That was your last shot.")
}

func TestAReviewsReplayStartsNoGameWhileAScoreIsUnsigned(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose(invaders1978, "Start Game")
	r.finish()
	for _, signed := range []bool{false, true} {
		r.choose("Review")
		r.chooseItem(0)
		if r.offers("Take over") != signed || r.offers("Race this game") != signed {
			t.Errorf("signed is %v, and the viewer has %d buttons", signed, len(r.menu().Items))
		}
		r.choose("Leave", "Back")
		if !signed {
			r.choose("Enter Initials", "A", "OK", "Back")
		}
	}
}

func TestLessonsAreNotSuggestedOnceAWaveIsCleared(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose(invaders1978, "Start Game")
	r.playUntil(func(m *game.Match) bool { return m.Status().Current().Level == 2 })
	r.pause()
	r.choose("Quit to menu", invaders1978)
	if r.shows(suggestion) || !r.offers("Lessons") {
		t.Error("the lessons should be there, and not suggested")
	}
}

func TestACabinetForgetsLessonsAndACoinCabinetHasNone(t *testing.T) {
	r := cabinetWith(t, "")
	r.tap(controls.Fire)
	r.choose(invaders1978, "Lessons", leadLesson, "Start")
	r.solve(lessonsOf1978()[0])
	r.choose("Lessons")
	r.expectWords("Passed")
	r.choose("Back", "Lessons")
	if r.shows("Passed") || r.offers("Coach in real games") {
		t.Error("the next player has the last one's pass, or the operator's setting")
	}

	r = cabinetWith(t, "coins_per_credit = 1")
	r.key(host.Key5)
	r.choose(invaders1978)
	if r.offers("Lessons") || r.shows(suggestion) {
		t.Error("it plays for nothing")
	}
}

func TestACoachedGameRanksApartAndOnlyWhereThereIsACoach(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose(invaders1978, "Start Game")
	r.playFor(5 * second)
	r.pause()
	toggle := []string{"Settings", "Assists", "Coach", "Back", "Back"}
	r.choose(toggle...)
	if r.shows("SHOTS FIRED") {
		t.Error("the pause menu shows the coach in a game with no mark")
	}
	r.choose("Resume")
	r.wait(1)
	r.expectWords("SHOTS FIRED")
	r.pause()
	r.choose(toggle...)
	r.choose("Resume")
	r.finish()
	rows := r.Scores.Board("invaders/1978/normal/coached")
	if len(rows) != 1 || !r.Scores.Verified(rows[0]) {
		t.Fatalf("the table is %+v", rows)
	}
	r.choose("New Game")
	r.finish()
	if len(r.Scores.Board("invaders/1978/normal")) != 1 {
		t.Error("the next game is marked too")
	}

	r = withCoach(t, controls.Keyboard)
	r.choose("Invaders Rapid", "Start Game")
	r.finish()
	if len(r.Scores.Board(rapidBoard)) != 1 {
		t.Error("a game with no coach is marked")
	}
}

func TestTheCoachIsBesideTheFieldOrInItsMarginsAndTheFieldKeepsItsSize(t *testing.T) {
	for name, screen := range map[string]image.Point{"16x9": {1280, 720}, "4x3": {640, 480}, "portrait": {480, 640}} {
		t.Run(name, func(t *testing.T) {
			r := withCoach(t, controls.Keyboard)
			r.ScreenSize = func() image.Point { return screen }
			r.choose(invaders1978, "Start Game")
			r.playFor(12 * second)
			r.expect("play")
			if beside := screen.X > screen.Y; r.shows("SHOTS FIRED") != beside || r.shows("NEXT PAYS") == beside {
				t.Errorf("it should be beside the field: %v", beside)
			}
			plain, tube := render.Fit(invaders.Title.Tube, screen, render.Mount{}).Rect, r.Tube()
			field := render.Fit(tube, screen, render.Mount{}).Rect.Dx() * invaders.Title.Tube.W / tube.W
			if game.Abs(field-plain.Dx()) > 1 {
				t.Errorf("the field is %d wide, and %d with no coach", field, plain.Dx())
			}
		})
	}
}

func TestTheMouseSteersInTheFieldBetweenTheCoachsPanels(t *testing.T) {
	r := withCoach(t, controls.Mouse)
	r.choose(invaders1978, "Start Game")
	r.wait(6 * second)
	r.look()
	r.clickAt(image.Pt(r.Tube().Wing+60, 100))
	r.wait(second)
	if r.match().Game.(game.Steerable).Steer(60, 0) != 0 {
		t.Errorf("the game is %+v", r.match().Observe())
	}
}

func TestGameOverSaysWhatKilledEachCannonAndJumpsThere(t *testing.T) {
	for name, device := range map[string]controls.Device{"keyboard": controls.Keyboard, "stick": controls.Pad, "mouse": controls.Mouse} {
		t.Run(name, func(t *testing.T) {
			r := switchOn(t, disktest.New(), device)
			r.Portrait = device == controls.Pad
			r.choose(invaders1978, "Start Game")
			r.untilScene("game over") // with no input, the lives go on ticks 1060, 1520 and 1957
			r.untilMenu()
			r.expectWords("Accuracy")
			r.expectWords("Saucer pts")
			r.choose("Review")
			r.expect("review")
			r.expectWords("Saucer points")
			if losses := r.menu().Items; len(losses) != 4 || !strings.HasSuffix(losses[1].Label, "bomb") {
				t.Fatalf("it lists %+v", losses)
			}
			r.chooseItem(1)
			r.expect("viewer")
			if tick := r.match().Tick(); tick < 1520-4*second || tick > 1520-3*second {
				t.Errorf("the replay is at tick %d", tick)
			}
			r.choose("Pause", "Coach")
			r.expectWords("SHOTS")
			r.photograph("coached viewer")
			r.choose("Coach")
			if r.shows("SHOTS") {
				t.Error("the coach stays")
			}
			r.choose("Leave", "Back", "Main Menu")
			r.expect("main menu")
		})
	}
}

func TestEachOfTwoPlayersHasTheirOwnLosses(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose(invaders1978, "Options", "Players", "Start Game")
	r.untilScene("game over")
	r.untilMenu()
	r.expect("game over")
	r.choose("Review")
	r.expectWords("0:17") // tick 1060
	r.tap(controls.Right)
	r.expect("review")
	r.expectWords("0:43") // tick 2638
	r.chooseItem(1)
	if active := r.match().Status().Active; active != 1 {
		t.Errorf("the replay is in the turn of player %d", active+1)
	}
}
