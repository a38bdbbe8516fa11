// Package trials keeps what has been done on a game's map: each level's best time, prize and ghost.
package trials

import (
	"errors"
	"fmt"
	"maps"

	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/store/disk"
)

const (
	format   = 1
	maxBytes = 8 << 20
)

// contents is those of the file.
type contents struct {
	Format int  `json:"format"`
	Levels Book `json:"levels"`
}

func parse(file []byte) (c contents, err error) {
	err = disk.Unmarshal(file, &c)
	switch {
	case c.Format > format:
		return c, fmt.Errorf("format %d %w", c.Format, game.ErrTooNew)
	case err != nil:
		return c, err
	case c.Format < 1 || c.Levels == nil:
		return c, errors.New(`it lacks "format" or "levels"`)
	}
	for key, record := range c.Levels {
		if record.Ticks < 0 || record.Ticks > game.MaxTicks {
			return c, fmt.Errorf("%.60q cannot take %d ticks", key, record.Ticks)
		}
	}
	return c, nil
}

// Store is a Book whose every change is written at once, in the background.
type Store struct {
	Book
	files disk.Mirror[contents]
	stale bool
}

// Open reads the records, and writes nothing.
func Open(writer *disk.Writer, notices *notice.Queue, folder string) *Store {
	s := &Store{files: disk.Mirror[contents]{
		Writer: writer, Notices: notices, Folder: folder, Name: "trials", Limit: maxBytes, Contents: "best times",
		Parse: parse, Empty: func() contents { return contents{Format: format, Levels: Book{}} },
	}}
	stored, stale := s.files.Read()
	s.Book, s.stale = stored.Levels, stale
	return s
}

// Mend has a lost file made again from its backup, or a good one backed up.
func (s *Store) Mend() {
	if s.stale {
		s.save()
	}
}

// Add is the Book's, and is kept for good.
func (s *Store) Add(key Key, record Record) {
	s.Book.Add(key, record)
	s.save()
}

// save adds these records to those in the file, so that another copy's are kept.
func (s *Store) save() {
	now := maps.Clone(s.Book)
	s.files.Update(func(stored contents) contents {
		for key, record := range now {
			stored.Levels.Add(key, record)
		}
		return stored
	}, nil)
}
