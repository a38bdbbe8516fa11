package tracker

import (
	"fmt"
	"slices"
	"strings"
)

const (
	shortestLoop    = 60 // seconds
	fewestContrasts = 3  // sections of a loop that differ in both chords and parts
	// leastChordShare is how much of its time in a pattern a part spends on the chord.
	leastChordShare = 0.6
	wholeTone       = 2
)

// Check returns what is wrong with the writing, with the place of each fault.
func (s *Song) Check() (faults []string) {
	lines := s.lines()
	faults = slices.Concat(s.checkChords(), s.checkForm(), s.checkClashes())
	for _, part := range sortedKeys(lines) {
		faults = append(faults, s.checkNotes(lines[part])...)
		faults = append(faults, s.checkChordShare(lines[part])...)
	}
	if !slices.ContainsFunc(sortedKeys(lines), func(part string) bool { return s.quotesTune(lines[part]) }) {
		faults = append(faults, "no part plays the band's tune in the loop")
	}
	return slices.Compact(faults)
}

// lines returns each instrument's notes in order.
func (s *Song) lines() map[string][]Note {
	lines := map[string][]Note{}
	for _, note := range s.Notes {
		if len(note.Pitches) > 0 {
			lines[note.Part] = append(lines[note.Part], note)
		}
	}
	return lines
}

func (s *Song) place(tick int, part string) string {
	section := s.sections[slices.IndexFunc(s.sections, func(section section) bool { return tick < section.end })]
	return fmt.Sprintf("pattern %s: %s: bar %d", section.pattern, part, (tick-section.start)/s.barTicks()+1)
}

func (s *Song) checkChords() (faults []string) {
	borrowed := strings.Fields(s.score.Borrowed)
	for tick, h := range s.harmonies {
		if !h.key.holds(h.chord) && !slices.Contains(borrowed, h.chord.name) {
			faults = append(faults, fmt.Sprintf("%s: %s is not in %s, and is not listed as borrowed",
				s.place(tick, chordsRow), h.chord.name, h.key.name))
		}
	}
	return faults
}

func (s *Song) checkNotes(line []Note) (faults []string) {
	instrument := s.band.Instruments[line[0].Part]
	for i, note := range line {
		next := s.following(line, i)
		for _, pitch := range note.Pitches {
			fault := s.dissonance(note, pitch, next)
			if pitch < instrument.lowest || pitch > instrument.highest {
				fault = "is outside the range " + instrument.Range
			}
			if fault != "" {
				faults = append(faults, fmt.Sprintf("%s: %s %s", s.place(note.start, note.Part), noteName(pitch), fault))
			}
		}
	}
	return faults
}

// following returns the pitches that come within a beat of a note's end, across the loop's end too.
func (s *Song) following(line []Note, i int) []int {
	for _, next := range line[i+1:] {
		if next.start <= line[i].end+ticksPerBeat {
			return next.Pitches
		}
	}
	for _, next := range line {
		if next.start == s.loopStart && len(s.harmonies) <= line[i].end+ticksPerBeat {
			return next.Pitches
		}
	}
	return nil
}

// dissonance says what is wrong with a pitch under any of the chords that it sounds through.
func (s *Song) dissonance(note Note, pitch int, next []int) string {
	movesBy := func(semitones int) bool {
		return slices.ContainsFunc(next, func(to int) bool { return to != pitch && distance(to, pitch) <= semitones })
	}
	length := note.end - note.start
	inPassing := length <= ticksPerBeat/2 && note.start%ticksPerBeat != 0
	for _, h := range s.harmonies[note.start:note.end] {
		switch {
		case h.chord.has(pitch):
		case !h.key.has(pitch):
			if length > ticksPerBeat || !movesBy(1) {
				return fmt.Sprintf("is in neither %s nor the chord %s, and is not a short note that moves on by a semitone", h.key.name, h.chord.name)
			}
		case !inPassing && !movesBy(wholeTone):
			return fmt.Sprintf("is not in the chord %s, and is neither short and off the beat nor followed by a step", h.chord.name)
		}
	}
	return ""
}

func (s *Song) checkChordShare(line []Note) (faults []string) {
	for _, section := range s.sections {
		var sounding, onChord float64
		for _, note := range line {
			for tick := max(note.start, section.start); tick < min(note.end, section.end); tick++ {
				sounding++
				if s.harmonies[tick].chord.has(note.Pitches[0]) {
					onChord++
				}
			}
		}
		if onChord < leastChordShare*sounding {
			faults = append(faults, fmt.Sprintf("pattern %s: %s: only %.0f%% of it is on the chords",
				section.pattern, line[0].Part, 100*onChord/sounding))
		}
	}
	return faults
}

// checkClashes finds parts that stay a minor second or ninth apart for more
// than a beat, where the chord does not ask for that.
func (s *Song) checkClashes() (faults []string) {
	long := slices.DeleteFunc(slices.Clone(s.Notes), func(n Note) bool { return n.end-n.start <= ticksPerBeat })
	for _, upper := range long {
		for _, lower := range long {
			start, end := max(upper.start, lower.start), min(upper.end, lower.end)
			if end-start <= ticksPerBeat {
				continue
			}
			for _, high := range upper.Pitches {
				for _, low := range lower.Pitches {
					chord := s.harmonies[start].chord
					asked := chord.has(high) && chord.has(low)
					if !asked && (high-low == 1 || high-low == octave+1) {
						faults = append(faults, fmt.Sprintf("%s: %s clashes with the %s of %s",
							s.place(start, upper.Part), noteName(high), noteName(low), lower.Part))
					}
				}
			}
		}
	}
	return faults
}

// quotesTune reports whether the line has the tune's shape in the loop. Key and
// rhythm are free, and a note may be a semitone off, as between major and minor.
func (s *Song) quotesTune(line []Note) bool {
	var melody []int
	for _, note := range line {
		if note.start >= s.loopStart {
			melody = append(melody, slices.Max(note.Pitches))
		}
	}
	for start := 0; start+len(s.tune) <= len(melody); start++ {
		if sameShape(melody[start:], s.tune) {
			return true
		}
	}
	return false
}

func sameShape(melody, tune []int) bool {
	for i := 1; i < len(tune); i++ {
		moved, wanted := melody[i]-melody[i-1], tune[i]-tune[i-1]
		sameWay := moved*wanted > 0 || moved == wanted
		if !sameWay || distance(melody[i]-melody[0], tune[i]-tune[0]) > 1 {
			return false
		}
	}
	return true
}

func (s *Song) checkForm() (faults []string) {
	if _, loop := s.Seconds(); loop < shortestLoop {
		faults = append(faults, fmt.Sprintf("the loop lasts %.1f s, and must last %d", loop, shortestLoop))
	}
	progressions, textures := map[string]bool{}, map[string]bool{}
	for _, section := range s.sections {
		if section.start >= s.loopStart {
			chords, _ := s.score.row(section.pattern, chordsRow) // it has been read before
			progressions[strings.Join(chords.bars(), "|")] = true
			textures[strings.Join(sortedKeys(s.score.Patterns[section.pattern]), " ")] = true
		}
	}
	if min(len(progressions), len(textures)) < fewestContrasts {
		faults = append(faults, fmt.Sprintf("the loop has %d chord progressions and %d sets of parts, and needs %d of each",
			len(progressions), len(textures), fewestContrasts))
	}
	return faults
}

// FreshSeconds is the length of the opening and the loop, less each bar whose
// instruments play just what they did in an earlier one. Drums do not count.
func (s *Song) FreshSeconds() float64 {
	bars := make([]string, len(s.harmonies)/s.barTicks())
	for _, note := range s.Notes {
		if len(note.Pitches) > 0 {
			bars[note.start/s.barTicks()] += fmt.Sprint(note.Part, note.start%s.barTicks(), note.Pitches)
		}
	}
	slices.Sort(bars)
	return s.seconds(len(slices.Compact(bars)) * s.barTicks())
}
