package platform

import (
	"math"
	"time"

	"upright/internal/host"
)

const (
	// voiceCount sounds play at once, besides those that are fading out.
	voiceCount = 16
	// stopTime is short enough to pass for a stop, and long enough not to click.
	stopTime = 60 * time.Millisecond
	// glideTime smooths a loop's moves, such as that of a ship which wraps round the screen.
	glideTime = 200 * time.Millisecond
	// panWidth is how much of the way to one speaker a sound at the picture's edge goes.
	panWidth = 0.5
	// loopPriority marks a loop, and keeps any cue from taking its voice.
	loopPriority = 1 << 30
)

// voice is one sound that is playing.
type voice struct {
	host.Effect
	samples     []int16 // nil while the voice is free
	position    int
	order       int // higher for a sound that started later
	level       ramp
	left, right ramp
}

// playing is false for a voice that is fading out.
func (v *voice) playing() bool { return v.samples != nil && v.level.target > 0 }

func (v *voice) loops() bool { return v.Priority == loopPriority }

// panGains keeps the power the same everywhere, and a sound in the centre as it was recorded.
func panGains(pan float64) (left, right float32) {
	sin, cos := math.Sincos(pan * panWidth * math.Pi / 4)
	return float32(cos - sin), float32(cos + sin)
}

// addTo adds the voice's next samples to a mix.
func (v *voice) addTo(mix []frame) {
	for i := range mix {
		sample := float32(v.samples[v.position]) * v.level.next()
		mix[i].left += sample * v.left.next()
		mix[i].right += sample * v.right.next()
		mix[i].unpanned += sample
		v.position++
		if v.position == len(v.samples) && v.loops() {
			v.position = 0
		}
		if v.position == len(v.samples) || v.level.value == 0 {
			*v = voice{}
			return
		}
	}
}

// voices decides which sounds are heard.
type voices struct {
	rate    int
	slots   [2 * voiceCount]voice
	started int // sounds so far
}

// start plays samples, unless every voice is busy with something more important.
func (vs *voices) start(effect host.Effect, samples []int16) {
	if len(samples) == 0 {
		return
	}
	if weakest, count := vs.weakest(); count == voiceCount {
		if weakest.Priority > effect.Priority {
			return
		}
		weakest.level.moveTo(0, stopTime, vs.rate)
	}
	vs.started++
	v := vs.quietest()
	*v = voice{Effect: effect, samples: samples, order: vs.started}
	left, right := panGains(effect.Pan)
	v.level.jumpTo(1)
	v.left.jumpTo(left)
	v.right.jumpTo(right)
}

// weakest returns the oldest of the least important, and how many are playing.
func (vs *voices) weakest() (weakest *voice, count int) {
	for i := range vs.slots {
		v := &vs.slots[i]
		if !v.playing() {
			continue
		}
		count++
		if weakest == nil || v.Priority < weakest.Priority || v.Priority == weakest.Priority && v.order < weakest.order {
			weakest = v
		}
	}
	return weakest, count
}

// quietest returns a free slot, or else the one that has faded the furthest.
func (vs *voices) quietest() (quietest *voice) {
	for i := range vs.slots {
		if v := &vs.slots[i]; !v.playing() && (quietest == nil || v.level.value < quietest.level.value) {
			quietest = v
		}
	}
	return quietest
}

// find returns a playing voice that matches, or nil.
func (vs *voices) find(matches func(host.Effect) bool) *voice {
	for i := range vs.slots {
		if v := &vs.slots[i]; v.playing() && matches(v.Effect) {
			return v
		}
	}
	return nil
}

// stop fades out the voices that match.
func (vs *voices) stop(matches func(host.Effect) bool) {
	for v := vs.find(matches); v != nil; v = vs.find(matches) {
		v.level.moveTo(0, stopTime, vs.rate)
	}
}

// loop starts a loop, or moves it if it is playing.
func (vs *voices) loop(sound host.Sound, pan float64, samples []int16) {
	v := vs.find(func(e host.Effect) bool { return e.Sound == sound })
	if v == nil {
		vs.start(host.Effect{Sound: sound, Priority: loopPriority, Pan: pan}, samples)
		return
	}
	left, right := panGains(pan)
	v.left.moveTo(left, glideTime, vs.rate)
	v.right.moveTo(right, glideTime, vs.rate)
}

func (vs *voices) addTo(mix []frame) {
	for i := range vs.slots {
		if v := &vs.slots[i]; v.samples != nil {
			v.addTo(mix)
		}
	}
}
