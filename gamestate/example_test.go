package gamestate

import (
	"os"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/example"
	"upright/internal/controls"
	"upright/internal/store/disk/disktest"
)

func TestTheManualsExampleNeedsOnlyALineInTheCatalogue(t *testing.T) {
	source, _ := os.ReadFile("example/example.go")
	if page, _ := os.ReadFile("../docs/adding-a-game.md"); !strings.Contains(string(page), "```go\n"+string(source)+"```") {
		t.Error("docs/adding-a-game.md does not show example.go as it is")
	}
	// No parallel test runs until this one is over.
	before := catalog.Titles
	catalog.Titles = append(slices.Clone(before), example.Title)
	t.Cleanup(func() { catalog.Titles = before })

	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Catch", "Start Game")
	r.playFor(20 * second)
	r.expect("play")
	r.finish()
	r.choose("Enter Initials", "A", "OK")
	table := r.top().(*leaderboard)
	r.until("the row verified", func() bool { return table.verified[table.rows[0]] })
	if table.rows[0].Score < 10 {
		t.Errorf("the row is %+v", table.rows[0])
	}
}
