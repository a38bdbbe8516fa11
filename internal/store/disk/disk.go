// Package disk writes files so that neither a crash nor a power cut can leave
// one half written.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// FS is the little that we need of a file system. Tests swap in one that loses
// whatever was not synced.
type FS interface {
	Open(path string) (io.ReadCloser, error)
	// Create makes an empty file, in place of any that is there.
	Create(path string) (File, error)
	// Append opens a file that exists.
	Append(path string) (File, error)
	Rename(from, to string) error
	Remove(path string) error
	// List returns the names in a folder.
	List(folder string) ([]string, error)
	// MakeFolder makes a folder and its parents, for good.
	MakeFolder(folder string) error
	// SyncFolder makes the folder's names survive a power cut.
	SyncFolder(folder string) error
	// TryLock takes a lock that ends with the process, or fails with ErrLocked.
	TryLock(path string) (unlock func(), err error)
}

// File is open for writing.
type File interface {
	io.WriteCloser
	Sync() error
}

// ErrLocked means that another copy of the program holds a lock.
var ErrLocked = errors.New("another copy of Upright is using it")

// Missing reports whether an error means that there is no such file, as when
// its folder cannot exist.
func Missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Read returns a whole file, unless it is longer than limit bytes.
func Read(fsys FS, path string, limit int) ([]byte, error) {
	file, err := fsys.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("%s is larger than %d bytes", path, limit)
	}
	return data, err
}

// Replace leaves either the old file or the new one, whatever happens. The
// caller holds a lock, so the temporary file can have a fixed name, and those
// that crashes leave behind do not pile up.
func Replace(fsys FS, path string, data []byte) error {
	folder, temporary := filepath.Dir(path), path+".tmp"
	if err := fsys.MakeFolder(folder); err != nil {
		return err
	}
	file, err := fsys.Create(temporary)
	if err != nil {
		return err
	}
	err = writeAndSync(file, data)
	if err == nil {
		err = fsys.Rename(temporary, path)
	}
	if err != nil {
		_ = fsys.Remove(temporary) // on a full disk, give the space back
		return err
	}
	return fsys.SyncFolder(folder)
}

// Extend adds to the end of a file and syncs it.
func Extend(fsys FS, path string, data []byte) error {
	file, err := fsys.Append(path)
	if err != nil {
		return err
	}
	return writeAndSync(file, data)
}

func writeAndSync(file File, data []byte) error {
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	closeErr := file.Close()
	if err == nil {
		err = closeErr
	}
	return err
}

// Lock waits a few seconds for the lock that guards a file.
func Lock(fsys FS, path string) (unlock func(), err error) {
	if err := fsys.MakeFolder(filepath.Dir(path)); err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(5 * time.Second); ; time.Sleep(2 * time.Millisecond) {
		unlock, err = fsys.TryLock(path + ".lock")
		if !errors.Is(err, ErrLocked) || time.Now().After(deadline) {
			return unlock, err
		}
	}
}

// keptAside is how many files of one name SetAside keeps.
const keptAside = 10

// SetAside moves a file that cannot be used out of the way, where a person can
// still look at it. It becomes name.damaged-N, in the same folder.
func SetAside(fsys FS, path, name string) error {
	folder, prefix := filepath.Dir(path), name+".damaged-"
	names, err := fsys.List(folder)
	if err != nil {
		return err
	}
	numbers := []int{0}
	for _, name := range names {
		if suffix, ok := strings.CutPrefix(name, prefix); ok {
			if n, err := strconv.Atoi(suffix); err == nil {
				numbers = append(numbers, n)
			}
		}
	}
	next := slices.Max(numbers) + 1
	numbered := func(n int) string { return filepath.Join(folder, prefix+strconv.Itoa(n)) }
	if err := fsys.Rename(path, numbered(next)); err != nil {
		return err
	}
	_ = fsys.Remove(numbered(next - keptAside)) // there is none until the cap is reached
	return fsys.SyncFolder(folder)
}
