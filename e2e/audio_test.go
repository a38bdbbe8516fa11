//go:build linux

package e2e

import (
	endian "encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"upright/assets"
	"upright/internal/host"
)

// tape is the mix as SDL's disk driver writes it: 16 bits at 44.1 kHz, in stereo unless mono is set.
type tape struct {
	t        *testing.T
	path     string
	channels int
}

func record(p *process) tape {
	path := filepath.Join(p.t.TempDir(), "mix.raw")
	p.with("SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE="+path)
	return tape{p.t, path, 2}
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
	return decode(data, r.channels)
}

// has reports whether a sound has been played so far.
func (r tape) has(sound string) bool { return contains(r.samples(), loadSound(r.t, sound)) }

func loadSound(t *testing.T, name string) []int16 {
	t.Helper()
	const wavHeader = 44
	file, err := assets.Sounds.ReadFile("sfx/" + name + ".wav")
	must(t, err)
	return decode(file[wavHeader:], 1)
}

// matchLength is how many samples of a sound's start are looked for: about one note of the march.
const matchLength = 4096

// contains reports whether the mix has the sound at more than half its full
// volume, which is the volume that the tests play at.
//
// It estimates that volume by least squares, which other sounds hardly affect.
// A normalised correlation would not do: it measures the sound's share of the
// mix, and a shot's share is small under a note of the march or the saucer.
// Comparing the steps between samples keeps low notes from passing for each other.
func contains(mix, sound []int16) bool {
	pattern := sound[:min(len(sound), matchLength)]
	step := func(samples []int16, i int) float64 { return float64(samples[i]) - float64(samples[i-1]) }
	// The mixer starts a sound only at the start of a buffer.
	for at := 0; at+len(pattern) <= len(mix); at += host.UsualBuffer {
		var shared, energy float64
		for i := 1; i < len(pattern); i++ {
			shared += step(pattern, i) * step(mix, at+i)
			energy += step(pattern, i) * step(pattern, i)
		}
		if volume := shared / energy; volume > 0.5 {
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

// differs reports whether the two channels have differed so far.
func (r tape) differs() bool {
	data, _ := os.ReadFile(r.path) // not there until the device is open
	data = data[:len(data)/4*4]
	return len(data) > 0 && !slices.Equal(decode(data, 2), decode(append(data[2:], 0, 0), 2))
}

func TestAGameIsInStereoUnlessMonoIsSet(t *testing.T) {
	for _, c := range []struct {
		rules, settings, shot string
		channels              int
		panned                bool
	}{
		{"rapid", "", "rapid/shot", 2, true},
		{"rapid", "[sound]\nmono = true", "rapid/shot", 1, false},
		{"1978", "", "invaders/shot", 2, false},
	} {
		game := upright(t, "play", "invaders", "--rules", c.rules, "--autopilot", "--data-dir", dataWith(t, "settings.toml", c.settings))
		sound := record(game.with("SDL_VIDEODRIVER=dummy"))
		sound.channels = c.channels // read with the wrong number, no sound is recognised
		game.start()
		eventually(t, "a shot", func() bool { return sound.has(c.shot) })
		if c.panned {
			eventually(t, "a sound at one side", sound.differs)
		}
		must(t, game.Process.Signal(syscall.SIGTERM))
		game.exits(0)
		if c.channels == 2 && !c.panned && sound.differs() {
			t.Errorf("the channels differ in %s with %q", c.rules, c.settings)
		}
	}
}

// mixIn adds a sound that starts at the given buffer, as the mixer would. What
// falls outside the mix is cut off.
func mixIn(mix, sound []int16, buffer int) {
	for i, sample := range sound {
		if at := buffer*host.UsualBuffer + i; at >= 0 && at < len(mix) {
			mix[at] += sample
		}
	}
}

// How sounds overlap in a real run depends on how busy the machine is, so the
// tests that listen need an answer that is right for every overlap.
func TestSoundsAreFoundUnderEveryOverlapAndOnlyIfPresent(t *testing.T) {
	// Each group can sound at once. Its sounds start together, and the longest comes first.
	groups := [][]string{
		{"march1"}, {"march2"}, {"march3"}, {"march4"}, {"shot"}, {"hit"}, {"death"},
		{"extra-life"}, {"saucer"}, {"saucer-hit"}, {"cleared"},
		{"saucer", "march1", "hit"}, {"extra-life", "saucer-hit", "march3", "hit"}, {"death", "march4", "hit"},
	}
	const lead = matchLength / host.UsualBuffer // buffers before the wanted sound
	for _, name := range []string{"shot", "march2"} {
		wanted := loadSound(t, "invaders/"+name)
		var mixes, missed, falselyFound int
		for _, group := range groups {
			if slices.Contains(group, name) {
				continue
			}
			others := make([]int16, len(loadSound(t, "invaders/"+group[0])))
			for _, other := range group {
				mixIn(others, loadSound(t, "invaders/"+other), 0)
			}
			for offset := -len(others)/host.UsualBuffer - 1; offset <= lead; offset++ {
				mixes++
				mix := make([]int16, 3*matchLength)
				mixIn(mix, others, lead+offset)
				if contains(mix, wanted) {
					falselyFound++
				}
				mixIn(mix, wanted, lead)
				if !contains(mix, wanted) {
					missed++
				}
			}
		}
		if missed > 0 || falselyFound > 0 {
			t.Errorf("of %d overlaps, %s was missed in %d, and found in %d before it was added", mixes, name, missed, falselyFound)
		}
	}
}
