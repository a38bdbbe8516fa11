package app

import (
	"fmt"
	"slices"
	"time"

	"upright/assets"
	"upright/internal/host"
	"upright/internal/notice"
	"upright/internal/store/settings"
)

// With no output open, another try comes after a wait that doubles. A card may be busy,
// or not yet ours to open, and ALSA prints several lines each time.
const (
	firstRetry   = time.Second
	longestRetry = 10 * time.Minute
)

// sound is the machine's speaker. It passes sounds to whichever output is open, and
// follows the outputs as they come and go.
type sound struct {
	platform host.Platform
	notices  *notice.Queue
	warn     func(string)
	mute     bool // for the whole run

	speaker  host.Speaker
	hushed   bool // while nobody can see the window
	mono     bool
	output   string
	buffer   int
	fallback bool  // the speaker is not on the wanted output
	failure  error // why there is none

	stale     bool
	announced bool // an output, since the last update
	openedAt  time.Duration
	known     []host.SoundOutput // at that time
	retryAt   time.Duration
	retryGap  time.Duration
}

func newSound(config Config, notices *notice.Queue) *sound {
	return &sound{platform: config.Platform, notices: notices, warn: config.Warn, mute: config.Mute, speaker: host.Silence{}, stale: true}
}

func (s *sound) Play(sound host.Sound, priority int) {
	s.PlayEffect(host.Effect{Sound: sound, Priority: priority})
}

func (s *sound) PlayEffect(effect host.Effect) {
	if !s.hushed {
		s.speaker.PlayEffect(effect)
	}
}

func (s *sound) Sustain(ambience host.Ambience) {
	if s.hushed {
		ambience = host.Ambience{}
	}
	s.speaker.Sustain(ambience)
}

func (s *sound) Hush()  { s.speaker.Hush() }
func (s *sound) Close() { s.speaker.Close() }

func (s *sound) added() { s.announced = true }
func (s *sound) lost()  { s.stale = true }

// update opens the output again if the settings or the devices have changed, or another try is due.
func (s *sound) update(now time.Duration, wanted settings.Sound) {
	changed := s.stale || s.hasNewChance(now) || wanted.Output != s.output || wanted.Buffer != s.buffer || wanted.Mono != s.mono
	wantedIsThere := slices.ContainsFunc(s.known, func(o host.SoundOutput) bool { return o.ID == s.output })
	due := now >= s.retryAt && (s.failure != nil || s.fallback && wantedIsThere)
	s.announced = false
	if s.mute || !changed && !due {
		return
	}
	s.stale = false
	s.output, s.buffer, s.mono = wanted.Output, wanted.Buffer, wanted.Mono
	s.retryGap = min(2*s.retryGap, longestRetry)
	if changed {
		s.retryGap = firstRetry
	}
	s.retryAt = now + s.retryGap

	wasSilent := s.failure != nil
	s.reopen()
	s.openedAt, s.known = now, s.outputs()
	if s.failure != nil && !wasSilent {
		s.warn(fmt.Sprintf("no sound (%v); playing on in silence until there is", s.failure))
	} else if s.failure == nil && wasSilent {
		s.warn("there is sound now")
	}
}

// hasNewChance passes over the outputs that sdl2-compat announces again after each opening.
func (s *sound) hasNewChance(now time.Duration) bool {
	if !s.announced || !s.fallback && s.failure == nil {
		return false
	}
	return now-s.openedAt > time.Second || !slices.Equal(s.known, s.outputs())
}

// reopen tries the wanted output, then the system's, and then any.
func (s *sound) reopen() {
	s.speaker.Close()
	s.speaker, s.fallback = host.Silence{}, false
	s.failure = s.open(s.output)
	if s.failure == nil {
		return
	}
	others := []host.SoundOutput{{Name: "the system's"}}
	for _, other := range slices.Concat(others, s.outputs()) {
		if other.ID == s.output || s.open(other.ID) != nil {
			continue
		}
		if s.output != "" {
			s.notices.Once(s.output, fmt.Sprintf("The sound output %s cannot be opened (%v), so %s is used.", s.output, s.failure, other.Name))
		}
		s.fallback, s.failure = true, nil
		return
	}
}

func (s *sound) open(output string) error {
	speaker, err := s.platform.OpenSpeaker(host.SpeakerOptions{Files: assets.StreamedSounds(), Output: output, Buffer: s.buffer, Mono: s.mono, Warn: s.warn})
	if err == nil {
		s.speaker = speaker
	}
	return err
}

func (s *sound) outputs() []host.SoundOutput {
	_, outputs := s.platform.SoundOutputs()
	return outputs
}

// trouble is for the Sound page, and is "" if all is well.
func (s *sound) trouble() string {
	switch {
	case s.mute:
		return "No sound: Upright was started with --mute."
	case s.failure != nil:
		return "No sound: there is no output that works."
	case s.fallback && s.output != "":
		return "That output does not work, so another is in use."
	default:
		return ""
	}
}
