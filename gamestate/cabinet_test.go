package gamestate

import (
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/settings"
)

func (r *rig) openOperatorMenu() {
	r.t.Helper()
	r.key(host.Key9)
	r.expect("OPERATOR")
}

func TestFirstBootAsksBindsExplainsAndStartsOnFreePlay(t *testing.T) {
	r := build(t, disktest.New(), controls.Keyboard, true)
	r.Boot()
	r.expect("which way up")
	r.wait(5 * second) // it has turned once
	r.key(host.KeyLeftCtrl)
	for _, key := range []host.Key{host.KeyUp, host.KeyDown, host.KeyLeft, host.KeyRight, host.KeyLeftCtrl, host.KeyLeftAlt} {
		r.wait(second)
		r.expect("binder")
		r.key(key)
	}
	r.wait(7 * (5*second + 1)) // seven more are asked for, and left out
	r.wait(3 * second)
	r.expect("all set")
	r.key(host.KeyLeftCtrl)
	r.expect("attract")

	r = r.afterPowerCut()
	r.wait(1)
	r.expect("attract")
	if r.Mount().Rotation != 90 || r.credits.Caption() != "FREE PLAY" {
		t.Errorf("it is at %d degrees, on %s", r.Mount().Rotation, r.credits.Caption())
	}
	for _, key := range []host.Key{host.KeyLeftCtrl, host.KeyLeftAlt} {
		r.keyDown(key)
		r.wait(second)
	}
	r.wait(serviceHold)
	r.expect("OPERATOR")
}

func TestCabinetHasNoQuitContinueOrSettings(t *testing.T) {
	desktop := playRapid(t, controls.Keyboard)
	desktop.playFor(5 * second)
	desktop.Settings.Change(func(s *settings.Settings) { s.Cabinet.SetUp = true })
	desktop.Cabinet = true // for its next start
	r := desktop.afterPowerCut()
	r.tap(controls.Fire)
	r.expect("main menu")
	if r.offers("Quit") || r.offers("Continue") || r.offers("Settings") {
		t.Errorf("the menu is %+v", r.menu().Items)
	}
}

func TestCreditsAndCountsSurviveAPowerCut(t *testing.T) {
	r := cabinetWith(t, "coins_per_credit = 3")
	for range 7 {
		r.key(host.Key5)
	}
	r.choose("Invaders 1978", "Start Game")
	r.key(host.Key5)
	if got := r.afterPowerCut().Books; got.Credits != 1 || got.Change != 2 || got.Coins != 8 || got.Plays["invaders/1978"] != 1 {
		t.Errorf("the books are %+v", got.Ledger)
	}
	for range 400 {
		r.key(host.Key5)
	}
	if r.Books.Credits != 99 {
		t.Errorf("there are %d credits", r.Books.Credits)
	}
}

func TestOperatorMakesADedicatedMachineWithFiveLives(t *testing.T) {
	r := cabinetWith(t, "")
	r.openOperatorMenu()
	r.choose("Games")
	for title, rules := range catalog.All() {
		if rules.ID != "1978" {
			r.choose(title.Caption(rules))
		}
	}
	r.choose("Invaders 1978") // the last one stays on
	r.choose("Back", "Lives", "Invaders 1978", "Lives", "Lives", "Back", "Back", "Leave")
	r.expect("welcome")
	if r.offers("Back") || r.offers("Rules") {
		t.Errorf("the menu is %+v", r.menu().Items)
	}
	r.choose("Options")
	if r.offers("Lives") {
		t.Error("a player can change the lives")
	}
	r = r.afterPowerCut()
	r.expect("attract")
	r.key(host.Key1)
	r.expect("play")
	if r.match().Status().Current().Lives != 5 {
		t.Errorf("it started %+v", r.match().Options)
	}
}

func TestClearingScoresAndShuttingDownAskFirst(t *testing.T) {
	r := cabinetWith(t, "")
	r.tap(controls.Fire)
	r.choose("Invaders Rapid", "Start Game")
	r.finish()
	r.openOperatorMenu()
	for _, label := range []string{"Clear scores", "Shut down"} {
		r.choose(label)
		r.tap(controls.Fire)
	}
	if len(r.Scores.Board("invaders/rapid/normal")) != 1 || r.poweredOff {
		t.Fatal("a second press was taken for yes")
	}
	r.choose("Clear scores", "Yes, clear every table", "Shut down", "Yes, switch off")
	if len(r.afterPowerCut().Scores.Board("invaders/rapid/normal")) != 0 || !r.poweredOff {
		t.Error("yes did nothing")
	}
}

func TestEveryOperatorPageCanBeWorkedAndTimesOut(t *testing.T) {
	for _, portrait := range []bool{false, true} {
		r := cabinetWith(t, "")
		r.Portrait = portrait
		for _, path := range [][]string{
			{"Coins"}, {"Coins", "Counts"}, {"Games"}, {"Sound"}, {"Screen"}, {"Screen", "Test patterns"}, {"Picture"},
			{"Controls"}, {"Controls", "Input test"}, {"Controls", "Set up controls"}, {"Assists"}, {"Clear scores"},
		} {
			r.openOperatorMenu()
			r.choose(path...)
			r.photograph(path[len(path)-1] + map[bool]string{true: "-portrait"}[portrait])
			r.wait(12*second + delayedWait + second)
			r.expect("attract")
		}
	}
}

func TestAbandonedInitialsAreKeptAndThePictureDims(t *testing.T) {
	r := cabinetWith(t, "attract_sound = true")
	r.tap(controls.Fire)
	r.choose("Invaders Rapid", "Start Game")
	r.finish()
	r.choose("Enter Initials", "Q")
	r.wait(dimWait - second)
	heard := slices.ContainsFunc(r.speaker.started, func(s host.Sound) bool { return s.Bank == "invaders" })
	r.expect("attract")
	if r.Dimmed() || !heard || r.Scores.Board("invaders/rapid/normal")[0].Name != "Q" {
		t.Errorf("dimmed %v, heard %v, table %v", r.Dimmed(), heard, r.Scores.Board("invaders/rapid/normal"))
	}
	r.wait(4 * second)
	for _, pixel := range r.look().Pix {
		if red, green, blue, _ := pixel.Channels(); max(red, green, blue) > 90 {
			t.Fatal("the picture is not dim")
		}
	}
	r.tap(controls.Left)
	if r.Dimmed() {
		t.Error("it stays dim")
	}
}

func TestServiceKeyOnlyNeedsProofOfAServiceKey(t *testing.T) {
	r := cabinetWith(t, "")
	combine := func() {
		r.set(controls.Up, true)
		r.hold(controls.Fire, rebindHold+second)
		r.set(controls.Up, false)
		r.wait(1)
	}
	combine()
	r.choose("Controls", "Service key only")
	if r.Settings.Cabinet.Locked {
		t.Fatal("the operator is locked out")
	}
	r.openOperatorMenu()
	r.choose("Controls", "Service key only", "Back", "Leave")
	combine()
	if r.scene() == "OPERATOR" || r.scene() == "binder" {
		t.Error("the combination still works")
	}
}

// paidGame starts a game on a coin cabinet, with one credit left over.
func paidGame(t *testing.T) *rig {
	r := cabinetWith(t, "coins_per_credit = 1")
	r.key(host.Key5)
	r.key(host.Key5)
	r.choose("Swarm", "Start Game")
	return r
}

func TestAnInterruptedGameIsOfferedAndCostsNothingMore(t *testing.T) {
	for name, c := range map[string]struct {
		played, kept int
		closed       bool
	}{
		"before its first tick": {0, 0, false},
		"by a power cut":        {9 * second, 8 * second, false},
		"by an upgrade":         {9 * second, 9 * second, true},
	} {
		t.Run(name, func(t *testing.T) {
			r := paidGame(t)
			r.playFor(c.played)
			seed := r.match().Options.Seed
			if c.closed {
				r.Close()
			}
			r = r.afterPowerCut()
			r.wait(second)
			r = r.afterPowerCut() // and again, during the offer
			r.wait(29 * second)
			r.expect("interrupted game")
			r.choose("Continue")
			r.expect("play")
			if m := r.match(); m.Options.Seed != seed || m.Tick() != c.kept || r.Books.Credits != 1 || r.Books.Plays["swarm/standard"] != 1 {
				t.Errorf("it is at tick %d, and the books are %+v", m.Tick(), r.Books.Ledger)
			}
			r.finish()
			r = r.afterPowerCut()
			r.expect("attract")
			if len(r.Scores.Board("swarm/standard/normal/revision=2")) != 1 {
				t.Error("it was not ranked")
			}
		})
	}
}

func TestAGameIsOfferedOnceAndNeverAfterThePlayerHasEndedIt(t *testing.T) {
	for name, end := range map[string]func(*rig) *rig{
		"nobody answers": func(r *rig) *rig {
			r = r.afterPowerCut()
			r.wait(30 * second)
			r.expect("attract")
			return r
		},
		"refused": func(r *rig) *rig {
			r = r.afterPowerCut()
			r.choose("End game")
			return r
		},
		"ended from the pause menu": func(r *rig) *rig {
			r.pause()
			r.choose("End game", "Yes, give it up")
			return r
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := paidGame(t)
			r.playFor(5 * second)
			r = end(r).afterPowerCut()
			r.expect("attract")
			if len(r.replays()) != 1 {
				t.Errorf("%d replays are kept", len(r.replays()))
			}
		})
	}
}

func TestNoPowerCutTakesACreditWithoutKeepingTheGame(t *testing.T) {
	for steps, saved := 0, false; !saved; steps++ {
		r := cabinetWith(t, "coins_per_credit = 1")
		r.key(host.Key5)
		r.choose("Swarm")
		r.writer.Flush()
		r.fs.CutPowerAfter(steps)
		r.choose("Start Game")
		saved = r.writer.Flush()
		r = r.afterPowerCut()
		if r.Books.Credits == 0 && r.scene() != "interrupted game" {
			t.Fatalf("a cut after %d steps loses both", steps)
		}
	}
}

func TestACabinetLeavesADesktopsUnfinishedGameAlone(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.playFor(5 * second)
	r.Settings.Change(func(s *settings.Settings) { s.Cabinet.SetUp = true })
	r.Cabinet = true // for its next start
	r = r.afterPowerCut()
	r.expect("attract")
	r.Cabinet = false
	r = r.afterPowerCut()
	if !r.offers("Continue") {
		t.Error("the game is gone")
	}
}

func TestAPanelWithOneButtonIsPromptedForNoOther(t *testing.T) {
	r := cabinetWith(t, "[bindings]\nkeyboard = 'up=key82 down=key81 left=key80 right=key79 fire=key44'")
	r.tap(controls.Fire)
	r.choose("Drift", "How to Play")
	r.expectWords("Hold ↓")
	if r.shows("Enter") || r.shows("Esc") || r.shows("Quit") {
		t.Error("it names keys that the panel lacks")
	}
	r.choose("Back", "Start Game")
	r.wait(second)
	if name := r.stage.View.AltName; name != "↓" {
		t.Errorf("the shield is on %q", name)
	}
}

func TestAMenuShowsAPartOfACredit(t *testing.T) {
	r := cabinetWith(t, "coins_per_credit = 2")
	for range 3 {
		r.key(host.Key5)
		r.wait(second)
	}
	r.wait(5 * second)
	r.expectWords("1 + 1/2")
}
