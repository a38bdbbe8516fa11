package platform

import (
	"math"
	"slices"
	"sync"
	"time"

	"upright/internal/host"
)

const (
	// musicFadeTime must be under the intro's lead-in, or its sound would start late.
	musicFadeTime = 250 * time.Millisecond
	duckGain      = 0.5 // 6 dB
	duckAttack    = 50 * time.Millisecond
	duckRelease   = 400 * time.Millisecond
	// settingTime smooths a change of volume, or between stereo and mono.
	settingTime = 30 * time.Millisecond
	// ceiling is the highest sample that the limiter lets through: 0.5 dB under full scale.
	ceiling        = 0.944 * math.MaxInt16
	limiterRelease = 500 * time.Millisecond
)

// mixer adds the effects to the music that SDL_mixer has decoded. SDL_mixer's own gains have
// 128 steps and change once a buffer, which is heard as zipper noise; these change with each sample.
//
// The audio thread calls mix with SDL's lock held, so nothing here may call SDL.
type mixer struct {
	rate, channels int

	mu                         sync.Mutex
	voices                     voices
	effectsVolume, musicVolume ramp
	fade                       ramp // 1 with the music fully in
	duck                       ramp // 1 with the music fully ducked
	mono                       ramp
	limiter                    ramp
	musicFrames                int64 // heard since takeMusicTime
	effects                    [256]frame
}

// frame is one moment of the effects. Mono takes them unpanned, as the mean of left and right is quieter.
type frame struct{ left, right, unpanned float32 }

func newMixer(rate, channels int) *mixer {
	m := &mixer{rate: rate, channels: channels, voices: voices{rate: rate}}
	m.limiter.jumpTo(1)
	m.limiter.moveTo(1, limiterRelease, rate)
	return m
}

func (m *mixer) play(effect host.Effect, samples []int16) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// A sound that restarts replaces itself, or rapid fire would pile up.
	m.voices.stop(func(e host.Effect) bool { return e.Sound == effect.Sound })
	m.voices.start(effect, samples)
}

func (m *mixer) hush() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices.stop(func(e host.Effect) bool { return e.Priority != loopPriority })
}

// sustain takes all of an ambience but its music, with the samples of its loops.
func (m *mixer) sustain(ambience host.Ambience, loops [4][]int16) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effectsVolume.moveTo(float32(ambience.EffectsVolume), settingTime, m.rate)
	m.musicVolume.moveTo(float32(ambience.MusicVolume), settingTime, m.rate)
	m.mono.moveTo(oneIf(ambience.Mono), settingTime, m.rate)
	m.voices.stop(func(e host.Effect) bool {
		return e.Priority == loopPriority && !slices.Contains(ambience.Loops[:], e.Sound)
	})
	for i, sound := range ambience.Loops {
		m.voices.loop(sound, ambience.LoopPans[i], loops[i])
	}
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

// fadeMusic fades the music in or out, and reports whether it is silent.
func (m *mixer) fadeMusic(in bool) (silent bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.fade.moveTo(oneIf(in), musicFadeTime, m.rate)
	return m.fade.value == 0
}

// takeMusicTime returns for how long music has been heard since the last call.
func (m *mixer) takeMusicTime() (seconds float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	seconds = float64(m.musicFrames) / float64(m.rate)
	m.musicFrames = 0
	return seconds
}

// mix turns a buffer of music, with its channels interleaved, into what is heard.
func (m *mixer) mix(buffer []int16) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for block := range slices.Chunk(buffer, len(m.effects)*m.channels) {
		m.followDuckingSounds()
		effects := m.effects[:len(block)/m.channels]
		clear(effects)
		m.voices.addTo(effects)
		for i := range effects {
			m.mixFrame(block[i*m.channels:][:m.channels], effects[i])
		}
	}
}

func (m *mixer) followDuckingSounds() {
	// With the effects turned off there is nothing to make room for.
	if m.effectsVolume.target > 0 && m.voices.find(func(e host.Effect) bool { return e.Ducks }) != nil {
		m.duck.moveTo(1, duckAttack, m.rate)
	} else {
		m.duck.moveTo(0, duckRelease, m.rate)
	}
}

// mixFrame fills one sample of each channel. An output may have only one, or more than two,
// of which the first two are left and right.
func (m *mixer) mixFrame(out []int16, effects frame) {
	musicGain, effectsGain := m.nextMusicGain(), m.effectsVolume.next()
	rightChannel := min(1, len(out)-1)
	musicLeft, musicRight := musicGain*float32(out[0]), musicGain*float32(out[rightChannel])
	left := musicLeft + effectsGain*effects.left
	right := musicRight + effectsGain*effects.right
	both := (musicLeft+musicRight)/2 + effectsGain*effects.unpanned

	mono := m.mono.next()
	if len(out) == 1 {
		mono = 1
	}
	left = (1-mono)*left + mono*both
	right = (1-mono)*right + mono*both

	limit := m.limit(max(left, -left, right, -right))
	out[0] = int16(limit * left)
	out[rightChannel] = int16(limit * right)
	for i := 2; i < len(out); i++ {
		out[i] = int16(musicGain * float32(out[i]))
	}
}

func (m *mixer) nextMusicGain() float32 {
	fade := ease(m.fade.next())
	if fade > 0 {
		m.musicFrames++
	}
	duck := 1 - (1-duckGain)*ease(m.duck.next())
	return m.musicVolume.next() * fade * duck
}

// limit returns the gain that keeps a peak under the ceiling. It falls at once and recovers slowly.
func (m *mixer) limit(peak float32) float32 {
	if peak*m.limiter.next() > ceiling {
		m.limiter.value = ceiling / peak
	}
	return m.limiter.value
}
