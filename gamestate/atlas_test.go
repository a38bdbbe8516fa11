package gamestate

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
)

// resultRest is how long the buttons must rest before a trial's result shows its menu.
const resultRest = second/2 + 1

func onDashMap(t *testing.T, device controls.Device) *rig {
	addDash(t)
	r := switchOn(t, disktest.New(), device)
	r.choose("Dash", "Dash Map")
	r.expect("map")
	return r
}

func eachDeviceAndShape(t *testing.T, test func(t *testing.T, r *rig)) {
	for name, device := range map[string]controls.Device{"keyboard": controls.Keyboard, "stick": controls.Pad, "mouse": controls.Mouse} {
		for shape, portrait := range map[string]bool{"landscape": false, "portrait": true} {
			t.Run(name+"/"+shape, func(t *testing.T) {
				addDash(t)
				r := switchOn(t, disktest.New(), device)
				r.Portrait = portrait
				r.choose("Dash", "Dash Map")
				test(t, r)
			})
		}
	}
}

func (r *rig) runner() *dash { return r.match().Game.(*dash) }

// run sets off one way, and keeps on. The mouse must click to do so, which is a jump.
func (r *rig) run(way controls.Actions) {
	if r.device != controls.Mouse {
		r.set(way, true)
		return
	}
	r.pointAt(image.Pt(dashStart+90*way.Buttons().Across(), 100))
	r.tap(controls.Fire)
}

// winDash takes so many ticks longer than it need, and waits for the menu.
func (r *rig) winDash(late int) {
	r.t.Helper()
	r.expect("trial")
	if late > 0 {
		r.set(controls.Left, true)
		r.set(controls.Right, true)
		r.wait(late)
		r.set(controls.Left, false)
	}
	r.run(controls.Right)
	r.until("the win", func() bool { return r.scene() != "trial" })
	r.set(controls.Right, false)
	r.wait(resultRest)
}

// winningInputs are those of the first autopilot that wins a game like this one. Some fumble on purpose.
func (r *rig) winningInputs(options game.Options) (inputs []game.Input) {
	r.t.Helper()
	for seed := range uint64(20) {
		match, _ := catalog.Start(options) // it has been started once
		inputs = nil
		for pilot := match.Autopilot(seed); !match.Over() && match.Tick() < 5*60*second; {
			inputs = append(inputs, pilot.Next())
			match.Step(inputs[len(inputs)-1])
		}
		if match.Status().Won {
			return inputs
		}
	}
	r.t.Fatalf("the autopilot cannot win level %d", options.Level)
	return nil
}

// winTrial starts the clock with Enter, since the autopilot may press nothing at first.
func (r *rig) winTrial() {
	r.t.Helper()
	r.expect("trial")
	r.keyDown(host.KeyEnter)
	for _, in := range r.winningInputs(r.match().Options) {
		r.press(in)
		r.wait(1)
	}
	r.press(game.Input{})
	r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(host.KeyEnter)})
	r.wait(resultRest)
}

func (r *rig) turnPage(way controls.Actions) {
	switch {
	case r.device != controls.Mouse:
		r.tap(way)
	case way == controls.Left:
		r.choose("◀")
	default:
		r.choose("▶")
	}
	r.wait(second)
}

// ghostX is -1 if no ghost is drawn.
func (r *rig) ghostX() int {
	r.stack.fade = 0
	return slices.Index(r.look().Row(200), dashGhostColor)
}

func TestEachDeviceAloneWorksTheMapToItsEnding(t *testing.T) {
	eachDeviceAndShape(t, func(t *testing.T, r *rig) {
		r.choose("Stage 2")
		r.expect("map")
		r.expectWords("Clear stage 1 first")
		r.turnPage(controls.Right)
		r.expectWords("HIGH")
		if r.speaker.ambience.Music != "High.ogg" {
			t.Errorf("the music is %s", r.speaker.ambience.Music)
		}
		r.turnPage(controls.Left)

		r.choose("Stage 1")
		r.pause()
		r.expectWords("Bronze 0:01.67")
		r.choose("Ghost", "Ghost", "Resume")
		r.pause()
		r.choose("Restart")
		r.winDash(0)
		r.expectWords("Gold medal!")
		r.choose("Again")
		r.pause()
		r.choose("Map")
		r.expectFocus("Stage 2")

		r.choose("Stage 2")
		for range 2 {
			r.winDash(0)
			r.choose("Next")
		}
		r.winDash(0)
		r.expect("ending")
		r.wait(dashEnding)
		r.choose("Again")
		r.winDash(0)
		r.choose("Ending")
		r.wait(dashEnding + resultRest)
		r.choose("Map", "Back")
		r.expect("welcome")
		if help := r.menu().Focused().Help; !strings.Contains(help, "4 of 4") {
			t.Errorf("the title screen says %q", help)
		}
	})
}

func TestTheMapComesRightAfterStartGameAndFitsBesideContinue(t *testing.T) {
	eachDeviceAndShape(t, func(t *testing.T, r *rig) {
		r.choose("Back", "Start Game")
		r.wait(second + 10)
		r.pause()
		r.choose("Quit to menu", "Dash")
		menu := r.menu()
		if menu.Find("Continue") != 0 || menu.Find("Start Game") != 1 || menu.Find("Dash Map") != 2 {
			t.Fatalf("the items are %v", menu.Items)
		}
		for i := range menu.Items {
			if !menu.Cell(i).In(r.canvas.Bounds()) {
				t.Errorf("%s is off the screen", menu.Items[i].Label)
			}
		}
		r.choose("Dash Map")
		r.expect("map")
	})
}

func TestAFallStartsAnotherTryAtOnce(t *testing.T) {
	eachDeviceAndShape(t, func(t *testing.T, r *rig) {
		r.choose("Stage 1")
		first := r.match()
		r.wait(second)
		if first.Tick() != 0 {
			t.Fatal("it did not wait for the first press")
		}
		r.run(controls.Left)
		r.until("the fall", func() bool { return r.runner().x == dashEdge })
		r.set(controls.Left, false)
		r.set(controls.Fire, true)
		r.wait(dashFall)
		if r.scene() != "trial" || r.match() == first || r.stack.fade > 0 || r.rumbles != 1 {
			t.Fatalf("the scene is %s, with a fade of %d and %d rumbles", r.scene(), r.stack.fade, r.rumbles)
		}
		r.wait(second)
		if ambience := r.speaker.ambience; r.match().Tick() != 0 || ambience.Music != "dash.ogg" || ambience.Match != 0 {
			t.Fatalf("it is on tick %d, and sounds %+v", r.match().Tick(), ambience)
		}
		r.set(controls.Fire, false)
		r.wait(1)
		r.set(controls.Fire, true)
		r.wait(1)
		if r.match().Tick() != 1 || !r.runner().jumped {
			t.Error("the first press was not played")
		}
	})
}

func TestOnlyADirectionCarriesOverAFall(t *testing.T) {
	r := onDashMap(t, controls.Keyboard)
	r.choose("Stage 1")
	for _, action := range []controls.Actions{controls.Left, controls.Up, controls.Fire, controls.Alt} {
		r.set(action, true)
	}
	r.wait(dashStart - dashEdge + dashFall + 1)
	if r.match().Tick() != 1 || r.runner().last != game.Left {
		t.Errorf("tick %d of the next try was given %v", r.match().Tick(), r.runner().last)
	}
}

func TestATrialHasTheTitlesShortcutsAndAKeyToRestart(t *testing.T) {
	r := onDashMap(t, controls.Keyboard)
	r.choose("Stage 1")
	r.keyDown(host.KeyR)
	r.wait(1)
	if r.runner().last != game.Alt {
		t.Errorf("R gives %v", r.runner().last)
	}
	r.key(host.KeyBackspace)
	if r.match().Tick() != 0 {
		t.Error("it did not restart")
	}
	r.mapper.Feed(host.Event{Kind: host.FocusLost})
	r.wait(1)
	r.expect("pause")
}

func TestEachWinIsJudgedAgainstTheTargetsAndTheBest(t *testing.T) {
	r := onDashMap(t, controls.Keyboard)
	r.choose("Stage 1")
	for _, win := range []struct {
		late    int
		verdict string
	}{
		{50, "Cleared!"}, {41, "New best by 0.15 s"}, {40, "Bronze medal!"}, {40, "Level with your best"},
		{70, "0.50 s behind your best"}, {20, "Silver medal!"}, {0, "Gold medal!"},
	} {
		r.winDash(win.late)
		r.expectWords(game.Stopwatch(dashBest + win.late))
		r.expectWords(win.verdict)
		r.choose("Again")
	}
	r.expectWords("Best 0:01.00")
}

func TestAPrizeCountsOnlyWhenItsTrialIsWon(t *testing.T) {
	r := onDashMap(t, controls.Keyboard)
	r.choose("Stage 1")
	r.tap(controls.Fire)
	r.hold(controls.Left, dashStart-dashEdge)
	r.wait(dashFall)
	r.winDash(0)
	r.expectWords("Cup not won yet")
	r.choose("Again")
	r.tap(controls.Fire)
	r.winDash(0)
	r.expectWords("Cup won")
	r.choose("Again")
	r.expectWords("Best 0:01.00")
}

func TestALateJumpChoosesNothing(t *testing.T) {
	r := onDashMap(t, controls.Keyboard)
	r.choose("Stage 1")
	r.run(controls.Right)
	r.untilScene("result")
	for _, button := range slices.Repeat([]controls.Actions{controls.Fire, controls.Alt}, 5) {
		r.wait(second / 3)
		r.tap(button)
	}
	r.wait(3 * second)
	r.expect("result")
	r.expectFocus("Next")
}

func TestTheGhostOfTheBestTimeRunsInStepAndOutlastsAPowerCut(t *testing.T) {
	r := onDashMap(t, controls.Keyboard)
	r.choose("Stage 1")
	r.winDash(5)
	r.choose("Again")
	r.winDash(30)

	r = r.afterPowerCut()
	r.choose("Dash", "Dash Map")
	r.expectFocus("Stage 2")
	r.choose("Stage 1")
	r.expectWords("Best " + game.Stopwatch(dashBest+5))
	for range 2 {
		r.hold(controls.Right, 19)
		if x := r.ghostX(); x != dashStart+20-5 {
			t.Errorf("after 20 ticks the ghost is at %d", x)
		}
		r.key(host.KeyBackspace)
	}
	r.pause()
	r.choose("Ghost", "Resume")
	r.hold(controls.Right, 19)
	if r.ghostX() >= 0 {
		t.Error("the ghost cannot be turned off")
	}
}

func TestASlowedWinClearsTheStageAndKeepsNoTime(t *testing.T) {
	r := onDashMap(t, controls.Keyboard)
	r.Settings.Assists.Slow = true
	r.choose("Stage 1")
	r.expectWords("Slow, untimed")
	if r.TickRate() >= second {
		t.Error("it is not slowed")
	}
	r.winDash(0)
	r.expectWords("No time is kept")
	r = r.afterPowerCut()
	r.choose("Dash", "Dash Map", "Stage 1")
	r.expectWords("Bronze")
	r.pause()
	r.choose("Map", "Stage 2")
	r.expect("trial")
}

func TestTheMapAndTheArcadeRunOpenEachOthersStages(t *testing.T) {
	r := onDashMap(t, controls.Keyboard)
	r.choose("Stage 1")
	r.winDash(0)
	r.choose("Next")
	r.winDash(0)
	r.choose("Map", "Back", "Options")
	if !r.offers("Chapter") {
		t.Error("the second chapter is closed")
	}

	r.Settings.Reached["dash/standard"] = dashLevels
	r.choose("Back", "Dash Map", "Stage 4")
	r.expect("trial")
}

func TestUpFollowsThePathIntoTheNextRegion(t *testing.T) {
	r := onDashMap(t, controls.Pad)
	for _, label := range []string{"Stage 2", "Stage 3", "Stage 4", "Back", "Stage 3"} {
		r.tap(controls.Up)
		r.expectFocus(label)
	}
}

func TestATrialLeavesNoScoreReplayOrUnfinishedGame(t *testing.T) {
	r := onDashMap(t, controls.Keyboard)
	r.choose("Stage 1")
	r.winDash(0)
	r.choose("Next")
	r.tap(controls.Right)
	r.wait(10 * second)
	r.Close()
	r.writer.Flush()
	names, _ := r.fs.List("data")
	for _, folder := range []string{"replays", "resume", "outbox"} {
		more, _ := r.fs.List("data/" + folder)
		names = append(names, more...)
	}
	if got := fmt.Sprint(names); got != "[settings.backup.toml settings.toml trials.backup.json trials.json]" {
		t.Errorf("the files are %s", got)
	}
}

func TestADamagedFileOfTimesCostsNothing(t *testing.T) {
	r := onDashMap(t, controls.Keyboard)
	r.choose("Stage 1")
	r.winDash(0)
	r.writer.Flush()
	damaged := r.fs.Get("data/trials.json")[:40]
	r.fs.Put("data/trials.json", damaged)

	r = r.afterPowerCut()
	if notices := r.notices.Take(); len(notices) != 1 || !strings.Contains(notices[0], "trials.backup.json is used") {
		t.Errorf("the notices are %q", notices)
	}
	r.choose("Dash", "Dash Map", "Stage 1")
	r.expectWords("Best 0:01.00")
	r.winDash(0)
	r.writer.Flush()
	if !bytes.Equal(r.fs.Get("data/trials.json.damaged-1"), damaged) {
		t.Error("it was not set aside")
	}
}

func TestACabinetOffersTheMapOnlyWithPracticeAndForgetsEachPlayer(t *testing.T) {
	addDash(t)
	open := func(lines string) *rig {
		r := cabinetWith(t, lines)
		r.tap(controls.Fire)
		r.choose("Dash")
		return r
	}
	if open("coins_per_credit = 1").offers("Dash Map") {
		t.Error("a coin would last for ever")
	}
	r := open("coins_per_credit = 0")
	r.choose("Dash Map", "Stage 1")
	r.winDash(0)
	r.choose("Map", "Stage 2")
	r.pause()
	r.choose("Map", "Back", "Dash Map", "Stage 2")
	r.expect("map")
	r.writer.Flush()
	if r.fs.Get("data/trials.json") != nil {
		t.Error("it keeps one player's times")
	}
}

func TestEveryAtlasFitsTheMap(t *testing.T) {
	const headingRows, panelRows, markerReach = 24, 64, 9
	addDash(t)
	for title, rules := range catalog.All() {
		atlas := rules.Atlas
		if atlas == nil {
			continue
		}
		trials := atlas.Trials()
		if s, _ := rules.Switch(atlas.Switch.ID); !s.Practice || len(trials) != rules.MaxLevel || atlas.Prize == nil || atlas.PrizeName == "" {
			t.Errorf("%s lacks its switch, some trials or its prize", title.Caption(rules))
		}
		for _, trial := range trials {
			if bronze, silver, gold := trial.Targets[0], trial.Targets[1], trial.Targets[2]; bronze <= silver || silver <= gold || gold <= 0 {
				t.Errorf("%s has the targets %v", trial.Name, trial.Targets)
			}
		}
		for _, region := range atlas.Regions {
			for _, size := range []image.Point{{320, 240}, {240, 320}} {
				room := image.Rect(0, headingRows, size.X, size.Y-panelRows).Inset(markerReach)
				stops := region.Stops(size.X, size.Y)
				if len(stops)*len(atlas.Regions) != len(trials) || slices.ContainsFunc(stops, func(at image.Point) bool { return !at.In(room) }) {
					t.Errorf("%s has the stops %v, for the room %v", region.Name, stops, room)
				}
			}
		}
	}
}

func TestALateJumpDoesNotSkipTheEndingButALaterPressDoes(t *testing.T) {
	eachDeviceAndShape(t, func(t *testing.T, r *rig) {
		r.Settings.Reached["dash/standard"] = dashLevels
		r.choose("Back", "Dash Map")
		r.turnPage(controls.Right)
		r.choose("Stage 4")
		r.winDash(0)
		r.tap(controls.Fire)
		r.expect("ending")
		r.wait(2 * second)
		r.tap(controls.Fire)
		r.expect("result")
	})
}
