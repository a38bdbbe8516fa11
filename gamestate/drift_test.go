package gamestate

import (
	"testing"

	"upright/gamestate/drift"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

func TestDriftTakesEnterToSkipAndQToQuitAndCanBeContinued(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.key(host.KeyQ)
	r.choose("Drift", "Story")
	r.expect("prologue")
	r.key(host.KeyEnter)
	r.choose("Start Game")
	r.wait(fadeTicks)
	r.key(host.KeyEnter)
	if r.inPrologue() {
		t.Fatal("Enter did not skip the opening")
	}
	tick := r.match().Tick()
	r.key(host.KeyQ)
	r.expect("none")
	r.writer.Flush()
	r = r.afterPowerCut()
	r.choose("Continue")
	if r.match().Tick() != tick {
		t.Errorf("it came back at tick %d, not %d", r.match().Tick(), tick)
	}
}

func (r *rig) inPrologue() bool { return r.match().Game.(game.Storyteller).InPrologue() }

func TestDriftsOpeningIsShownOnceAndThenOnlyWhenAskedFor(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Drift", "Start Game")
	r.wait(fadeTicks)
	r.pause()
	r.choose("Restart")
	r.wait(fadeTicks)
	if !r.inPrologue() {
		t.Fatal("it was skipped before it had been seen to its end")
	}
	r.key(host.KeyEnter)
	r.writer.Flush()

	r = r.afterPowerCut()
	r.choose("Drift", "Story")
	r.wait(second)
	r.expect("prologue")
	r.key(host.KeyEnter)
	r.choose("Start Game")
	if r.inPrologue() {
		t.Fatal("a second game has the opening")
	}
	r.finish()
	r.choose("Enter Initials", "OK")
	r.untilVerified()
}

func TestTheRightButtonIsDriftsShieldAndPausesOtherGames(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Mouse)
	r.choose("Drift", "Start Game")
	r.wait(second)
	r.tap(controls.Escape)
	if r.inPrologue() {
		t.Fatal("it did not skip the opening")
	}
	r.set(controls.Escape, true)
	r.wait(10)
	if loops := r.match().Ambience().Loops; r.scene() != "play" || loops[0] != "shield" {
		t.Fatalf("%s sounds %v", r.scene(), loops)
	}
	r.set(controls.Escape, false)
	r.pause()
	r.choose("Quit to menu", "Swarm", "Start Game")
	r.wait(second)
	r.tap(controls.Escape)
	r.expect("pause")
}

func TestWinningDriftOpensEndlessWhichHasItsOwnTable(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.Settings.Reached["drift/standard"] = 16
	r.choose("Drift")
	r.choose("Rules")
	if r.shows("Endless") {
		t.Fatal("it is offered before a win")
	}
	options := game.Defaults(drift.Title, drift.Title.RuleSets[0])
	options.Level, options.Difficulty = 16, game.Easy
	r.scenes.play.Start(options)
	r.wait(1)
	r.playUntil(func(*game.Match) bool { return false })
	if !r.match().Status().Won {
		t.Fatalf("it ended at %+v", r.match().Status())
	}
	r.expectWords("Drift Endless is open")
	r.writer.Flush()

	r = r.afterPowerCut()
	r.choose("Drift", "Rules", "Start Game")
	if board := scores.BoardOf(r.match().Options); board != "drift/endless/normal" {
		t.Errorf("it is on %s", board)
	}
}

func TestWithdrawingDriftTakesEndlessWithIt(t *testing.T) {
	const won = "[won]\n'drift/standard' = true\n"
	for settings, want := range map[string]int{won: 3, won + "[withdrawn]\n'drift/standard' = true": 0} {
		if offered := cabinetWith(t, settings).lineup.OfferingsOf(drift.Title); len(offered) != want {
			t.Errorf("%q offers %d rule sets", settings, len(offered))
		}
	}
}
