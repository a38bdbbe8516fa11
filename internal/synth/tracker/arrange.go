package tracker

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The rows of a pattern that are not parts.
const (
	chordsRow = "chords"
	keyRow    = "key"
)

// The velocities of accented and soft notes, as factors.
const (
	accented = 1.4
	soft     = 0.5
)

// Note is a note, a chord, or a stroke of a drum.
type Note struct {
	Part    string
	Pitches []int // in semitones above C0; a drum has none

	start, end int // in ticks
	velocity   float64
	slides     bool // from the note before, without a new attack
}

// section is one playing of a pattern.
type section struct {
	pattern    string
	start, end int // in ticks
}

// arrange lays out the opening and the loop.
func (s *Song) arrange() error {
	if err := s.checkSettings(); err != nil {
		return err
	}
	opening, loop := strings.Fields(s.score.Opening), strings.Fields(s.score.Loop)
	order := slices.Concat(opening, loop)
	for i, name := range order {
		if i == len(opening) {
			s.loopStart = len(s.harmonies)
		}
		if err := s.addPattern(name); err != nil {
			return fmt.Errorf("pattern %s: %w", name, err)
		}
	}
	for _, name := range sortedKeys(s.score.Patterns) {
		if !slices.Contains(order, name) {
			return fmt.Errorf("pattern %s is in neither the opening nor the loop", name)
		}
	}
	for _, part := range sortedKeys(s.score.Levels) {
		if !slices.ContainsFunc(s.Notes, func(n Note) bool { return n.Part == part }) {
			return fmt.Errorf("levels: no pattern plays %s", part)
		}
	}
	return nil
}

func (s *Song) checkSettings() error {
	score := s.score
	switch {
	case score.Tempo < 30 || score.Tempo > 400:
		return errors.New("tempo must be from 30 to 400 beats a minute")
	case score.Beats < 1 || score.Beats > 16:
		return errors.New("beats must be from 1 to 16")
	case score.Swing != 0 && (score.Swing < 0.5 || score.Swing > 0.75):
		return errors.New("swing must be from 0.5 to 0.75")
	case score.Echo.Beats <= 0 || score.Echo.Beats > 4 || score.Echo.Feedback < 0 || score.Echo.Feedback > 0.6:
		return errors.New("echo needs beats, up to 4, and a feedback from 0 to 0.6")
	case strings.TrimSpace(score.Loop) == "":
		return errors.New("loop must list some patterns")
	}
	return nil
}

func (s *Song) addPattern(name string) error {
	rows, written := s.score.Patterns[name]
	if !written {
		return errors.New("it is in the order, but is not written")
	}
	start := len(s.harmonies)
	if err := s.addChords(name); err != nil {
		return fmt.Errorf("chords: %w", err)
	}
	section := section{name, start, len(s.harmonies)}
	s.sections = append(s.sections, section)
	for _, part := range sortedKeys(rows) {
		if part == chordsRow || part == keyRow {
			continue
		}
		if err := s.addPart(section, part); err != nil {
			return fmt.Errorf("%s: %w", part, err)
		}
	}
	return nil
}

func (s *Song) addChords(patternName string) error {
	key, err := parseKey(cmp.Or(s.score.Patterns[patternName][keyRow], s.score.Key))
	if err != nil {
		return err
	}
	row, err := s.score.row(patternName, chordsRow)
	if err != nil {
		return err
	}
	if len(row.bars()) == 0 {
		return errors.New("each bar needs a chord")
	}
	words, err := row.words(len(row.bars()), s.score.Beats, strings.Fields)
	if err != nil {
		return err
	}
	for _, w := range words {
		chord, err := parseChord(w.text)
		if err != nil {
			return fmt.Errorf("bar %d: %w", w.start/s.barTicks()+1, err)
		}
		s.harmonies = append(s.harmonies, slices.Repeat([]harmony{{key, chord}}, w.end-w.start)...)
	}
	return nil
}

func (s *Song) addPart(section section, part string) error {
	split, read := strings.Fields, s.readNote
	if _, isDrum := s.kit[part]; isDrum {
		split, read = strokes, readStroke
	} else if _, known := s.band.Instruments[part]; !known {
		return errors.New("the band has no such instrument, and the kit no such drum")
	}
	row, err := s.score.row(section.pattern, part)
	if err != nil {
		return err
	}
	words, err := row.words((section.end-section.start)/s.barTicks(), s.score.Beats, split)
	if err != nil {
		return err
	}
	for _, w := range words {
		if w.text == rest {
			continue
		}
		note := Note{Part: part, start: section.start + w.start, end: section.start + w.end, velocity: 1}
		if err := read(&note, w.text); err != nil {
			return fmt.Errorf("bar %d: %w", w.start/s.barTicks()+1, err)
		}
		for i := range note.Pitches {
			note.Pitches[i] += row.shift
		}
		s.Notes = append(s.Notes, note)
	}
	return nil
}

func readStroke(note *Note, text string) error {
	velocity, known := map[string]float64{"o": soft, "x": 1, "X": accented}[text]
	if !known {
		return fmt.Errorf("%q is not a stroke: write o, x, X or a dot", text)
	}
	note.velocity = velocity
	return nil
}

func (s *Song) readNote(note *Note, text string) error {
	text, note.slides = strings.CutPrefix(text, "~")
	if bare, marked := strings.CutSuffix(text, "!"); marked {
		text, note.velocity = bare, accented
	}
	if bare, marked := strings.CutSuffix(text, "?"); marked {
		text, note.velocity = bare, soft
	}
	chord, floor := s.harmonies[note.start].chord, s.band.Instruments[note.Part].lowest
	for name := range strings.SplitSeq(text, "+") {
		pitches, err := readPitches(name, chord, floor)
		if err != nil {
			return err
		}
		note.Pitches = append(note.Pitches, pitches...)
	}
	if note.slides && !s.canSlideTo(*note) {
		return errors.New("a slide joins two single notes with no rest between them")
	}
	return nil
}

func readPitches(name string, chord chord, floor int) ([]int, error) {
	if name == wholeChord {
		return chord.voicing(floor), nil
	}
	number, err := strconv.Atoi(name)
	if err != nil {
		return parseNotes([]string{name})
	}
	pitch, ok := chord.degree(number, floor)
	if !ok {
		return nil, fmt.Errorf("%s is not a degree of a chord: write 1, 3, 5 or 7, and add 7 for each octave", name)
	}
	return []int{pitch}, nil
}

func (s *Song) canSlideTo(note Note) bool {
	if len(s.Notes) == 0 || note.start == s.sections[len(s.sections)-1].start {
		return false
	}
	before := s.Notes[len(s.Notes)-1]
	return before.Part == note.Part && before.end == note.start && len(before.Pitches) == 1 && len(note.Pitches) == 1
}

func (s *Song) barTicks() int { return s.score.Beats * ticksPerBeat }

// seconds returns the time of a tick, with the swing.
func (s *Song) seconds(tick int) float64 {
	swing := cmp.Or(s.score.Swing, 0.5)
	halves := 2 * float64(tick%ticksPerBeat) / ticksPerBeat
	beats := float64(tick/ticksPerBeat) + min(halves, 1)*swing + max(halves-1, 0)*(1-swing)
	return beats * 60 / s.score.Tempo
}

// Seconds returns how long the opening and the loop last.
func (s *Song) Seconds() (opening, loop float64) {
	return s.seconds(s.loopStart), s.seconds(len(s.harmonies) - s.loopStart)
}
