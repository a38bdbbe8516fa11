package platform

import (
	"fmt"
	"io/fs"
	"math"

	"github.com/veandco/go-sdl2/mix"

	"upright/internal/host"
)

const (
	// musicFadeMillis must be under the intro's lead-in, or its sound would start late.
	musicFadeMillis = 250

	// Ducking is in decibels. It moves a little on each tick, since a large step would click.
	duckDepth   = 6.0
	duckAttack  = 0.5
	duckRelease = 0.25
)

// request is a track, and the match that asks for it. The zero value is silence.
type request struct {
	name  string
	match int
}

func requestOf(ambience host.Ambience) request {
	if ambience.Music == "" || ambience.MusicVolume == 0 {
		return request{}
	}
	return request{name: ambience.Music, match: ambience.Match}
}

// music is the one track that SDL_mixer streams.
type music struct {
	options host.SpeakerOptions
	ducked  float64 // decibels

	current request // what was last asked for and tried
	fading  bool    // out
	track   *mix.Music
	file    *memoryFile

	// bookmarks has, for each track of one match, the second at which it stopped.
	bookmarks map[string]float64
	match     int
}

// setVolume also takes one step down or back up. A fade follows the volume that is set.
func (m *music) setVolume(volume float64, duck bool) {
	if duck {
		m.ducked = min(m.ducked+duckAttack, duckDepth)
	} else {
		m.ducked = max(m.ducked-duckRelease, 0)
	}
	mix.VolumeMusic(mixerVolume(volume * math.Pow(10, -m.ducked/20)))
}

// sustain takes one step towards playing a track in a loop. The old track must have
// faded out first, or SDL_mixer would wait for it and hold up the frame.
func (m *music) sustain(wanted request) {
	switch {
	case wanted == m.current && !m.fading:
	case !mix.PlayingMusic():
		m.change(wanted)
	case !m.fading:
		m.fading = mix.FadeOutMusic(musicFadeMillis)
	}
}

func (m *music) change(wanted request) {
	if m.track != nil && m.current.match != 0 {
		m.bookmarks[m.current.name] = musicPosition(m.track)
	}
	m.free()
	m.current = wanted
	m.fading = false
	if wanted.name == "" {
		return
	}
	if err := m.start(wanted.name, m.bookmark(wanted)); err != nil {
		m.options.Warn(fmt.Sprintf("cannot play the music %s: %v", wanted.name, err))
	}
}

// bookmark returns where a track stopped in its match. A new match forgets the last one's.
func (m *music) bookmark(wanted request) (seconds float64) {
	if wanted.match == 0 {
		return 0
	}
	if wanted.match != m.match {
		m.match = wanted.match
		clear(m.bookmarks)
	}
	return m.bookmarks[wanted.name]
}

func (m *music) start(name string, seconds float64) error {
	data, err := fs.ReadFile(m.options.Files, name)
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
	return m.track.FadeInPos(forever, musicFadeMillis, seconds)
}

func (m *music) free() {
	if m.track != nil {
		mix.HaltMusic()
		m.track.Free()
	}
	if m.file != nil {
		m.file.release()
	}
	m.track, m.file = nil, nil
}
