package render

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// accented lists, for each combining mark, the letters that take it and what they become.
var accented = map[rune]struct {
	plain  string
	marked []rune
}{
	'\u0300': {"AEIOUaeiou", []rune("ÀÈÌÒÙàèìòù")},                             // grave
	'\u0301': {"AEIOUYaeiouyCcLlNnRrSsZz", []rune("ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź")}, // acute
	'\u0302': {"AEIOUaeiouCcGgHhJjSsWwYy", []rune("ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ")}, // circumflex
	'\u0303': {"ANOanoIiUu", []rune("ÃÑÕãñõĨĩŨũ")},                             // tilde
	'\u0304': {"AaEeIiOoUu", []rune("ĀāĒēĪīŌōŪū")},                             // macron
	'\u0306': {"AaEeGgIiOoUu", []rune("ĂăĔĕĞğĬĭŎŏŬŭ")},                         // breve
	'\u0307': {"CcEeGgIZz", []rune("ĊċĖėĠġİŻż")},                               // dot above
	'\u0308': {"AEIOUaeiouyY", []rune("ÄËÏÖÜäëïöüÿŸ")},                         // diaeresis
	'\u030a': {"AaUu", []rune("ÅåŮů")},                                         // ring above
	'\u030b': {"OoUu", []rune("ŐőŰű")},                                         // double acute
	'\u030c': {"CcDdEeLlNnRrSsTtZz", []rune("ČčĎďĚěĽľŇňŘřŠšŤťŽž")},             // caron
	'\u0326': {"SsTt", []rune("ȘșȚț")},                                         // comma below
	'\u0327': {"CcGgKkLlNnRrSsTt", []rune("ÇçĢģĶķĻļŅņŖŗŞşŢţ")},                 // cedilla
	'\u0328': {"AaEeIiUu", []rune("ĄąĘęĮįŲų")},                                 // ogonek
}

// firstLetter returns the character that a text begins with, and its length in bytes. A
// Latin letter and the combining mark after it are one character, as Unicode composes them.
func firstLetter(text string) (letter rune, size int) {
	const firstMark = '\u0300'
	letter, size = utf8.DecodeRuneInString(text)
	mark, markSize := utf8.DecodeRuneInString(text[size:])
	if mark < firstMark {
		return letter, size
	}
	forms := accented[mark]
	if i := strings.IndexRune(forms.plain, letter); i >= 0 {
		return forms.marked[i], size + markSize
	}
	return letter, size
}

// letters ranges over a text as a for statement would, but composes accents.
func letters(text string) iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		for i := 0; i < len(text); {
			letter, size := firstLetter(text[i:])
			if !yield(i, letter) {
				return
			}
			i += size
		}
	}
}
