package gamestate

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"testing"
	"weak"

	"upright/assets"
	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

func playRapid(t *testing.T, device controls.Device) *rig {
	r := switchOn(t, disktest.New(), device)
	r.choose("Invaders Rapid", "Start Game")
	r.wait(second)
	return r
}

func TestSplashThenIntroWithSoundThenMenuAndTheFilmIsFreed(t *testing.T) {
	r := build(t, disktest.New(), controls.Keyboard, false)
	r.Boot()
	r.expect("splash")
	r.until("the intro's sound", func() bool { return r.ears.ambience.Music == assets.IntroTrack })
	film := weak.Make(r.top().(*intro).decoding.Wait())
	r.wait(second)
	early := slices.Clone(r.look().Pix)
	r.wait(4 * second)
	if slices.Equal(early, r.look().Pix) {
		t.Error("the picture stands still")
	}
	r.expect("intro")
	r.wait(2 * second)
	r.expect("mainMenu")
	r.until("the film freed", func() bool { runtime.GC(); return film.Value() == nil })
}

func TestAnyButtonSkipsTheIntro(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Watch Intro")
	r.expect("intro")
	r.key(host.Key(70))
	r.expect("mainMenu")
}

func TestFireHeldOrHammeredDoesNotSkipGameOver(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.until("game over", func() bool { return r.scene() == "gameOver" })
	for range gameOverLock/2 - 1 {
		r.tap(controls.Fire)
	}
	r.hold(controls.Fire, 10*second)
	r.expect("gameOver")
}

func TestRestartingDuringTheLastDeathKeepsTheScore(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	for r.game().match.Status().Current().Lives > 0 {
		r.playFor(1)
	}
	r.pause()
	r.choose("Restart")
	if rows := r.Scores.Board("invaders/rapid/normal"); len(rows) != 1 || !r.Scores.Verified(rows[0]) {
		t.Errorf("the table is %+v", rows)
	}
}

func TestButtonThatResumesDoesNotFire(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.pause()
	r.hold(controls.Fire, 10)
	if r.scene() != "play" || r.game().match.Report(0)[0].Value != "0" {
		t.Errorf("in %s, the report is %v", r.scene(), r.game().match.Report(0))
	}
}

func TestInitialsAreTypedAndRemembered(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.finish()
	r.choose("Enter Initials")
	for _, letter := range "wé!x" {
		r.mapper.Feed(host.Event{Kind: host.Typed, Code: int(letter)})
	}
	r.wait(4)
	r.key(host.KeyBackspace)
	r.key(host.KeyF) // the second player's fire, when it is not a letter
	r.mapper.Feed(host.Event{Kind: host.Typed, Code: 'f'})
	r.wait(1)
	r.key(host.KeyEnter)

	r = r.afterPowerCut()
	r.choose("Invaders Rapid", "Start Game")
	r.finish()
	r.choose("Enter Initials", "OK")
	if rows := r.top().(*leaderboard).rows; len(rows) != 2 || rows[0].Name != "WF" || rows[1].Name != "WF" {
		t.Errorf("the table is %+v", rows)
	}
}

func TestBothPlayersGiveTheirInitials(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Invaders Rapid")
	r.key(host.Key2)
	r.finish()
	r.expect("gameOver")
	r.choose("Enter Initials", "A", "OK", "B", "OK")
	for _, row := range r.top().(*leaderboard).rows {
		if row.Name != "AB"[row.Player:row.Player+1] || len(r.game().result.Entries()) != 2 {
			t.Errorf("a row is %+v", row)
		}
	}
}

func TestReplayPausesAndFastForwards(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.finish()
	r.choose("Main Menu", "High Scores")
	r.chooseItem(firstRow)
	r.until("the replay", func() bool { return r.scene() == "watch" })
	viewer := r.top().(*watch)
	for _, step := range []struct{ item, ticks int }{{0, 0}, {0, 10}, {1, 20}, {1, 40}} {
		r.chooseItem(step.item)
		before := viewer.player.Tick()
		r.wait(10)
		if viewer.player.Tick()-before != step.ticks {
			t.Errorf("10 ticks played %d, want %d", viewer.player.Tick()-before, step.ticks)
		}
	}
}

func TestAttractModeAfterThirtyIdleSeconds(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.finish()
	r.choose("Main Menu")
	r.ears.Hush()
	r.wait(30*second - 3)
	r.expect("mainMenu")
	r.wait(3)
	show, acts := r.top().(*attract), map[int]int{}
	for range catalog.All() {
		for turn := show.turns; show.turns == turn; acts[turn]++ {
			left := len(show.acts)
			r.wait(3 * second)
			r.photograph(fmt.Sprint(turn, left))
			for r.look(); len(show.acts) == left && show.turns == turn; {
				r.wait(1)
			}
		}
	}
	// Title, table and demo; then the own pages of 1978, and the champion of Rapid.
	if acts[1] != 4 || acts[2] != 4 || len(r.ears.ringing) > 0 || r.ears.ambience.Music != "" {
		t.Errorf("the acts were %v, and it sounds %+v", acts, r.ears)
	}
	r.tap(controls.Fire)
	r.expect("mainMenu")
}

func TestSlidersTakeEffectAtOnceAndAreSaved(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Mouse)
	r.choose("Settings", "Sound")
	effects := r.menu().Cell(r.find("Effects"))
	r.clickAt(image.Pt(effects.Max.X-66, effects.Min.Y+5))
	if got := r.ears.ambience.EffectsVolume; got != 0.25 || r.afterPowerCut().Settings.Sound.Effects != 50 {
		t.Errorf("the slider is at %d and the volume %v", r.Settings.Sound.Effects, got)
	}
	r.device = controls.Pad
	r.choose("Master")
	r.hold(controls.Left, 3*second)
	if r.ears.ambience.EffectsVolume+r.ears.ambience.MusicVolume != 0 {
		t.Errorf("it sounds %+v", r.ears.ambience)
	}
}

func TestAssistsWorkAndMarkTheGameForGood(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	rate := r.TickRate()
	both := []string{"Settings", "Assists", "Autofire", "Slower speed", "Back", "Back", "Resume"}
	r.pause()
	r.choose(both...)
	r.hold(controls.Fire, 25)
	if r.game().match.Report(0)[0].Value != "3" || r.TickRate() != 0.75*rate {
		t.Errorf("the report is %v at %v ticks a second", r.game().match.Report(0), r.TickRate())
	}
	r.pause()
	r.choose(both...)
	r.finish()
	if rows := r.Scores.Board("invaders/rapid/normal/autofire/slow"); len(rows) != 1 || !r.Scores.Verified(rows[0]) {
		t.Errorf("the table is %+v", rows)
	}
	r.choose("New Game")
	r.playFor(1)
	if scores.BoardOf(r.game().match.Options) != "invaders/rapid/normal" {
		t.Error("the next game is marked too")
	}
}

func TestMouseSteersAndFires(t *testing.T) {
	r := playRapid(t, controls.Mouse)
	r.clickAt(image.Pt(40, 100))
	r.wait(50)
	if match := r.game().match; match.Game.(game.Steerable).Steer(40, 0) != 0 || match.Report(0)[0].Value != "1" {
		t.Errorf("the game is %+v", match.Observe())
	}
}

func TestHintsFollowTheDeviceUsedLast(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	footers := map[string]bool{}
	for _, r.device = range []controls.Device{controls.Pad, controls.Mouse, controls.Keyboard} {
		r.choose("Settings", "Back")
		r.wait(fadeTicks)
		footers[fmt.Sprint(r.look().Pix[225*320:])] = true
	}
	if len(footers) != 3 {
		t.Errorf("three devices gave %d rows of hints", len(footers))
	}
}

func TestMonkeyCannotBreakTheCabinet(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	monkey, seen := gametest.Monkey{Rand: 5}, map[string]bool{}
	actions := []controls.Actions{controls.Left, controls.Right, controls.Up, controls.Down, controls.Fire, controls.Fire}
	for step := range 6000 {
		r.Portrait = step/500%2 == 0
		if monkey.Rand.OneIn(30) {
			r.tap(controls.Pause)
		} else if monkey.Rand.OneIn(5) {
			r.clickAt(image.Pt(monkey.Rand.Below(320), monkey.Rand.Below(320)))
		} else {
			r.hold(actions[monkey.Rand.Below(len(actions))], monkey.Rand.Between(1, 9))
		}
		if r.Done() {
			r = r.afterPowerCut()
		}
		r.look()
		seen[r.scene()] = true
	}
	if len(seen) < 6 {
		t.Errorf("it only saw %v", seen)
	}
}

func TestTwoAtOnceHaveAControllerEach(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Swarm", "Players", "Players", "Start Game")
	r.wait(second)
	r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(host.KeyLeft), Value: 1})
	r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(host.KeyF), Value: 1})
	r.wait(5)
	recording := r.game().match.Replay()
	if last := recording.Runs[len(recording.Runs)-1].Input; last.Players != [2]game.Buttons{game.Left, game.Fire} ||
		scores.BoardOf(recording.Options) != "swarm/standard/normal/together" {
		t.Errorf("%+v got %+v", recording.Options, last)
	}
}

func TestDriftTakesEnterToSkipAndQToQuitAndCanBeContinued(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.key(host.KeyQ)
	r.choose("Drift", "Watch Opening")
	r.expect("prologue")
	r.key(host.KeyEnter)
	r.choose("Start Game")
	r.wait(fadeTicks)
	r.key(host.KeyEnter)
	if r.game().match.Game.(game.Storyteller).InPrologue() {
		t.Fatal("Enter did not skip the opening")
	}
	tick := r.game().match.Tick()
	r.key(host.KeyQ)
	r.expect("none")
	r.writer.Flush()
	r = r.afterPowerCut()
	r.choose("Continue")
	if r.game().match.Tick() != tick {
		t.Errorf("it came back at tick %d, not %d", r.game().match.Tick(), tick)
	}
}

func TestAReachedChapterCanBeStartedFromAndRanksApart(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Drift")
	if r.find("Chapter") >= 0 {
		t.Fatal("a chapter is offered already")
	}
	r.choose("Start Game")
	match := r.game().match
	for pilot := match.Autopilot(1); match.Status().Current().Level < 5 && !match.Over(); {
		match.Step(pilot.Next())
	}
	r.wait(second)
	r.pause()
	r.choose("Quit to menu", "Drift", "Chapter", "Start Game")
	if board := scores.BoardOf(r.game().match.Options); board != "drift/standard/normal/level=5" {
		t.Errorf("it is on %s", board)
	}
}

func TestAJammedButtonAsksForTheBinderOnlyOnce(t *testing.T) {
	r := cabinetWith(t, "")
	r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: 29, Value: 1})
	opened := 0
	for range 30 * rebindHold {
		before := r.scene()
		r.wait(1)
		if before != "binder" && r.scene() == "binder" {
			opened++
		}
	}
	if opened != 1 {
		t.Errorf("it opened %d times", opened)
	}
}

func TestSnowfallTurnsTheWindOnRAndRetriesWithOnePress(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Snowfall Single", "Start Game")
	r.playFor(second)
	r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(host.KeyR), Value: 1})
	r.wait(1)
	if runs := r.game().match.Replay().Runs; runs[len(runs)-1].Input != game.Press(game.Alt) {
		t.Errorf("R is %+v", runs[len(runs)-1])
	}
	r.finish()
	r.expect("gameOver")
	r.tap(controls.Fire)
	if r.scene() != "play" || r.game().match.Status().Current().Score != 0 {
		t.Errorf("one press leads to %s", r.scene())
	}
}

func TestTheFocusCanLeaveASliderThatIsBeingDragged(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Settings", "Sound")
	cell := r.menu().Cell(0)
	frame := controls.Frame{Held: controls.Click, Pressed: controls.Click, Pointer: cell.Max.Sub(image.Pt(40, 4))}
	r.menu().Update(&frame)
	dragged := r.Settings.Sound.Master
	r.menu().Focus, frame.Pressed, frame.Pointer.X = r.find("Back"), 0, cell.Min.X
	r.menu().Update(&frame)
	if dragged == 100 || r.Settings.Sound.Master != dragged {
		t.Errorf("the volume went to %d, and then %d", dragged, r.Settings.Sound.Master)
	}
}

func TestACabinetDoesNotShowAPausedReplayForEver(t *testing.T) {
	r := cabinetWith(t, "")
	r.tap(controls.Fire)
	r.choose("Invaders Rapid", "Start Game")
	r.finish()
	r.choose("Enter Initials", "A", "OK")
	r.chooseItem(firstRow)
	r.until("the replay", func() bool { return r.scene() == "watch" })
	r.choose("Pause")
	r.wait(patientWait)
	r.expect("attract")
}
