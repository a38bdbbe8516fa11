package markup

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var restoreSpaces = strings.NewReplacer(keptSpace, " ", keptLine, "")

// Tidy composes accents, and drops spare spaces, empty lines and what cannot be seen.
func Tidy(text string) string {
	var lines []string
	for line := range strings.Lines(norm.NFC.String(text)) {
		line = strings.Join(strings.Fields(dropInvisible(line)), " ")
		restored := strings.TrimRight(restoreSpaces.Replace(line), " ")
		if restored != "" || strings.Contains(line, keptLine) {
			lines = append(lines, restored)
		}
	}
	return strings.Trim(strings.Join(lines, "\n"), " \n")
}

// dropInvisible keeps a joiner or non-joiner beside a letter that it changes: in Persian it is part of the spelling.
func dropInvisible(line string) string {
	var kept strings.Builder
	var last rune
	for i, r := range line {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Cf, r)) {
			next, _ := utf8.DecodeRuneInString(line[i+utf8.RuneLen(r):])
			if !changesJoin(last, r, next) {
				continue
			}
		}
		kept.WriteRune(r)
		last = r
	}
	return kept.String()
}

func changesJoin(before, r, after rune) bool {
	const nonJoiner, joiner = '\u200c', '\u200d'
	return r == nonJoiner && joins(before) && joins(after) || r == joiner && (joins(before) || joins(after))
}

// joins is true for the letters and marks of Arabic, Syriac and N'Ko.
func joins(r rune) bool { return r >= 0x600 && r <= 0x8ff && unicode.In(r, unicode.L, unicode.M) }
