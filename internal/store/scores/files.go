package scores

import (
	"bytes"
	"cmp"
	"encoding/json"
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
	format   = 1
	maxBytes = 8 << 20

	tableName  = "highscores.json"
	backupName = "highscores.backup.json"
)

func parseTable(data []byte) (table, error) {
	var t table
	err := disk.Unmarshal(data, &t)
	switch {
	case t.Format > format:
		return table{}, fmt.Errorf("format %d %w", t.Format, game.ErrTooNew)
	case err != nil:
		return table{}, err
	case t.Format < 1 || t.Entries == nil:
		return table{}, errors.New(`it lacks "format" or "entries"`)
	case slices.ContainsFunc(t.Entries, func(e Entry) bool { return e.Board == "" || e.Score <= 0 }):
		return table{}, errors.New(`an entry lacks its "board" or its "score"`)
	}
	return t, nil
}

// Encode returns a score file that holds the entries.
func Encode(entries []Entry) []byte { return table{Entries: topRows(entries)}.encode() }

func (t table) encode() []byte {
	t.Format, t.Entries = format, append([]Entry{}, t.Entries...)
	data, _ := json.MarshalIndent(t, "", "  ") // plain values always marshal
	return append(data, '\n')
}

// files is the scores as they lie in the data folder.
type files struct {
	*disk.Writer
	notices *notice.Queue
	folder  string
}

func (f files) path(name string) string { return filepath.Join(f.folder, name) }

// replayPath stays inside the folder whatever an edited table says.
func (f files) replayPath(name string) string {
	return filepath.Join(f.folder, "replays", filepath.Base(name))
}

// found is what a look at the folder turned up.
type found struct {
	table
	damaged []string // the names of files that must not be overwritten
	tooNew  bool
	stale   bool // the two files do not both hold the table
}

// read changes nothing. It takes the table, or else its backup, or else what
// the replays prove.
func (f files) read() (result found) {
	var good []table
	var trouble string
	for _, name := range []string{tableName, backupName} {
		var t table
		data, err := disk.Read(f, f.path(name), maxBytes)
		if err == nil {
			t, err = parseTable(data)
		}
		switch {
		case err == nil:
			good = append(good, t)
		case errors.Is(err, game.ErrTooNew):
			f.notices.Once("newer scores", fmt.Sprintf("%s is left untouched, and new scores are not added to it: %v.", name, err))
			return found{tooNew: true}
		case !disk.Missing(err):
			trouble = cmp.Or(trouble, fmt.Sprintf("%s cannot be read (%v). ", name, err))
			result.damaged = append(result.damaged, name)
		}
	}
	remedy := "The scores come from the other copy."
	switch {
	case len(good) == 2 && !bytes.Equal(good[0].encode(), good[1].encode()):
		// That may be an edit or a crash, but it may be damage that still parses.
		result.table, result.stale, result.damaged = good[0], true, []string{backupName}
	case len(good) > 0:
		result.table, result.stale = good[0], len(good) == 1
	case len(result.damaged) > 0:
		result.table, result.stale = f.rebuild(), true
		remedy = "The scores come from their replays, without names or dates."
	}
	if trouble != "" {
		f.notices.Once("damaged scores", trouble+remedy)
	}
	f.fillTimes(result.Entries)
	return result
}

// rebuild recovers every score but its name and date.
func (f files) rebuild() (t table) {
	names, _ := f.List(f.path("replays")) // with no replays there is nothing to recover
	for _, name := range names {
		if recording, err := f.readReplay(name); err == nil && strings.HasSuffix(name, replay.Extension) {
			t = t.with(newResult(name, recording, ""))
		}
	}
	return t
}

func (f files) readReplay(name string) (*replay.Replay, error) {
	file, err := f.Open(f.replayPath(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("its replay is missing")
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return replay.Decode(file)
}

// update rereads the table under the lock, so that nothing another copy has
// added is lost, and writes it back with the games in it.
func (f files) update(games []result, cleared []Entry) (found, error) {
	unlock, err := disk.Lock(f, f.path(tableName))
	if err != nil {
		return found{}, err
	}
	defer unlock()

	now := f.read()
	now.table = now.without(cleared)
	// A score matters more than its replay, so one that will not fit stops nothing.
	var replayErr error
	for _, g := range games {
		replayErr = errors.Join(replayErr, disk.Replace(f, f.replayPath(g.file), g.replay.Encode()))
		now.table = now.with(g).without(cleared)
	}
	if now.tooNew {
		return now, replayErr
	}
	dropped := now.dropOldReplays()
	// A damaged file goes only once the other is whole, or a failure could leave neither.
	names := []string{tableName, backupName}
	if slices.Contains(now.damaged, tableName) {
		slices.Reverse(names)
	}
	for _, name := range names {
		if slices.Contains(now.damaged, name) {
			if err := disk.SetAside(f, f.path(name), name); err != nil {
				return now, err
			}
		}
		if err := disk.Replace(f, f.path(name), now.encode()); err != nil {
			return now, err
		}
	}
	for _, name := range dropped {
		_ = f.Remove(f.replayPath(name)) // the player may have deleted it already
	}
	return now, replayErr
}
