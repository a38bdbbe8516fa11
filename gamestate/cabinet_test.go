package gamestate

import (
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
)

func (r *rig) openOperatorMenu() {
	r.t.Helper()
	r.key(host.Key9)
	r.expect("page")
}

func TestFirstBootAsksBindsExplainsAndStartsOnFreePlay(t *testing.T) {
	r := build(t, disktest.New(), controls.Keyboard, true)
	r.Boot()
	r.expect("whichWayUp")
	r.wait(turnTicks + second)
	r.key(host.KeyLeftCtrl)
	for _, key := range []host.Key{host.KeyUp, host.KeyDown, host.KeyLeft, host.KeyRight, host.KeyLeftCtrl, host.KeyLeftAlt} {
		r.wait(second)
		r.expect("binder")
		r.key(key)
	}
	r.wait(6 * (optionalWait + 1))
	r.wait(3 * second)
	r.expect("allSet")
	r.key(host.KeyLeftCtrl)
	r.expect("attract")

	r = r.afterPowerCut()
	r.wait(1)
	r.expect("attract")
	if r.Mount().Rotation != 90 || r.creditLine() != "FREE PLAY" {
		t.Errorf("it is at %d degrees, on %s", r.Mount().Rotation, r.creditLine())
	}
	for _, key := range []host.Key{host.KeyLeftCtrl, host.KeyLeftAlt} {
		r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(key), Value: 1})
		r.wait(second)
	}
	r.wait(serviceHold)
	r.expect("page")
	if r.top().(*page).heading != "OPERATOR" {
		t.Errorf("it opened %s", r.top().(*page).heading)
	}
}

func TestCabinetHasNoQuitContinueOrSettings(t *testing.T) {
	desktop := playRapid(t, controls.Keyboard)
	desktop.playFor(5 * second)
	desktop.Settings.Cabinet.SetUp, desktop.Cabinet = true, true
	r := desktop.afterPowerCut()
	r.standBy()
	if r.find("Quit") >= 0 || r.find("Continue") >= 0 || r.find("Settings") >= 0 || len(r.Unfinished.Logs()) != 1 {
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
	r.choose("Back", "Lives and bonus", "Invaders 1978", "Lives", "Lives", "Back", "Back", "Leave")
	r.expect("welcome")
	if r.find("Back") >= 0 || r.find("Lives") >= 0 {
		t.Errorf("the menu is %+v", r.menu().Items)
	}
	r = r.afterPowerCut()
	r.expect("attract")
	r.key(host.Key1)
	r.expect("play")
	if r.game().match.Status().Current().Lives != 5 {
		t.Errorf("it started %+v", r.game().match.Options)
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
			r.wait(requiredWait + patientWait + second)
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
	heard := slices.ContainsFunc(r.ears.ringing, func(s host.Sound) bool { return s.Bank == "invaders" })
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
		r.set(controls.Up, 1)
		r.hold(controls.Fire, rebindHold+second)
		r.set(controls.Up, 0)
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
	if r.scene() == "page" || r.scene() == "binder" {
		t.Error("the combination still works")
	}
}
