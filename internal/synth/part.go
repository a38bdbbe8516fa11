package synth

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Part is one instrument and what it plays.
type Part struct {
	// Voices sound together for each note. Their hz are multiples of its pitch,
	// and without ms they last as long as it does.
	Voices []Voice `toml:"voices"`
	// Notes has a word for each step: a note such as C#4 or Bb2, a chord such as
	// A3+C4, x for a drum, - to hold, or a dot for a rest. A | is a bar line, and is ignored.
	// A part that is shorter than the longest goes round again.
	Notes string  `toml:"notes"`
	Steps int     `toml:"steps"` // that each word takes; 0 means 1
	Echo  float64 `toml:"echo"`  // the level of a repeat three steps later
}

func (p Part) words() []string { return strings.Fields(strings.ReplaceAll(p.Notes, "|", " ")) }

func (p Part) length() int { return len(p.words()) * max(p.Steps, 1) }

// render plays the part for so many steps of so many milliseconds.
func (p Part) render(steps int, step float64) (mix []float64, err error) {
	if p.length() == 0 || steps%p.length() != 0 {
		return nil, fmt.Errorf("its %d steps do not fit evenly into %d", p.length(), steps)
	}
	words := slices.Repeat(p.words(), steps/p.length())
	beat := step * float64(max(p.Steps, 1))
	for i, word := range words {
		if word == "." || word == "-" {
			continue
		}
		end := i + 1
		for end < len(words) && words[end] == "-" {
			end++
		}
		for note := range strings.SplitSeq(word, "+") {
			samples, err := p.play(note, float64(end-i)*beat)
			if err != nil {
				return nil, err
			}
			mix = add(mix, samples, samplesIn(float64(i)*beat))
		}
	}
	if p.Echo > 0 {
		delay := samplesIn(3 * step)
		mix = append(mix, make([]float64, 4*delay)...)
		for i := delay; i < len(mix); i++ {
			mix[i] += p.Echo * mix[i-delay]
		}
	}
	return mix, nil
}

func (p Part) play(note string, milliseconds float64) (mix []float64, err error) {
	hz, err := pitch(note)
	if err != nil {
		return nil, err
	}
	for _, voice := range p.Voices {
		voice.Hz = slices.Clone(voice.Hz)
		if len(voice.Hz) == 0 {
			voice.Hz = []float64{1}
		}
		for i := range voice.Hz {
			voice.Hz[i] *= hz
		}
		if voice.Length == 0 {
			voice.Length = milliseconds
		}
		samples, err := voice.render(false)
		if err != nil {
			return nil, err
		}
		mix = add(mix, samples, samplesIn(voice.At))
	}
	return mix, nil
}

// pitch returns a note's frequency. A drum's is 1 Hz, so that its voices' multiples are plain hertz.
func pitch(note string) (float64, error) {
	if note == "x" {
		return 1, nil
	}
	semitones, err := ParseNote(note)
	if err != nil {
		return 0, err
	}
	octave, semitone := semitones/12, semitones%12
	return 440 * math.Exp2(float64(octave-4)+float64(semitone-9)/12), nil
}

// ParseNote returns how many semitones a note such as C#4 or Bb2 is above C0.
func ParseNote(note string) (int, error) {
	name := strings.TrimRight(note, "0123456789")
	octave, err := strconv.Atoi(note[len(name):])
	letter := strings.TrimRight(name, "#b")
	semitone := strings.Index("C D EF G A B", letter)
	if err != nil || len(letter) != 1 || letter == " " || semitone < 0 {
		return 0, fmt.Errorf("%q is not a note", note)
	}
	return 12*octave + semitone + strings.Count(name, "#") - strings.Count(name, "b"), nil
}
