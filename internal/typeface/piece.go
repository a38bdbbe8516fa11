package typeface

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// piece is what a line is ordered and measured by: a shaped word, or any other single character.
type piece struct {
	word    *word
	char    rune // if there is no word
	size    int  // in bytes
	advance int
}

// firstPiece returns the piece that a text begins with.
func (f *Face) firstPiece(text string) piece {
	if size := wordLength(text); size > 0 {
		if w := f.word(text[:size]); w != nil {
			return piece{word: w, size: size, advance: w.advance}
		}
	}
	char, size := utf8.DecodeRuneInString(text)
	return piece{char: char, size: size, advance: f.Glyph(char).W}
}

// wordLength counts the bytes of the letters read from the right that a text begins with, and of their marks.
func wordLength(text string) (length int) {
	var script bidi.Class // tells Hebrew from Arabic
	hasLetter := false
	for i, r := range text {
		properties, _ := bidi.LookupRune(r)
		switch class := properties.Class(); {
		case unicode.IsLetter(r) && (class == bidi.R || class == bidi.AL) && (!hasLetter || class == script):
			script = class
			hasLetter = true
		case r == joiner || hasLetter && attaches(r):
		default:
			return length
		}
		if hasLetter {
			length = i + utf8.RuneLen(r)
		}
	}
	return length
}

const (
	nonJoiner = '\u200c'
	joiner    = '\u200d'
)

// attaches is true for what belongs to the letter before it.
func attaches(r rune) bool { return unicode.Is(unicode.Mn, r) || r == joiner || r == nonJoiner }

// isInvisible is true for the joiners and the marks of direction.
func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Join_Control, unicode.Bidi_Control)
}

// Advance implements render.Shaper. The order of the pieces makes no difference to it.
func (f *Face) Advance(text string) (advance int) {
	for text != "" {
		p := f.firstPiece(text)
		advance += p.advance
		text = text[p.size:]
	}
	return advance
}
