package main

import (
	"bytes"
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game/skill"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

var soak = flag.Bool("soak", false, "play every factory game, and have the pilots earn some again")

func eachTable(t *testing.T, test func(t *testing.T, rows []scores.Entry)) {
	f, err := openFactory("../..")
	if err != nil {
		t.Fatal(err)
	}
	for rows := range slices.Chunk(f.Entries, scores.Rows) {
		t.Run(string(rows[0].Board), func(t *testing.T) {
			t.Parallel()
			test(t, rows)
		})
	}
}

// The program takes these on trust.
func TestFactoryGamesPlayAsRecorded(t *testing.T) {
	eachTable(t, func(t *testing.T, rows []scores.Entry) {
		if !*soak {
			rows = rows[len(rows)/2:][:1]
		}
		for _, e := range rows {
			recording, err := scores.FactoryGame(e)
			if err == nil {
				err = recording.Verify()
			}
			if err != nil {
				t.Errorf("%s: %v", e.FactoryFile(), err)
			}
		}
	})
}

func TestPilotsEarnFactoryRowsAgain(t *testing.T) {
	if !*soak {
		t.Skip("needs -soak")
	}
	eachTable(t, func(t *testing.T, rows []scores.Entry) {
		for _, e := range []scores.Entry{rows[0], rows[len(rows)/2], rows[len(rows)-1]} {
			if again, err := play(e.Board, e.Pilot, e.Seed); err != nil || again.Entry != e {
				t.Errorf("%+v is now %+v (%v): run make scores ARGS=%s", e, again.Entry, err, e.Board)
			}
		}
	})
}

func gamesOf(points ...int64) (games []played) {
	for _, score := range points {
		games = append(games, played{Entry: scores.Entry{Score: score}})
	}
	return games
}

func TestALadderPassesOverClustersAFlukeAndGamesOfNoPoints(t *testing.T) {
	rows, err := ladder(gamesOf(0, 3, 10, 10, 11, 12, 20, 40, 41, 80, 160, 320, 600, 640, 1280, 2560, 5000, 5100, 5120))
	if want := gamesOf(5120, 2560, 1280, 640, 320, 160, 80, 40, 20, 10); err != nil || !slices.Equal(rows, want) {
		t.Errorf("it gives %v, %v", rows, err)
	}
	if _, err := ladder(gamesOf(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9)); err == nil {
		t.Error("nine different scores make a table")
	}
}

func TestOnlyMissingAndNamedBoardsArePlayed(t *testing.T) {
	const board = "snowfall/single/normal" // whose games are short
	root := t.TempDir()
	table := filepath.Join(root, tableFile)
	if err := os.WriteFile(table, scores.Encode([]scores.Entry{{Board: "gone/standard/normal", Score: 1}}), 0o644); err != nil {
		t.Fatal(err)
	}
	plays := func(names ...string) bool {
		var out strings.Builder
		if err := run(root, []scores.Board{board}, names, &out); err != nil {
			t.Fatal(err)
		}
		return strings.Contains(out.String(), board)
	}
	if !plays() || plays() {
		t.Error("a board must be played when it is missing, and only then")
	}

	f, err := openFactory(root)
	if err != nil || len(f.Entries) != scores.Rows {
		t.Fatalf("the table is %+v, %v", f, err)
	}
	top := f.Entries[0]
	recording, err := replay.Load(f.path(top.FactoryFile()))
	if err != nil || recording.Verify() != nil || rowOf(recording, top.Pilot).Entry != top || !slices.Contains(skill.All, top.Pilot) {
		t.Errorf("%+v is not its replay's: %v", top, err)
	}

	before, _ := os.ReadFile(table)
	if !plays("snowfall") {
		t.Error("a named board is not played")
	}
	if after, _ := os.ReadFile(table); !bytes.Equal(before, after) {
		t.Error("it comes out differently")
	}
	if err := run(root, []scores.Board{board}, []string{"snow"}, io.Discard); err == nil {
		t.Error("half a name is taken")
	}
}
