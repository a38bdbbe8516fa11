package app

import (
	"slices"
	"testing"

	"upright/internal/host"
	"upright/internal/store/settings"
)

// openings is a platform that notes, for each speaker that it opens, whether it is mono.
type openings struct {
	host.Platform
	mono []bool
}

func (o *openings) OpenSpeaker(options host.SpeakerOptions) (host.Speaker, error) {
	o.mono = append(o.mono, options.Mono)
	return host.Silence{}, nil
}

func (o *openings) SoundOutputs() (string, []host.SoundOutput) { return "test", nil }

func TestTheOutputIsOpenedAgainWhenMonoChanges(t *testing.T) {
	platform := &openings{}
	s := newSound(Config{Platform: platform}, nil)
	for _, mono := range []bool{false, false, true, true, false} {
		s.update(0, settings.Sound{Mono: mono})
	}
	if want := []bool{false, true, false}; !slices.Equal(platform.mono, want) {
		t.Errorf("it was opened with mono %v, want %v", platform.mono, want)
	}
}
