// Package synth makes sounds from recipes. It runs in the asset generator, not
// in the game.
package synth

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Rate is the samples in a second of everything that this package makes.
const Rate = 44100

// Recipe is one sound: some voices and parts, mixed and brought to a peak.
type Recipe struct {
	Peak float64 `toml:"peak"` // 1 is full scale
	// Loop makes the end meet the start. Voices lose their fades and are tuned to
	// a whole number of cycles, and what rings on after the parts is heard again
	// at the beginning.
	Loop   bool    `toml:"loop"`
	Voices []Voice `toml:"voices"`
	Parts  []Part  `toml:"parts"`
	Step   float64 `toml:"step"` // of the parts, in milliseconds
	MP3    bool    `toml:"mp3"`  // keep an effect as MP3, not WAV
}

// Voice is an oscillator, an envelope and two filters. Times are milliseconds.
type Voice struct {
	Wave   string    `toml:"wave"` // sine, triangle, square, saw or noise
	Duty   float64   `toml:"duty"` // of a square wave; 0 means a half
	Hz     []float64 `toml:"hz"`   // one pitch, or two to glide between
	Gain   float64   `toml:"gain"` // 0 means 1
	At     float64   `toml:"at"`
	Length float64   `toml:"ms"`

	Attack   float64 `toml:"attack"`
	HalfLife float64 `toml:"halflife"` // of the decay; 0 holds the level
	Release  float64 `toml:"release"`

	WobbleHz float64 `toml:"wobble_hz"`
	Wobble   float64 `toml:"wobble"`   // how far the pitch swings, in octaves
	PulseHz  float64 `toml:"pulse_hz"` // switches the voice on and off

	Lowpass  float64 `toml:"lowpass"`
	Highpass float64 `toml:"highpass"`
}

// ParseRecipes reads a TOML file with one table for each sound.
func ParseRecipes(text string) (map[string]Recipe, error) {
	var recipes map[string]Recipe
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&recipes); err != nil {
		if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
			return nil, fmt.Errorf("unknown key:\n%s", unknown.String())
		}
		return nil, err
	}
	return recipes, nil
}

// Render returns the sound's samples, from -1 to 1.
func (r Recipe) Render() ([]float64, error) {
	mix, err := r.renderParts()
	if err != nil {
		return nil, err
	}
	for i, voice := range r.Voices {
		samples, err := voice.render(r.Loop)
		if err != nil {
			return nil, fmt.Errorf("voice %d: %w", i+1, err)
		}
		mix = add(mix, samples, samplesIn(voice.At))
	}
	loudest := 0.0
	for _, sample := range mix {
		loudest = max(loudest, math.Abs(sample))
	}
	if loudest == 0 {
		return nil, errors.New("the recipe is silent")
	}
	for i := range mix {
		mix[i] *= r.Peak / loudest
	}
	return mix, nil
}

func (r Recipe) renderParts() ([]float64, error) {
	steps := 0
	for _, part := range r.Parts {
		steps = max(steps, part.length())
	}
	length := samplesIn(float64(steps) * r.Step)
	mix := make([]float64, length)
	for i, part := range r.Parts {
		samples, err := part.render(steps, r.Step)
		if err != nil {
			return nil, fmt.Errorf("part %d: %w", i+1, err)
		}
		mix = add(mix, samples, 0)
	}
	if r.Loop {
		mix = add(mix[:length], mix[length:], 0)
	}
	return mix, nil
}

// add mixes samples in from an offset, making the mix longer if it must.
func add(mix, samples []float64, offset int) []float64 {
	mix = append(mix, make([]float64, max(offset+len(samples)-len(mix), 0))...)
	for i, sample := range samples {
		mix[offset+i] += sample
	}
	return mix
}

func samplesIn(milliseconds float64) int { return int(math.Round(milliseconds * Rate / 1000)) }
