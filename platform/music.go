package platform

import (
	"fmt"
	"io/fs"

	"github.com/veandco/go-sdl2/mix"

	"upright/internal/host"
)

const musicFadeMillis = 200

// music is the one track that SDL_mixer streams.
type music struct {
	name   string // what was last asked for and tried
	fading bool
	track  *mix.Music
	file   *memoryFile
}

// sustain takes one step towards playing the named file in a loop. The
// old track must have faded out first, or SDL_mixer would wait for it and hold
// up the frame.
func (m *music) sustain(name string, volume int, options host.SpeakerOptions) {
	mix.VolumeMusic(volume)
	switch {
	case name == m.name && !m.fading:
	case mix.PlayingMusic():
		if !m.fading {
			m.fading = mix.FadeOutMusic(musicFadeMillis)
		}
	default:
		m.free()
		m.name = name
		if name == "" {
			return
		}
		if err := m.start(options.Files); err != nil {
			options.Warn(fmt.Sprintf("cannot play the music %s: %v", name, err))
		}
	}
}

func (m *music) start(files fs.FS) error {
	data, err := fs.ReadFile(files, m.name)
	if err != nil {
		return err
	}
	m.file, err = openMemory(data)
	if err != nil {
		return err
	}
	m.track, err = mix.LoadMUSRW(m.file.RWops, 0)
	if m.track == nil {
		return failure(err)
	}
	return m.track.Play(-1)
}

func (m *music) free() {
	if m.track != nil {
		mix.HaltMusic()
		m.track.Free()
	}
	if m.file != nil {
		m.file.release()
	}
	*m = music{}
}
