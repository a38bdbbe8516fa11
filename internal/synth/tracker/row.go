package tracker

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ticksPerBeat can be divided by every subdivision.
const ticksPerBeat = 24

var subdivisions = []int{1, 2, 3, 4, 6, 8}

// The words that are not notes.
const (
	rest       = "."
	hold       = "-"
	repeatBar  = "%"
	wholeChord = "*"
)

// row is one part of a pattern as it is written.
type row struct {
	text  string
	shift int // in semitones
}

// word is a word of a row, and its time in ticks from the start of the pattern.
type word struct {
	text       string
	start, end int
}

// row returns a pattern's row. It follows a reference, which is "@pattern" or
// "@pattern.part", and then perhaps a shift such as -12.
func (s score) row(patternName, part string) (row, error) {
	text := s.Patterns[patternName][part]
	reference, refers := strings.CutPrefix(text, "@")
	if !refers {
		return row{text: text}, nil
	}
	target, semitones, shifted := strings.Cut(reference, " ")
	otherPattern, otherPart, named := strings.Cut(target, ".")
	if !named {
		otherPart = part
	}
	other := s.Patterns[otherPattern][otherPart]
	if other == "" || strings.HasPrefix(other, "@") {
		return row{}, fmt.Errorf("pattern %s has no %s written out", otherPattern, otherPart)
	}
	if !shifted {
		return row{text: other}, nil
	}
	shift, err := strconv.Atoi(semitones)
	if err != nil || part == chordsRow {
		return row{}, fmt.Errorf("cannot shift %s by %q semitones", part, semitones)
	}
	return row{other, shift}, nil
}

// bars splits the row at bar lines and line ends.
func (r row) bars() []string {
	bars := strings.FieldsFunc(r.text, func(c rune) bool { return c == '|' || c == '\n' })
	for i := range bars {
		bars[i] = strings.TrimSpace(bars[i])
	}
	return slices.DeleteFunc(bars, func(bar string) bool { return bar == "" })
}

// words spreads each bar's words evenly over it, repeats the row to fill the
// pattern, and adds each hold to the word before it.
func (r row) words(barCount, beats int, split func(bar string) []string) ([]word, error) {
	bars := r.bars()
	if len(bars) == 0 || barCount%len(bars) != 0 {
		return nil, fmt.Errorf("its %d bars do not fit evenly into the pattern's %d", len(bars), barCount)
	}
	barTicks := beats * ticksPerBeat
	var words []word
	var texts []string
	for i, bar := range slices.Repeat(bars, barCount/len(bars)) {
		if bar != repeatBar {
			texts = split(bar)
		}
		if err := checkSteps(len(texts), beats); err != nil {
			return nil, fmt.Errorf("bar %d: %w", i+1, err)
		}
		step := barTicks / len(texts)
		for j, text := range texts {
			start := i*barTicks + j*step
			switch {
			case text != hold:
				words = append(words, word{text, start, start + step})
			case start == 0:
				return nil, errors.New("bar 1: there is nothing to hold")
			default:
				words[len(words)-1].end += step
			}
		}
	}
	return words, nil
}

func checkSteps(steps, beats int) error {
	switch {
	case steps == 0:
		return errors.New("there is no bar to repeat")
	case beats%steps == 0:
		return nil
	case steps%beats == 0 && slices.Contains(subdivisions, steps/beats):
		return nil
	}
	return fmt.Errorf("%d steps do not add up to %d beats", steps, beats)
}

// strokes splits a drum's bar, in which each character is a step.
func strokes(bar string) []string { return strings.Split(strings.Join(strings.Fields(bar), ""), "") }
