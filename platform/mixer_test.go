package platform

import (
	"math"
	"slices"
	"testing"
	"time"

	"upright/internal/host"
)

// steady is a sound that never changes, so that the mix shows the gains alone.
func steady(level int16, length time.Duration) []int16 {
	return slices.Repeat([]int16{level}, samplesIn(length))
}

func samplesIn(length time.Duration) int { return int(length * sampleRate / time.Second) }

func decibels(ratio float64) float64 { return 20 * math.Log10(ratio) }

func testSound(name rune) host.Sound { return host.Sound{Bank: "test", Name: string(name)} }

// desk works a mixer with no SDL. Its music is a steady level in each channel.
type desk struct {
	*mixer
	music       [2]int16
	left, right []int16 // the mix so far
}

var fullVolume = host.Ambience{EffectsVolume: 1, MusicVolume: 1}

func newDesk(musicLeft, musicRight int16) *desk {
	d := &desk{mixer: newMixer(sampleRate, 2), music: [2]int16{musicLeft, musicRight}}
	d.sustain(fullVolume, [4][]int16{})
	d.fadeMusic(true)
	d.run(time.Second)
	d.left, d.right = nil, nil
	return d
}

// run mixes for a time, and returns the last sample of each channel.
func (d *desk) run(length time.Duration) (left, right float64) {
	buffer := slices.Repeat(d.music[:], samplesIn(length))
	d.mix(buffer)
	for frame := range slices.Chunk(buffer, 2) {
		d.left = append(d.left, frame[0])
		d.right = append(d.right, frame[1])
	}
	return float64(buffer[len(buffer)-2]), float64(buffer[len(buffer)-1])
}

// mustBeSmooth fails on a step between two samples of more than a thousandth of the level.
func (d *desk) mustBeSmooth(t *testing.T, level float64) {
	t.Helper()
	for _, channel := range [][]int16{d.left, d.right} {
		for i := 1; i < len(channel); i++ {
			if math.Abs(float64(channel[i])-float64(channel[i-1])) > level/1000 {
				t.Fatalf("sample %d jumps from %d to %d", i, channel[i-1], channel[i])
			}
		}
	}
}

func TestPanningIsGentleAndEquallyLoudEverywhere(t *testing.T) {
	for pan, balance := range map[float64]float64{-1: -7.66, -0.5: -3.50, 0: 0, 0.5: 3.50, 1: 7.66} {
		d := newDesk(0, 0)
		d.play(host.Effect{Pan: pan}, steady(10000, time.Second))
		left, right := d.run(time.Millisecond)
		if got := decibels(right / left); math.Abs(got-balance) > 0.05 {
			t.Errorf("at %v the right is %.2f dB over the left, want %v", pan, got, balance)
		}
		if got := decibels(math.Hypot(left, right) / math.Hypot(10000, 10000)); math.Abs(got) > 0.01 {
			t.Errorf("at %v the power is off by %.2f dB", pan, got)
		}
	}
}

func TestMonoHasAllOfTheMixInBothChannels(t *testing.T) {
	d := newDesk(6000, 2000)
	d.play(host.Effect{Pan: 1}, steady(10000, time.Second))
	d.run(time.Millisecond)
	d.sustain(host.Ambience{EffectsVolume: 1, MusicVolume: 1, Mono: true}, [4][]int16{})
	if left, right := d.run(2 * settingTime); left != 14000 || right != 14000 {
		t.Errorf("the channels have %v and %v", left, right)
	}
	d.mustBeSmooth(t, 10000)
}

func TestOutputsWithOtherNumbersOfChannels(t *testing.T) {
	for _, want := range [][]int16{{1500}, {1041, 1806, 500, 500, 500, 500}} {
		m := newMixer(sampleRate, len(want))
		m.sustain(host.Ambience{EffectsVolume: 1, MusicVolume: 0.5}, [4][]int16{})
		m.fadeMusic(true)
		m.play(host.Effect{Pan: 1}, steady(1000, time.Second))
		buffer := slices.Repeat([]int16{1000}, len(want)*sampleRate/2)
		m.mix(buffer)
		if got := buffer[len(buffer)-len(want):]; !slices.Equal(got, want) {
			t.Errorf("the channels have %v, want %v", got, want)
		}
	}
}

func TestMusicDucksSmoothlyAndComesBack(t *testing.T) {
	const margin = 10 * time.Millisecond
	d := newDesk(10000, 10000)
	d.play(host.Effect{Sound: testSound('a')}, steady(0, time.Second))
	if level, _ := d.run(2 * duckAttack); level != 10000 {
		t.Errorf("under an ordinary sound it is at %v", level)
	}
	d.play(host.Effect{Sound: testSound('b'), Ducks: true}, steady(0, time.Second))
	for _, step := range []struct {
		after     time.Duration
		low, high float64
	}{
		{duckAttack + margin, 5000, 5000},
		{time.Second - duckAttack - margin, 5000, 5100}, // the sound ends
		{duckRelease / 2, 7000, 8000},
		{duckRelease/2 + margin, 10000, 10000},
	} {
		if level, _ := d.run(step.after); level < step.low || level > step.high {
			t.Errorf("at sample %d it is at %v, want %v to %v", len(d.left), level, step.low, step.high)
		}
	}
	d.mustBeSmooth(t, 10000)
}

func TestMusicDoesNotDuckUnderEffectsThatAreTurnedOff(t *testing.T) {
	d := newDesk(10000, 10000)
	d.sustain(host.Ambience{MusicVolume: 1}, [4][]int16{})
	d.play(host.Effect{Ducks: true}, steady(0, time.Second))
	if level, _ := d.run(2 * duckAttack); level != 10000 {
		t.Errorf("it is at %v", level)
	}
}

func TestFadesVolumesStopsAndMovesDoNotClick(t *testing.T) {
	d := newDesk(10000, 10000)
	loop := [4][]int16{steady(10000, time.Millisecond)}
	ambience := fullVolume
	ambience.Loops[0] = testSound('a')
	for _, pan := range []float64{-1, 1} {
		ambience.LoopPans[0] = pan
		d.sustain(ambience, loop)
		if left, right := d.run(glideTime); (right-left)*pan < 7000 {
			t.Errorf("a loop at %v has %v and %v", pan, left, right)
		}
	}
	d.sustain(fullVolume, [4][]int16{})
	d.run(2 * stopTime)
	d.sustain(host.Ambience{MusicVolume: 0.5}, [4][]int16{})
	if level, _ := d.run(settingTime); level != 5000 {
		t.Errorf("the music alone is at %v", level)
	}
	d.fadeMusic(false)
	if level, _ := d.run(musicFadeTime / 2); level < 2000 || level > 3000 || d.fadeMusic(false) {
		t.Errorf("half way through a fade it is at %v", level)
	}
	if level, _ := d.run(musicFadeTime); level != 0 || !d.fadeMusic(false) {
		t.Errorf("after a fade it is at %v", level)
	}
	d.mustBeSmooth(t, 10000)
}

func TestAMixThatIsTooLoudKeepsItsShape(t *testing.T) {
	d := newDesk(0, 0)
	const period = 100
	wave := make([]int16, sampleRate/10)
	for i := range wave {
		wave[i] = int16(20000 * math.Sin(2*math.Pi*float64(i)/period))
	}
	for name := range rune(4) {
		d.play(host.Effect{Sound: testSound('a' + name)}, wave)
	}
	d.run(100 * time.Millisecond)
	for i := period; i < len(wave); i++ {
		if want := ceiling * float64(wave[i]) / 20000; math.Abs(float64(d.left[i])-want) > ceiling/50 {
			t.Fatalf("sample %d is %d, want %.0f", i, d.left[i], want)
		}
	}
	d.music = [2]int16{10000, 10000}
	if level, _ := d.run(limiterRelease); level != 10000 {
		t.Errorf("afterwards the music is at %v", level)
	}
}

// sounding lists what is playing and not fading out.
func sounding(m *mixer) (names string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for name := 'a'; name <= 'z'; name++ {
		for _, v := range m.voices.slots {
			if v.playing() && v.Sound == testSound(name) {
				names += string(name)
			}
		}
	}
	return names
}

func TestImportantSoundWinsAVoice(t *testing.T) {
	m, long := newMixer(sampleRate, 2), steady(0, time.Second)
	for i := range rune(voiceCount) {
		m.play(host.Effect{Sound: testSound('a' + i), Priority: 1}, long)
	}
	m.play(host.Effect{Sound: testSound('y'), Priority: 0}, long)
	for range 3 * voiceCount { // more restarts than there is room to fade out
		m.play(host.Effect{Sound: testSound('z'), Priority: 2}, long)
	}
	if heard := sounding(m); heard != "bcdefghijklmnopz" {
		t.Errorf("heard %q", heard)
	}
}
