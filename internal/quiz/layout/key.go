package layout

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// answer is a cell that holds a choice, or an item of a list.
type answer struct {
	Cell
	folded string
	label  string // in its column's heading
	marked bool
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
		a := answer{Cell: cellAt(r, column), folded: r.fold(column), marked: r.Marked[column]}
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
	keyWrapping = regexp.MustCompile(`^(option|choice|answer|alternative)?[ _#(\[]*|(\.0+|[.):\]]+)$`)
	severalKeys = regexp.MustCompile(`(?i)^\[?[a-h0-9]((\s*([,;|&/+. ]|and)\s*)+[a-h0-9])+\]?$|^(?-i:A?B?C?D?E?F?)$`)
)

// bareKey is the letter or number in a key, which may repeat a heading, as "opcion2" does.
func (l Layout) bareKey(key string) string {
	key = strings.ToLower(key)
	if len(key) < 2 || len(key) > 40 {
		return key
	}
	if len(l.answers) > 0 && l.answers[0] < l.sheet.width && l.sheet.labels[l.answers[0]] != "" {
		key = strings.TrimPrefix(key, l.sheet.stems[l.answers[0]])
	}
	return keyWrapping.ReplaceAllString(key, "")
}

// place returns the choice that a key names if it is read in one way, or -1.
func (l Layout) place(kind Role, key string, answers []answer) int {
	i := -1
	switch kind {
	case TextKey:
		i = placeByText(key, answers)
	case LetterKey:
		i = placeByLetter(l.bareKey(key), answers)
	case NumberKey, IndexKey:
		n, err := strconv.Atoi(l.bareKey(key))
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
var star = regexp.MustCompile(`^[*✓✔]\s*|\s*([✓✔]|\B\*|\b\*|\((?i:correct|right)\))$`)

func starred(a answer) bool {
	return len(a.Text) > 1 && strings.ContainsAny(a.Text, "*✓✔(") && len(star.FindAllStringIndex(a.Text, 2)) == 1
}

// placeByMark returns the one choice that has a star or, in a workbook, stands out. Else it returns -1.
func placeByMark(answers []answer) int {
	for _, marked := range []func(answer) bool{starred, func(a answer) bool { return a.marked }} {
		if count(answers, marked) == 1 {
			return slices.IndexFunc(answers, marked)
		}
	}
	return -1
}

// rightChoice reads a row's key, or gives the reason that it names no choice. A key that
// is not of the sheet's kind may still be a choice's text or letter.
func (l Layout) rightChoice(key string, answers []answer) (right int, reason string) {
	if l.key() == Unused {
		if right = placeByMark(answers); right < 0 {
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
		if right = l.place(kind, key, answers); right >= 0 {
			return right, ""
		}
	}
	if l.key() != TextKey && isSeveralKeys(key) {
		return -1, "it has several right answers"
	}
	return -1, fmt.Sprintf("its right answer, %.30q, is none of its choices", key)
}

func isSeveralKeys(key string) bool {
	return len(key) > 1 && len(key) < 30 && severalKeys.MatchString(key)
}
