// Package resume keeps unfinished games on disk, so that a quit, a crash or a
// power cut loses a few seconds of play at the most.
package resume

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/disk"
)

const (
	extension = ".journal"
	maxBytes  = 2 * replay.MaxBytes
)

// Store is the unfinished games that this copy of the program holds. Each is
// locked for as long as it is held, so no two copies can both go on with one.
type Store struct {
	writer  *disk.Writer
	notices *notice.Queue
	folder  string
	logs    []*Log // the latest first
	order   int
}

// Folder returns where the journals are. A cabinet has its own, so that it never
// offers or gives up a game that was left at a desktop.
func Folder(dataFolder string, cabinet bool) string {
	if cabinet {
		return filepath.Join(dataFolder, "interrupted")
	}
	return filepath.Join(dataFolder, "resume")
}

// Open takes hold of every unfinished game in a Folder that no other copy has.
func Open(writer *disk.Writer, notices *notice.Queue, folder string) *Store {
	s := &Store{writer: writer, notices: notices, folder: folder}
	names, _ := writer.List(s.folder) // no folder, no games
	for _, name := range names {
		if id, ok := strings.CutSuffix(name, extension); ok {
			s.claim(id)
		}
	}
	slices.SortFunc(s.logs, func(a, b *Log) int { return cmp.Compare(b.order, a.order) })
	return s
}

func (s *Store) claim(id string) {
	log := s.newLog(id)
	// On a read-only disk no lock can be made, but the game can still be played.
	if errors.Is(log.file.lock(), disk.ErrLocked) {
		return
	}
	var journal *replay.Journal
	data, err := disk.Read(s.writer, log.file.path, maxBytes)
	if err == nil {
		journal, err = replay.DecodeJournal(data)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist): // the other copy has just finished it
		log.Discard()
	case err != nil:
		log.reject(err)
	default:
		log.Options, log.track, log.order = journal.Options, journal.Track, journal.Order
		s.logs, s.order = append(s.logs, log), max(s.order, journal.Order)
	}
}

func (s *Store) newLog(id string) *Log {
	return &Log{ID: id, store: s, file: &file{fs: s.writer, path: filepath.Join(s.folder, id+extension)}}
}

// Logs returns the unfinished games, the latest first.
func (s *Store) Logs() []*Log { return slices.Clone(s.logs) }

// Begin starts the log of a new game. Nothing is written until the first Sync.
func (s *Store) Begin(id string, recorder *replay.Recorder) *Log {
	log := s.newLog(id)
	log.Options, log.recorder = recorder.Options, recorder
	return log
}

// Close lets go of the games. Close the writer first.
func (s *Store) Close() {
	for _, log := range s.logs {
		log.file.unlock()
	}
}

func (s *Store) forget(log *Log) {
	s.logs = slices.DeleteFunc(s.logs, func(l *Log) bool { return l == log })
}

// Log is one unfinished game.
type Log struct {
	ID      string
	Options game.Options

	store    *Store
	file     *file
	order    int
	track    replay.Track     // as it was found on disk
	recorder *replay.Recorder // once it has been restored
	rewinds  int              // of the recorder, that the file knows of
	synced   int              // ticks handed to the file
}

// Ticks is how long the game has been played.
func (l *Log) Ticks() int {
	if l.recorder != nil {
		return l.recorder.Tick()
	}
	return l.track.Ticks()
}

// Track returns the input so far. Later play does not change it.
func (l *Log) Track() replay.Track {
	if l.recorder != nil {
		return l.recorder.Since(0)
	}
	return l.track
}

// Restore returns the game as it was. One that fails is set aside, with a notice.
func (l *Log) Restore() (recorder *replay.Recorder, ok bool) {
	if l.recorder == nil {
		recorder, err := replay.Restore(l.Options, l.track)
		if err != nil {
			l.reject(err)
			return nil, false
		}
		l.recorder, l.track = recorder, replay.Track{}
	}
	return l.recorder, true
}

// Sync has what was played since the last call written, and makes this game the latest.
func (l *Log) Sync() {
	s := l.store
	if len(s.logs) == 0 || s.logs[0] != l {
		s.forget(l)
		s.logs, s.order = slices.Insert(s.logs, 0, l), s.order+1
		l.order = s.order
	}
	l.Options = l.recorder.MarkedOptions() // an assist may have been turned on
	afresh := l.recorder.Rewinds() != l.rewinds
	if afresh {
		l.rewinds, l.synced = l.recorder.Rewinds(), 0
	}
	var chunk []byte
	if l.recorder.Tick() > l.synced {
		chunk = replay.JournalChunk(l.recorder.Since(l.synced), l.synced)
	}
	l.synced = l.recorder.Tick()
	l.file.add(replay.JournalHead(l.order, l.Options), chunk, afresh)
	s.writer.Do(l.file.path, l.file.write)
}

// Discard forgets the game and deletes its file.
func (l *Log) Discard() { l.store.writer.Do(l.file.path, l.Retire()) }

// Retire forgets the game, and returns the job that deletes its file, for a
// caller who must first save something else.
func (l *Log) Retire() (remove func() error) {
	l.store.forget(l)
	return func() error { return l.file.end(l.file.fs.Remove) }
}

func (l *Log) reject(cause error) {
	l.store.forget(l)
	writer := l.store.writer
	if errors.Is(cause, game.ErrTooNew) {
		l.file.unlock()
		l.store.notices.Once("newer resume", fmt.Sprintf("An unfinished game was left untouched: %v.", cause))
		return
	}
	l.store.notices.Once(l.file.path, fmt.Sprintf("An unfinished game cannot be continued, and was set aside: %v.", cause))
	writer.Do(l.file.path, func() error {
		return l.file.end(func(path string) error { return disk.SetAside(writer, path, "game") })
	})
}
