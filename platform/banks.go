package platform

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/mix"

	"upright/internal/host"
)

// decodedBudget is how many bytes of decoded sounds are kept, which is 9 seconds in stereo.
// To decode another only takes a copy, unless it must be resampled.
const decodedBudget = 1536 << 10

// bank is one folder's sounds by name.
type bank map[string]*sample

// sample is one sound.
type sample struct {
	file   string
	chunk  *mix.Chunk // nil until it is decoded
	broken bool
	used   int // higher for one that was wanted later
}

// banks decodes sounds as they are wanted, and keeps the latest.
type banks struct {
	options host.SpeakerOptions
	// resamples is set if the card has its own rate. That is too slow for the middle
	// of a game, so a whole bank is then decoded with its first sound, and kept.
	resamples bool
	listed    map[string]bank
	decoded   []*sample
	buffer    []byte // for a file, while it is decoded
	uses      int
	volume    int
}

func newBanks(options host.SpeakerOptions) banks {
	rate, _, _, _, _ := mix.QuerySpec() // the output has just been opened
	return banks{options: options, resamples: rate != sampleRate, listed: map[string]bank{}}
}

// chunk returns nil for a sound that is missing or broken. It lasts until the next call, or while it plays.
func (b *banks) chunk(sound host.Sound) *mix.Chunk {
	if b.listed[sound.Bank] == nil {
		b.listed[sound.Bank] = b.list(sound.Bank)
	}
	s := b.listed[sound.Bank][sound.Name]
	if s == nil {
		return nil
	}
	b.uses++
	s.used = b.uses
	if s.chunk == nil && !s.broken {
		b.makeRoom()
		b.load(s)
	}
	return s.chunk
}

func (b *banks) list(name string) bank {
	sounds := bank{}
	files, _ := fs.Glob(b.options.Files, "sfx/"+name+"/*") // only a bad pattern is an error
	for _, file := range files {
		s := &sample{file: file}
		sounds[strings.TrimSuffix(path.Base(file), path.Ext(file))] = s
		if b.resamples {
			b.load(s)
		}
	}
	if !b.resamples {
		go readAhead(b.options.Files, files)
	}
	return sounds
}

// readAhead brings files into the system's cache, so that a frame need not wait for the disk.
func readAhead(files fs.FS, names []string) {
	for _, name := range names {
		if file, err := files.Open(name); err == nil {
			_, _ = io.Copy(io.Discard, file) // load reports what is wrong
			_ = file.Close()
		}
	}
}

// makeRoom frees what is over the budget, the least recently used first. It spares what is playing.
func (b *banks) makeRoom() {
	slices.SortFunc(b.decoded, func(x, y *sample) int { return cmp.Compare(y.used, x.used) })
	bytes := 0
	b.decoded = slices.DeleteFunc(b.decoded, func(s *sample) bool {
		bytes += 2 * len(chunkSamples(s.chunk))
		if bytes <= decodedBudget || isPlaying(s.chunk) {
			return false
		}
		s.chunk.Free()
		s.chunk = nil
		return true
	})
}

func isPlaying(chunk *mix.Chunk) bool {
	for channel := range voiceCount {
		if mix.Playing(channel) != 0 && mix.GetChunk(channel) == chunk {
			return true
		}
	}
	return false
}

// load reports a file that will not load, which then stays silent.
func (b *banks) load(s *sample) {
	chunk, err := b.decode(s.file)
	if err != nil {
		b.options.Warn(fmt.Sprintf("cannot load the sound %s: %v", s.file, err))
		s.broken = true
		return
	}
	if !b.options.Mono {
		boost(chunkSamples(chunk))
	}
	chunk.Volume(b.volume)
	s.chunk = chunk
	b.decoded = append(b.decoded, s)
}

func (b *banks) decode(name string) (*mix.Chunk, error) {
	if err := b.read(name); err != nil {
		return nil, err
	}
	file, err := openMemory(b.buffer)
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

// read puts a file in the buffer, so that decoding in a game leaves next to no garbage.
func (b *banks) read(name string) error {
	file, err := b.options.Files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	size := int(info.Size())
	b.buffer = slices.Grow(b.buffer[:0], size)[:size]
	_, err = io.ReadFull(file, b.buffer)
	return err
}

// setVolume sets each sound's volume, because a fade takes over a channel's volume.
func (b *banks) setVolume(volume int) {
	if volume == b.volume {
		return
	}
	b.volume = volume
	for _, s := range b.decoded {
		s.chunk.Volume(volume)
	}
}

func (b *banks) free() {
	for _, s := range b.decoded {
		s.chunk.Free()
	}
}
