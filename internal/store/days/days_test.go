package days

import (
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/daily"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
)

const today daily.Date = 21_000

func open(t *testing.T, fs *disktest.Memory) (*Store, *disk.Writer) {
	var notices notice.Queue
	writer := disk.NewWriter(fs, &notices)
	t.Cleanup(writer.Close)
	return Open(writer, &notices, "data"), writer
}

func try(date daily.Date, ticks int) *replay.Replay {
	match, _ := catalog.Start(daily.On(date).Options())
	recorder := replay.Record(match)
	for range ticks {
		recorder.Step(game.Input{})
	}
	return recorder.Replay()
}

func TestOnlyTheFirstGameOfADayIsKeptWhicheverCopyPlaysIt(t *testing.T) {
	fs := disktest.New()
	one, oneWriter := open(t, fs)
	other, otherWriter := open(t, fs)
	one.Keep("first", try(today, 1))
	one.Keep("first", try(today, 5))
	one.Keep("second", try(today, 9))
	oneWriter.Flush()
	other.Keep("third", try(today, 9))
	otherWriter.Flush()

	next, _ := open(t, fs)
	if got, _ := next.Find(today); got.Game != "first" || got.Ticks != 5 {
		t.Errorf("the try is %+v", got)
	}
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	s, _ := open(t, disktest.New())
	for _, date := range []daily.Date{today - 9, today - 8, today - 7, today - 2, today - 1, today + 5} {
		s.Keep(date.String(), try(date, 1))
	}
	for date, want := range map[daily.Date]int{today - 1: 2, today: 2, today + 1: 0, today - 8: 2} {
		if got := s.Streak(date); got != want {
			t.Errorf("on %s it is %d, want %d", date, got, want)
		}
	}
	if got := s.LongestStreak(); got != 3 {
		t.Errorf("the longest is %d", got)
	}
}

func TestReplaysGoInTheOrderOfPlayAndResultsNever(t *testing.T) {
	fs := disktest.New()
	s, writer := open(t, fs)
	s.Keep("far future", try(today+20_000, 1))
	for n := range daily.Date(KeptReplays) {
		s.Keep((today - n).String(), try(today-n, 1))
	}
	writer.Flush()
	next, _ := open(t, fs)
	if ids := next.replays.IDs(); len(next.Dates()) != KeptReplays+1 || len(ids) != KeptReplays || slices.Contains(ids, "far future") {
		t.Errorf("it has %d results and %d replays", len(next.Dates()), len(ids))
	}
}

func TestWithBothFilesDamagedTheReplaysGiveTheResultsBack(t *testing.T) {
	fs := disktest.New()
	s, writer := open(t, fs)
	s.Keep("a", try(today, 3))
	writer.Flush()
	fs.Put("data/daily.json", []byte(`{"format": 1, "days": {"tomorrow": {}}}`))
	fs.Put("data/daily.backup.json", nil)
	if next, _ := open(t, fs); next.Streak(today) != 1 {
		t.Error("the day is lost")
	}
}
