package results

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"upright/internal/lazyregexp"
)

// A spreadsheet that opens a result file rewrites what it takes for a number, a date or a
// truth value. The class's other files usually still have the text as it was.

// sighting is one cell of one game.
type sighting struct {
	game *playedGame
	text *string
}

// cellVisitor shows see some cells of a game. Only those of one scope are compared.
type cellVisitor func(g *playedGame, see func(scope string, text *string))

// byValue groups the cells that may once have been the same text.
func byValue(games []*playedGame, each cellVisitor) map[string][]sighting {
	groups := map[string][]sighting{}
	for _, g := range games {
		each(g, func(scope string, text *string) {
			key := scope + "\n" + valueOf(*text)
			groups[key] = append(groups[key], sighting{g, text})
		})
	}
	return groups
}

// undoConversions gives each quiz, student, question and answer one spelling. It returns a
// notice for each file with a cell that it cannot put back.
func undoConversions(games []*playedGame) (notices []string) {
	lost := map[string]string{} // a cell, by path
	restoreAll := func(numbers bool, each cellVisitor) {
		for _, sightings := range byValue(games, each) {
			restore(sightings, numbers)
			for _, s := range sightings {
				if isLost(*s.text) {
					lost[s.game.path] = max(lost[s.game.path], *s.text)
				}
			}
		}
	}
	restoreAll(false, func(g *playedGame, see func(string, *string)) { see("", &g.quiz) })
	restoreAll(false, func(g *playedGame, see func(string, *string)) { see(g.quiz, &g.student) })
	restoreAll(true, func(g *playedGame, see func(string, *string)) {
		for i := range g.marks {
			see(g.quiz, &g.marks[i].question)
		}
	})
	restoreAll(true, func(g *playedGame, see func(string, *string)) {
		for i, m := range g.marks {
			see(g.quiz+"\n"+m.question, &g.marks[i].answer)
		}
	})
	restoreWrongAnswers(games)
	maps.Copy(lost, oddAnswers(games))
	for _, path := range slices.Sorted(maps.Keys(lost)) {
		notices = append(notices, fmt.Sprintf("%s is counted, but a spreadsheet may have changed a cell into %.30q: ask for the file as the game saved it", path, lost[path]))
	}
	return notices
}

// restoreWrongAnswers gives no notice, since only the page shows them, and it marks those that are lost.
func restoreWrongAnswers(games []*playedGame) {
	groups := byValue(games, func(g *playedGame, see func(string, *string)) {
		for i, m := range g.marks {
			if m.result == markWrong {
				see(g.quiz+"\n"+m.question+"\n"+m.answer, &g.marks[i].given)
			}
		}
	})
	for _, sightings := range groups {
		restore(sightings, true)
	}
}

// oddAnswers returns, by path, each answer with a figure in it that is not what the other files have for its question.
func oddAnswers(games []*playedGame) map[string]string {
	type answer struct{ text, path string }
	seen := map[[2]string][]answer{} // by quiz and question
	for _, g := range games {
		for _, m := range g.marks {
			key := [2]string{g.quiz, m.question}
			seen[key] = append(seen[key], answer{m.answer, g.path})
		}
	}
	odd := map[string]string{}
	for _, answers := range seen {
		counts, paths := map[string]int{}, map[string]bool{}
		for _, a := range answers {
			counts[a.text]++
			paths[a.path] = true
		}
		if len(counts) == 1 || len(paths) < len(answers) {
			continue // a file with two of them shows that several questions have this text
		}
		commonest := slices.Max(slices.Collect(maps.Values(counts)))
		for _, a := range answers {
			if (counts[a.text] < commonest || commonest == 1) && strings.ContainsAny(a.text, "0123456789") {
				odd[a.path] = max(odd[a.path], a.text)
			}
		}
	}
	return odd
}

// restore gives one spelling to cells that have the same value, unless they are truly different.
// numbers is false for names, since quiz 1.1 is not quiz 1.10.
func restore(sightings []sighting, numbers bool) {
	counts := map[string]int{}
	inGame := map[*playedGame]string{}
	for _, s := range sightings {
		if other, seen := inGame[s.game]; seen && other != *s.text {
			return // one file has both, so neither was made from the other
		}
		inGame[s.game] = *s.text
		counts[*s.text]++
	}
	spellings := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], strings.Count(a, ",")-strings.Count(b, ","), len(b)-len(a), strings.Compare(a, b))
	})
	originals := slices.DeleteFunc(slices.Clone(spellings), func(text string) bool { return mayBeConverted(text, spellings) })
	if truth := truths[strings.ToUpper(spellings[0])]; len(originals) == 0 && truth != "" {
		originals = []string{truth}
	}
	if len(originals) == 0 || len(originals) > 1 && (!numbers || !isNumeric(originals[0])) {
		return
	}
	for _, s := range sightings {
		*s.text = originals[0]
	}
}

// truths has what Excel writes in some languages, and what the game wrote.
var truths = map[string]string{
	"TRUE": "True", "WAHR": "True", "VRAI": "True", "VERDADERO": "True", "VERDADEIRO": "True", "VERO": "True", "WAAR": "True", "ИСТИНА": "True",
	"FALSE": "False", "FALSCH": "False", "FAUX": "False", "FALSO": "False", "ONWAAR": "False", "ЛОЖЬ": "False",
}

var (
	quantity     = lazyregexp.New(`^([$£€]?) ?([0-9][0-9,]*\.?[0-9]*(?:[eE][-+]?[0-9]+)?|\.[0-9]+) ?([%€]?)$`)
	decimalComma = lazyregexp.New(`^([0-9]+),([0-9]{1,2}|[0-9]{4,})$`)
	clockTime    = lazyregexp.New(`^0*([0-9]+):0*([0-9]+)(:00)?( [AP]M)?$`)
	// dayAndMonth matches what a spreadsheet takes for a date, and the dates that it writes.
	dayAndMonth = lazyregexp.New(`^(?:[0-9]{4}-)?([0-9]{1,2}|\pL{3,9})[-/. ] ?([0-9]{1,2}|\pL{3,9})\.?(?:[-/.][0-9]{2,4})?$`)
	writtenDate = lazyregexp.New(`^[0-9]{1,2}(-|\. )\pL{3,4}\.?$|^\pL{3,4}-[0-9]{2}$`)
	fullDate    = lazyregexp.New(`^[0-9]{4}-.*-|[-/.].*[-/.][0-9]{2,4}$`)
	// misread matches an accented letter of UTF-8 that has been taken for two of Windows-1252.
	misread    = lazyregexp.New(`Ã[\x{a0}-\x{bf}]`)
	scientific = lazyregexp.New(`^[0-9][.,]?[0-9]*E[-+][0-9]{2}$`)
)

// months has the start of each one's name, in the languages of truths that use Latin letters.
var months = []lazyregexp.Regexp{
	lazyregexp.New(`^(jan|ene|gen)`), lazyregexp.New(`^f[eé][bv]`), lazyregexp.New(`^m(ar|är|rz|rt)`), lazyregexp.New(`^a[pbv]r`),
	lazyregexp.New(`^m(a[yig]|ei)`), lazyregexp.New(`^(jui?n|giu)`), lazyregexp.New(`^(jui?l|lug)`), lazyregexp.New(`^a(ug|go|oû)`),
	lazyregexp.New(`^se[pt]`), lazyregexp.New(`^o[cktu]t`), lazyregexp.New(`^nov`), lazyregexp.New(`^d[eéi][cz]`),
}

// dateValue is the same for 3/4 and for 04-Mar, whichever way round a country has them. It is "" for what is no date.
func dateValue(text string) string {
	match := dayAndMonth().FindStringSubmatch(strings.ToLower(text))
	if match == nil || !strings.ContainsAny(text, "0123456789") {
		return ""
	}
	var parts []int
	for _, part := range match[1:] {
		n, err := strconv.Atoi(part)
		if err != nil {
			n = 1 + slices.IndexFunc(months, func(month lazyregexp.Regexp) bool { return month().MatchString(part) })
		}
		if n == 0 {
			return ""
		}
		parts = append(parts, n)
	}
	return fmt.Sprint("date ", slices.Min(parts), slices.Max(parts))
}

func isNumeric(text string) bool {
	return quantity().MatchString(text) || clockTime().MatchString(text)
}

// valueOf is the same for a text and for what a spreadsheet may make of it.
func valueOf(text string) string {
	if truth := truths[strings.ToUpper(text)]; truth != "" {
		return truth
	}
	if match := quantity().FindStringSubmatch(text); match != nil {
		figures := decimalComma().ReplaceAllString(match[2], "$1.$2")
		n, _ := strconv.ParseFloat(strings.ReplaceAll(figures, ",", ""), 64) // the pattern admits only numbers
		return fmt.Sprint(match[1], " ", n, " ", match[3])
	}
	if match := clockTime().FindStringSubmatch(text); match != nil {
		return match[1] + ":" + match[2]
	}
	return cmp.Or(dateValue(text), savedAsANSI(text))
}

// savedAsANSI is what is left of a text in Excel's plain "CSV".
func savedAsANSI(text string) string {
	return strings.Map(func(r rune) rune {
		if _, kept := charmap.Windows1252.EncodeRune(r); !kept {
			return '?'
		}
		return r
	}, text)
}

func mayBeConverted(text string, spellings []string) bool {
	lostLetters := func(other string) bool { return other != text && savedAsANSI(other) == text }
	isDate := dateValue(text) != "" && (writtenDate().MatchString(text) || fullDate().MatchString(text))
	isTime := clockTime().MatchString(text) && (text[0] == '0' || strings.Count(text, ":") > 1 || strings.Contains(text, ":0"))
	return truths[text] != "" || isDate || isTime || scientific().MatchString(text) || slices.ContainsFunc(spellings, lostLetters)
}

// isLost reports whether a text is unlikely to be what a teacher or a student wrote.
func isLost(text string) bool {
	return writtenDate().MatchString(text) && dateValue(text) != "" || scientific().MatchString(text) || text == "#NAME?" ||
		strings.Contains(text, "????") || misread().MatchString(text)
}
