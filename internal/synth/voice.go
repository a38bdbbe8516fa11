package synth

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
)

// shortestFade, in milliseconds, keeps every start and end from clicking.
const shortestFade = 3

// oversampling averages away most of the aliasing of hard-edged waves.
const oversampling = 8

func (v Voice) render(loop bool) ([]float64, error) {
	wave, err := v.waveform()
	if err != nil {
		return nil, err
	}
	if len(v.Hz) == 0 || v.Length <= 0 {
		return nil, errors.New("it needs hz and ms")
	}
	steps := v.phaseSteps(loop)
	samples := make([]float64, len(steps))
	phase := 0.0
	for i, step := range steps {
		for range oversampling {
			samples[i] += wave(phase) / oversampling
			phase += step / oversampling
		}
	}
	v.filter(samples)
	for i := range samples {
		samples[i] *= cmp.Or(v.Gain, 1)
		if !loop {
			samples[i] *= v.envelope(1000 * float64(i) / Rate)
		}
	}
	return samples, nil
}

// waveform returns the wave as a function of cycles played. Each has no DC
// offset, and all but the square and noise start at zero.
func (v Voice) waveform() (func(phase float64) float64, error) {
	fraction := func(x float64) float64 { return x - math.Floor(x) }
	switch v.Wave {
	case "sine":
		return func(phase float64) float64 { return math.Sin(2 * math.Pi * phase) }, nil
	case "triangle":
		return func(phase float64) float64 { return 1 - 4*math.Abs(fraction(phase+0.25)-0.5) }, nil
	case "saw":
		return func(phase float64) float64 { return 2*fraction(phase+0.5) - 1 }, nil
	case "square":
		duty := cmp.Or(v.Duty, 0.5)
		return func(phase float64) float64 {
			if fraction(phase) < duty {
				return 2 * (1 - duty)
			}
			return -2 * duty
		}, nil
	case "noise":
		// A new level for each cycle, so that noise has a pitch too.
		random := rand.New(rand.NewPCG(1, 2))
		level, cycle := 0.0, -1.0
		return func(phase float64) float64 {
			if now := math.Floor(phase); now != cycle {
				cycle = now
				level = 2*random.Float64() - 1
			}
			return level
		}, nil
	}
	return nil, fmt.Errorf("unknown wave %q", v.Wave)
}

// phaseSteps returns the cycles that pass in each sample.
func (v Voice) phaseSteps(loop bool) []float64 {
	steps := make([]float64, samplesIn(v.Length))
	from, to := v.Hz[0], v.Hz[len(v.Hz)-1]
	cycles := 0.0
	for i := range steps {
		glide := math.Pow(to/from, float64(i)/float64(len(steps)))
		wobble := math.Exp2(v.Wobble * math.Sin(2*math.Pi*v.WobbleHz*float64(i)/Rate))
		steps[i] = from * glide * wobble / Rate
		cycles += steps[i]
	}
	if loop {
		for i := range steps {
			steps[i] *= math.Round(cycles) / cycles
		}
	}
	return steps
}

// envelope is the level after so many milliseconds.
func (v Voice) envelope(ms float64) float64 {
	level := min(ms/max(v.Attack, shortestFade), (v.Length-ms)/max(v.Release, shortestFade), 1)
	if v.HalfLife > 0 {
		level *= math.Exp2(-ms / v.HalfLife)
	}
	if v.PulseHz > 0 {
		// The steep part of a sine makes a gate with soft edges.
		level *= min(max(6*math.Sin(2*math.Pi*v.PulseHz*ms/1000), 0), 1)
	}
	return level
}

// filter applies two poles of low-pass and one of high-pass.
func (v Voice) filter(samples []float64) {
	coefficient := func(hz float64) float64 { return 1 - math.Exp(-2*math.Pi*hz/Rate) }
	low, high := coefficient(cmp.Or(v.Lowpass, math.Inf(1))), coefficient(v.Highpass)
	var first, second, rumble float64
	for i, sample := range samples {
		first += low * (sample - first)
		second += low * (first - second)
		rumble += high * (second - rumble)
		samples[i] = second - rumble
	}
}
