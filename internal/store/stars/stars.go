// Package stars keeps the stars that have been won on the levels of a campaign.
package stars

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
	maxBytes = 1 << 20
)

// Set says which of a level's goals have been met.
type Set [game.MaxStars]bool

// With returns the stars of either set.
func (s Set) With(other Set) Set {
	for i, won := range other {
		s[i] = s[i] || won
	}
	return s
}

// Count is how many have been won.
func (s Set) Count() (count int) {
	for _, won := range s {
		if won {
			count++
		}
	}
	return count
}

// Key names a level, as in "bastion/standard/Meadow". It goes by the name and not
// by the revision, so that a new one does not shut the campaign again.
type Key string

// KeyOf returns the key of one of a rule set's named levels.
func KeyOf(title *game.Title, rules *game.RuleSet, level int) Key {
	return Key(fmt.Sprintf("%s/%s/%s", title.ID, rules.ID, rules.LevelName(level)))
}

// contents is those of the file.
type contents struct {
	Format int         `json:"format"`
	Levels map[Key]Set `json:"levels"`
}

func parse(file []byte) (c contents, err error) {
	err = disk.UnmarshalFormat(file, format, &c)
	if err == nil && c.Levels == nil {
		err = errors.New(`it lacks "levels"`)
	}
	return c, err
}

// Store writes every change at once, in the background.
type Store struct {
	levels map[Key]Set
	files  disk.Mirror[contents]
	stale  bool
}

// Open reads the stars, and writes nothing.
func Open(writer *disk.Writer, notices *notice.Queue, folder string) *Store {
	s := &Store{files: disk.Mirror[contents]{
		Writer: writer, Notices: notices, Folder: folder, Name: "stars", Limit: maxBytes, Contents: "stars",
		Parse: parse, Empty: func() contents { return contents{Format: format, Levels: map[Key]Set{}} },
	}}
	stored, stale := s.files.Read()
	s.levels, s.stale = stored.Levels, stale
	return s
}

// Mend has a lost file made again from its backup, or a good one backed up.
func (s *Store) Mend() {
	if s.stale {
		s.save()
	}
}

// Find returns a level's stars.
func (s *Store) Find(key Key) Set { return s.levels[key] }

// Add never takes a star away.
func (s *Store) Add(key Key, won Set) {
	s.levels[key] = s.levels[key].With(won)
	s.save()
}

// save adds these stars to those in the file, so that another copy's are kept.
func (s *Store) save() {
	now := maps.Clone(s.levels)
	s.files.Update(func(stored contents) contents {
		for key, won := range now {
			stored.Levels[key] = stored.Levels[key].With(won)
		}
		return stored
	}, nil)
}
