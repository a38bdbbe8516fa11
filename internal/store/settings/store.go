package settings

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"

	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/store/disk"
)

const (
	fileName = "settings.toml"
	maxBytes = 256 << 10
)

// Store is the settings in force. Changing a field directly lasts for this run
// only, which is what a flag wants. Change saves too.
type Store struct {
	Settings
	writer  *disk.Writer
	notices *notice.Queue
	path    string
}

// Open reads the settings, and writes nothing. What is wrong with the file is
// posted as a notice.
func Open(writer *disk.Writer, notices *notice.Queue, folder string) *Store {
	s := &Store{writer: writer, notices: notices, path: filepath.Join(folder, fileName)}
	s.Settings, _ = s.read()
	return s
}

// errMistakes means that not all of the file was understood.
var errMistakes = errors.New("the file has mistakes")

// read always returns usable settings.
func (s *Store) read() (Settings, error) {
	file, err := disk.Read(s.writer, s.path, maxBytes)
	if disk.Missing(err) {
		return Defaults(), nil
	}
	found, mistakes := Defaults(), []string(nil)
	if err == nil {
		found, mistakes, err = parse(file)
	}
	switch {
	case errors.Is(err, game.ErrTooNew):
		s.notices.Once("settings", fmt.Sprintf("%s is left untouched, and changes are not saved: %v.", fileName, err))
	case err != nil:
		s.notices.Once("settings", fmt.Sprintf("%s cannot be read (%v). The defaults are in use.", fileName, err))
	case len(mistakes) > 0:
		s.notices.Once("settings", fmt.Sprintf("Ignored in %s: %s.", fileName, strings.Join(mistakes, "; ")))
		err = errMistakes
	}
	return found, err
}

// Change edits the settings, and has just the ones that differ saved. Whatever
// else is in the file by then, from another copy or an editor, is kept.
func (s *Store) Change(edit func(*Settings)) {
	before := s.values()
	edit(&s.Settings)
	for k, value := range s.values() {
		if !reflect.DeepEqual(value, before[k]) {
			s.writer.Do("setting "+k.String(), func() error { return s.save(k, value) })
		}
	}
}

func (s *Store) save(k key, value any) error {
	unlock, err := disk.Lock(s.writer, s.path)
	if err != nil {
		return err
	}
	defer unlock()
	merged, err := s.read()
	if errors.Is(err, game.ErrTooNew) {
		return nil
	} else if err != nil {
		if err := s.keepOriginal(); err != nil {
			return err
		}
	}
	if err := merged.set(k, value); err != nil {
		return err
	}
	return disk.Replace(s.writer, s.path, merged.encode())
}

// keepOriginal sets aside a file that rewriting would lose something of. It
// moves a copy if it can, so that there is never a moment with no settings.
func (s *Store) keepOriginal() error {
	file, err := disk.Read(s.writer, s.path, maxBytes)
	if err != nil {
		return disk.SetAside(s.writer, s.path, fileName)
	}
	if err := disk.Replace(s.writer, s.path+".copy", file); err != nil {
		return err
	}
	return disk.SetAside(s.writer, s.path+".copy", fileName)
}
