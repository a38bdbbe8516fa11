package platform

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/veandco/go-sdl2/mix"

	"upright/internal/host"
)

// bank is one folder's sounds by name.
type bank map[string]*mix.Chunk

// banks loads a game's sounds when the first is wanted.
type banks struct {
	options host.SpeakerOptions
	loaded  map[string]bank
	volume  int
}

// chunk returns nil for a sound that is missing or broken.
func (b *banks) chunk(sound host.Sound) *mix.Chunk {
	if b.loaded[sound.Bank] == nil {
		b.loaded[sound.Bank] = b.load(sound.Bank)
	}
	return b.loaded[sound.Bank][sound.Name]
}

// load reports a file that will not load, which then stays silent.
func (b *banks) load(name string) bank {
	sounds := bank{}
	files, _ := fs.Glob(b.options.Files, "sfx/"+name+"/*") // only a bad pattern is an error
	for _, file := range files {
		chunk, err := b.decode(file)
		if err != nil {
			b.options.Warn(fmt.Sprintf("cannot load the sound %s: %v", file, err))
			continue
		}
		if !b.options.Mono {
			boost(chunkSamples(chunk))
		}
		chunk.Volume(b.volume)
		sounds[strings.TrimSuffix(path.Base(file), path.Ext(file))] = chunk
	}
	return sounds
}

func (b *banks) decode(name string) (*mix.Chunk, error) {
	data, err := fs.ReadFile(b.options.Files, name)
	if err != nil {
		return nil, err
	}
	file, err := openMemory(data)
	if err != nil {
		return nil, err
	}
	defer file.release()
	chunk, err := mix.LoadWAVRW(file.RWops, false)
	if chunk == nil {
		return nil, failure(err)
	}
	return chunk, nil
}

// setVolume sets each sound's volume, because a fade takes over a channel's volume.
func (b *banks) setVolume(volume int) {
	if volume == b.volume {
		return
	}
	b.volume = volume
	for _, sounds := range b.loaded {
		for _, chunk := range sounds {
			chunk.Volume(volume)
		}
	}
}

func (b *banks) free() {
	for _, sounds := range b.loaded {
		for _, chunk := range sounds {
			chunk.Free()
		}
	}
}
