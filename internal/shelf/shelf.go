// Package shelf keeps track of where a quiz's questions can come from. It reads a file
// again whenever it may have changed, so that a lecturer's edits are seen.
package shelf

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/quiz"
	"upright/internal/quiz/bank"
)

// Source is a built-in pack, or a file.
type Source struct {
	Pack *game.Pack
	Path string
	File *quiz.File // as it was last read; nil if that failed
	Err  error      // why it cannot be played

	columns string   // that setting, if the command line gave it
	answer  string   // that setting, if the player has been asked for it
	stamp   string   // of the file when it was last read
	ids     []string // of each edition that has been read
}

// Name is what a player knows the source by.
func (s *Source) Name() string {
	if s.Pack != nil {
		return s.Pack.Name
	}
	return strings.TrimSuffix(filepath.Base(s.Path), filepath.Ext(s.Path))
}

// Size is the number of questions that can be played.
func (s *Source) Size() int {
	switch {
	case s.Pack != nil:
		return len(s.Pack.Questions)
	case s.File != nil:
		return len(s.File.Questions)
	default:
		return 0
	}
}

// Locks returns the settings that a student cannot change.
func (s *Source) Locks() quiz.Locks {
	if s.File == nil {
		return quiz.Locks{}
	}
	return s.File.Locks
}

// Lock returns a game's options with the difficulty and the map that the file has locked.
func (s *Source) Lock(rules *game.RuleSet, options game.Options) game.Options {
	locks := s.Locks()
	level, _ := locks.Level(rules) // a file that names no map of the game's has an Err
	options.Level = cmp.Or(level, options.Level)
	options.Difficulty = cmp.Or(locks.Difficulty, options.Difficulty)
	return options
}

// Unsettled returns nil unless the file is a spreadsheet that waits to be told how it is to be read.
func (s *Source) Unsettled() *bank.Unsettled {
	unsettled, _ := errors.AsType[*bank.Unsettled](s.Err)
	return unsettled
}

// Gave reports whether a game's questions came from this file, in any edition.
func (s *Source) Gave(q game.Quiz) bool { return slices.Contains(s.ids, q.Pack) }

func (s *Source) set(file *quiz.File, err error) {
	s.File, s.Err = file, err
	if err != nil {
		return
	}
	s.Err = cmp.Or(file.Playable(), checkMap(s.Path, file))
	if !slices.Contains(s.ids, file.ID) {
		s.ids = append(s.ids, file.ID)
	}
}

// checkMap fails if a file has locked a map that a game with questions does not have.
func checkMap(path string, file *quiz.File) error {
	for _, rules := range catalog.All() {
		if _, err := file.Level(rules); err != nil && rules.Packs != nil {
			return fmt.Errorf("%s: map: %w", quiz.SettingsPath(path), err)
		}
	}
	return nil
}

// stampOf changes when a question file does, or the settings beside it. It is "" for
// what cannot be read again, such as a pipe or a file that has gone.
func stampOf(path string) string {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	stamp := fmt.Sprint(info.Size(), info.Mode(), info.ModTime())
	if locks, err := os.Stat(quiz.SettingsPath(path)); err == nil {
		stamp += fmt.Sprint(locks.Size(), locks.ModTime())
	}
	return stamp
}

// Shelf is the question files that this run knows of.
type Shelf struct {
	list  func() []string
	load  func(path, columns string) (*quiz.File, error)
	files []*Source
	// handed has the files that were dropped on the window or named on the command line.
	handed map[*Source]bool
	// only is the one folder whose files are on offer, or "".
	only string
}

// New takes a function that lists the files in the quiz folders, and one that reads a file.
func New(list func() []string, load func(path, columns string) (*quiz.File, error)) *Shelf {
	return &Shelf{list: list, load: load, handed: map[*Source]bool{}}
}

// Sources lists the files before the built-in packs, since whoever supplied one wants it played.
func (s *Shelf) Sources(rules *game.RuleSet) []*Source {
	s.relist()
	sources := slices.Clone(s.files)
	if s.only != "" {
		return slices.DeleteFunc(sources, func(f *Source) bool { return filepath.Dir(f.Path) != s.only })
	}
	for _, pack := range rules.Packs {
		sources = append(sources, &Source{Pack: pack})
	}
	return sources
}

func (s *Shelf) relist() {
	listed := s.list()
	s.files = slices.DeleteFunc(s.files, func(f *Source) bool { return !s.handed[f] && !slices.Contains(listed, f.Path) })
	for _, path := range listed {
		if source := s.sourceAt(path); !slices.Contains(s.files, source) {
			s.files = append(s.files, source)
		}
	}
}

// sourceAt returns the file that the shelf has for a path, or else a new one.
func (s *Shelf) sourceAt(path string) *Source {
	if i := slices.IndexFunc(s.files, func(f *Source) bool { return f.Path == path }); i >= 0 {
		return s.files[i]
	}
	return &Source{Path: path}
}

// Read reads a source's file afresh. If it has gone, the questions that were read stay.
func (s *Shelf) Read(source *Source) {
	if source.Pack != nil {
		return
	}
	source.stamp = stampOf(source.Path)
	if source.stamp != "" || source.File == nil {
		source.set(s.load(source.Path, source.columns))
	}
	if source.Unsettled() != nil && source.answer != "" {
		source.set(s.load(source.Path, source.answer))
	}
}

// Settle reads a spreadsheet by the columns that the player has chosen, for as long as it has no such setting.
func (s *Shelf) Settle(source *Source, columns string) {
	source.answer = columns
	s.Read(source)
}

// Refresh reads a source's file if it has changed, and reports whether it had.
func (s *Shelf) Refresh(source *Source) (changed bool) {
	changed = source.Pack == nil && stampOf(source.Path) != source.stamp
	if changed {
		s.Read(source)
	}
	return changed
}

// Add reads a file and, if it can be played or settled, puts it first.
func (s *Shelf) Add(path string) *Source {
	source := s.sourceAt(path)
	s.Read(source)
	if source.Err == nil || source.Unsettled() != nil {
		s.putFirst(source)
	}
	return source
}

// Feature puts a file first, even one that cannot be played, so that its fault is seen.
func (s *Shelf) Feature(path string) { s.putFirst(s.sourceAt(path)) }

// Confine offers a featured file and those beside it, and nothing else.
func (s *Shelf) Confine(path string) { s.only = filepath.Dir(path) }

// Offer puts first a file that has just been read.
func (s *Shelf) Offer(path string, file *quiz.File) {
	source := s.sourceAt(path)
	source.stamp, source.columns = stampOf(path), file.Columns
	source.set(file, nil)
	s.putFirst(source)
}

func (s *Shelf) putFirst(source *Source) {
	s.handed[source] = true
	s.files = slices.DeleteFunc(s.files, func(f *Source) bool { return f == source })
	s.files = slices.Insert(s.files, 0, source)
}

// SourceOf returns the file that a game's questions came from. It is nil if they are built in,
// or were missed in another game, or if the file is not known.
func (s *Shelf) SourceOf(q game.Quiz) *Source {
	if q.Questions == nil || q.Retry {
		return nil
	}
	s.relist()
	for _, source := range s.files {
		// A game from an earlier run may be on a file that this one has yet to read.
		if source.ids == nil && strings.HasPrefix(source.Name(), q.Name) {
			s.Refresh(source)
		}
		if source.Gave(q) {
			return source
		}
	}
	return nil
}
