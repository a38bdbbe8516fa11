package markup

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var restoreSpaces = strings.NewReplacer(keptSpace, " ", keptLine, "")

// Tidy composes accents, and drops spare spaces, empty lines and what cannot be seen.
func Tidy(text string) string {
	var lines []string
	for line := range strings.Lines(norm.NFC.String(text)) {
		line = strings.Join(strings.Fields(strings.Map(dropInvisible, line)), " ")
		restored := strings.TrimRight(restoreSpaces.Replace(line), " ")
		if restored != "" || strings.Contains(line, keptLine) {
			lines = append(lines, restored)
		}
	}
	return strings.Trim(strings.Join(lines, "\n"), " \n")
}

func dropInvisible(r rune) rune {
	if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Cf, r)) {
		return -1
	}
	return r
}
