package trials

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
)

const path, backupPath = "data/trials.json", "data/trials.backup.json"

func open(t *testing.T, fsys disk.FS) *Store {
	notices := &notice.Queue{}
	writer := disk.NewWriter(fsys, notices)
	t.Cleanup(writer.Close)
	s := Open(writer, notices, "data")
	s.Mend()
	writer.Flush()
	return s
}

func (s *Store) enter(key Key, record Record) (saved bool) {
	s.Add(key, record)
	return s.files.Writer.Flush()
}

func (s *Store) expect(t *testing.T, want Book) {
	t.Helper()
	if !reflect.DeepEqual(s.Book, want) {
		t.Errorf("the records are %v, want %v", s.Book, want)
	}
}

// recorded is a game of so many ticks, in which the buttons never rest.
func recorded(t *testing.T, ticks int) *replay.Replay {
	title, rules, _ := catalog.Find("snowfall", "single")
	r := &replay.Replay{Options: game.Defaults(title, rules), Result: replay.Result{Scores: []int64{0}, Levels: []int{1}}}
	random := game.Rand(1)
	for tick := 1; tick <= ticks; tick++ {
		r.Runs = append(r.Runs, replay.Run{Input: game.Press(game.Buttons(random.Below(64))), Ticks: 1})
		if tick%replay.CheckInterval == 0 || tick == ticks {
			r.Checks = append(r.Checks, replay.Check{Tick: tick})
		}
	}
	t.Logf("%d ticks take %d bytes", ticks, len(r.Encode()))
	return r
}

func TestKeepsTheBestTimeWithItsGhostAndAPrizeFromAnyWin(t *testing.T) {
	fsys := disktest.New()
	s := open(t, fsys)
	s.enter("a", Record{Ticks: 90, Ghost: []byte("first")})
	s.enter("a", Record{Ticks: 80, Ghost: []byte("best")})
	s.enter("a", Record{Ticks: 80, Ghost: []byte("equal")})
	s.enter("a", Record{Ticks: 99, Ghost: []byte("slower"), Prize: true})
	s.enter("a", Record{})
	s.enter("b", Record{})
	open(t, fsys).expect(t, Book{"a": {Ticks: 80, Prize: true, Ghost: []byte("best")}, "b": {}})
}

func TestTwoCopiesKeepEachOthersRecords(t *testing.T) {
	fsys := disktest.New()
	one, other := open(t, fsys), open(t, fsys)
	one.enter("a", Record{Ticks: 80})
	other.enter("a", Record{Ticks: 90, Prize: true})
	other.enter("b", Record{Ticks: 70})
	one.enter("c", Record{Ticks: 60})
	open(t, fsys).expect(t, Book{"a": {Ticks: 80, Prize: true}, "b": {Ticks: 70}, "c": {Ticks: 60}})
}

func TestAGhostIsKeptUnlessItIsSlowedHugeOrAnothers(t *testing.T) {
	short, slowed := recorded(t, 100), recorded(t, 100)
	slowed.Options.Slow = true
	key := KeyOf(short.Options)
	book := Book{key: NewRecord(short, 90, false), "other": NewRecord(short, 90, false), "bad": {Ghost: []byte("?")}}
	if ghost := book.Ghost(key); ghost == nil || ghost.Ticks() != 100 {
		t.Errorf("the ghost is %v", ghost)
	}
	if book.Ghost("other") != nil || book.Ghost("bad") != nil || book.Ghost("none") != nil {
		t.Error("a level has a ghost that is not its own")
	}
	if record := NewRecord(slowed, 90, true); !reflect.DeepEqual(record, Record{Prize: true}) {
		t.Errorf("a slowed game gives %v", record)
	}
	if record := NewRecord(recorded(t, 30_000), 90, false); !reflect.DeepEqual(record, Record{Ticks: 90}) {
		t.Errorf("a huge game keeps %d bytes", len(record.Ghost))
	}
}

func TestADamagedFileIsSetAsideAndTheBackupUsed(t *testing.T) {
	for damage, named := range map[string]string{
		"":                              "it is empty",
		"{\n\"format\": 1,":             "line 2",
		`{"format": 1}`:                 "it lacks",
		strings.Repeat(" ", maxBytes+1): "larger than",
		`{"format": 1, "levels": {"a": {"ticks": -1}}}`:   "cannot take -1",
		`{"format": 1, "levels": {"a": {"ghost": "!!"}}}`: "base64",
	} {
		fsys := disktest.New()
		open(t, fsys).enter("a", Record{Ticks: 80})
		fsys.Put(path, []byte(damage))
		s := open(t, fsys)
		s.expect(t, Book{"a": {Ticks: 80}})
		if notices := s.files.Notices.Take(); len(notices) != 1 || !strings.Contains(notices[0], named) {
			t.Errorf("want %q: %q", named, notices)
		}
		if string(fsys.Get(path+".damaged-1")) != damage || !bytes.Equal(fsys.Get(path), fsys.Get(backupPath)) {
			t.Errorf("%.40q was not set aside and mended", damage)
		}
	}
}

func TestTwoDamagedFilesAreBothSetAside(t *testing.T) {
	fsys := disktest.New()
	fsys.Put(path, []byte("{"))
	fsys.Put(backupPath, []byte("["))
	open(t, fsys).enter("a", Record{Ticks: 80})
	open(t, fsys).expect(t, Book{"a": {Ticks: 80}})
	if string(fsys.Get(path+".damaged-1")) != "{" || string(fsys.Get(backupPath+".damaged-1")) != "[" {
		t.Error("one was overwritten")
	}
}

func TestAFileOfANewerVersionIsLeftUntouched(t *testing.T) {
	for _, name := range []string{path, backupPath} {
		fsys, newer := disktest.New(), []byte(`{"format": 2, "levels": 7}`)
		fsys.Put(name, newer)
		s := open(t, fsys)
		s.enter("a", Record{Ticks: 80})
		s.expect(t, Book{"a": {Ticks: 80}})
		if notices := s.files.Notices.Take(); !bytes.Equal(fsys.Get(name), newer) || len(notices) != 1 || !strings.Contains(notices[0], "newer Upright") {
			t.Errorf("%s is %s, and the notices %q", name, fsys.Get(name), notices)
		}
	}
}

func TestNoFileIsWrittenThatWouldBeTooLargeToRead(t *testing.T) {
	fsys := disktest.New()
	s := open(t, fsys)
	s.enter("a", Record{Ticks: 80})
	if s.enter("b", Record{Ticks: 70, Ghost: make([]byte, maxBytes)}) {
		t.Error("it was saved")
	}
	open(t, fsys).expect(t, Book{"a": {Ticks: 80}})
}

func TestAPowerCutLeavesTheOldTimeOrTheNew(t *testing.T) {
	for steps, saved := 0, false; !saved; steps++ {
		fsys := disktest.New()
		s := open(t, fsys)
		s.enter("a", Record{Ticks: 90, Ghost: []byte{90}})
		fsys.CutPowerAfter(steps)
		saved = s.enter("a", Record{Ticks: 80, Ghost: []byte{80}})
		for _, rebooted := range fsys.Reboots() {
			if r := open(t, rebooted).Book["a"]; r.Ticks != 80 && (saved || r.Ticks != 90) || int(r.Ghost[0]) != r.Ticks {
				t.Fatalf("a cut after %d steps left %v", steps, r)
			}
		}
	}
}

func TestNothingIsWrittenUntilALevelIsCleared(t *testing.T) {
	fsys := disktest.New()
	open(t, fsys)
	if names, _ := fsys.List("data"); len(names) > 0 {
		t.Errorf("it wrote %v", names)
	}
}
