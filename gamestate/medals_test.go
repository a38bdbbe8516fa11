package gamestate

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/invaders"
	"upright/internal/controls"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/medals"
)

// firstMedal is the one that an ordinary game of Invaders earns.
func firstMedal() *game.Medal { return invaders.Title.Medals[0] }

func (r *rig) earned() *medals.Earned { return r.Medals.Of(invaders.Title, firstMedal()).Earned }

func (r *rig) earnMedal() {
	r.t.Helper()
	r.playUntil(func(*game.Match) bool { return r.earned() != nil })
	r.expect("play")
}

func TestAMedalIsAnnouncedKeptAtOnceAndCanBeWatched(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose(invaders1978, "Start Game")
	r.earnMedal()
	tick := r.match().Tick()
	r.until("its name", func() bool { return r.shows(firstMedal().Name) })

	for _, device := range []controls.Device{controls.Keyboard, controls.Mouse, controls.Pad} {
		r.device = device
		next := r.afterPowerCut()
		next.choose("Trophies", firstMedal().Name)
		next.untilScene("viewer")
		if from := next.match().Tick(); from >= tick || from < tick-20*second {
			t.Errorf("the replay starts on tick %d, for a medal on %d", from, tick)
		}
	}
}

func TestGameOverLeadsToTheNewMedalsButNotToOldOnes(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose(invaders1978, "Start Game")
	r.earnMedal()
	r.finish()
	const afterInitialsAndNewGame = 2
	r.chooseItem(afterInitialsAndNewGame)
	r.expect("trophies")
	r.expectWords("Earned 2026-01-01")
	r.choose("Figures")
	r.expectWords("Best ")
	r.choose("Back", "New Game")
	r.finish()
	if r.shows("New Medal") {
		t.Error("the next game has it too")
	}
	if games := r.Medals.Totals["invaders"].Games; games != 2 {
		t.Errorf("%d games are counted", games)
	}
}

func TestPracticeEarnsNoMedal(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose(invaders1978, "Practice", "Start practice")
	r.playFor(3 * 60 * second)
	r.pause()
	r.choose("Restart")
	if len(r.Medals.Medals)+len(r.Medals.Totals) > 0 {
		t.Errorf("it has left %+v", r.Medals.Trophies)
	}
}

func TestAnAssistIsNotedUntilTheMedalIsEarnedWithout(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.Settings.Assists.Slow = true
	r.choose(invaders1978, "Start Game")
	r.earnMedal()
	r.pause()
	r.choose("Quit to menu", "Trophies")
	r.tap(controls.Down)
	r.menu().Focus = 1
	r.expectWords("with slower speed")

	r.Settings.Assists.Slow = false
	r.choose("Back", invaders1978, "Start Game")
	r.playUntil(func(*game.Match) bool { return r.earned().Assists == nil })
	r.expect("play")
	r.writer.Flush()
	if ids := r.Medals.Replays.IDs(); len(ids) != 1 || ids[0] != r.earned().Game {
		t.Errorf("the replays that are kept are %v", ids)
	}
}

func TestGamesThatWereOnTheTablesBeforeThereWereMedalsCountOnce(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose(invaders1978, "Start Game")
	r.earnMedal()
	r.finish()
	r.writer.Flush()
	for _, path := range []string{"data/medals.json", "data/medals.backup.json", r.Medals.Replays.Path(r.earned().Game)} {
		if err := r.fs.Remove(path); err != nil {
			t.Fatal(err)
		}
	}
	_ = r.fs.SyncFolder("data")
	_ = r.fs.SyncFolder("data/medals")

	r = r.afterPowerCut()
	r.until("the notice", func() bool { return r.shows("earned") })
	r = r.afterPowerCut()
	if r.earned() == nil || r.Medals.Totals["invaders"].Games != 1 || len(r.Medals.Backlog()) > 0 {
		t.Errorf("it has %+v", r.Medals.Trophies)
	}
}
