package api

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// blanks are the symbols and letters that fonts draw as nothing, though Unicode does not call them
// ignorable: the empty braille cell, a half space, the object mark, two hieroglyphic blanks, the
// Khitan filler and the null notehead.
const blanks = "\u2800\u303f\ufffc\U00013441\U00013442\U00016fe4\U0001d159"

// maxMarks on one letter is enough for any script. More would climb over the next row.
const maxMarks = 4

// CheckName allows any short text that can be seen.
func CheckName(name string) error {
	if !Legible(name, MaxName) {
		return fmt.Errorf("give a name of 1 to %d printable characters, none of them invisible, as in ?name=ABC", MaxName)
	}
	return nil
}

// Legible reports whether a text has from 1 to so many characters, and all but its spaces can be seen.
func Legible(text string, most int) bool {
	if !utf8.ValidString(text) || utf8.RuneCountInString(text) > most || strings.TrimSpace(text) == "" {
		return false
	}
	base, marks := ' ', 0
	for _, r := range text {
		switch {
		// IsPrint is false for the zero-width characters, the other spaces and the controls of direction.
		case !unicode.IsPrint(r), unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r), strings.ContainsRune(blanks, r):
			return false
		case !unicode.IsMark(r):
			base, marks = r, 0
		case base == ' ', marks == maxMarks:
			return false
		case unicode.Is(unicode.Variation_Selector, r) && (marks > 0 || !hasVariants(base)):
			return false
		default:
			marks++
		}
	}
	return true
}

// hasVariants is true of emoji and ideographs. After another letter a selector would only make a name's twin.
func hasVariants(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Symbol, unicode.Han)
}
