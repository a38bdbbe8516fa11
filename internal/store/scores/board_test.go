package scores

import (
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/example"
	"upright/gamestate/game"
	"upright/internal/store/disk/disktest"
)

// withThreeRevisions adds the example game, with a third revision that shares the second's tables.
func withThreeRevisions(t *testing.T) (*game.Title, *game.RuleSet) {
	title := *example.Title
	title.RuleSets = []*game.RuleSet{title.RuleSets[0].Revise(func(next *game.RuleSet) { next.SharesTables = true })}
	before := catalog.Titles
	catalog.Titles = []*game.Title{&title}
	t.Cleanup(func() { catalog.Titles = before })
	return &title, title.RuleSets[0]
}

func TestARevisionHasTablesOfItsOwnUnlessItSharesThem(t *testing.T) {
	title, rules := withThreeRevisions(t)
	const old, revised = "catch/standard/normal", "catch/standard/normal/revision=2"
	for revision, want := range map[int]Board{1: old, 2: revised, 3: revised} {
		if board := BoardOf(game.Defaults(title, rules.At(revision))); board != want {
			t.Errorf("revision %d ranks on %s", revision, board)
		}
	}
	if boards := open(t, disktest.New(), "data", noFactory).Boards(); !slices.Equal(boards, []Board{revised, old}) {
		t.Errorf("the tables in view are %v", boards)
	}
	for board, caption := range map[Board]string{old + "/level=2": "Catch, level 2", revised + "/level=2": "Catch, revision 2, Hilltop"} {
		if board.Caption() != caption {
			t.Errorf("%s is called %q", board, board.Caption())
		}
	}
}
