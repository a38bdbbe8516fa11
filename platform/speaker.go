package platform

import (
	"cmp"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"upright/internal/host"
)

const (
	sampleRate = 44100
	voiceCount = 16
	// fadeMillis is short enough to pass for a stop, and long enough not to click.
	fadeMillis = 60
	// loopPriority keeps any cue from taking a loop's voice.
	loopPriority = 1 << 30
)

// speaker implements host.Speaker.
type speaker struct {
	options host.SpeakerOptions
	banks   map[string]map[string]*mix.Chunk
	voices  [voiceCount]voice // by mixer channel
	started int               // sounds so far
	volume  int
	music   music
}

// voice is what a channel was last told to play. It is reset when the channel starts to fade.
type voice struct {
	sound    host.Sound
	priority int
	order    int // higher for a sound that started later
}

// OpenSpeaker implements host.Platform.
func (SDL) OpenSpeaker(options host.SpeakerOptions) (host.Speaker, error) {
	if err := restartAudio(); err != nil {
		return nil, err
	}
	if err := openOutput(options.Output, cmp.Or(options.Buffer, host.UsualBuffer)); err != nil {
		return nil, err
	}
	mix.AllocateChannels(voiceCount)
	return &speaker{options: options, banks: map[string]map[string]*mix.Chunk{}}, nil
}

func (s *speaker) Play(sound host.Sound, priority int) {
	// A sound that restarts replaces itself, or rapid fire would pile up and clip.
	s.fade(func(v voice) bool { return v.sound == sound })
	s.start(sound, priority, 0)
}

func (s *speaker) Sustain(ambience host.Ambience) {
	s.music.sustain(ambience.Music, mixerVolume(ambience.MusicVolume), s.options)
	s.setVolume(mixerVolume(ambience.EffectsVolume))
	loops := &ambience.Loops
	s.fade(func(v voice) bool { return v.priority == loopPriority && !slices.Contains(loops[:], v.sound) })
	for _, sound := range loops {
		if sound.Name != "" && !slices.ContainsFunc(s.voices[:], func(v voice) bool { return v.sound == sound }) {
			s.start(sound, loopPriority, -1)
		}
	}
}

func mixerVolume(volume float64) int { return int(math.Ceil(volume * mix.MAX_VOLUME)) }

// setVolume sets each sound's volume, because a fade takes over a channel's volume.
func (s *speaker) setVolume(volume int) {
	if volume == s.volume {
		return
	}
	s.volume = volume
	for _, bank := range s.banks {
		for _, chunk := range bank {
			chunk.Volume(volume)
		}
	}
}

func (s *speaker) Hush() { s.fade(func(v voice) bool { return v.priority != loopPriority }) }

func (s *speaker) fade(matches func(voice) bool) {
	for channel, v := range s.voices {
		if v.sound.Name != "" && matches(v) {
			mix.FadeOutChannel(channel, fadeMillis)
			s.voices[channel] = voice{}
		}
	}
}

func (s *speaker) start(sound host.Sound, priority, repeats int) {
	chunk := s.bank(sound.Bank)[sound.Name]
	channel := s.channelToReuse()
	if chunk == nil || mix.Playing(channel) != 0 && s.voices[channel].priority > priority {
		return
	}
	// Halting first undoes a fade that is under way, which would leave the channel quiet.
	mix.HaltChannel(channel)
	if _, err := chunk.Play(channel, repeats); err == nil {
		s.started++
		s.voices[channel] = voice{sound: sound, priority: priority, order: s.started}
	}
}

// channelToReuse returns a free channel, or else the oldest of the least important.
func (s *speaker) channelToReuse() int {
	best := 0
	for channel, v := range s.voices {
		if mix.Playing(channel) == 0 {
			return channel
		}
		if b := s.voices[best]; v.priority < b.priority || v.priority == b.priority && v.order < b.order {
			best = channel
		}
	}
	return best
}

// bank loads a game's sounds when the first is wanted. A file that will not
// load is reported once and stays silent.
func (s *speaker) bank(name string) map[string]*mix.Chunk {
	if bank, loaded := s.banks[name]; loaded {
		return bank
	}
	bank := map[string]*mix.Chunk{}
	s.banks[name] = bank
	files, _ := fs.Glob(s.options.Files, "sfx/"+name+"/*") // only a bad pattern is an error
	for _, file := range files {
		chunk, err := s.loadChunk(file)
		if err != nil {
			s.options.Warn(fmt.Sprintf("cannot load the sound %s: %v", file, err))
			continue
		}
		chunk.Volume(s.volume)
		bank[strings.TrimSuffix(path.Base(file), path.Ext(file))] = chunk
	}
	return bank
}

func (s *speaker) loadChunk(name string) (*mix.Chunk, error) {
	data, err := fs.ReadFile(s.options.Files, name)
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

func (s *speaker) Close() {
	s.music.free()
	mix.HaltChannel(-1)
	for _, bank := range s.banks {
		for _, chunk := range bank {
			chunk.Free()
		}
	}
	mix.CloseAudio()
	sdl.QuitSubSystem(sdl.INIT_AUDIO)
}
