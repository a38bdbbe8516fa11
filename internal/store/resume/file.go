package resume

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"upright/internal/store/disk"
)

// file is a journal on disk. The frame loop calls add; the rest is the writer's.
type file struct {
	fs   disk.FS
	path string

	mutex        sync.Mutex
	head, chunks []byte // what should be there
	edition      int    // goes up when chunks are taken back

	release func() // of the lock, while it is held
	ended   bool
	// What is known to be there. With no head, the file is written afresh: at
	// first, which drops a torn tail, and after a failure, which may have left one.
	writtenHead    []byte
	writtenChunks  int
	writtenEdition int
}

func (f *file) add(head, chunk []byte, afresh bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if afresh {
		f.chunks = nil
		f.edition++
	}
	f.head, f.chunks = head, append(f.chunks, chunk...)
}

func (f *file) lock() (err error) {
	if f.release != nil {
		return nil
	}
	if err := f.fs.MakeFolder(filepath.Dir(f.path)); err != nil {
		return err
	}
	f.release, err = f.fs.TryLock(f.path + ".lock")
	return err
}

func (f *file) unlock() {
	if f.release != nil {
		f.release()
		f.release = nil
	}
}

func (f *file) write() (err error) {
	if f.ended {
		return nil
	}
	if err := f.lock(); err != nil {
		return err
	}
	f.mutex.Lock()
	head, chunks, edition := f.head, f.chunks, f.edition
	f.mutex.Unlock()

	if bytes.Equal(head, f.writtenHead) && edition == f.writtenEdition {
		err = disk.Extend(f.fs, f.path, chunks[f.writtenChunks:])
	} else {
		err = disk.Replace(f.fs, f.path, slices.Concat(head, chunks))
	}
	f.writtenHead, f.writtenChunks, f.writtenEdition = head, len(chunks), edition
	if err != nil {
		f.writtenHead = nil
	}
	return err
}

// end gets rid of the journal in the given way, and then of its lock.
func (f *file) end(dispose func(path string) error) error {
	f.ended = true
	err := dispose(f.path)
	if err == nil {
		err = f.fs.SyncFolder(filepath.Dir(f.path))
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	f.unlock()
	_ = f.fs.Remove(f.path + ".lock") // empty, and harmless if it stays
	return nil
}
