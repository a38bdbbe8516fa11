package layout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"upright/internal/lazyregexp"
)

// answer is a cell that holds a choice, or an item of a list.
type answer struct {
	Cell
	folded string
	label  string // in its column's heading
	look   string // in a workbook, if it is not plain
}

// answersIn returns a row's choices or wrong answers. Empty ones keep their places.
func (l Layout) answersIn(r row) (answers []answer) {
	if list := l.column(WrongList, ChoiceList); list >= 0 {
		for _, item := range splitList(r.Cell(list), l.separator) {
			answers = append(answers, answer{Cell: Cell{Text: item}, folded: fold(item)})
		}
	}
	columns := slices.Clip(l.answers)
	if l.endsOpen() {
		for column := len(l.roles); column < len(r.Cells); column++ {
			columns = append(columns, column)
		}
	}
	key := l.keyColumn(r)
	for _, column := range columns {
		if column == key {
			continue
		}
		a := answer{Cell: cellAt(r, column), folded: r.fold(column), look: r.Looks[column]}
		if column < l.sheet.width {
			a.label = l.sheet.labels[column]
		}
		answers = append(answers, a)
	}
	return answers
}

// endsOpen reports whether cells past the last column are more answers.
func (l Layout) endsOpen() bool {
	last := l.roles[len(l.roles)-1]
	return last == Wrong || last == Choice || last == Right && l.column(Wrong, WrongList) < 0
}

// keyColumn allows for a row of fewer choices, whose letter has moved up to follow them.
func (l Layout) keyColumn(r row) int {
	column, last := l.column(Right, LetterKey, NumberKey, IndexKey, TextKey), len(r.Cells)-1
	if l.key() == LetterKey && last < column && slices.Contains(l.answers, last) && isLetter(r.Cell(last)) && len(r.Cell(last-1)) > 1 {
		return last
	}
	return column
}

func isLetter(cell string) bool {
	first, size := utf8.DecodeRuneInString(cell)
	return size == len(cell) && unicode.IsLetter(first)
}

var (
	// keyWrapping matches what may stand round a letter or a number: "Option (B)", "b.", "2.0".
	keyWrapping = lazyregexp.New(`^(option|choice|answer|alternative)?[ _#(\[]*|(\.0+|[.):\]]+)$`)
	severalKeys = lazyregexp.New(`(?i)^\[?[a-h0-9]((\s*([,;|&/+. ]|and)\s*)+[a-h0-9])+\]?$|^(?-i:A?B?C?D?E?F?)$`)
)

// bareKey is the letter or number in a key, which may repeat a heading, as "opcion2" does.
func (l Layout) bareKey(key string) string {
	if len(key) > 40 {
		return key
	}
	key = strings.ToLower(norm.NFKC.String(strings.TrimPrefix(key, l.keyPrefix))) // ② becomes 2
	if len(key) > 1 && len(l.answers) > 0 && l.answers[0] < l.sheet.width && l.sheet.labels[l.answers[0]] != "" {
		key = strings.TrimPrefix(key, l.sheet.stems[l.answers[0]])
	}
	if len(key) < 2 {
		return key
	}
	return keyWrapping().ReplaceAllString(key, "")
}

// firstWord matches what may start every key of a sheet, such as "Ans: " or "opt".
var firstWord = lazyregexp.New(`^\pL{2,}([ :.]+|[0-9]$)`)

// prefixOf returns the word that starts each cell of a column, and no cell of some others.
func (s *sheet) prefixOf(column int, others []int) string {
	cells := s.cells(column)
	if len(cells) < 2 {
		return ""
	}
	prefix := strings.TrimRight(firstWord().FindString(cells[0]), "0123456789")
	starts := func(cell string) bool { return strings.HasPrefix(cell, prefix) }
	if prefix == "" || count(cells, starts) < len(cells) || slices.ContainsFunc(others, func(other int) bool { return other != column && slices.ContainsFunc(s.cells(other), starts) }) {
		return ""
	}
	return prefix
}

// numerals has the other ways to write a place.
var numerals = map[string]int{"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}

func numeralOf(cell string) int {
	if len(cell) > len("second") {
		return 0
	}
	return numerals[strings.ToLower(cell)]
}

// numberOf reads numerals too, unless the choices are such.
func (l Layout) numberOf(key string, answers []answer) (int, error) {
	isNumeral := func(a answer) bool {
		return numeralOf(a.Text) > 0 || isFilled(a) && strings.Trim(a.Text, "IVXLCDM") == ""
	}
	if n := numeralOf(key); n > 0 && !slices.ContainsFunc(answers, isNumeral) {
		return n, nil
	}
	return strconv.Atoi(l.bareKey(key))
}

// place returns the choice that a key names if it is read in one way, or -1.
func (l Layout) place(kind Role, key string, answers []answer) int {
	i := -1
	switch kind {
	case TextKey:
		i = placeByText(strings.TrimPrefix(key, l.keyPrefix), answers)
	case LetterKey:
		i = placeByLetter(l.bareKey(key), answers)
	case NumberKey, IndexKey:
		n, err := l.numberOf(key, answers)
		if err != nil {
			return -1
		}
		i = n
		if kind == NumberKey {
			i--
		}
	default:
	}
	if i < 0 || i >= len(answers) || answers[i].Text == "" {
		return -1
	}
	return i
}

func placeByText(key string, answers []answer) int {
	if i := slices.IndexFunc(answers, func(a answer) bool { return a.Text == key }); i >= 0 {
		return i
	}
	folded := fold(key)
	same := func(a answer) bool { return a.folded == folded }
	if count(answers, same) != 1 {
		return -1
	}
	return slices.IndexFunc(answers, same)
}

// placeByLetter takes another alphabet only from the headings, since Cyrillic В may be the third letter or a Latin B.
func placeByLetter(letter string, answers []answer) int {
	if !isLetter(letter) {
		return -1
	}
	if len(answers) > 0 && isLetter(answers[0].label) {
		return slices.IndexFunc(answers, func(a answer) bool { return a.label == letter })
	}
	return strings.Index("abcdefghij", letter)
}

// star matches the ways of marking the right choice in plain text.
var star = lazyregexp.New(`^(\*\*?|[+=✓✔✅☑]|\[[xX]\])\s*|\s*(\*\*?|[✓✔✅☑]\x{fe0f}?|[(\[](?i:correct|right|x)[)\]])$`)

func starred(a answer) bool {
	return len(a.Text) > 1 && strings.ContainsAny(a.Text, "*+=✓✔✅☑([") && star().MatchString(a.Text) && !isNumber(a.Text)
}

// placeByMark returns the one choice that has a star or, in a workbook, stands out. Else it returns -1.
func placeByMark(answers []answer) int {
	if count(answers, starred) == 1 {
		return slices.IndexFunc(answers, starred)
	}
	looks := map[string]int{}
	for _, a := range answers {
		if isFilled(a) {
			looks[a.look]++
		}
	}
	standsOut := func(a answer) bool { return isFilled(a) && a.look != "" && looks[a.look] == 1 }
	if len(looks) != 2 || count(answers, standsOut) != 1 {
		return -1
	}
	return slices.IndexFunc(answers, standsOut)
}

// rightChoice reads a row's key, or gives the reason that it names no choice. A key that
// is not of the sheet's kind may still be a choice's text or letter.
func (l Layout) rightChoice(key string, answers []answer) (right int, reason string) {
	if l.key() == Unused {
		right = placeByMark(answers)
		if right < 0 {
			return right, "it does not have just one choice that is marked"
		}
		return right, ""
	}
	if key == "" {
		return -1, "no answer is marked as right"
	}
	for _, kind := range []Role{l.key(), TextKey, LetterKey} {
		// Among texts, a letter may be an answer that has been left out of the choices.
		if kind == LetterKey && l.key() == TextKey && slices.ContainsFunc(answers, func(a answer) bool { return isLetter(a.Text) }) {
			break
		}
		right = l.place(kind, key, answers)
		if right >= 0 {
			return right, ""
		}
	}
	if l.key() != TextKey && isSeveralKeys(key) {
		return -1, "it has several right answers"
	}
	return -1, fmt.Sprintf("its right answer, %.30q, is none of its choices", key)
}

func isSeveralKeys(key string) bool {
	return len(key) > 1 && len(key) < 30 && severalKeys().MatchString(key)
}
