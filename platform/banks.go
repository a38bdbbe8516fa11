package platform

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/mix"

	"upright/internal/host"
)

// bank is one folder's sounds by name, in mono and at the output's rate.
type bank map[string][]int16

// banks loads a game's sounds when the first is wanted.
type banks struct {
	options  host.SpeakerOptions
	channels int // of the output, to which SDL_mixer converts what it loads
	loaded   map[string]bank
}

// samples returns nil for a sound that there is not.
func (b *banks) samples(sound host.Sound) []int16 {
	if sound.Name == "" {
		return nil
	}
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
		samples, err := b.decode(file)
		if err != nil {
			b.options.Warn(fmt.Sprintf("cannot load the sound %s: %v", file, err))
			continue
		}
		sounds[strings.TrimSuffix(path.Base(file), path.Ext(file))] = samples
	}
	return sounds
}

func (b *banks) decode(name string) ([]int16, error) {
	data, err := viewFile(b.options.Files, name)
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
	defer chunk.Free()
	return toMono(chunkSamples(chunk), b.channels), nil
}

// chunkSamples reads a Mix_Chunk, whose fields are public in C and hidden by the binding.
func chunkSamples(chunk *mix.Chunk) []int16 {
	fields := (*struct {
		_       int32
		samples *int16
		bytes   uint32
	})(unsafe.Pointer(chunk))
	return unsafe.Slice(fields.samples, fields.bytes/2)
}

// toMono returns the mean of the left and right channels.
func toMono(interleaved []int16, channels int) []int16 {
	right := min(1, channels-1)
	mono := make([]int16, len(interleaved)/channels)
	for i := range mono {
		mono[i] = int16((int(interleaved[i*channels]) + int(interleaved[i*channels+right])) / 2)
	}
	return mono
}
