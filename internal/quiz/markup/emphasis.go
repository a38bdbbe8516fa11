package markup

import (
	"strings"
	"unicode"

	"upright/internal/lazyregexp"
)

// emphasis is a way to make words stand out. While HTML is flattened, its stretches lie
// between two private-use characters, since only the whole passage shows whether they matter.
type emphasis struct {
	open, close string
	stretch     lazyregexp.Regexp // has the text, and the spaces at each end of it
	gap         lazyregexp.Regexp // has the spaces between two stretches
}

func newEmphasis(open, close string) *emphasis {
	return &emphasis{open, close, lazyregexp.New(`(?s)` + open + `(\s*)(.*?)(\s*)` + close), lazyregexp.New(close + `( *)` + open)}
}

var (
	bold    = newEmphasis("\ue010", "\ue011")
	italics = newEmphasis("\ue012", "\ue013")
	colour  = newEmphasis("\ue014", "\ue015")
)

// dropEmphasis is for strings.Map.
func dropEmphasis(r rune) rune {
	if r >= '\ue010' && r <= '\ue015' {
		return -1
	}
	return r
}

func hasWords(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

// partial reports whether some words have the emphasis, and some do not.
func (e *emphasis) partial(text string) bool {
	return strings.Contains(text, e.open) && hasWords(e.stretch().ReplaceAllString(text, ""))
}

// mark puts a sign on each side of each stretch.
func (e *emphasis) mark(text, sign string) string {
	if sign == "" || !strings.Contains(text, e.open) {
		return text
	}
	text = e.gap().ReplaceAllString(text, "$1")
	return e.stretch().ReplaceAllStringFunc(text, func(stretch string) string {
		parts := e.stretch().FindStringSubmatch(stretch)
		if !hasWords(parts[2]) {
			return parts[1] + parts[2] + parts[3]
		}
		return parts[1] + sign + parts[2] + sign + parts[3]
	})
}

// markEmphasis writes bold as *this*, unless all is bold. Italics and colour are mostly
// decoration, so they count only where the question speaks of them.
func (r Reader) markEmphasis(text string) (marked, reason string) {
	if r.aboutColours && strings.Contains(text, colour.open) {
		return "", "it depends on colour: use bold or underlining"
	}
	boldSign, italicSign := "", ""
	if r.aboutBold || bold.partial(text) {
		boldSign = "*"
	}
	if r.aboutItalics {
		italicSign = "/"
	}
	text = bold.mark(text, boldSign)
	text = italics.mark(text, italicSign)
	return strings.Map(dropEmphasis, text), ""
}
