package tracker

import (
	"errors"
	"math"

	"upright/internal/synth"
)

// drum is a sound effect's voices, played as a sample.
type drum struct {
	channel
	Voices []synth.Voice `toml:"voices"`

	samples []float64
}

func (d *drum) prepare() (err error) {
	if math.Abs(d.Pan) > 1 {
		return errors.New("its pan must be from -1 to 1")
	}
	d.samples, err = synth.Recipe{Peak: 1, Voices: d.Voices}.Render()
	return err
}
