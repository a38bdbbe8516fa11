// Package archive is a folder of replays, for a store that keeps its own.
package archive

import (
	"errors"
	"path/filepath"
	"strings"
	"sync"

	"upright/internal/replay"
	"upright/internal/store/disk"
)

// Folder holds replays by their games' IDs. One can be read as soon as it has been put
// there, and is written in the background. It is safe for concurrent use.
type Folder struct {
	writer *disk.Writer
	path   string
	// unsaved has the replays that are still to be written, by ID.
	unsaved sync.Map
}

// At returns the folder at a path, which need not exist.
func At(writer *disk.Writer, path string) *Folder { return &Folder{writer: writer, path: path} }

// Path stays inside the folder, whatever an edited file gives as an ID.
func (f *Folder) Path(id string) string {
	return filepath.Join(f.path, filepath.Base(id+replay.Extension))
}

// Put takes the place of any earlier recording of the same game.
func (f *Folder) Put(id string, recording *replay.Replay) {
	f.unsaved.Store(id, recording)
	f.writer.Do(f.Path(id), func() error {
		err := disk.Replace(f.writer, f.Path(id), recording.Encode())
		if err == nil {
			f.unsaved.CompareAndDelete(id, recording)
		}
		return err
	})
}

// Get reads a replay.
func (f *Folder) Get(id string) (*replay.Replay, error) {
	if recording, waiting := f.unsaved.Load(id); waiting {
		return recording.(*replay.Replay), nil
	}
	file, err := f.writer.Open(f.Path(id))
	if disk.Missing(err) {
		return nil, errors.New("its replay is missing")
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return replay.Decode(file)
}

// IDs lists the replays that are on the disk.
func (f *Folder) IDs() (ids []string) {
	names, _ := f.writer.List(f.path) // with no folder there are none
	for _, name := range names {
		if id, isReplay := strings.CutSuffix(name, replay.Extension); isReplay {
			ids = append(ids, id)
		}
	}
	return ids
}

// Remove deletes a replay at once, so only the writer's jobs may call it.
func (f *Folder) Remove(id string) {
	_ = f.writer.Remove(f.Path(id)) // the player may have deleted it already
}
