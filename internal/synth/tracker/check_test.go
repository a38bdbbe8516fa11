package tracker

import (
	"strings"
	"testing"
)

func TestGoodWritingPasses(t *testing.T) {
	for name, changes := range map[string][]string{
		"as it is":            nil,
		"a passing note":      {"D5 | E5", "D5 A5 G5 - - - - - | E5"},
		"a suspension":        {"D5 | E5", "D5 | - C5 - -"},
		"a chromatic step":    {"D5 | E5", "D5 - - D#5 | E5"},
		"a borrowed chord":    {"G | Am", "G | A", "beats = 4", "beats = 4\nborrowed = \"A\""},
		"a change of key":     {`"G | Am"`, "\"G | A\"\nkey = \"D major\""},
		"the tune, in minor":  {"C | F", "Am | Dm", "C5 E5 G5 E5 | F5 A5 C6 -", "A4 C5 E5 C5 | D5 F5 A5 -"},
		"the tune, in rhythm": {"C5 E5 G5 E5 |", "C5 - - E5 G5 . E5 . |"},
	} {
		if faults := mustLoad(t, changes...).Check(); len(faults) > 0 {
			t.Errorf("%s: %q", name, faults)
		}
	}
}

func TestEachCheckCanFail(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"G | Am", "G | A", "pattern b: chords: bar 2: A is not in C major"},
		{"D5 | E5", "D5 | F#5", "pattern b: lead: bar 2: F#5 is in neither C major nor the chord Am"},
		{"D5 | E5", "D5 | E5 Bb5 E5 -", "Bb5 is in neither"},
		{"D5 | E5", "D5 - A5 D5 | E5", "pattern b: lead: bar 1: A5 is not in the chord G"},
		{"D5 | E5", "D5 | - A5 - -", "D5 is not in the chord Am"},
		{"D5 | E5", "E5 - - D5 | D5 - - E5", "pattern b: lead: only 25% of it is on the chords"},
		{"D5 | E5", "C5 - D5 - | E5", "pattern b: lead: bar 1: C5 clashes with the B3 of pad"},
		{"D5 | E5", "D6 | E5", "D6 is outside the range C4 C6"},
		{"D5 | E5", "B3 | E5", "B3 is outside the range"},
		{"F5 A5 C6 -", "F5 C5 C6 -", "no part plays the band's tune"},
		{"\"c\"\nloop = \"a b", "\"a\"\nloop = \"c b", "no part plays the band's tune in the loop"},
		{"tempo = 30", "tempo = 33", "the loop lasts 58.2 s"},
		{"a b c b", "a b a b", "the loop has 2 chord progressions and 2 sets of parts"},
	} {
		if faults := strings.Join(mustLoad(t, c.old, c.new).Check(), "\n"); !strings.Contains(faults, c.want) {
			t.Errorf("with %q, got %q, want %q", c.new, faults, c.want)
		}
	}
}

func TestRepeatedBarsAreNotFresh(t *testing.T) {
	song := mustLoad(t)
	opening, loop := song.Seconds()
	if opening != 16 || loop != 64 || song.FreshSeconds() != 48 {
		t.Errorf("an opening of %v s and a loop of %v s, of which %v are fresh", opening, loop, song.FreshSeconds())
	}
}
