// Package disktest has a file system that can fill up and lose its power.
package disktest

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"upright/internal/store/disk"
)

// The ways in which it fails.
var (
	ErrPowerCut = errors.New("the power is off")
	ErrFull     = errors.New("no space left on device")
)

// Memory implements disk.FS. It keeps apart what has been written and what has
// been synced, for the contents of files and for the names in folders.
type Memory struct {
	mutex   sync.Mutex
	names   map[string]*file
	durable map[string]*file
	locked  map[string]bool
	full    bool
	power   int // changes until the cut; negative for no cut
}

type file struct {
	fs     *Memory
	data   []byte
	synced int // bytes
}

// New returns an empty file system.
func New() *Memory {
	return &Memory{names: map[string]*file{}, durable: map[string]*file{}, locked: map[string]bool{}, power: -1}
}

// CutPowerAfter lets so many more changes through, and fails all that follow.
func (m *Memory) CutPowerAfter(changes int) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.power = changes
}

// SetFull makes writes stop halfway, or work again.
func (m *Memory) SetFull(full bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.full = full
}

// Reboots returns what real file systems might hold after a cut: with or without
// the unsynced names, and with the unsynced data gone, torn or turned to zeros.
func (m *Memory) Reboots() (reboots []*Memory) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, names := range []map[string]*file{m.durable, m.names} {
		for _, remains := range []func([]byte) []byte{
			func([]byte) []byte { return nil },
			func(unsynced []byte) []byte { return unsynced[:len(unsynced)/2] },
			func(unsynced []byte) []byte { return make([]byte, len(unsynced)) },
		} {
			reboot := New()
			for path, f := range names {
				reboot.Put(path, slices.Concat(f.data[:f.synced], remains(f.data[f.synced:])))
			}
			reboots = append(reboots, reboot)
		}
	}
	return reboots
}

// Put plants a file.
func (m *Memory) Put(path string, data []byte) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.names[path] = &file{fs: m, data: data, synced: len(data)}
	m.durable[path] = m.names[path]
}

// Get returns a file's contents, or nil if there is none.
func (m *Memory) Get(path string) []byte {
	data, _ := disk.Read(m, path, 1<<30)
	return data
}

// change makes one step, if there is power for it.
func (m *Memory) change(step func() error) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.power == 0 {
		return ErrPowerCut
	}
	m.power--
	return step()
}

func (m *Memory) find(path string) (*file, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.names[path] == nil {
		return nil, fs.ErrNotExist
	}
	return m.names[path], nil
}

func (m *Memory) Open(path string) (io.ReadCloser, error) {
	f, err := m.find(path)
	if err != nil {
		return nil, err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return io.NopCloser(bytes.NewReader(f.data)), nil
}

func (m *Memory) Append(path string) (disk.File, error) { return m.find(path) }

func (m *Memory) Create(path string) (disk.File, error) {
	f := &file{fs: m}
	return f, m.change(func() error {
		m.names[path] = f
		return nil
	})
}

func (m *Memory) Rename(from, to string) error {
	return m.change(func() error {
		if m.names[from] == nil {
			return fs.ErrNotExist
		}
		m.names[to] = m.names[from]
		delete(m.names, from)
		return nil
	})
}

func (m *Memory) Remove(path string) error {
	return m.change(func() error {
		if m.names[path] == nil {
			return fs.ErrNotExist
		}
		delete(m.names, path)
		return nil
	})
}

func (m *Memory) List(folder string) (names []string, _ error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, path := range slices.Sorted(maps.Keys(m.names)) {
		if filepath.Dir(path) == folder {
			names = append(names, filepath.Base(path))
		}
	}
	return names, nil
}

func (*Memory) MakeFolder(string) error { return nil }

func (m *Memory) SyncFolder(folder string) error {
	return m.change(func() error {
		maps.DeleteFunc(m.durable, func(path string, _ *file) bool { return filepath.Dir(path) == folder })
		for path, f := range m.names {
			if filepath.Dir(path) == folder {
				m.durable[path] = f
			}
		}
		return nil
	})
}

func (m *Memory) TryLock(path string) (unlock func(), err error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.locked[path] {
		return nil, disk.ErrLocked
	}
	m.locked[path] = true
	return func() {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		delete(m.locked, path)
	}, nil
}

func (f *file) Write(data []byte) (int, error) {
	return len(data), f.fs.change(func() error {
		if f.fs.full {
			f.data = append(f.data, data[:len(data)/2]...)
			return ErrFull
		}
		f.data = append(f.data, data...)
		return nil
	})
}

func (f *file) Sync() error {
	return f.fs.change(func() error {
		f.synced = len(f.data)
		return nil
	})
}

func (*file) Close() error { return nil }
