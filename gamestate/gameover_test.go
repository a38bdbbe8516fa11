package gamestate

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/replay"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

// rememberInitials leaves a name behind, as the last player would.
func (r *rig) rememberInitials() {
	r.choose("Snowfall Single", "Start Game")
	r.finish()
	r.choose("Enter Initials", "O", "L", "D", "OK", "Back", "Main Menu")
	r.Scores.Clear()
}

func (r *rig) nameOn(board scores.Board) string {
	r.t.Helper()
	rows := r.Scores.Board(board)
	if len(rows) != 1 {
		r.t.Fatalf("%s has %+v", board, rows)
	}
	return rows[0].Name
}

func TestTappingFireDoesNotRunThroughGameOver(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		if rules.RematchOffer() != nil {
			t.Skip("fire is meant to start it again")
		}
		r := switchOn(t, disktest.New(), controls.Keyboard)
		r.rememberInitials()
		r.choose(title.Caption(rules), "Start Game")
		r.playUntil(hasScored)
		r.lose()
		// Each device's fire, and the second button, from a blur to once a second.
		for _, r.device = range []controls.Device{controls.Pad, controls.Mouse, controls.Keyboard} {
			for _, gap := range []int{1, 8, 25, 55} {
				for range 8 {
					r.tap(controls.Fire)
					r.wait(gap)
				}
			}
		}
		r.tap(controls.Alt)
		r.expect("game over")
		r.expectWords("Let go of the buttons")
		if name := r.nameOn(scores.BoardOf(r.match().Options)); name != scores.NoName {
			t.Errorf("the score is filed under %s", name)
		}

		r.wait(gameOverRest)
		r.choose("Enter Initials")
		r.expect("initials")
	})
}

func TestTappingFireTriesAgainWhereThatIsOfferedAndSignsNothing(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.rememberInitials()
	r.choose("Snowfall Single", "Start Game")
	r.playUntil(hasScored)
	r.lose()
	board := scores.BoardOf(r.match().Options)
	for range 3 {
		r.tap(controls.Fire)
		r.wait(40)
	}
	r.expect("play")
	if name := r.nameOn(board); name != scores.NoName {
		t.Errorf("the score is filed under %s", name)
	}
}

func TestTheSecondButtonTakesTwoPressesToLeaveAScoreUnsigned(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.finish()
	r.tap(controls.Alt)
	r.expect("game over")
	r.tap(controls.Alt)
	r.expect("main menu")
}

func TestAHeldButtonNeitherSkipsNorLocksGameOver(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.lose()
	r.set(controls.Fire, true)
	r.wait(2 * second)
	r.set(controls.Fire, false)
	r.tap(controls.Fire)
	r.expect("game over")

	r.keyDown(host.KeyLeftShift) // and it stays down
	r.wait(5 * second)
	r.choose("Main Menu")
	r.expect("main menu")
}

func TestEscapeLeavesGameOverAsItsHintSays(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := startPlaying(t, title, rules)
		r.finish()
		board := scores.BoardOf(r.match().Options)
		if !r.offers("Enter Initials") || !r.shows("EscLeave") {
			t.Fatal("no initials are pending, or there is no hint")
		}
		r.key(host.KeyEscape)
		r.expect("main menu")
		if name := r.nameOn(board); name != scores.NoName {
			t.Errorf("the score is filed under %s", name)
		}
	})
}

func TestClosingTheWindowAtTheInitialsKeepsWhatWasTyped(t *testing.T) {
	for typed, want := range map[string]string{"ab": "AB", "zoë": "ZOË", "\u0308zoe\u0308": "ZOË", "": scores.NoName} {
		r := switchOn(t, disktest.New(), controls.Keyboard)
		r.rememberInitials()
		r.choose("Invaders Rapid", "Start Game")
		r.finish()
		r.choose("Enter Initials")
		r.typeText(typed)
		r.Close()
		if name := r.afterPowerCut().nameOn(rapidBoard); name != want {
			t.Errorf("after typing %q, the score is filed under %s", typed, name)
		}
	}
}

func TestClosingTheWindowAtTheInitialsNamesTheLeaguesCopyToo(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	web := httptest.NewServer(http.NotFoundHandler()) // a league that is away
	defer web.Close()
	r.Settings.League.Address = web.URL
	r.finish()
	r.choose("Enter Initials")
	r.typeText("ab")
	r.Close()
	r.writer.Flush()
	if files, _ := r.fs.List("data/outbox"); len(files) != 1 || !strings.Contains(string(r.fs.Get("data/outbox/"+files[0])), `"name":"AB"`) {
		t.Errorf("the outbox has %v", files)
	}
}

func TestDroppingAFileLeavesTheInitialsAsTheyAre(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.finish()
	r.Drop(lecture(t, ""))
	r.choose("Enter Initials")
	r.typeText("ab")
	r.Drop(lecture(t, ""))
	r.expect("initials")
	r.expectWords("Week 1: 30 questions")
	r.typeText("c")
	r.key(host.KeyEnter)
	if name := r.nameOn(rapidBoard); name != "ABC" {
		t.Errorf("the score is filed under %s", name)
	}
	r.choose("Back", "Main Menu", "Bastion")
	r.expectWords("Week 1")
}

func TestAStudentsNameOutlastsTappingADropAndClosingTheWindow(t *testing.T) {
	r := playLecture(t, false, func(*replay.Replay) {}) // which asks for it at the end
	r.lose()
	for range 30 {
		r.tap(controls.Fire)
		r.wait(10)
	}
	r.expect("game over")
	r.untilScene("text entry")
	r.typeText("Ada")
	r.Drop(lecture(t, ""))
	r.expect("text entry")
	r.Close()
	r.writer.Flush()
	if names, _ := r.fs.List("data/results"); len(names) != 1 || !strings.HasPrefix(names[0], "week-1-ada-") {
		t.Errorf("the results are %v", names)
	}
}
