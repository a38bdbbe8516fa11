package typeface

import (
	"strings"
	"unicode"
)

// unshapedScripts holds the scripts whose letters change shape and order, and yet are drawn one by one.
var unshapedScripts = []*unicode.RangeTable{
	unicode.Devanagari, unicode.Bengali, unicode.Gujarati, unicode.Gurmukhi, unicode.Oriya,
	unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Khmer, unicode.Myanmar,
}

// Warnings says what of a text would not show properly on this machine.
func (f *Finder) Warnings(text string) (warnings []string) {
	var noFont, unshaped []rune
	seen := map[rune]bool{}
	for _, r := range text {
		switch {
		case r < unicode.MaxASCII || seen[r] || isInvisible(r):
		case unicode.In(r, unshapedScripts...):
			unshaped = append(unshaped, r)
		case f.find(r) == nil:
			noFont = append(noFont, r)
		}
		seen[r] = true
	}
	sample := func(runes []rune) string {
		return strings.Join(strings.Split(string(runes[:min(len(runes), 20)]), ""), " ")
	}
	if noFont != nil {
		warnings = append(warnings, "These characters cannot be drawn until a font that has them is installed: "+sample(noFont))
	}
	if unshaped != nil {
		warnings = append(warnings, "These characters are drawn one by one, and not joined as their script needs: "+sample(unshaped))
	}
	return warnings
}
