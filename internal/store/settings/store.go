package settings

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"

	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/store/disk"
)

const (
	fileName   = "settings.toml"
	backupName = "settings.backup.toml"
	maxBytes   = 256 << 10
)

// Store is the settings in force. Changing a field directly lasts for this run
// only, which is what a flag wants. Change saves too.
type Store struct {
	Settings
	// Mistakes has a sentence for each thing that was wrong in the file when it was opened.
	Mistakes []string

	writer       *disk.Writer
	notices      *notice.Queue
	path, backup string
	stale        bool // one of the two files must be made from the other
}

// Open reads the settings, and writes nothing. If the file cannot be used, that is posted as a notice.
func Open(writer *disk.Writer, notices *notice.Queue, folder string) *Store {
	s := &Store{writer: writer, notices: notices, path: filepath.Join(folder, fileName), backup: filepath.Join(folder, backupName)}
	now := s.read()
	s.Settings = now.Settings
	for _, m := range now.mistakes {
		s.Mistakes = append(s.Mistakes, fmt.Sprintf("%s, %s.", fileName, m))
	}
	backup, _ := disk.Read(writer, s.backup, maxBytes) // one that cannot be read differs
	worthKeeping := now.mistakes == nil || len(backup) == 0
	s.stale = now.fromBackup || now.err == nil && worthKeeping && !bytes.Equal(backup, now.encode())
	return s
}

// Mend has a lost file made again from its backup, or a good one backed up. It
// posts the first few mistakes, which it leaves for the owner to correct.
func (s *Store) Mend() {
	const shown = 3
	for _, text := range s.Mistakes[:min(len(s.Mistakes), shown)] {
		s.notices.Post(text)
	}
	if len(s.Mistakes) > shown {
		s.notices.Post(fmt.Sprintf("\"upright doctor\" lists the other mistakes in %s.", fileName))
	}
	if s.stale {
		s.writer.Do("mend settings", func() error {
			_ = s.rewrite(nil) // the owner of a read-only folder has not asked for anything to be saved
			return nil
		})
	}
}

// found is what a look at the folder turned up. Its settings are always usable.
type found struct {
	Settings
	mistakes   mistakes
	err        error // why the file itself is not used
	fromBackup bool
}

func (s *Store) load(path string, base Settings) (Settings, mistakes, error) {
	file, err := disk.Read(s.writer, path, maxBytes)
	if err != nil {
		return Defaults(), nil, err
	}
	return parse(file, base)
}

func (s *Store) read() (f found) {
	backup, _, err := s.load(s.backup, Defaults())
	f.Settings, f.mistakes, f.err = s.load(s.path, Defaults())
	if f.err == nil && f.mistakes != nil {
		// A slip in a price or a header must not make a coin cabinet free.
		f.Settings, f.mistakes, f.err = s.load(s.path, backup)
	}
	if f.err == nil {
		return f
	}
	if errors.Is(f.err, game.ErrTooNew) {
		s.notices.Once("settings", fmt.Sprintf("%s is left untouched, and changes are not saved: %v.", fileName, f.err))
		return f
	}
	f.Settings, f.fromBackup = backup, err == nil
	switch missing := disk.Missing(f.err); {
	case f.fromBackup && missing:
		s.notices.Once("settings", fmt.Sprintf("%s is missing, so %s is used. To start afresh, delete both.", fileName, backupName))
	case f.fromBackup:
		s.notices.Once("settings", fmt.Sprintf("%s cannot be read (%v), so %s is used.", fileName, f.err, backupName))
	case !missing:
		s.notices.Once("settings", fmt.Sprintf("%s cannot be read (%v). The defaults are in use.", fileName, f.err))
	}
	return f
}

// Change edits the settings, and has just the ones that differ saved. Whatever
// else is in the file by then, from another copy or an editor, is kept.
func (s *Store) Change(edit func(*Settings)) {
	before := s.values()
	edit(&s.Settings)
	for k, value := range s.values() {
		if !reflect.DeepEqual(value, before[k]) {
			s.writer.Do("setting "+k.String(), func() error {
				return s.rewrite(func(merged *Settings) error { return merged.set(k, value) })
			})
		}
	}
}

// rewrite rereads the file under the lock, and writes it and its backup. With no edit,
// a file that can be used is left as its owner wrote it.
func (s *Store) rewrite(edit func(*Settings) error) error {
	unlock, err := disk.Lock(s.writer, s.path)
	if err != nil {
		return err
	}
	defer unlock()
	now := s.read()
	switch {
	case errors.Is(now.err, game.ErrTooNew):
		return nil
	case edit == nil && now.err == nil:
		return disk.Replace(s.writer, s.backup, now.encode())
	case edit != nil:
		err = edit(&now.Settings)
	}
	if err == nil && (now.mistakes != nil || now.err != nil && !disk.Missing(now.err)) {
		err = s.keepOriginal()
	}
	if err == nil {
		err = disk.Replace(s.writer, s.path, now.encode())
	}
	if err == nil {
		err = disk.Replace(s.writer, s.backup, now.encode())
	}
	return err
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
