package scores

import (
	"bytes"
	"io/fs"
	"os"
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/internal/store/disk/disktest"
)

func TestEachFactoryScoreHasAReplayThatClaimsItAndIsNotAPersons(t *testing.T) {
	factory, _ := os.ReadFile("../../../highscores.json")
	s := open(t, disktest.New(), "data", factory)
	boards := StandardBoards()
	for _, board := range boards {
		if len(s.Board(board)) != Rows {
			t.Errorf("%s is not full: run make scores", board)
		}
		for _, e := range s.Board(board) {
			r, err := s.Replay(e)
			if err != nil || !claims(r, e) || !s.Verified(e) {
				t.Fatalf("%+v is not what its replay says (%v): run make scores ARGS=%s", e, err, board)
			}
			if title, _, _ := catalog.Find(r.Options.Game, ""); Ranked(r.Options) || title.EarnsMedals(r.Options) {
				t.Errorf("%+v could be passed off as a person's", e)
			}
		}
	}
	if files, _ := fs.Glob(factoryGames, "factory/*/*"); len(files) != Rows*len(boards) {
		t.Errorf("%d replays are built in, for %d boards", len(files), len(boards))
	}
}

func TestAnEditedCopyOfAFactoryScoreIsUnverified(t *testing.T) {
	original := Entry{Board: rapidBoard, Name: FactoryName, Score: 5, Seed: 1, Pilot: "novice"}
	edited := original
	edited.Score++
	fsys := disktest.New()
	fsys.Put(tablePath, Encode([]Entry{edited}))
	s := open(t, fsys, "data", Encode([]Entry{original}))
	if rows := s.Board(rapidBoard); s.Verified(rows[0]) || !s.Verified(rows[1]) {
		t.Errorf("of %+v, only the second is the factory's", rows)
	}
}

// rungs is a factory table of 10, 20 and so on up to 100.
func rungs() []byte {
	var entries []Entry
	for i := range int64(Rows) {
		entries = append(entries, Entry{Board: rapidBoard, Name: "cpu", Score: 10 * (i + 1)})
	}
	return Encode(entries)
}

func TestABoardGoesOnToThePlayersLastScore(t *testing.T) {
	s := open(t, disktest.New(), "data", rungs())
	s.enter(95, "A")
	s.enter(90, "B")
	s.expect(t, "cpu100 A95 cpu90 B90 cpu80 cpu70 cpu60 cpu50 cpu40 cpu30")
	s.enter(15, "C")
	s.expect(t, "cpu100 A95 cpu90 B90 cpu80 cpu70 cpu60 cpu50 cpu40 cpu30 cpu20 C15")
}

func TestFactoryRowsPushOutNoScoreAndAreNeverCopied(t *testing.T) {
	fsys := disktest.New()
	before := open(t, fsys, "data", noFactory)
	for score := range int64(9) {
		before.enter(score+1, "A")
	}
	open(t, fsys, "data", rungs()).enter(1, "B")
	rows := open(t, fsys, "data", rungs()).Board(rapidBoard)
	if len(rows) != 2*Rows || !slices.Equal(rows[Rows:2*Rows-1], before.Board(rapidBoard)) {
		t.Errorf("the rows are %+v", rows)
	}
	if file := fsys.Get(tablePath); bytes.Contains(file, []byte("cpu")) || !bytes.Equal(file, fsys.Get(backupPath)) {
		t.Errorf("the file is %s", file)
	}
}

func TestTheScoreToBeatIsTheLowestRungAndThenThePlayersBest(t *testing.T) {
	s := open(t, disktest.New(), "data", rungs())
	for _, c := range []struct{ score, best int64 }{{5, 10}, {35, 35}, {20, 35}, {500, 500}} {
		s.enter(c.score, "A")
		if best := s.Best(rapidBoard); best != c.best {
			t.Errorf("after %d it is %d, want %d", c.score, best, c.best)
		}
	}
}

func TestAnOwnBestBeatsAnEarlierScore(t *testing.T) {
	s := open(t, disktest.New(), "data", rungs())
	for i, c := range []struct {
		score int64
		want  bool
	}{{3, false}, {5, true}, {5, false}, {4, false}} {
		added := s.Add(string(rune('a'+i)), claimed(c.score), "", nil)
		if s.IsOwnBest(added.Entries()[0]) != c.want {
			t.Errorf("game %d, of %d points, should give %v", i, c.score, c.want)
		}
	}
}
