package tracker

import (
	"math"

	"upright/internal/synth"
)

// echo is a delay whose repeats bounce between left and right, and grow duller.
type echo struct {
	Beats    float64 `toml:"beats"`
	Feedback float64 `toml:"feedback"`
}

// addTo mixes in the repeats of what was sent.
func (e echo) addTo(mix Stereo, send []float64, delay int) {
	const (
		lowpassHz  = 3200
		highpassHz = 220 // repeats of low notes would muddy the next chord
		width      = 0.7
	)
	coefficient := func(hz float64) float64 { return 1 - math.Exp(-2*math.Pi*hz/synth.Rate) }
	lowpass, highpass := coefficient(lowpassHz), coefficient(highpassHz)
	near, far := panGains(-width)
	var dull, rumble [2]float64
	odd, even := make([]float64, delay), make([]float64, delay)
	for i := range mix {
		at := i % delay
		first, second := odd[at], even[at]
		mix[i][0] += near*first + far*second
		mix[i][1] += far*first + near*second
		// The tiny offset keeps the filters out of denormal numbers, which are slow.
		for side, input := range [2]float64{send[i] + e.Feedback*second, e.Feedback * first} {
			dull[side] += lowpass * (input + 1e-20 - dull[side])
			rumble[side] += highpass * (dull[side] - rumble[side])
		}
		odd[at], even[at] = dull[0]-rumble[0], dull[1]-rumble[1]
	}
}

// repeats is how many it takes to fall by 60 dB.
func (e echo) repeats() float64 { return 1 + math.Log(0.001)/math.Log(e.Feedback) }
