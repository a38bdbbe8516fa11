package tracker

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"upright/internal/synth"
)

// controlSamples is how often pitch and filter move: too often to hear the steps.
const controlSamples = 16

// shortestFade, in milliseconds, keeps a note from clicking.
const shortestFade = 2

// channel is a part's place in the mix.
type channel struct {
	Level float64 `toml:"level"` // in dB; parts of one level are equally loud
	Pan   float64 `toml:"pan"`   // from -1 at the left to 1 at the right
	Echo  float64 `toml:"echo"`  // the share that is sent to the echo
}

// instrument is some oscillators, a filter and an envelope. Times are milliseconds.
type instrument struct {
	channel
	Range  string       `toml:"range"`  // its lowest and highest notes
	Spread float64      `toml:"spread"` // pans low notes this far left, and high ones right
	Waves  []oscillator `toml:"waves"`

	Attack   float64 `toml:"attack"`
	HalfLife float64 `toml:"halflife"` // of the decay to the sustain; 0 holds the level
	Sustain  float64 `toml:"sustain"`
	Release  float64 `toml:"release"`
	Gate     float64 `toml:"gate"` // the share of a note that is held; 0 means all

	Lowpass       float64 `toml:"lowpass"`
	Resonance     float64 `toml:"resonance"` // Q; 0 means no peak
	Sweep         float64 `toml:"sweep"`     // octaves from the cutoff at which the filter starts
	SweepHalfLife float64 `toml:"sweep_halflife"`

	Vibrato      float64 `toml:"vibrato"` // in cents
	VibratoHz    float64 `toml:"vibrato_hz"`
	VibratoDelay float64 `toml:"vibrato_delay"`
	Scoop        float64 `toml:"scoop"`    // semitones below its pitch that a note starts
	Slide        float64 `toml:"slide"`    // how long a slide or a scoop takes
	Arpeggio     int     `toml:"arpeggio"` // plays a chord's notes in turn, so many to a beat

	lowest, highest int
}

// pitchChange sets a voice's pitch from some sample on.
type pitchChange struct {
	at, pitch int
	slides    bool
}

func (in *instrument) prepare() error {
	limits, err := parseNotes(strings.Fields(in.Range))
	if err != nil || len(limits) != 2 || limits[0] >= limits[1] {
		return fmt.Errorf("its range is %q: write its lowest and highest notes, such as \"C4 G6\"", in.Range)
	}
	in.lowest, in.highest = limits[0], limits[1]
	switch {
	case len(in.Waves) == 0:
		return errors.New("it has no waves")
	case min(in.Attack, in.HalfLife, in.Release, in.Gate, in.Lowpass, in.Resonance, in.Slide, float64(in.Arpeggio)) < 0:
		return errors.New("its times, filter and arpeggio cannot be negative")
	case math.Abs(in.Pan)+math.Abs(in.Spread) > 1:
		return errors.New("its pan and spread reach beyond -1 to 1")
	}
	for _, o := range in.Waves {
		if waveforms[o.Wave] == nil {
			return fmt.Errorf("unknown wave %q: use one of %s", o.Wave, strings.Join(sortedKeys(waveforms), ", "))
		}
	}
	return nil
}

// gain brings a note from the middle of the range to the instrument's level.
func (in instrument) gain() float64 {
	middle := pitchChange{pitch: (in.lowest + in.highest) / 2}
	return gainTo(in.Level, in.play([]pitchChange{middle}, synth.Rate))
}

func (in instrument) pan(pitch int) float64 {
	height := float64(pitch-in.lowest) / float64(in.highest-in.lowest)
	return in.Pan + in.Spread*min(max(2*height-1, -1), 1)
}

// play returns a voice that is held for so many samples and then released.
func (in instrument) play(changes []pitchChange, held int) []float64 {
	release := samplesIn(max(in.Release, shortestFade))
	steps := in.phaseSteps(changes, held+release)
	samples := make([]float64, len(steps))
	for i, o := range in.Waves {
		// Detuned waves that started in step would swell at each attack.
		o.addTo(samples, steps, 0.31*float64(i))
	}
	in.filter(samples)
	attack := float64(samplesIn(max(in.Attack, shortestFade)))
	decay, factor := 1.0, decayFactor(in.HalfLife)
	for i := range samples {
		left := min(float64(len(samples)-1-i)/float64(release), 1)
		samples[i] *= min(float64(i)/attack, 1) * (in.Sustain + (1-in.Sustain)*decay) * left * left
		decay *= factor
	}
	return samples
}

// phaseSteps returns the cycles that pass in each sample.
func (in instrument) phaseSteps(changes []pitchChange, length int) []float64 {
	const a4 = 4*octave + 9
	steps := make([]float64, length)
	slide := float64(samplesIn(cmp.Or(in.Slide, 70)))
	delay := float64(samplesIn(max(in.VibratoDelay, 1)))
	current := changes[0]
	pitch := float64(current.pitch) - in.Scoop
	from := pitch
	for i := 0; i < length; i += controlSamples {
		if len(changes) > 1 && changes[1].at <= i {
			changes = changes[1:]
			current = changes[0]
			from = float64(current.pitch)
			if current.slides {
				from = pitch
			}
		}
		pitch = from + (float64(current.pitch)-from)*min(float64(i-current.at)/slide, 1)
		// Vibrato waits for the delay, and takes as long again to grow.
		depth := in.Vibrato / 100 * min(max(float64(i)/delay-1, 0), 1)
		vibrato := depth * math.Sin(2*math.Pi*cmp.Or(in.VibratoHz, 5.5)*float64(i)/synth.Rate)
		step := 440 * math.Exp2((pitch+vibrato-a4)/octave) / synth.Rate
		for j := i; j < min(i+controlSamples, length); j++ {
			steps[j] = step
		}
	}
	return steps
}

// filter applies a two-pole state-variable low-pass, which stays stable while its cutoff moves.
func (in instrument) filter(samples []float64) {
	if in.Lowpass == 0 {
		return
	}
	const highestCutoff = 16000
	damping := 1 / cmp.Or(in.Resonance, math.Sqrt2/2)
	sweep, factor := in.Sweep, math.Pow(decayFactor(in.SweepHalfLife), controlSamples)
	var g, scale, bandState, lowState float64
	for i, sample := range samples {
		if i%controlSamples == 0 {
			g = math.Tan(math.Pi * min(in.Lowpass*math.Exp2(sweep), highestCutoff) / synth.Rate)
			scale = 1 / (1 + g*(g+damping))
			sweep *= factor
		}
		band := scale * (bandState + g*(sample-lowState))
		low := lowState + g*band
		bandState, lowState = 2*band-bandState, 2*low-lowState
		samples[i] = low
	}
}

// decayFactor is what a level is multiplied by in each sample.
func decayFactor(halfLife float64) float64 {
	if halfLife == 0 {
		return 1
	}
	return math.Exp2(-1000 / (halfLife * synth.Rate))
}

func samplesIn(milliseconds float64) int { return int(math.Round(milliseconds * synth.Rate / 1000)) }
