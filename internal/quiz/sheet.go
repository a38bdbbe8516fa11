package quiz

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// role is what a column holds.
type role int

const (
	other role = iota // such as a topic or a note
	asking
	righting
	wronging
	offering // one of the choices, of which the right column names one
)

const suffix = `( ?\(?([0-9]{1,2}|[a-z])\)?)?$`

// headings is tried in order, on a cell in lower case with its punctuation made spaces.
var headings = []struct {
	role    role
	pattern *regexp.Regexp
}{
	{asking, regexp.MustCompile(`^(questions?( ?text)?|q|prompt|text|stem|fragen?|pregunta|pergunta|domanda|vraag|pytanie|вопрос|ερώτηση)$`)},
	{wronging, regexp.MustCompile(`^((wrong|incorrect|false|other) ?(answer|option|choice)s?|wrong|incorrect|distract[oe]rs?|decoy|falsche?( antwort(en)?)?|` +
		`mauvaises?( réponses?)?|(respuesta )?incorrecta|(неправильный|неверный)( ответ)?|λάθος)` + suffix)},
	{righting, regexp.MustCompile(`^((right|correct) ?(answer|option|choice)?|answer( key)?|key|solution|richtige?( antwort)?|antwort|lösung|` +
		`(bonne )?réponse( correcte)?|(respuesta )?correcta|respuesta|(правильный |верный )?ответ|σωστό|απάντηση)$`)},
	{offering, regexp.MustCompile(`^((option|choice|answer|alternative|antwort) ?([0-9]{1,2}|[a-z])|[a-h])$`)},
}

var punctuation = strings.NewReplacer("_", " ", "-", " ", ":", " ", ".", " ", "#", " ", "*", " ", "(s)", "s")

func roleOf(cell string) role {
	if len(cell) > 60 {
		return other
	}
	cell = strings.Join(strings.Fields(punctuation.Replace(strings.ToLower(cell))), " ")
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
	return slices.Contains(l, righting) && slices.Contains(l, wronging) && !slices.ContainsFunc(r.cells, prose)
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
		if l = layoutOf(rows[i]); l.check() != nil {
			return nil, 0, fmt.Errorf("line %d: %w", rows[i].line, l.check())
		}
		return l, rows[i].line + 1, nil
	}
	i := slices.IndexFunc(rows, func(r row) bool { return r.filled() > 1 })
	if i < 0 {
		return nil, 0, errors.New("line 1: no row has a question and its answers, and it is not GIFT, Aiken, Moodle XML or Gamify-IT JSON either")
	}
	rows = rows[i:]
	margin, counting, keyed := len(rows[0].cells), len(rows) > 1, len(rows) > 2
	for _, r := range rows {
		if !r.broken {
			margin = min(margin, slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }))
		}
	}
	for n, r := range rows {
		last := r.cell(len(r.cells) - 1)
		counting = counting && r.cell(margin) == strconv.Itoa(n+1)
		keyed = keyed && len(last) == 1 && last >= "A" && last <= "F" && len(r.cell(margin+1)) > 1
	}
	if counting || keyed {
		return nil, 0, fmt.Errorf("line %d: a column seems to number the rows or to letter the answer: add a header, such as Question, Right, Wrong", rows[0].line)
	}
	return append(make(layout, margin), asking, righting, wronging), rows[0].line, nil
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
	text, right := r.cell(slices.Index(l, asking)), r.cell(slices.Index(l, righting))
	if offered == nil {
		return listed(r.line, text, right, wrong)
	}
	return lettered(r.line, text, right, offered)
}

// lettered reads a row that lists its choices, and names the right one by its text, letter or number.
func lettered(line int, text, right string, offered []string) draft {
	byText, byPlace := slices.Index(offered, right), -1
	if len(right) == 1 {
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
