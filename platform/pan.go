package platform

import (
	"math"

	"github.com/veandco/go-sdl2/mix"
)

const (
	// panWidth is how much of the way to one speaker a sound at the picture's edge goes.
	panWidth = 0.5
	// panBoost is the gain that effects are loaded with. SDL_mixer's panning can only turn
	// a side down, and constant power needs the nearer side at up to 1.307.
	panBoost = 1.3125
)

// boost makes a sound louder by panBoost, which setPan takes off again.
func boost(samples []int16) {
	for i, sample := range samples {
		louder := int32(float32(sample) * panBoost)
		samples[i] = int16(min(max(louder, math.MinInt16), math.MaxInt16))
	}
}

// setPan places a channel at constant power, with the centre as loud as the sound's file.
// SDL_mixer forgets it when the channel stops, and ignores it in mono.
func setPan(channel int, pan float64) {
	sin, cos := math.Sincos(pan * panWidth * math.Pi / 4)
	_ = mix.SetPanning(channel, panLevel(cos-sin), panLevel(cos+sin)) // if it fails, the sound still plays
}

func panLevel(gain float64) uint8 { return uint8(math.Round(gain / panBoost * math.MaxUint8)) }
