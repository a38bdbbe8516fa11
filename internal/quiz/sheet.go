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
	other role = iota // such as a topic or a note
	asking
	righting
	wronging
	keying   // the right column, where it gives a letter or a number
	offering // one of the choices, of which the right column names one
)

const suffix = `( ?\(?([0-9]{1,2}|[a-z])\)?)?$`

// headings is tried in order, on a cell in lower case with its punctuation made spaces.
var headings = []struct {
	role    role
	pattern *regexp.Regexp
}{
	{asking, regexp.MustCompile(`^((\pL+ )?questions?( ?text)?|q|prompt|text|stem|fragen?|pregunta|pergunta|domanda|vraag|pytanie|вопрос|ερώτηση)$`)},
	{wronging, regexp.MustCompile(`^((wrong|incorrect|false|other) ?(answer|option|choice)s?|wrong|incorrect|distract[oe]rs?|decoy|falsche?( antwort(en)?)?|` +
		`mauvaises?( réponses?)?|(respuesta )?incorrecta|(неправильный|неверный)( ответ)?|λάθος)` + suffix)},
	{righting, regexp.MustCompile(`^((right|correct) ?(answer|option|choice)?|answer( key)?|key|solution|richtige?( antwort)?|antwort|lösung|` +
		`(bonne )?réponse( correcte)?|(respuesta )?correcta|respuesta|(правильный |верный )?ответ|σωστό|απάντηση)$`)},
	{offering, regexp.MustCompile(`^((option|choice|answer|alternative|antwort) ?([0-9]{1,2}|[a-z])|[a-h])$`)},
}

// aside matches what a template adds to a heading, as in "Answer 1 - max 75 characters".
var aside = regexp.MustCompile(` (- .{4,}|\(.{3,}\))$`)

var punctuation = strings.NewReplacer("_", " ", "-", " ", ":", " ", ".", " ", "#", " ", "*", " ", "(s)", "s")

func roleOf(cell string) role {
	if len(cell) > 60 {
		return other
	}
	cell = strings.Join(strings.Fields(punctuation.Replace(strings.ToLower(aside.ReplaceAllString(cell, "")))), " ")
	for _, heading := range headings {
		if heading.pattern.MatchString(cell) {
			return heading.role
		}
	}
	return other
}

// layout has the role of each column. Any further column is like the last.
type layout []role

func layoutOf(header row) (l layout) {
	for i, cell := range header.cells {
		r := roleOf(cell)
		if cell == "" && i > 0 && l[i-1] == wronging {
			r = wronging // under one merged heading
		}
		l = append(l, r)
	}
	return l
}

func isHeader(r row) bool {
	l := layoutOf(r)
	if slices.Contains(l, asking) {
		return slices.Max(l) > asking
	}
	// The question's column may have a name that is not known here, but "Right" and "Wrong" may also be answers.
	prose := func(cell string) bool { return strings.Contains(cell, "?") || strings.Count(cell, " ") > 2 }
	return slices.Contains(l, righting) && slices.Max(l) >= wronging && !slices.ContainsFunc(r.cells, prose)
}

func hasHeader(text string) bool {
	return slices.ContainsFunc(firstRows(text, separatorOf(text, isHeader)), isHeader)
}

func (l layout) check() error {
	for _, needed := range []struct {
		role    role
		heading string
	}{{asking, "Question"}, {righting, "Right answer"}} {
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
		case r.line < start && (r.filled() <= 2 || isHeader(r)), roleOf(r.cell(slices.Index(l, asking))) == asking && isHeader(r): // a title, or a header again
			continue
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

// findLayout also returns the line on which the questions start.
func findLayout(rows []row) (l layout, start int, err error) {
	if i := slices.IndexFunc(rows, isHeader); i >= 0 {
		l = layoutOf(rows[i])
		if l.check() != nil {
			return nil, 0, fmt.Errorf("line %d: %w", rows[i].line, l.check())
		}
		return l.settle(rows[i], rows[i+1:]), rows[i].line + 1, nil
	}
	i := slices.IndexFunc(rows, func(r row) bool { return r.filled() > 1 })
	if i < 0 {
		return nil, 0, errors.New("line 1: no row has a question and its answers, and it is not GIFT, Aiken, Moodle XML or Gamify-IT JSON either")
	}
	rows = rows[i:]
	margin := len(rows[0].cells)
	for _, r := range rows {
		if !r.broken {
			margin = min(margin, slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }))
		}
	}
	if len(rows) > 1 && inAnotherOrder(rows, margin) {
		return nil, 0, fmt.Errorf("line %d: the columns do not seem to be the question, the right answer and then the wrong ones: "+
			"add a header, such as Question, Right, Wrong", rows[0].line)
	}
	return append(make(layout, margin), asking, righting, wronging), rows[0].line, nil
}

var (
	serial = regexp.MustCompile(`^\pL{0,3}[-_ ]?[0-9]+\.?$`)
	key    = regexp.MustCompile(`^[A-Ha-h1-8]$`)
	figure = regexp.MustCompile(`^(.|[-0-9.,]+)$`)
)

func all(rows []row, holds func(row) bool) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return !holds(r) })
}

// inAnotherOrder spots the usual other ways to lay out a sheet that has no header.
func inAnotherOrder(rows []row, margin int) bool {
	last := func(r row) string { return r.cell(len(r.cells) - 1) }
	asks := func(cell string) bool { return strings.HasSuffix(cell, "?") }
	return all(rows, func(r row) bool { return serial.MatchString(r.cell(margin)) }) ||
		all(rows, func(r row) bool { return slices.IndexFunc(r.cells, asks) > margin }) ||
		all(rows, func(r row) bool { return slices.Index(r.cells, last(r)) < len(r.cells)-1 }) ||
		all(rows, func(r row) bool { return key.MatchString(last(r)) }) && !all(rows, func(r row) bool { return figure.MatchString(r.cell(margin + 1)) })
}

var firstChoice = regexp.MustCompile(`(?i)(^|[^0-9\pL]|option|choice|answer)[1a]$`)

// settle works out what numbered choices are: all of them, with a key to the right one, or only the wrong ones.
func (l layout) settle(header row, rows []row) layout {
	right, first := slices.Index(l, righting), slices.Index(l, offering)
	if first < 0 {
		return l
	}
	whole := false
	for i, role := range l {
		whole = whole || role == offering && firstChoice.MatchString(aside.ReplaceAllString(header.cell(i), ""))
	}
	keys, repeats := 0, 0
	for _, r := range rows {
		if key.MatchString(r.cell(right)) {
			keys++
		} else if slices.Contains(r.cells[min(first, len(r.cells)):], r.cell(right)) && right < first || slices.Index(r.cells, r.cell(right)) < right {
			repeats++
		}
	}
	switch {
	case whole && 2*keys > len(rows):
		l[right] = keying
	case !whole || repeats == 0 && right < first:
		for i := range l {
			if l[i] == offering {
				l[i] = wronging
			}
		}
	}
	return l
}

func (l layout) draft(r row) draft {
	var wrong, offered []string
	for i, cell := range r.cells {
		switch role := l[min(i, len(l)-1)]; {
		case role == wronging:
			wrong = append(wrong, cell)
		case role == offering:
			offered = append(offered, cell)
		case i >= len(l) && role == righting && slices.Max(l) == righting:
			wrong = append(wrong, cell) // the header stops at the right answer
		case i >= len(l) && cell != "":
			return skipped(r.line, "it has more cells than the header: put quotes round a text that has a comma")
		}
	}
	text, right := r.cell(slices.Index(l, asking)), r.cell(max(slices.Index(l, righting), slices.Index(l, keying)))
	if offered == nil {
		return listed(r.line, text, right, wrong)
	}
	return lettered(r.line, text, right, offered, slices.Contains(l, keying))
}

// lettered reads a row that lists its choices, and names the right one by its text, letter or number.
func lettered(line int, text, right string, offered []string, keyed bool) draft {
	byText, byPlace := slices.Index(offered, right), -1
	if keyed && len(right) == 1 {
		byPlace = max(strings.Index("ABCDEFGH", strings.ToUpper(right)), strings.Index("12345678", right))
	}
	if byPlace >= len(offered) {
		byPlace = -1
	}
	switch {
	case byText >= 0 && byPlace >= 0 && byText != byPlace:
		return skipped(line, fmt.Sprintf("its right answer, %q, could be a choice or a place: use the columns Right and Wrong", right))
	case byText < 0 && byPlace < 0:
		return skipped(line, fmt.Sprintf("its right answer, %.30q, is none of its choices", right))
	}
	d := draft{line: line, text: passage{text: text}}
	for i, answer := range offered {
		d.choices = append(d.choices, choice{passage{text: answer}, i == max(byText, byPlace)})
	}
	return d
}
