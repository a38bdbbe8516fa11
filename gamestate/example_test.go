package gamestate

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/example"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

func TestTheManualsExampleNeedsOnlyALineInTheCatalogue(t *testing.T) {
	page, _ := os.ReadFile("../docs/adding-a-game.md")
	for _, name := range []string{"example.go", "skilled.go"} {
		if source, _ := os.ReadFile("example/" + name); !strings.Contains(string(page), "```go\n"+string(source)+"```") {
			t.Errorf("docs/adding-a-game.md does not show %s as it is", name)
		}
	}
	addExample(t)
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Catch", "Start Game")
	r.playFor(20 * second)
	r.expect("play")
	r.finish()
	r.choose("Enter Initials", "A", "OK")
	r.untilVerified()
	if rows := r.Scores.Board("catch/standard/normal/revision=2"); len(rows) != 1 || rows[0].Score < 10 {
		t.Errorf("the table is %+v", rows)
	}
}

// addExample must not be used by a parallel test, since it changes the catalogue.
func addExample(t *testing.T) {
	before := catalog.Titles
	catalog.Titles = append(slices.Clone(before), example.Title)
	t.Cleanup(func() { catalog.Titles = before })
}

// playExample starts as `upright play catch --revision 1` does.
func playExample(t *testing.T) *rig {
	addExample(t)
	match, err := catalog.Start(game.Defaults(example.Title, example.Title.RuleSets[0].At(1)))
	if err != nil {
		t.Fatal(err)
	}
	r := build(t, disktest.New(), controls.Keyboard, false)
	r.Play(match)
	r.playFor(8 * second)
	return r
}

func (r *rig) expectRevision(revision int) {
	r.t.Helper()
	if match := r.match(); match.Options.Revision != revision || match.Rules.Revision != revision {
		r.t.Fatalf("%s is on revision %d, want %d", r.scene(), match.Options.Revision, revision)
	}
}

func TestContinueAndReplaysKeepTheirRevisionAndNewGameTakesTheNewest(t *testing.T) {
	r := playExample(t).afterPowerCut()
	r.choose("Catch", "Continue", "Resume")
	r.expectRevision(1)
	r.finish()
	score := r.match().Status().Current().Score
	r.choose("Enter Initials", "A", "OK", fmt.Sprint("A ", score))
	r.untilScene("viewer")
	r.expectRevision(1)
	r.choose("Leave", "Back", "New Game")
	r.expectRevision(2)

	r.finish()
	for _, board := range []scores.Board{"catch/standard/normal", "catch/standard/normal/revision=2"} {
		if rows := r.Scores.Board(board); len(rows) != 1 || !r.Scores.Verified(rows[0]) {
			t.Errorf("%s has %+v", board, rows)
		}
	}
}

func TestRestartTakesTheNewestRevision(t *testing.T) {
	r := playExample(t)
	r.pause()
	r.choose("Restart")
	r.expectRevision(2)
}

func TestTheWelcomeScreenOffersTheNewestRevisionsLevelsAndSwitches(t *testing.T) {
	addExample(t)
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Catch", "Options", "Map", "More lives", "Start Game")
	r.lose()
	r.expectWords("Hilltop")
	if board := scores.BoardOf(r.match().Options); board != "catch/standard/normal/revision=2/level=2/more-lives=1" {
		t.Errorf("it is on %s", board)
	}
}
