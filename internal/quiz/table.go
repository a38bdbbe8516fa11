package quiz

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// row is a line of a spreadsheet that is not empty. Its cells are trimmed, and
// the last is not empty.
type row struct {
	line   int
	cells  []string
	broken bool // by a stray quote
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r row) filled() (n int) {
	for _, cell := range r.cells {
		n += min(len(cell), 1)
	}
	return n
}

// separatorLine is how Excel can be told the separator.
var separatorLine = regexp.MustCompile(`(?i)^"?sep=([,;\t|])"?[,;\t]*\n`)

// rowsOf reads a table. A stray quote spoils only its own line: reading starts again on the next.
func rowsOf(text string, separator rune) iter.Seq[row] {
	text = separatorLine.ReplaceAllString(text, "\n")
	return func(yield func(row) bool) {
		rest := text
		linesBefore := 0
		for rest != "" {
			reader := newReader(rest, separator)
			cells, err := reader.Read()
			for ; err == nil; cells, err = reader.Read() {
				if line, _ := reader.FieldPos(0); !yieldCells(yield, linesBefore+line, cells) {
					return
				}
			}
			fault, ok := errors.AsType[*csv.ParseError](err)
			if !ok || errors.Is(err, io.EOF) {
				return
			}
			var line string
			for range fault.StartLine {
				line, rest, _ = strings.Cut(rest, "\n")
			}
			linesBefore += fault.StartLine
			if !yieldStrayQuoteRow(yield, linesBefore, line, separator) {
				return
			}
		}
	}
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1 // rows may differ in length
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// yieldStrayQuoteRow reads a line that is not valid CSV, taking its quotes for
// punctuation. If a separator may lie inside them, the row is ambiguous and is marked broken.
func yieldStrayQuoteRow(yield func(row) bool, number int, line string, separator rune) bool {
	cells := strings.Split(line, string(separator))
	for i, cell := range cells {
		cell = strings.TrimSpace(cell)
		quotes := strings.Count(cell, `"`)
		if separator != '\t' && quotes%2 == 1 && (cell[0] == '"' || strings.Count(line, `"`) > quotes) {
			return yield(row{line: number, broken: true})
		}
		if quotes == 2 && cell[0] == '"' && strings.HasSuffix(cell, `"`) {
			cells[i] = cell[1 : len(cell)-1]
		}
	}
	return yieldCells(yield, number, cells)
}

func yieldCells(yield func(row) bool, line int, cells []string) bool {
	last := -1
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
		if cells[i] != "" {
			last = i
		}
	}
	return last < 0 || yield(row{line: line, cells: cells[:last+1]})
}

// firstRows is enough rows to judge a table by.
func firstRows(text string, separator rune) (rows []row) {
	for r := range rowsOf(text[:min(len(text), 64<<10)], separator) {
		rows = append(rows, r)
		if len(rows) == 40 {
			break
		}
	}
	return rows
}

// separatorOf picks the separator that gives a header, or else that splits the most rows.
// Prose has commas far more often than the others, so the comma loses a tie to tab and semicolon.
func separatorOf(text string, isHeader func(row) bool) rune {
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		return rune(declared[1][0])
	}
	best, most := ',', 0
	for _, separator := range "\t;,|" {
		rows := firstRows(text, separator)
		if slices.ContainsFunc(rows, isHeader) {
			return separator
		}
		score := 0
		for _, r := range rows {
			score += min(max(r.filled()-1, 0), 2)
		}
		if score > most {
			best, most = separator, score
		}
	}
	return best
}
