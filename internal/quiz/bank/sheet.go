package bank

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"

	"upright/gamestate/game"
	"upright/internal/lazyregexp"
	"upright/internal/quiz/layout"
	"upright/internal/quiz/markup"
	"upright/internal/quiz/table"
)

// maxRows leaves room for titles, headers and a template's spare rows.
const maxRows = MaxQuestions + 2000

func (c *Contents) readSpreadsheet(text string, columns layout.Setting) ([]draft, error) {
	c.Format = spreadsheet.name
	t, kind, err := tableOf(text, columns)
	if err != nil {
		return nil, err
	}
	drafts, err := c.readTable(t, kind, columns)
	if errors.Is(err, layout.ErrNoQuestions) {
		return nil, fmt.Errorf("line 1: %w, and it is not GIFT, Aiken, Moodle XML or JSON either", err)
	}
	return drafts, err
}

// tableOf also returns how the cells are written.
func tableOf(text string, columns layout.Setting) (table.Table, markup.Kind, error) {
	if ankiDirective().MatchString(text) {
		return ankiTable(text)
	}
	if (columns.Flashcards() || !columns.Given()) && !table.HasHeader(text, layout.IsHeader) {
		if cut := cardCutter(text); cut != nil {
			t, err := cardTable(text, cut)
			return t, markup.Undeclared, err
		}
	}
	t, err := table.ReadCSV(text, layout.IsHeader, maxRows)
	return t, markup.Undeclared, err
}

// readWorkbook reads each sheet that is plainly a quiz. If none is, it reads the first: the
// others may be a class list, which has the shape of a quiz.
func (c *Contents) readWorkbook(file []byte, columns layout.Setting) (drafts []draft, err error) {
	sheets, err := table.ReadWorkbook(file, maxRows)
	if err != nil {
		return nil, err
	}
	if len(sheets) == 0 {
		return nil, errors.New("it is empty")
	}
	c.Format = "Excel workbook"
	if len(sheets) == 1 {
		sheets[0].Name = ""
	}
	anyHolds := slices.ContainsFunc(sheets, layout.HoldsQuestions)
	for i, sheet := range sheets {
		if !layout.HoldsQuestions(sheet) && (anyHolds || i > 0) {
			c.Warnings = append(c.Warnings, fmt.Sprintf("Sheet %q is not read. If it has questions, give it a header, such as Question, Right, Wrong.", sheet.Name))
			continue
		}
		more, err := c.readTable(sheet, markup.Undeclared, columns)
		if err != nil {
			return nil, err
		}
		drafts = append(drafts, more...)
	}
	return drafts, nil
}

func (c *Contents) readTable(t table.Table, kind markup.Kind, columns layout.Setting) (drafts []draft, err error) {
	for _, section := range layout.Sections(t) {
		l, err := layout.Infer(section, columns)
		if doubt, ok := errors.AsType[*layout.Unsettled](err); ok {
			return nil, newUnsettled(doubt, t.Name, kind, c.Warnings)
		} else if err != nil {
			return nil, err
		}
		about := l.String()
		if t.Name != "" {
			about = fmt.Sprintf("in sheet %q, %s", t.Name, about)
		}
		c.Layouts = append(c.Layouts, about)
		c.Warnings = append(c.Warnings, l.Warnings()...)
		drafts = append(drafts, draftsOf(l, t.Name, kind)...)
	}
	return drafts, nil
}

// draftsOf returns one for each of a layout's entries.
func draftsOf(l layout.Layout, sheet string, kind markup.Kind) (drafts []draft) {
	for _, e := range l.Entries() {
		d := draft{Place: Place{e.Line, sheet}, skip: e.Skip, text: passageOf(kind, e.Question...), feedback: passageOf(kind, e.Feedback)}
		var answers []markup.Passage
		for _, cell := range e.Choices {
			answers = append(answers, passageOf(kind, cell))
		}
		if e.Unordered {
			d.setAnswers(answers...)
		} else {
			for i, answer := range answers {
				d.choices = append(d.choices, choice{Passage: answer, right: i == e.Right})
			}
		}
		drafts = append(drafts, d)
	}
	if l.Flashcards() {
		drawWrongAnswers(drafts)
	}
	return drafts
}

// passageOf puts each cell on a line of its own.
func passageOf(kind markup.Kind, cells ...layout.Cell) markup.Passage {
	var texts, sources []string
	formatted := false
	for _, cell := range cells {
		texts = append(texts, cell.Text)
		sources = append(sources, cmp.Or(cell.HTML, html.EscapeString(cell.Text)))
		formatted = formatted || cell.HTML != ""
	}
	if formatted {
		return markup.Passage{Text: strings.Join(sources, "\n"), Kind: markup.Rich}
	}
	return markup.Passage{Text: strings.Join(texts, "\n"), Kind: kind}
}

// converted matches what Excel makes of a fraction, a range, or text that starts like a formula.
var converted = lazyregexp.New(`^(\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)|#NAME\?|#ERROR!)$`)

func looksConverted(q game.Question) bool {
	return slices.ContainsFunc(q.Choices, converted().MatchString)
}
