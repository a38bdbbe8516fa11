package platform

import (
	"fmt"

	"github.com/veandco/go-sdl2/mix"

	"upright/internal/host"
)

// request is a track, and the match that asks for it. The zero value is silence.
type request struct {
	name  string
	match int
}

// music is the one track that SDL_mixer streams.
type music struct {
	options host.SpeakerOptions
	mixer   *mixer

	current request // what was last asked for and tried
	track   *mix.Music
	file    *memoryFile

	// bookmarks has, for each track of one match, the seconds that have been heard.
	bookmarks map[string]float64
	match     int
}

// sustain takes one step towards playing a track in a loop. It never waits: the old
// track fades out over some ticks, and comes back if it is wanted again meanwhile.
func (m *music) sustain(wanted request) {
	if wanted != m.current {
		if silent := m.mixer.fadeMusic(false); !silent {
			return
		}
		m.change(wanted)
	}
	m.mixer.fadeMusic(m.track != nil)
}

func (m *music) change(wanted request) {
	heard := m.mixer.takeMusicTime()
	if m.current.match != 0 {
		m.bookmarks[m.current.name] += heard
	}
	m.stop()
	m.current = wanted
	if wanted.name == "" {
		return
	}
	if err := m.start(wanted.name, m.bookmark(wanted)); err != nil {
		m.options.Warn(fmt.Sprintf("cannot play the music %s: %v", wanted.name, err))
	}
}

// bookmark returns how much of a track its match has heard. A new match forgets the last one's.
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

func (m *music) start(name string, heard float64) error {
	data, err := viewFile(m.options.Files, name)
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
	const forever, noFade = -1, 0 // the mixer fades it
	return m.track.FadeInPos(forever, noFade, readOggLoop(data).position(heard))
}

func (m *music) stop() {
	if m.track != nil {
		mix.HaltMusic()
		m.track.Free()
	}
	if m.file != nil {
		m.file.release()
	}
	m.track, m.file = nil, nil
}
