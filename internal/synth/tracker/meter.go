package tracker

import (
	"math"
	"slices"

	"upright/internal/synth"
)

// biquad is a two-pole filter and its state.
type biquad struct{ b0, b1, b2, a1, a2, z1, z2 float64 }

func (f *biquad) next(input float64) float64 {
	output := f.b0*input + f.z1
	f.z1 = f.b1*input - f.a1*output + f.z2
	f.z2 = f.b2*input - f.a2*output
	return output
}

// kWeighting is the shelf and the high-pass of ITU-R BS.1770, worked out for 44.1 kHz.
var kWeighting = [2]biquad{
	{b0: 1.5308412, b1: -2.6509800, b2: 1.1690791, a1: -1.6636551, a2: 0.7125954},
	{b0: 1, b1: -2, b2: 1, a1: -1.9891697, a2: 0.9891990},
}

func decibels(power float64) float64 { return 10 * math.Log10(power) }

func fromDecibels(level float64) float64 { return math.Pow(10, level/20) }

// Loudness is in LUFS, without gating.
func (s Stereo) Loudness() float64 {
	filters := [2][2]biquad{kWeighting, kWeighting}
	energy := 0.0
	for _, pair := range s {
		for side, sample := range pair {
			weighted := filters[side][1].next(filters[side][0].next(sample))
			energy += weighted * weighted
		}
	}
	return decibels(energy/float64(len(s))) - 0.691
}

// Peak is in dB from full scale.
func (s Stereo) Peak() float64 {
	peak := 0.0
	for _, pair := range s {
		peak = max(peak, math.Abs(pair[0]), math.Abs(pair[1]))
	}
	return decibels(peak * peak)
}

// MonoLoss is the most dB that any two seconds lose when both sides are summed.
func (s Stereo) MonoLoss() (worst float64) {
	for window := range slices.Chunk(s, 2*synth.Rate) {
		mono := make(Stereo, len(window))
		for i, pair := range window {
			middle := (pair[0] + pair[1]) / 2
			mono[i] = [2]float64{middle, middle}
		}
		if loss := window.Loudness() - mono.Loudness(); loss > worst {
			worst = loss
		}
	}
	return worst
}

// gainTo returns the gain that brings the start of a sound to a level in dB.
func gainTo(level float64, samples []float64) float64 {
	start := make(Stereo, samplesIn(400))
	for i := range min(len(start), len(samples)) {
		start[i][0] = samples[i]
	}
	return fromDecibels(level - start.Loudness())
}

// Click is the step, in dB from full scale, that the jump adds to the wave.
func (r Recording) Click() float64 {
	return r.difference(2).Peak()
}

// Mismatch is how far the 200 ms after the jump are from what would have come
// without it, in dB from their own loudness. An encoder's noise counts too.
func (r Recording) Mismatch() float64 {
	length := samplesIn(200)
	return r.difference(length).Loudness() - r.Samples[r.LoopStart:r.LoopStart+length].Loudness()
}

// difference returns the loop's start less what follows its end, from the sample before each.
func (r Recording) difference(length int) Stereo {
	difference := make(Stereo, length)
	for i := range difference {
		start, end := r.Samples[r.LoopStart-1+i], r.Samples[r.LoopStart+r.LoopLength-1+i]
		difference[i] = [2]float64{start[0] - end[0], start[1] - end[1]}
	}
	return difference
}
