package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

// OS is the real file system.
type OS struct{}

func (OS) Open(path string) (io.ReadCloser, error) { return os.Open(path) }

func (OS) Create(path string) (File, error) { return os.Create(path) }

func (OS) Append(path string) (File, error) { return os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0) }

func (OS) Rename(from, to string) error { return os.Rename(from, to) }

func (OS) Remove(path string) error { return os.Remove(path) }

func (OS) List(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

func (o OS) MakeFolder(folder string) error {
	parent := filepath.Dir(folder)
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) || parent == folder {
		return err
	}
	if err := o.MakeFolder(parent); err != nil {
		return err
	}
	if err := os.Mkdir(folder, 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return o.SyncFolder(parent)
}

func (OS) SyncFolder(folder string) error {
	if runtime.GOOS == "windows" {
		return nil // it cannot sync a folder
	}
	file, err := os.Open(folder)
	if err != nil {
		return err
	}
	defer file.Close()
	return file.Sync()
}

func (OS) TryLock(path string) (unlock func(), err error) {
	lock := flock.New(path, flock.SetPermissions(0o644))
	held, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !held {
		return nil, &fs.PathError{Op: "lock", Path: path, Err: ErrLocked}
	}
	return func() { _ = lock.Unlock() }, nil // the lock goes with the process anyway
}
