package tracker

import (
	"fmt"
	"slices"
	"strings"

	"upright/internal/synth"
)

// A pitch counts semitones from C0. Its class is the same without the octave.
const octave = 12

// harmony is the key and the chord at one moment.
type harmony struct {
	key   key
	chord chord
}

// pitchSet is some intervals above a root, in any octave.
type pitchSet struct {
	name      string
	root      int
	intervals []int
}

type key struct{ pitchSet }

type chord struct {
	pitchSet
	bass int // the root, unless the name has a slash
}

var modes = map[string][]int{
	"major":      {0, 2, 4, 5, 7, 9, 11},
	"minor":      {0, 2, 3, 5, 7, 8, 10},
	"dorian":     {0, 2, 3, 5, 7, 9, 10},
	"phrygian":   {0, 1, 3, 5, 7, 8, 10},
	"lydian":     {0, 2, 4, 6, 7, 9, 11},
	"mixolydian": {0, 2, 4, 5, 7, 9, 10},
}

// qualities lists each kind of chord's root, third and fifth, and then what it adds.
var qualities = map[string][]int{
	"":      {0, 4, 7},
	"m":     {0, 3, 7},
	"dim":   {0, 3, 6},
	"aug":   {0, 4, 8},
	"sus2":  {0, 2, 7},
	"sus4":  {0, 5, 7},
	"6":     {0, 4, 7, 9},
	"m6":    {0, 3, 7, 9},
	"7":     {0, 4, 7, 10},
	"m7":    {0, 3, 7, 10},
	"maj7":  {0, 4, 7, 11},
	"7sus4": {0, 5, 7, 10},
	"m7b5":  {0, 3, 6, 10},
	"dim7":  {0, 3, 6, 9},
	"add9":  {0, 4, 7, 2},
	"madd9": {0, 3, 7, 2},
	"9":     {0, 4, 7, 10, 2},
	"m9":    {0, 3, 7, 10, 2},
	"maj9":  {0, 4, 7, 11, 2},
}

func class(pitch int) int { return (pitch%octave + octave) % octave }

// atOrAbove returns the lowest pitch of a class that is not under the floor.
func atOrAbove(floor, pitchClass int) int { return floor + class(pitchClass-floor) }

func distance(a, b int) int { return max(a-b, b-a) }

func noteName(pitch int) string {
	names := [octave]string{"C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"}
	return fmt.Sprint(names[class(pitch)], pitch/octave)
}

func parseNotes(names []string) ([]int, error) {
	var pitches []int
	for _, name := range names {
		pitch, err := synth.ParseNote(name)
		if err != nil {
			return nil, err
		}
		pitches = append(pitches, pitch)
	}
	return pitches, nil
}

// cutClass reads the note name, without an octave, that the text starts with.
func cutClass(text string) (pitchClass int, rest string, ok bool) {
	if text == "" {
		return 0, "", false
	}
	rest = strings.TrimLeft(text[1:], "#b")
	pitch, err := synth.ParseNote(text[:len(text)-len(rest)] + "4")
	return class(pitch), rest, err == nil
}

func parseKey(name string) (key, error) {
	root, mode, ok := cutClass(name)
	intervals := modes[strings.TrimSpace(mode)]
	if !ok || intervals == nil {
		return key{}, fmt.Errorf("%q is not a key: write a note and one of %s", name, strings.Join(sortedKeys(modes), ", "))
	}
	return key{pitchSet{name, root, intervals}}, nil
}

func parseChord(name string) (chord, error) {
	upper, lower, slashed := strings.Cut(name, "/")
	root, quality, ok := cutClass(upper)
	if !ok || qualities[quality] == nil {
		return chord{}, fmt.Errorf("%q is not a chord: after the note comes nothing, or one of%s",
			name, strings.Join(sortedKeys(qualities), " "))
	}
	c := chord{pitchSet{name, root, qualities[quality]}, root}
	if slashed {
		bass, rest, ok := cutClass(lower)
		if !ok || rest != "" {
			return chord{}, fmt.Errorf("%q is not a chord: a bass note must follow the slash", name)
		}
		c.bass = bass
	}
	return c, nil
}

func (p pitchSet) has(pitch int) bool { return slices.Contains(p.intervals, class(pitch-p.root)) }

func (c chord) has(pitch int) bool { return c.pitchSet.has(pitch) || class(pitch) == c.bass }

func (k key) holds(c chord) bool {
	foreign := func(interval int) bool { return !k.has(c.root + interval) }
	return k.has(c.bass) && !slices.ContainsFunc(c.intervals, foreign)
}

// voicing returns the chord within the octave above the floor, so that each
// voice moves little from one chord to the next. A chord of four notes or more
// leaves its root to the bass.
func (c chord) voicing(floor int) []int {
	intervals := c.intervals
	if len(intervals) > 3 && c.bass == c.root {
		intervals = intervals[1:]
	}
	var pitches []int
	for _, interval := range intervals {
		pitches = append(pitches, atOrAbove(floor, c.root+interval))
	}
	slices.Sort(pitches)
	return pitches
}

// degree returns the chord's bass (1), third (3), fifth (5) or added note (7),
// counting up from the bass at or above the floor. Each 7 more is an octave
// higher. A triad's 7 is its 8.
func (c chord) degree(number, floor int) (pitch int, ok bool) {
	bass := atOrAbove(floor, c.bass)
	octaves, step := (number-1)/7, (number-1)%7
	switch {
	case number < 1 || step%2 != 0:
		return 0, false
	case step == 0:
		pitch = bass
	case step/2 >= len(c.intervals):
		pitch = bass + octave
	default:
		pitch = atOrAbove(bass+1, c.root+c.intervals[step/2])
	}
	return pitch + octave*octaves, true
}
