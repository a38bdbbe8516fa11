package platform

import (
	"errors"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"
)

// memoryFile lets SDL read a slice. Fonts and music are read long after they
// are opened, so the slice is pinned until release.
type memoryFile struct {
	*sdl.RWops
	pinner runtime.Pinner
}

func openMemory(data []byte) (*memoryFile, error) {
	if len(data) == 0 {
		return nil, errors.New("the file is empty")
	}
	file := &memoryFile{}
	file.pinner.Pin(&data[0])
	var err error
	file.RWops, err = sdl.RWFromMem(data)
	if file.RWops == nil {
		file.pinner.Unpin()
		return nil, failure(err)
	}
	return file, nil
}

func (f *memoryFile) release() {
	_ = f.Close() // closing memory cannot fail
	f.pinner.Unpin()
}
