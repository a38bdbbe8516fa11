package scores

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
)

const (
	rapidBoard = Board("invaders/rapid/normal")
	tablePath  = "data/" + tableName
	backupPath = "data/" + backupName
)

var noFactory = Encode(nil)

func open(t testing.TB, fsys disk.FS, folder string, factory []byte) *Store {
	notices := &notice.Queue{}
	writer := disk.NewWriter(fsys, notices)
	t.Cleanup(writer.Close)
	s, err := Open(writer, notices, folder, factory)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func rapidOptions() game.Options {
	title, rules, _ := catalog.Find("invaders", "rapid")
	return game.Defaults(title, rules)
}

// claimed is a game that says it made this score.
func claimed(score int64) *replay.Replay {
	return &replay.Replay{Options: rapidOptions(), Result: replay.Result{Finished: true, Scores: []int64{score}, Levels: []int{1}}}
}

// earned is a real game, as if a person had played it.
func earned(t *testing.T) *replay.Replay {
	match, err := catalog.Start(rapidOptions())
	if err != nil {
		t.Fatal(err)
	}
	return replay.Autoplay(match)
}

func (s *Store) enter(score int64, name string) (saved bool) {
	s.Add(fmt.Sprint(name, score), claimed(score), "2026-01-01", nil).Sign(0, name)
	return s.files.Flush()
}

func (s *Store) rows() string {
	var rows []string
	for _, e := range s.Board(rapidBoard) {
		rows = append(rows, fmt.Sprint(e.Name, e.Score))
	}
	return strings.Join(rows, " ")
}

func (s *Store) expect(t *testing.T, rows string) {
	t.Helper()
	if s.rows() != rows {
		t.Errorf("the table is %q, want %q", s.rows(), rows)
	}
}

func TestOptionsDecideTheBoard(t *testing.T) {
	for want, change := range map[Board]func(*game.Options){
		"invaders/rapid/hard":                 func(o *game.Options) { o.Difficulty, o.Players = game.Hard, 2 },
		"invaders/rapid/normal/autofire/slow": func(o *game.Options) { o.Autofire, o.Slow = true, true },
		"invaders/rapid/normal/level=3":       func(o *game.Options) { o.Level = 3 },
		"invaders/1978/normal/lives=5":        func(o *game.Options) { o.Rules, o.Switches = "1978", map[string]int{"lives": 5} },
	} {
		options := rapidOptions()
		change(&options)
		if BoardOf(options) != want || !Ranked(options) {
			t.Errorf("got %s, want %s", BoardOf(options), want)
		}
	}
	for _, change := range []func(*game.Options){
		func(o *game.Options) { o.SeedChosen = true },
		func(o *game.Options) { o.Autopilot = true },
		func(o *game.Options) { o.Rules, o.Switches = "1978", map[string]int{"no-bombs": 1} },
	} {
		r := claimed(10)
		change(&r.Options)
		if len(newResult("x", r, "").entries) > 0 {
			t.Errorf("%+v is ranked", r.Options)
		}
	}
}

func TestAnEditedScoreIsUnverified(t *testing.T) {
	fsys := disktest.New()
	s := open(t, fsys, "data", noFactory)
	s.Add("id", earned(t), "", nil)
	s.files.Flush()
	file := fsys.Get(tablePath)
	for _, edit := range [][2]string{{"???", "NEW"}, {`"score": `, `"score": 9`}, {`"level": `, `"level": 1`}, {"-id.upr", "-other.upr"}, {"/normal", "/hard"}} {
		fsys.Put(tablePath, bytes.Replace(file, []byte(edit[0]), []byte(edit[1]), 1))
		s := open(t, fsys, "data", noFactory)
		if verified := s.Verified(s.saved.Entries[0]); verified != (edit[1] == "NEW") {
			t.Errorf("after the edit %q, verified is %v", edit, verified)
		}
	}
}

func TestKeepsTheRankedReplaysAndTheLatestTwentyOthers(t *testing.T) {
	fsys := disktest.New()
	s := open(t, fsys, "data", noFactory)
	for score := int64(150); score > 100; score-- {
		s.enter(score, "A")
	}
	var want []string
	for score := 101; score <= 150; score++ {
		if score <= 120 || score > 140 {
			want = append(want, fmt.Sprintf("invaders-rapid-A%d.upr", score))
		}
	}
	if kept, _ := fsys.List("data/replays"); !slices.Equal(kept, want) {
		t.Errorf("it kept %v", kept)
	}
}

func TestDamagedFileIsSetAsideAndTheBackupUsed(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"truncated":   func(file []byte) []byte { return file[:len(file)/2] },
		"empty":       func([]byte) []byte { return []byte{} },
		"zero-filled": func(file []byte) []byte { return make([]byte, len(file)) },
		"a bad key":   func(file []byte) []byte { return bytes.Replace(file, []byte(`"score"`), []byte(`"scnre"`), 1) },
		"other JSON":  func([]byte) []byte { return []byte(`{"hello": 1}`) },
	} {
		t.Run(name, func(t *testing.T) {
			fsys := disktest.New()
			open(t, fsys, "data", noFactory).enter(10, "A")
			damaged := damage(fsys.Get(tablePath))
			fsys.Put(tablePath, damaged)
			s := open(t, fsys, "data", noFactory)
			s.expect(t, "A10")
			s.enter(20, "B")
			open(t, fsys, "data", noFactory).expect(t, "B20 A10")
			if aside := fsys.Get(tablePath + ".damaged-1"); aside == nil || !bytes.Equal(aside, damaged) || len(s.files.notices.Take()) != 1 {
				t.Error("it was not set aside with one notice")
			}
		})
	}
}

func TestWithBothFilesDamagedTheReplaysGiveTheScoresBack(t *testing.T) {
	fsys := disktest.New()
	open(t, fsys, "data", noFactory).enter(10, "A")
	fsys.Put(tablePath, []byte("{"))
	fsys.Put(backupPath, []byte("{"))
	fsys.SetFull(true)
	open(t, fsys, "data", noFactory).enter(5, "B")
	open(t, fsys, "data", noFactory).expect(t, "???10")
}

func TestBackupThatDisagreesIsKeptAside(t *testing.T) {
	fsys := disktest.New()
	open(t, fsys, "data", noFactory).enter(10, "A")
	good := fsys.Get(tablePath)
	fsys.Put(tablePath, bytes.Replace(good, []byte(": 10,"), []byte(": 11,"), 1))
	open(t, fsys, "data", noFactory).enter(5, "B")
	if !bytes.Equal(fsys.Get(backupPath+".damaged-1"), good) {
		t.Error("the only true copy was overwritten")
	}
}

func TestFileOfANewerVersionIsLeftUntouched(t *testing.T) {
	fsys, newer := disktest.New(), []byte(`{"format": 2, "entries": {"all": "new"}}`)
	fsys.Put(tablePath, newer)
	s := open(t, fsys, "data", noFactory)
	s.Mend()
	s.enter(10, "A")
	s.expect(t, "A10")
	if notices := s.files.notices.Take(); !bytes.Equal(fsys.Get(tablePath), newer) || len(notices) != 1 || !strings.Contains(notices[0], "newer Upright") {
		t.Errorf("the file is %s, and the notices %q", fsys.Get(tablePath), notices)
	}
}

func TestFileSavedByNotepadOpens(t *testing.T) {
	text := strings.ReplaceAll(string(Encode([]Entry{{Board: rapidBoard, Name: "ZOË", Score: 7}})), "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	ansi, _ := charmap.Windows1252.NewEncoder().String(text)
	for _, file := range []string{"\ufeff" + text, wide, ansi} {
		fsys := disktest.New()
		fsys.Put(tablePath, []byte(file))
		open(t, fsys, "data", noFactory).expect(t, "ZOË7")
	}
}

func FuzzTable(f *testing.F) {
	f.Add(Encode([]Entry{{Board: rapidBoard, Name: "A", Score: 7, Replay: "a.upr", Player: 1}}))
	f.Fuzz(func(t *testing.T, file []byte) {
		fsys := disktest.New()
		fsys.Put(tablePath, file)
		s := open(t, fsys, "data", noFactory)
		for _, board := range s.Boards() {
			for _, e := range s.Board(board) {
				board.Caption()
				if s.Verified(e) {
					t.Fatalf("%+v is verified without a replay", e)
				}
			}
		}
	})
}

func TestClearingThatIsWrittenLateSparesLaterScores(t *testing.T) {
	fsys := disktest.New()
	s := open(t, fsys, "data", noFactory)
	s.enter(10, "A")
	fsys.SetFull(true)
	s.enter(15, "B")
	s.Clear()
	s.enter(5, "C")
	s.expect(t, "C5")
	fsys.SetFull(false)
	s.files.Flush()
	open(t, fsys, "data", noFactory).expect(t, "C5")
}
