package gamestate

import (
	"fmt"
	"os"
	"testing"

	"upright/internal/controls"
	"upright/internal/replay"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

// switchOnAsShipped is switchOn with the factory tables.
func switchOnAsShipped(t *testing.T, device controls.Device, portrait bool) *rig {
	factory, err := os.ReadFile("../highscores.json")
	if err != nil {
		t.Fatal(err)
	}
	r := build(t, disktest.New(), device, false)
	config := r.Config
	config.Scores, err = scores.Open(r.writer, &r.notices, "data", factory)
	if err != nil {
		t.Fatal(err)
	}
	r.Machine = New(config)
	r.Portrait = portrait
	r.Boot()
	r.tap(controls.Fire)
	return r
}

func TestAScoreBelowTheFactoryRowsIsSignedListedAndWatched(t *testing.T) {
	for name, device := range map[string]controls.Device{"keys": controls.Keyboard, "stick": controls.Pad, "mouse": controls.Mouse} {
		for _, portrait := range []bool{false, true} {
			t.Run(fmt.Sprint(name, ", portrait ", portrait), func(t *testing.T) {
				t.Parallel()
				r := switchOnAsShipped(t, device, portrait)
				r.choose("Invaders Rapid", "Start Game")
				r.wait(second)
				r.finish()
				score := r.match().Status().Current().Score
				if r.shows("High score") {
					t.Errorf("%d points are a high score", score)
				}

				r.choose("Enter Initials", "Z", "OK")
				own := fmt.Sprint("Z ", score)
				if !r.offers(own) || !r.shows("expert") || r.offers("More Scores") {
					t.Fatal("the new score is not on one page with the ten above it")
				}
				r.untilVerified()
				r.photograph("eleven rows")
				r.choose(own)
				r.untilScene("viewer")
			})
		}
	}
}

func TestBeatingOnesBestBelowTheTableIsSaid(t *testing.T) {
	r := switchOnAsShipped(t, controls.Keyboard, false)
	r.choose("Invaders Rapid", "Start Game")
	earlier := replay.Result{Finished: true, Scores: []int64{1}, Levels: []int{1}}
	r.Scores.Add("earlier", &replay.Replay{Options: r.match().Options, Result: earlier}, "", nil)
	r.wait(second)
	r.finish()
	r.expectWords("Your best yet")
	r.choose("Enter Initials")
	if r.shows("league") {
		t.Error("it speaks of a league, and there is none")
	}
}

func TestTurningToATableOfOnePageKeepsTheFocusOnBack(t *testing.T) {
	r := switchOnAsShipped(t, controls.Keyboard, false)
	r.choose("Invaders Rapid", "Start Game")
	r.wait(second)
	r.finish()
	r.choose("Enter Initials", "Z", "OK")
	for _, way := range []controls.Actions{controls.Right, controls.Left} {
		r.tap(way)
		r.expectFocus("Back")
	}
}

func TestAFactoryRowIsWatchedAndRaced(t *testing.T) {
	r := switchOnAsShipped(t, controls.Keyboard, false)
	r.choose("High Scores")
	r.chooseItem(firstScoreRow)
	r.untilScene("viewer")
	r.choose("Race this game")
	r.untilScene("play")
	if options := r.match().Options; !scores.Ranked(options) {
		t.Errorf("the race is not an ordinary game: %+v", options)
	}
}

func TestMoreScoresListsTheRestOnAFullPage(t *testing.T) {
	r := switchOnAsShipped(t, controls.Keyboard, false)
	r.choose("Invaders Rapid", "Start Game")
	r.finish()
	r.choose("New Game")
	r.finish()
	r.choose("Main Menu", "High Scores")
	r.expectWords("Invaders Rapid")
	first := r.menu().Items[firstScoreRow+1].Label
	r.choose("More Scores")
	if second := r.menu().Items[firstScoreRow].Label; second != first || !r.offers("Top Scores") {
		t.Errorf("the last page starts with %q, want the second row, %q", second, first)
	}
}
