// Package days keeps the first try at each daily challenge. Nothing is ever dropped or
// changed for its date, so a wrong clock costs no result.
package days

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"upright/internal/daily"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/archive"
	"upright/internal/store/disk"
)

const (
	format   = 1
	maxBytes = 8 << 20 // over a century of days
	// KeptReplays is how many of the latest tries keep their replays.
	KeptReplays = 400
)

// Try is the first at a date's challenge.
type Try struct {
	Game     string   `json:"game"` // its ID, which names its replay
	Order    int      `json:"order"`
	Score    int64    `json:"score"`
	Ticks    int      `json:"ticks"`
	Finished bool     `json:"finished"`
	Assists  []string `json:"assists,omitempty"`
}

// replaces is true of a later stage of the same game.
func (t Try) replaces(old Try) bool {
	return old.Game == "" || t.Game == old.Game && t.Ticks >= old.Ticks
}

// contents is those of the file.
type contents struct {
	Format int                `json:"format"`
	Days   map[daily.Date]Try `json:"days"`
}

func parse(file []byte) (c contents, err error) {
	err = disk.UnmarshalFormat(file, format, &c)
	if err == nil && c.Days == nil {
		err = errors.New(`it lacks "days"`)
	}
	return c, err
}

// Store writes every change at once, in the background.
type Store struct {
	days    map[daily.Date]Try
	replays *archive.Folder
	files   disk.Mirror[contents]
	stale   bool
}

// Open reads the results, and writes nothing.
func Open(writer *disk.Writer, notices *notice.Queue, folder string) *Store {
	s := &Store{replays: archive.At(writer, filepath.Join(folder, "daily")), files: disk.Mirror[contents]{
		Writer: writer, Notices: notices, Folder: folder, Name: "daily", Limit: maxBytes, Contents: "daily results",
		Parse: parse, Empty: func() contents { return contents{Format: format, Days: map[daily.Date]Try{}} },
	}}
	stored, stale := s.files.Read()
	s.days, s.stale = stored.Days, stale
	if len(s.days) == 0 {
		s.recover()
	}
	return s
}

// recover takes the results from their replays, for when both files have been lost.
func (s *Store) recover() {
	for _, id := range s.replays.IDs() {
		if recording, err := s.replays.Get(id); err == nil && s.note(id, recording) {
			s.stale = true
		}
	}
}

// Mend has a lost file made again from its backup, or a good one backed up.
func (s *Store) Mend() {
	if s.stale {
		s.save()
	}
}

// Refresh takes in the days that another copy has played since.
func (s *Store) Refresh() {
	stored, _ := s.files.Read()
	for date, try := range stored.Days {
		if try.replaces(s.days[date]) {
			s.days[date] = try
		}
	}
}

// Latest returns the date of the try that was played last.
func (s *Store) Latest() (date daily.Date, found bool) {
	for other, try := range s.days {
		if !found || try.Order > s.days[date].Order {
			date, found = other, true
		}
	}
	return date, found
}

// Find returns a date's first try.
func (s *Store) Find(date daily.Date) (try Try, found bool) {
	try, found = s.days[date]
	return try, found
}

// Dates lists those that have a try, in order.
func (s *Store) Dates() []daily.Date { return slices.Sorted(maps.Keys(s.days)) }

// Loader returns a function that reads the replay of a date's first try, on any goroutine.
func (s *Store) Loader(date daily.Date) func() (*replay.Replay, error) {
	id := s.days[date].Game
	return func() (*replay.Replay, error) { return s.replays.Get(id) }
}

// Keep notes a ranked try as it now stands, unless another game was its date's first.
func (s *Store) Keep(id string, recording *replay.Replay) {
	if s.note(id, recording) {
		s.replays.Put(id, recording)
		s.save()
	}
}

func (s *Store) note(id string, recording *replay.Replay) (noted bool) {
	challenge, err := daily.Of(recording.Options)
	if err != nil {
		return false
	}
	old := s.days[challenge.Date]
	try := Try{
		Game: id, Order: cmp.Or(old.Order, len(s.days)+1), Score: recording.Result.Scores[0], Ticks: recording.Ticks(),
		Finished: recording.Result.Finished, Assists: replay.AssistNames(recording.Options),
	}
	if !try.replaces(old) {
		return false
	}
	s.days[challenge.Date] = try
	return true
}

// save adds these tries to those in the file, so that another copy's are kept.
func (s *Store) save() {
	now := maps.Clone(s.days)
	var old []string
	merge := func(stored contents) contents {
		for date, try := range now {
			if try.replaces(stored.Days[date]) {
				stored.Days[date] = try
			}
		}
		old = oldGames(stored.Days)
		return stored
	}
	s.files.Update(merge, func() {
		for _, id := range s.replays.IDs() {
			if slices.Contains(old, id) {
				s.replays.Remove(id)
			}
		}
	})
}

// oldGames lists those that were played before the latest KeptReplays.
func oldGames(days map[daily.Date]Try) (ids []string) {
	for _, try := range days {
		if try.Order <= len(days)-KeptReplays {
			ids = append(ids, try.Game)
		}
	}
	return ids
}
