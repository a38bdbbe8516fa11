package disk

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"

	"upright/gamestate/game"
	"upright/internal/notice"
)

// Mirror is a JSON file and its backup, which hold the same value.
type Mirror[T any] struct {
	Writer  *Writer
	Notices *notice.Queue
	Folder  string
	Name    string // the files are NAME.json and NAME.backup.json
	Limit   int    // in bytes
	// Parse reads a file. It fails with game.ErrTooNew for one that must be left alone.
	Parse func(file []byte) (T, error)
	// Empty returns the value of a folder that has neither file.
	Empty func() T
	// Contents is what a notice calls the value, in the plural.
	Contents string
}

// side is what one of the two files turned out to hold.
type side[T any] struct {
	name  string
	value T // empty if there is an error
	err   error
}

func (s side[T]) tooNew() bool { return errors.Is(s.err, game.ErrTooNew) }

func (m *Mirror[T]) path(name string) string { return filepath.Join(m.Folder, name) }

func (m *Mirror[T]) load(name string) side[T] {
	s := side[T]{name: name}
	file, err := Read(m.Writer, m.path(name), m.Limit)
	if err == nil {
		s.value, err = m.Parse(file)
	}
	if err != nil {
		s.value, s.err = m.Empty(), err
	}
	return s
}

// read takes the file, or else its backup, and tells the player of any trouble.
func (m *Mirror[T]) read() (value T, main, backup side[T]) {
	main, backup = m.load(m.Name+".json"), m.load(m.Name+".backup.json")
	tell := func(format string, args ...any) { m.Notices.Once(m.Name, fmt.Sprintf(format, args...)) }
	const untouched = "%s is left untouched, and %s are not saved: %v."
	switch {
	case main.tooNew():
		tell(untouched, main.name, m.Contents, main.err)
		return main.value, main, backup
	case backup.tooNew():
		tell(untouched, backup.name, m.Contents, backup.err)
	case main.err == nil:
	case backup.err == nil && Missing(main.err):
		tell("%s is missing, so %s is used. To start afresh, delete both.", main.name, backup.name)
	case backup.err == nil:
		tell("%s cannot be read (%v), so %s is used.", main.name, main.err, backup.name)
	case !Missing(main.err):
		tell("%s cannot be read (%v), so %s start from nothing.", main.name, main.err, m.Contents)
	}
	if main.err != nil {
		return backup.value, main, backup
	}
	return main.value, main, backup
}

// Read changes nothing. The files are stale if one must be made again from the other, which any Update does.
func (m *Mirror[T]) Read() (value T, stale bool) {
	value, main, backup := m.read()
	return value, (main.err == nil) != (backup.err == nil) || !reflect.DeepEqual(main.value, backup.value)
}

// Update has the writer reread the value under the lock, and store what merge makes of it. That takes
// the place of any update that is still waiting. If written is set, it is called once the value is
// on the disk: a job that fails after that is run again, and must not merge the same change twice.
func (m *Mirror[T]) Update(merge func(stored T) T, written func()) {
	path := m.path(m.Name + ".json")
	m.Writer.Do(path, func() error {
		unlock, err := Lock(m.Writer, path)
		if err != nil {
			return err
		}
		defer unlock()
		stored, main, backup := m.read()
		if main.tooNew() || backup.tooNew() {
			return nil
		}
		file, _ := json.MarshalIndent(merge(stored), "", "  ") // plain values always marshal
		file = append(file, '\n')
		if len(file) > m.Limit {
			return fmt.Errorf("%s would be larger than %d bytes", main.name, m.Limit)
		}
		if err := m.replace(main, file); err != nil {
			return err
		}
		if written != nil {
			written()
		}
		return m.replace(backup, file)
	})
}

func (m *Mirror[T]) replace(old side[T], file []byte) error {
	if old.err != nil && !Missing(old.err) {
		if err := SetAside(m.Writer, m.path(old.name), old.name); err != nil {
			return err
		}
	}
	return Replace(m.Writer, m.path(old.name), file)
}
