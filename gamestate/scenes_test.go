package gamestate

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

const rapidBoard = "invaders/rapid/normal"

func playRapid(t *testing.T, device controls.Device) *rig {
	r := switchOn(t, disktest.New(), device)
	r.choose("Invaders Rapid", "Start Game")
	r.wait(second)
	return r
}

func TestSplashThenIntroWithSoundThenMenu(t *testing.T) {
	r := build(t, disktest.New(), controls.Keyboard, false)
	r.Boot()
	r.expect("splash")
	r.until("the intro's sound", func() bool { return r.speaker.ambience.Music == assets.IntroTrack })
	r.wait(second)
	early := slices.Clone(r.look().Pix)
	r.wait(4 * second)
	if slices.Equal(early, r.look().Pix) {
		t.Error("the picture stands still")
	}
	r.expect("intro")
	r.wait(2 * second)
	r.expect("main menu")
}

func TestAnyButtonSkipsTheIntro(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Watch Intro")
	r.expect("intro")
	r.key(host.Key(70))
	r.expect("main menu")
}

func TestRestartingDuringTheLastDeathKeepsTheScore(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.playUntil(func(m *game.Match) bool { return m.Status().Current().Lives == 0 })
	r.pause()
	r.choose("Restart", "Yes, give it up")
	if rows := r.Scores.Board("invaders/rapid/normal"); len(rows) != 1 || !r.Scores.Verified(rows[0]) {
		t.Errorf("the table is %+v", rows)
	}
}

func TestButtonThatResumesDoesNotFire(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.pause()
	r.hold(controls.Fire, 10)
	if r.scene() != "play" || r.match().Report(0)[0].Value != "0" {
		t.Errorf("in %s, the report is %v", r.scene(), r.match().Report(0))
	}
}

func TestInitialsAreTypedAndRemembered(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.finish()
	r.choose("Enter Initials")
	r.typeText("wé!x")
	r.key(host.KeyBackspace)
	r.key(host.KeyF) // the second player's fire, when it is not a letter
	r.typeText("f")
	r.key(host.KeyEnter)

	r = r.afterPowerCut()
	r.choose("Invaders Rapid", "Start Game")
	r.finish()
	r.choose("Enter Initials", "OK")
	if rows := r.Scores.Board(rapidBoard); len(rows) != 2 || rows[0].Name != "WÉF" || rows[1].Name != "WÉF" {
		t.Errorf("the table is %+v", rows)
	}
}

func TestBothPlayersGiveTheirInitials(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Invaders Rapid")
	r.key(host.Key2)
	r.finish()
	r.expect("game over")
	r.choose("Enter Initials", "A", "OK", "B", "OK")
	rows := r.Scores.Board(rapidBoard)
	if len(rows) != 2 || rows[0].Name != "AB"[rows[0].Player:][:1] || rows[1].Name != "AB"[rows[1].Player:][:1] {
		t.Errorf("the table is %+v", rows)
	}
}

func TestAttractModeAfterThirtyIdleSeconds(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.finish()
	r.choose("Main Menu")
	r.speaker.Hush()
	r.wait(30*second - 3)
	r.expect("main menu")
	r.wait(3)
	// A page is known by words that only it has.
	for _, words := range []string{
		"The rules of the 1978", "POINTS TABLE", "Invaders 1978", "The autopilot plays", // 1978 has pages of its own
		"Three shots at a time", "Invaders Rapid, normal", "The autopilot plays", "Our champion: ???",
		"SWARM", "DRIFT", "BASTION", "SNOWFALL TOUR", "SNOWFALL SINGLE", "The rules of the 1978",
	} {
		for waited := 0; !r.shows(words); waited++ {
			r.wait(second)
			if r.scene() != "attract" || waited > 120 {
				t.Fatalf("%s does not come to %q", r.scene(), words)
			}
		}
		r.photograph(words)
	}
	if len(r.speaker.started) > 0 || r.speaker.ambience.Music != "" {
		t.Errorf("it sounds %+v", r.speaker)
	}
	r.tap(controls.Fire)
	r.expect("main menu")
}

func TestSlidersTakeEffectAtOnceAndAreSaved(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Mouse)
	r.choose("Settings", "Sound")
	effects := r.menu().Cell(r.menu().Find("Effects"))
	r.clickAt(image.Pt(effects.Max.X-66, effects.Min.Y+5))
	if got := r.speaker.ambience.EffectsVolume; got != 0.25 || r.afterPowerCut().Settings.Sound.Effects != 50 {
		t.Errorf("the slider is at %d and the volume %v", r.Settings.Sound.Effects, got)
	}
	r.device = controls.Pad
	r.choose("Master")
	r.hold(controls.Left, 3*second)
	if r.speaker.ambience.EffectsVolume+r.speaker.ambience.MusicVolume != 0 {
		t.Errorf("it sounds %+v", r.speaker.ambience)
	}
}

func TestAssistsWorkAndMarkTheGameForGood(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	rate := r.TickRate()
	both := []string{"Settings", "Assists", "Autofire", "Slower speed", "Back", "Back", "Resume"}
	r.pause()
	r.choose(both...)
	r.hold(controls.Fire, 25)
	if r.match().Report(0)[0].Value != "3" || r.TickRate() != 0.75*rate {
		t.Errorf("the report is %v at %v ticks a second", r.match().Report(0), r.TickRate())
	}
	r.pause()
	r.choose(both...)
	r.finish()
	if rows := r.Scores.Board("invaders/rapid/normal/autofire/slow"); len(rows) != 1 || !r.Scores.Verified(rows[0]) {
		t.Errorf("the table is %+v", rows)
	}
	r.choose("New Game")
	r.finish()
	if len(r.Scores.Board(rapidBoard)) != 1 {
		t.Error("the next game is marked too")
	}
}

func TestMouseSteersAndFires(t *testing.T) {
	r := playRapid(t, controls.Mouse)
	r.clickAt(image.Pt(40, 100))
	r.wait(50)
	if match := r.match(); match.Game.(game.Steerable).Steer(40, 0) != 0 || match.Report(0)[0].Value != "1" {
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
		switch {
		case monkey.Rand.OneIn(30):
			r.tap(controls.Pause)
		case monkey.Rand.OneIn(5):
			r.clickAt(image.Pt(monkey.Rand.Below(320), monkey.Rand.Below(320)))
		default:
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
	r.choose("Swarm", "Options", "Players", "Players", "Start Game")
	r.wait(second)
	r.keyDown(host.KeyLeft)
	r.keyDown(host.KeyF)
	r.wait(5)
	options := r.match().Options
	if last := r.lastInput(); last.Players != [2]game.Buttons{game.Left, game.Fire} || scores.BoardOf(options) != "swarm/standard/normal/revision=2/together" {
		t.Errorf("%+v got %+v", options, last)
	}
}

func TestAReachedChapterCanBeStartedFromAndRanksApart(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Drift")
	r.choose("Options")
	if r.offers("Chapter") {
		t.Fatal("a chapter is offered already")
	}
	r.choose("Start Game")
	r.playUntil(func(m *game.Match) bool { return m.Status().Current().Level == 5 })
	r.pause()
	r.choose("Quit to menu", "Drift", "Options", "Chapter", "Start Game", "Yes, give up the unfinished one")
	if board := scores.BoardOf(r.match().Options); board != "drift/standard/normal/revision=2/level=5" {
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
	r.keyDown(host.KeyR)
	r.wait(1)
	if last := r.lastInput(); last != game.Press(game.Alt) {
		t.Errorf("R is %+v", last)
	}
	r.key(host.KeyR)
	r.finish()
	r.expect("game over")
	r.tap(controls.Fire)
	if r.scene() != "play" || r.match().Status().Current().Score != 0 {
		t.Errorf("one press leads to %s", r.scene())
	}
}

func TestTheFocusCanLeaveASliderThatIsBeingDragged(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Mouse)
	r.choose("Settings", "Sound")
	cell := r.menu().Cell(0)
	r.pointAt(cell.Max.Sub(image.Pt(40, 4)))
	r.set(controls.Fire, true)
	r.wait(2)
	dragged := r.Settings.Sound.Master
	r.key(host.KeyUp) // round to Back
	r.pointAt(image.Pt(cell.Min.X-4, cell.Min.Y))
	r.wait(2)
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
	r.chooseItem(firstScoreRow)
	r.untilScene("viewer")
	r.choose("Pause")
	r.wait(delayedWait)
	r.expect("attract")
}

func TestATableThatRanksByTimeShowsIt(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Snowfall Single", "Start Game")
	r.finish()
	time := game.Stopwatch(r.match().Tick())
	r.choose("Enter Initials", "A", "OK")
	r.untilVerified()
	for _, r.Portrait = range []bool{false, true} {
		r.expectWords("Time")
		r.expectWords(time)
		r.photograph(fmt.Sprint("portrait-", r.Portrait))
	}
}

func TestOnlyANewcomerIsShownTheIntro(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Swarm", "Start Game")
	r.playFor(second)
	r.pause()
	r.writer.Flush()
	r = build(t, r.fs.Reboots()[0], controls.Keyboard, false)
	r.Boot()
	r.wait(2 * second)
	r.expect("main menu")
}
