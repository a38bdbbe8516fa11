package render

import (
	"strings"
	"unicode"
	"unique"
)

// The marks that give a direction to text without being seen.
const (
	LeftToRightMark = '\u200e'
	RightToLeftMark = '\u200f'
)

// Shaper is a Face that can join and order the letters of scripts that are read from the right.
// A Pen hands it the texts that have such letters or a mark of direction. Widths are unmagnified.
type Shaper interface {
	Face
	// Advance is how far the pen moves over a line.
	Advance(text string) int
	// Line returns a line's picture. It overhangs the advance and the height equally on both sides.
	Line(text string) *Canvas
	// Break is Pen.Break. It begins the line or the rest with a mark
	// of direction if that part, by itself, would be read the other way.
	Break(text string, width int) (line, rest string)
	// Fit is Pen.Fit for a text that is too wide.
	Fit(text string, width int) string
}

// RightToLeft reports whether a paragraph is read from the right, as its first letter decides.
// A Pen whose face is a Shaper wraps a paragraph into lines that all give the same answer.
func RightToLeft(text string) bool {
	for _, r := range text {
		if r == LeftToRightMark || r == RightToLeftMark || unicode.IsLetter(r) {
			return fromTheRight(r)
		}
	}
	return false
}

// fromTheRight is true in the blocks that Unicode keeps for scripts written from the right.
func fromTheRight(r rune) bool {
	return r >= 0x590 && r <= 0x8ff || r == RightToLeftMark || r >= 0xfb1d && r <= 0xfdff || r >= 0xfe70 && r <= 0xfefc
}

// shaper returns the pen's face if the text needs shaping and the face can do it, or else nil.
func (p Pen) shaper(text string) Shaper {
	shaper, ok := p.Face.(Shaper)
	if ok && strings.ContainsFunc(text, func(r rune) bool { return fromTheRight(r) || r == LeftToRightMark }) {
		return shaper
	}
	return nil
}

// interned is the copy of a text that a Shaper is given. The text itself would escape to
// the heap by that call, and then every number that any game draws would be allocated.
func interned(text string) string { return unique.Make(text).Value() }
