package game

import (
	"slices"
	"strconv"
	"strings"
)

// ParseTape returns the buttons, a tick at a time, of a recording such as "30 12R 2RF". Each
// word is some ticks and what is held for them, and letters spells the buttons in the order
// of their bits. It is for built-in text that a test plays, and checks nothing.
func ParseTape(text, letters string) (tape []Buttons) {
	for run := range strings.FieldsSeq(text) {
		digits := strings.TrimRight(run, letters)
		var buttons Buttons
		for _, letter := range run[len(digits):] {
			buttons |= 1 << strings.IndexRune(letters, letter)
		}
		ticks, _ := strconv.Atoi(digits)
		tape = append(tape, slices.Repeat([]Buttons{buttons}, ticks)...)
	}
	return tape
}
