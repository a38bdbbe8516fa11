package tracker

import (
	"cmp"
	"math"

	"upright/internal/synth"
)

// oscillator is one wave of an instrument.
type oscillator struct {
	Wave     string  `toml:"wave"`
	Ratio    float64 `toml:"ratio"` // to the note's frequency; 0 means 1
	Cents    float64 `toml:"cents"`
	Gain     float64 `toml:"gain"`     // 0 means 1
	HalfLife float64 `toml:"halflife"` // in milliseconds; 0 holds the level

	Duty float64 `toml:"duty"` // of a square; 0 means a half
	PWM  float64 `toml:"pwm"`  // how far the duty drifts each way

	FM         float64 `toml:"fm"` // the index of a sine that modulates the phase
	FMRatio    float64 `toml:"fm_ratio"`
	FMHalfLife float64 `toml:"fm_halflife"`
}

// A waveform takes a phase from 0 to 1 and the step to the next, and has no DC offset.
type waveform func(phase, step, duty float64) float64

var waveforms = map[string]waveform{
	"sine":     func(phase, _, _ float64) float64 { return math.Sin(2 * math.Pi * phase) },
	"triangle": func(phase, _, _ float64) float64 { return 1 - 4*math.Abs(fraction(phase+0.25)-0.5) },
	"saw":      func(phase, step, _ float64) float64 { return saw(phase, step) },
	"square":   func(phase, step, duty float64) float64 { return saw(phase, step) - saw(fraction(phase+duty), step) },
}

func fraction(x float64) float64 { return x - math.Floor(x) }

// saw rounds off its edge (PolyBLEP), or high notes would alias.
func saw(phase, step float64) float64 {
	sample := 2*phase - 1
	if phase < step {
		after := 1 - phase/step
		return sample + after*after
	}
	if phase > 1-step {
		before := 1 - (1-phase)/step
		return sample - before*before
	}
	return sample
}

func (o oscillator) addTo(samples, steps []float64, phase float64) {
	const pwmHz = 0.9
	wave := waveforms[o.Wave]
	ratio := cmp.Or(o.Ratio, 1) * math.Exp2(o.Cents/1200)
	gain, gainFactor := cmp.Or(o.Gain, 1), decayFactor(o.HalfLife)
	index, indexFactor := o.FM/(2*math.Pi), decayFactor(o.FMHalfLife)
	modulatorRatio := cmp.Or(o.FMRatio, 1)
	var duty float64
	for i, step := range steps {
		if i%controlSamples == 0 {
			duty = cmp.Or(o.Duty, 0.5) + o.PWM*math.Sin(2*math.Pi*pwmHz*float64(i)/synth.Rate)
		}
		modulated := phase
		if o.FM != 0 {
			modulated += index * math.Sin(2*math.Pi*modulatorRatio*phase)
			index *= indexFactor
		}
		samples[i] += gain * wave(fraction(modulated), step*ratio, duty)
		phase += step * ratio
		gain *= gainFactor
	}
}
