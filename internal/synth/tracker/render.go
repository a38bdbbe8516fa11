package tracker

import (
	"cmp"
	"fmt"
	"math"

	"upright/internal/synth"
)

// UsualLoudness, in LUFS, leaves the effects well above the music.
const UsualLoudness = -22

// Overlap is how many samples follow the loop's end. They are the same as those
// at its start, so the loop can be moved later by up to that much.
const Overlap = synth.Rate / 2

// Stereo is pairs of left and right samples, from -1 to 1.
type Stereo [][2]float64

// Recording is a song as sound. A player jumps back by LoopLength when it has
// played LoopStart+LoopLength samples.
type Recording struct {
	Samples               Stereo
	LoopStart, LoopLength int
}

// sound is a voice or a drum, and where it goes in the mix.
type sound struct {
	samples         []float64
	start           int // in ticks
	gain, pan, echo float64
}

// Render plays the song. The first bars of the loop sound different after the
// opening than after the loop's own end, because notes and echoes ring on. So the
// recording goes on into a second time round, and its loop starts where the
// ringing has died away.
func (s *Song) Render() Recording {
	sounds := s.sounds()
	opening, loop := s.sampleAt(s.loopStart), s.sampleAt(len(s.harmonies)-s.loopStart)
	place := func(tick int) int {
		if tick < s.loopStart {
			return s.sampleAt(tick)
		}
		return opening + s.sampleAt(tick-s.loopStart)
	}
	settled := opening
	for _, sound := range sounds {
		end := place(sound.start) + len(sound.samples)
		if sound.start >= s.loopStart {
			end -= loop
		}
		settled = max(settled, end)
	}
	delay := max(samplesIn(s.score.Echo.Beats*60000/s.score.Tempo), 1)
	settled += int(s.score.Echo.repeats() * float64(delay))

	mix := make(Stereo, settled+loop+Overlap)
	send := make([]float64, len(mix))
	for _, sound := range sounds {
		for at := place(sound.start); at < len(mix); at += loop {
			sound.addTo(mix[at:], send[at:])
			if sound.start < s.loopStart {
				break
			}
		}
	}
	s.score.Echo.addTo(mix, send, delay)
	gain := fromDecibels(UsualLoudness + s.score.Gain - mix[settled:settled+loop].Loudness())
	for i := range mix {
		mix[i][0] *= gain
		mix[i][1] *= gain
	}
	return Recording{mix, settled, loop}
}

func (s *Song) sampleAt(tick int) int { return samplesIn(1000 * s.seconds(tick)) }

func (s sound) addTo(mix Stereo, send []float64) {
	left, right := panGains(s.pan)
	for i, sample := range s.samples[:min(len(s.samples), len(mix))] {
		sample *= s.gain
		mix[i][0] += left * sample
		mix[i][1] += right * sample
		send[i] += s.echo * sample
	}
}

// panGains keeps the power the same wherever a sound is.
func panGains(pan float64) (left, right float64) {
	right, left = math.Sincos((pan + 1) * math.Pi / 4)
	return left, right
}

func (s *Song) sounds() []sound {
	gains := s.gains()
	played := map[string][]float64{} // most notes recur, and are made only once
	var sounds []sound
	for i, note := range s.Notes {
		gain := gains[note.Part] * note.velocity
		if drum, isDrum := s.kit[note.Part]; isDrum {
			sounds = append(sounds, sound{drum.samples, note.start, gain, drum.Pan, drum.Echo})
			continue
		}
		if note.slides {
			continue
		}
		instrument := s.band.Instruments[note.Part]
		voices, held := s.voices(s.Notes[i:], instrument)
		gain /= math.Sqrt(float64(len(voices)))
		for _, changes := range voices {
			id := fmt.Sprint(note.Part, changes, held)
			if played[id] == nil {
				played[id] = instrument.play(changes, held)
			}
			sounds = append(sounds, sound{played[id], note.start, gain, instrument.pan(changes[0].pitch), instrument.Echo})
		}
	}
	return sounds
}

func (s *Song) gains() map[string]float64 {
	gains := map[string]float64{}
	for name, drum := range s.kit {
		gains[name] = gainTo(drum.Level, drum.samples)
	}
	for name, instrument := range s.band.Instruments {
		gains[name] = instrument.gain()
	}
	for name, level := range s.score.Levels {
		gains[name] *= fromDecibels(level)
	}
	return gains
}

// voices returns the pitches of each voice that plays the first note and the
// slides that follow it, and for how many samples they are held.
func (s *Song) voices(notes []Note, instrument instrument) (voices [][]pitchChange, held int) {
	first, last := notes[0], notes[0]
	// Counting from the beat gives equal notes equal lengths, whatever the rounding.
	beat := first.start - first.start%ticksPerBeat
	since := func(tick int) int { return s.sampleAt(tick-beat) - s.sampleAt(first.start-beat) }
	for _, pitch := range first.Pitches {
		voices = append(voices, []pitchChange{{pitch: pitch}})
	}
	for _, next := range notes[1:] {
		if !next.slides {
			break
		}
		voices[0] = append(voices[0], pitchChange{since(next.start), next.Pitches[0], true})
		last = next
	}
	held = since(last.start) + int(cmp.Or(instrument.Gate, 1)*float64(since(last.end)-since(last.start)))
	if instrument.Arpeggio == 0 || len(first.Pitches) == 1 {
		return voices, held
	}
	step := max(s.sampleAt(ticksPerBeat)/instrument.Arpeggio, controlSamples)
	arpeggio := voices[0]
	for i := 1; i*step+step/2 < held; i++ {
		arpeggio = append(arpeggio, pitchChange{at: i * step, pitch: first.Pitches[i%len(first.Pitches)]})
	}
	return [][]pitchChange{arpeggio}, held
}
