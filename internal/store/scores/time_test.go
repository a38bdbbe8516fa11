package scores

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/replay"
	"upright/internal/store/disk/disktest"
)

const singleBoard = Board("snowfall/single/normal")

func singleOptions() game.Options {
	title, rules, _ := catalog.Find("snowfall", "single")
	return game.Defaults(title, rules)
}

// enterTimed adds a game that says it made this score in this time.
func (s *Store) enterTimed(options game.Options, score int64, ticks int, name string) {
	r := claimed(score)
	r.Options = options
	r.Track = replay.Track{Runs: []replay.Run{{Ticks: int32(ticks)}}}
	for tick := replay.CheckInterval; tick < ticks; tick += replay.CheckInterval {
		r.Checks = append(r.Checks, replay.Check{Tick: tick})
	}
	r.Checks = append(r.Checks, replay.Check{Tick: ticks})
	s.Add(name, r, "2026-01-01", nil).Sign(0, name)
	s.files.Flush()
}

func (s *Store) expectTimes(t *testing.T, board Board, want ...string) {
	t.Helper()
	var rows []string
	for _, e := range s.Board(board) {
		rows = append(rows, fmt.Sprint(e.Name, e.Ticks))
	}
	if !slices.Equal(rows, want) {
		t.Errorf("the table is %q, want %q", rows, want)
	}
}

func TestEqualScoresRankByTimeOnlyWhereTheRulesAsk(t *testing.T) {
	s := open(t, disktest.New(), "data", noFactory)
	for _, options := range []game.Options{singleOptions(), rapidOptions()} {
		s.enterTimed(options, 120, 900, "A")
		s.enterTimed(options, 110, 100, "B")
		s.enterTimed(options, 120, 800, "C")
		s.enterTimed(options, 120, 800, "D")
	}
	s.expectTimes(t, singleBoard, "C800", "D800", "A900", "B100")
	s.expectTimes(t, rapidBoard, "A0", "C0", "D0", "B0")
}

func TestScoresOfTheFirstReleaseGetTheirTimesFromTheirReplays(t *testing.T) {
	fsys := disktest.New()
	s := open(t, fsys, "data", noFactory)
	for i, name := range "ABCDEFGHIJ" {
		s.enterTimed(singleOptions(), 120, 1000-i, string(name))
	}
	released := regexp.MustCompile(`\s*"ticks": \d+,`).ReplaceAll(fsys.Get(tablePath), nil)
	if bytes.Contains(released, []byte("ticks")) {
		t.Fatalf("the file is %s", released)
	}
	fsys.Put(tablePath, released)
	fsys.Put(backupPath, released)
	_ = fsys.Remove("data/replays/snowfall-single-J.upr")

	s = open(t, fsys, "data", noFactory)
	s.expectTimes(t, singleBoard, "I992", "H993", "G994", "F995", "E996", "D997", "C998", "B999", "A1000", "J0")
	s.enterTimed(singleOptions(), 120, 995, "K")
	s = open(t, fsys, "data", noFactory)
	s.expectTimes(t, singleBoard, "I992", "H993", "G994", "F995", "K995", "E996", "D997", "C998", "B999", "A1000")
	if notices := s.files.notices.Take(); notices != nil {
		t.Error(notices)
	}
}

func TestAnEditedTimeIsUnverified(t *testing.T) {
	match, err := catalog.Start(singleOptions())
	if err != nil {
		t.Fatal(err)
	}
	s := open(t, disktest.New(), "data", noFactory)
	entry := s.Add("id", replay.Autoplay(match), "", nil).Entries()[0]
	if entry.Ticks != match.Tick() || !s.Verified(entry) {
		t.Errorf("%+v is not the game of %d ticks", entry, match.Tick())
	}
	entry.Ticks--
	if s.Verified(entry) {
		t.Error("a better time is verified")
	}
}
