package render

import "unicode"

// The marks that give a direction to text without being seen.
const (
	leftToRightMark = '\u200e'
	rightToLeftMark = '\u200f'
)

// RightToLeft reports whether a paragraph is read from the right, as its first letter decides.
func RightToLeft(text string) bool {
	for _, r := range text {
		if r == leftToRightMark || r == rightToLeftMark || unicode.IsLetter(r) {
			return fromTheRight(r)
		}
	}
	return false
}

// fromTheRight is true in the blocks that Unicode keeps for scripts written from the right.
func fromTheRight(r rune) bool {
	return r >= 0x590 && r <= 0x8ff || r == rightToLeftMark || r >= 0xfb1d && r <= 0xfdff || r >= 0xfe70 && r <= 0xfefc
}
