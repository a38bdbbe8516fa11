package quiz

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// role is what a column holds.
type role int

const (
	otherColumn role = iota // such as a topic or a note
	questionColumn
	rightColumn
	wrongColumn
	keyColumn    // the right column, where it gives a letter or a number
	choiceColumn // one of the choices, of which the right column names one
)

const numberSuffix = `( ?\(?([0-9]{1,2}|[a-z])\)?)?$`

// headings is tried in order, on a cell in lower case with its punctuation made spaces.
var headings = []struct {
	role    role
	pattern *regexp.Regexp
}{
	{questionColumn, regexp.MustCompile(`^((\pL+ )?questions?( ?text)?|q|prompt|text|stem|fragen?|pregunta|pergunta|domanda|vraag|pytanie|вопрос|ερώτηση)$`)},
	{wrongColumn, regexp.MustCompile(`^((wrong|incorrect|false|other) ?(answer|option|choice)s?|wrong|incorrect|distract[oe]rs?|decoy|falsche?( antwort(en)?)?|` +
		`mauvaises?( réponses?)?|(respuesta )?incorrecta|(неправильный|неверный)( ответ)?|λάθος)` + numberSuffix)},
	{rightColumn, regexp.MustCompile(`^((right|correct) ?(answer|option|choice)?|answer( key)?|key|solution|richtige?( antwort)?|antwort|lösung|` +
		`(bonne )?réponse( correcte)?|(respuesta )?correcta|respuesta|(правильный |верный )?ответ|σωστό|απάντηση)$`)},
	{choiceColumn, regexp.MustCompile(`^((option|choice|answer|alternative|antwort) ?([0-9]{1,2}|[a-z])|[a-h])$`)},
}

// headingNote matches what a template adds to a heading, as in "Answer 1 - max 75 characters".
var headingNote = regexp.MustCompile(` (- .{4,}|\(.{3,}\))$`)

var punctuation = strings.NewReplacer("_", " ", "-", " ", ":", " ", ".", " ", "#", " ", "*", " ", "(s)", "s")

func roleOf(cell string) role {
	if len(cell) > 60 {
		return otherColumn
	}
	cell = strings.Join(strings.Fields(punctuation.Replace(strings.ToLower(headingNote.ReplaceAllString(cell, "")))), " ")
	for _, heading := range headings {
		if heading.pattern.MatchString(cell) {
			return heading.role
		}
	}
	return otherColumn
}

// layout has the role of each column. Any further column is like the last.
type layout []role

func layoutOf(header row) (l layout) {
	for i, cell := range header.cells {
		r := roleOf(cell)
		if cell == "" && i > 0 && l[i-1] == wrongColumn {
			r = wrongColumn // under one merged heading
		}
		l = append(l, r)
	}
	return l
}

func isHeader(r row) bool {
	l := layoutOf(r)
	if slices.Contains(l, questionColumn) {
		return slices.Max(l) > questionColumn
	}
	// The question's column may have a heading that is not known here. But "Right" and
	// "Wrong" may also be a question's answers, so the row must have no prose in it.
	isProse := func(cell string) bool { return strings.Contains(cell, "?") || strings.Count(cell, " ") > 2 }
	return slices.Contains(l, rightColumn) && slices.Max(l) >= wrongColumn && !slices.ContainsFunc(r.cells, isProse)
}

func hasHeader(text string) bool {
	return slices.ContainsFunc(firstRows(text, separatorOf(text, isHeader)), isHeader)
}

func (l layout) check() error {
	for _, needed := range []struct {
		role    role
		heading string
	}{{questionColumn, "Question"}, {rightColumn, "Right answer"}} {
		if first := slices.Index(l, needed.role); first < 0 || slices.Contains(l[first+1:], needed.role) {
			return fmt.Errorf("the header must have just one column called %q", needed.heading)
		}
	}
	return nil
}

func readSheet(text string, found func(draft) bool) error {
	separator := separatorOf(text, isHeader)
	first := firstRows(text, separator)
	l, start, err := findLayout(first)
	if err != nil {
		return err
	}
	for r := range rowsOf(text, separator) {
		var d draft
		switch {
		case r.broken:
			d = skipped(r.line, "a quotation mark has no partner")
		case r.line < start && (r.filled() <= 2 || isHeader(r)):
			continue // a title, or the header
		case roleOf(r.cell(slices.Index(l, questionColumn))) == questionColumn && isHeader(r):
			continue // the header again, further down
		case r.line < start:
			d = skipped(r.line, "it is above the header")
		default:
			d = l.draft(r)
		}
		if !found(d) {
			break
		}
	}
	return nil
}

// findLayout returns the roles of the columns, and the line on which the questions start.
func findLayout(rows []row) (l layout, start int, err error) {
	if i := slices.IndexFunc(rows, isHeader); i >= 0 {
		l = layoutOf(rows[i])
		if err := l.check(); err != nil {
			return nil, 0, fmt.Errorf("line %d: %w", rows[i].line, err)
		}
		return l.resolveChoiceColumns(rows[i], rows[i+1:]), rows[i].line + 1, nil
	}
	i := slices.IndexFunc(rows, func(r row) bool { return r.filled() > 1 })
	if i < 0 {
		return nil, 0, errors.New("line 1: no row has a question and its answers, and it is not GIFT, Aiken, Moodle XML or Gamify-IT JSON either")
	}
	rows = rows[i:]
	margin := len(rows[0].cells) // empty columns on the left
	for _, r := range rows {
		if !r.broken {
			margin = min(margin, slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }))
		}
	}
	if len(rows) > 1 && inAnotherOrder(rows, margin) {
		return nil, 0, fmt.Errorf("line %d: the columns do not seem to be the question, the right answer and then the wrong ones: "+
			"add a header, such as Question, Right, Wrong", rows[0].line)
	}
	return append(make(layout, margin), questionColumn, rightColumn, wrongColumn), rows[0].line, nil
}

var (
	serialNumber   = regexp.MustCompile(`^\pL{0,3}[-_ ]?[0-9]+\.?$`)
	answerKey      = regexp.MustCompile(`^[A-Ha-h1-8]$`)
	numberOrLetter = regexp.MustCompile(`^(.|[-0-9.,]+)$`)
)

func allRows(rows []row, holds func(row) bool) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return !holds(r) })
}

// inAnotherOrder spots the usual other ways to lay out a sheet that has no header.
func inAnotherOrder(rows []row, margin int) bool {
	last := func(r row) string { return r.cell(len(r.cells) - 1) }
	isQuestion := func(cell string) bool { return strings.HasSuffix(cell, "?") }
	return allRows(rows, func(r row) bool { return serialNumber.MatchString(r.cell(margin)) }) ||
		allRows(rows, func(r row) bool { return slices.IndexFunc(r.cells, isQuestion) > margin }) ||
		allRows(rows, func(r row) bool { return slices.Index(r.cells, last(r)) < len(r.cells)-1 }) ||
		allRows(rows, func(r row) bool { return answerKey.MatchString(last(r)) }) && !allRows(rows, func(r row) bool { return numberOrLetter.MatchString(r.cell(margin + 1)) })
}

var firstChoice = regexp.MustCompile(`(?i)(^|[^0-9\pL]|option|choice|answer)[1a]$`)

// resolveChoiceColumns works out whether the numbered columns hold all the choices,
// of which the right column names one, or only the wrong ones.
func (l layout) resolveChoiceColumns(header row, rows []row) layout {
	right, first := slices.Index(l, rightColumn), slices.Index(l, choiceColumn)
	if first < 0 {
		return l
	}
	hasFirstChoice := false
	for i, role := range l {
		hasFirstChoice = hasFirstChoice || role == choiceColumn && firstChoice.MatchString(headingNote.ReplaceAllString(header.cell(i), ""))
	}
	keys, repeats := 0, 0
	for _, r := range rows {
		if answerKey.MatchString(r.cell(right)) {
			keys++
		} else if slices.Contains(r.cells[min(first, len(r.cells)):], r.cell(right)) && right < first || slices.Index(r.cells, r.cell(right)) < right {
			repeats++
		}
	}
	switch {
	case hasFirstChoice && 2*keys > len(rows):
		l[right] = keyColumn
	case !hasFirstChoice || repeats == 0 && right < first:
		for i := range l {
			if l[i] == choiceColumn {
				l[i] = wrongColumn
			}
		}
	}
	return l
}

func (l layout) draft(r row) draft {
	var wrong, choices []string
	for i, cell := range r.cells {
		switch role := l[min(i, len(l)-1)]; {
		case role == wrongColumn:
			wrong = append(wrong, cell)
		case role == choiceColumn:
			choices = append(choices, cell)
		case i >= len(l) && role == rightColumn && slices.Max(l) == rightColumn:
			wrong = append(wrong, cell) // the header stops at the right answer
		case i >= len(l) && cell != "":
			return skipped(r.line, "it has more cells than the header: put quotes round a text that has a comma")
		}
	}
	text := r.cell(slices.Index(l, questionColumn))
	right := r.cell(max(slices.Index(l, rightColumn), slices.Index(l, keyColumn)))
	if choices == nil {
		return draftFromAnswers(r.line, text, right, wrong)
	}
	return draftFromChoices(r.line, text, right, choices, slices.Contains(l, keyColumn))
}

// draftFromChoices reads a row that lists its choices, and names the right one by its text, letter or number.
func draftFromChoices(line int, text, right string, choices []string, hasKey bool) draft {
	byText, byPlace := slices.Index(choices, right), -1
	if hasKey && len(right) == 1 {
		byPlace = max(strings.Index("ABCDEFGH", strings.ToUpper(right)), strings.Index("12345678", right))
	}
	if byPlace >= len(choices) {
		byPlace = -1
	}
	switch {
	case byText >= 0 && byPlace >= 0 && byText != byPlace:
		return skipped(line, fmt.Sprintf("its right answer, %q, could be a choice or a place: use the columns Right and Wrong", right))
	case byText < 0 && byPlace < 0:
		return skipped(line, fmt.Sprintf("its right answer, %.30q, is none of its choices", right))
	}
	d := draft{line: line, text: passage{text: text}}
	for i, answer := range choices {
		d.choices = append(d.choices, choice{passage{text: answer}, i == max(byText, byPlace)})
	}
	return d
}
