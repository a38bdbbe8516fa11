package platform

import (
	"math"
	"slices"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"upright/internal/host"
)

const (
	sampleRate = 44100
	voiceCount = 16
	// forever is how often SDL_mixer is told to repeat a loop or a track.
	forever = -1
	// fadeMillis is short enough to pass for a stop, and long enough not to click.
	fadeMillis = 60
	// loopPriority marks a loop, and keeps any cue from taking its voice.
	loopPriority = 1 << 30
	// glideStep is the most that a loop's pan moves in a tick, so that a ship
	// which wraps round the screen does not click.
	glideStep = 0.125
)

// speaker implements host.Speaker.
type speaker struct {
	banks   banks
	voices  [voiceCount]voice // by mixer channel
	started int               // sounds so far
	music   music
}

// voice is what a channel was last told to play. It is reset when the channel starts to fade.
type voice struct {
	host.Effect
	order int // higher for a sound that started later
}

func (v voice) loops() bool { return v.Priority == loopPriority }

// OpenSpeaker implements host.Platform.
func (SDL) OpenSpeaker(options host.SpeakerOptions) (host.Speaker, error) {
	if err := restartAudio(); err != nil {
		return nil, err
	}
	if err := openOutput(options); err != nil {
		return nil, err
	}
	mix.AllocateChannels(voiceCount)
	return &speaker{
		banks: newBanks(options),
		music: music{options: options, bookmarks: map[string]float64{}},
	}, nil
}

func (s *speaker) Play(sound host.Sound, priority int) {
	s.PlayEffect(host.Effect{Sound: sound, Priority: priority})
}

func (s *speaker) PlayEffect(effect host.Effect) {
	// A sound that restarts replaces itself, or rapid fire would pile up and clip.
	s.fade(func(v voice) bool { return v.Sound == effect.Sound })
	s.start(effect, 0)
}

func (s *speaker) Sustain(ambience host.Ambience) {
	// With the effects turned off there is nothing to make room for.
	s.music.setVolume(ambience.MusicVolume, ambience.EffectsVolume > 0 && s.ducking())
	s.music.sustain(requestOf(ambience))
	s.banks.setVolume(mixerVolume(ambience.EffectsVolume))
	s.fade(func(v voice) bool { return v.loops() && !slices.Contains(ambience.Loops[:], v.Sound) })
	for i, sound := range ambience.Loops {
		if sound.Name != "" {
			s.loop(sound, ambience.LoopPans[i])
		}
	}
}

func mixerVolume(volume float64) int { return int(math.Ceil(volume * mix.MAX_VOLUME)) }

// ducking reports whether a sound that ducks the music is playing.
func (s *speaker) ducking() bool {
	for channel, v := range s.voices {
		if v.Ducks && mix.Playing(channel) != 0 {
			return true
		}
	}
	return false
}

// loop starts a loop, or moves it towards its place if it is playing.
func (s *speaker) loop(sound host.Sound, pan float64) {
	channel := slices.IndexFunc(s.voices[:], func(v voice) bool { return v.loops() && v.Sound == sound })
	if channel < 0 {
		s.start(host.Effect{Sound: sound, Priority: loopPriority, Pan: pan}, forever)
		return
	}
	v := &s.voices[channel]
	v.Pan = min(max(pan, v.Pan-glideStep), v.Pan+glideStep)
	setPan(channel, v.Pan)
}

func (s *speaker) Hush() { s.fade(func(v voice) bool { return !v.loops() }) }

func (s *speaker) fade(matches func(voice) bool) {
	for channel, v := range s.voices {
		if v.Sound.Name != "" && matches(v) {
			mix.FadeOutChannel(channel, fadeMillis)
			s.voices[channel] = voice{}
		}
	}
}

func (s *speaker) start(effect host.Effect, repeats int) {
	chunk := s.banks.chunk(effect.Sound)
	channel := s.channelToReuse()
	if chunk == nil || mix.Playing(channel) != 0 && s.voices[channel].Priority > effect.Priority {
		return
	}
	// Halting undoes a fade that is under way, which would leave the channel quiet.
	// It also drops the channel's panning, so that must be set afterwards.
	mix.HaltChannel(channel)
	setPan(channel, effect.Pan)
	if _, err := chunk.Play(channel, repeats); err == nil {
		s.started++
		s.voices[channel] = voice{Effect: effect, order: s.started}
	}
}

// channelToReuse returns a free channel, or else the oldest of the least important.
func (s *speaker) channelToReuse() int {
	best := 0
	for channel, v := range s.voices {
		if mix.Playing(channel) == 0 {
			return channel
		}
		if b := s.voices[best]; v.Priority < b.Priority || v.Priority == b.Priority && v.order < b.order {
			best = channel
		}
	}
	return best
}

func (s *speaker) Close() {
	s.music.free()
	mix.HaltChannel(-1)
	s.banks.free()
	mix.CloseAudio()
	sdl.QuitSubSystem(sdl.INIT_AUDIO)
}
