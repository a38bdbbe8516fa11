//go:build linux

package e2e

import (
	endian "encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"upright/assets"
)

// tape is the mix as SDL's disk driver writes it: 16-bit stereo at 44.1 kHz.
type tape struct {
	t    *testing.T
	path string
}

func record(p *process) tape {
	path := filepath.Join(p.t.TempDir(), "mix.raw")
	p.with("SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE="+path)
	return tape{p.t, path}
}

func decode(data []byte, channels int) []int16 {
	samples := make([]int16, len(data)/2/channels)
	for i := range samples {
		samples[i] = int16(endian.LittleEndian.Uint16(data[2*channels*i:]))
	}
	return samples
}

// samples returns the left channel so far.
func (r tape) samples() []int16 {
	data, _ := os.ReadFile(r.path) // not there until the device is open
	return decode(data, 2)
}

// has looks for the start of a sound by correlation, so that it is found under
// other sounds and at any volume.
func (r tape) has(sound string) bool {
	file, err := assets.Sounds.ReadFile("sfx/" + sound + ".wav")
	must(r.t, err)
	pattern, mix := decode(file[44:], 1)[:2048], r.samples()
	// A sound can only start where a buffer does, and the buffer is at most 512 samples.
	for at := 0; at+len(pattern) <= len(mix); at += 512 {
		var both, ours, theirs float64
		for i, sample := range pattern {
			a, b := float64(sample), float64(mix[at+i])
			both, ours, theirs = both+a*b, ours+a*a, theirs+b*b
		}
		if both > 0 && both*both > 0.6*ours*theirs {
			return true
		}
	}
	return false
}

// fallsSilent waits for a whole second with no sound in it.
func (r tape) fallsSilent() {
	r.t.Helper()
	from := len(r.samples())
	eventually(r.t, "silence", func() bool {
		mix := r.samples()
		return len(mix) > from+44100 && !slices.ContainsFunc(mix[len(mix)-44100:], func(s int16) bool { return s != 0 })
	})
}
