package table

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"upright/internal/lazyregexp"
)

// ReadCSV splits text at commas, semicolons, tabs or bars. A separator that gives a row
// for which isHeader holds is preferred.
func ReadCSV(text string, isHeader func(Row) bool, maxRows int) (Table, error) {
	var t Table
	spill := 0
	for row := range rowsOf(text, separatorOf(text, isHeader)) {
		if len(t.Rows) == maxRows {
			return Table{}, ErrTooLong
		}
		if len(row.Cells) > maxWidth {
			return Table{}, tooWide(row.Line)
		}
		row.spill = spill
		for _, cell := range row.Cells {
			spill += strings.Count(cell, "\n")
		}
		t.Rows = append(t.Rows, row)
	}
	return t, nil
}

// HasHeader reports whether some separator gives a header near the start of a text.
func HasHeader(text string, isHeader func(Row) bool) bool {
	return slices.ContainsFunc(firstRows(text, separatorOf(text, isHeader)), isHeader)
}

// separatorLine is how Excel can be told the separator.
var separatorLine = lazyregexp.New(`(?i)^"?sep=([,;\t|])"?[,;\t]*\n`)

// separatorOf picks the separator that gives a header, or else that splits the most rows.
// Prose has commas far more often than the others, so the comma loses a tie to tab and semicolon.
func separatorOf(text string, isHeader func(Row) bool) rune {
	if declared := separatorLine().FindStringSubmatch(text); declared != nil {
		return rune(declared[1][0])
	}
	best, most := ',', 0
	for _, separator := range "\t;,|" {
		rows := firstRows(text, separator)
		if slices.ContainsFunc(rows, isHeader) {
			return separator
		}
		score, split := 0, 0
		for _, row := range rows {
			score += min(max(row.Filled()-1, 0), 2)
			split += min(max(row.Filled()-1, 0), 1)
		}
		if separator == '\t' && split > 0 && 2*split >= len(rows) && split >= min(len(rows), 2) {
			return separator // nobody types a tab into a sentence
		}
		if score > most {
			best, most = separator, score
		}
	}
	return best
}

// firstRows is enough rows to judge a separator by.
func firstRows(text string, separator rune) (rows []Row) {
	for row := range rowsOf(text[:min(len(text), 64<<10)], separator) {
		rows = append(rows, row)
		if len(rows) == 40 {
			break
		}
	}
	return rows
}

// rowsOf reads a table. A stray quote spoils only its own line: reading starts again on the next.
func rowsOf(text string, separator rune) iter.Seq[Row] {
	if declared := separatorLine().FindString(text); declared != "" {
		text = text[len(declared)-1:]
	}
	return func(yield func(Row) bool) {
		rest := text
		linesBefore := 0
		for rest != "" {
			stray := yieldValidRows(yield, rest, linesBefore, separator)
			if stray == 0 {
				return
			}
			var line string
			for range stray {
				line, rest, _ = strings.Cut(rest, "\n")
			}
			linesBefore += stray
			if row, filled := strayQuoteRow(linesBefore, line, separator); filled && !yield(row) {
				return
			}
		}
	}
}

// yieldValidRows reads up to the first stray quote, and returns its line in text. It
// returns 0 when there is no more to do.
func yieldValidRows(yield func(Row) bool, text string, linesBefore int, separator rune) (stray int) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1 // rows may differ in length
	reader.TrimLeadingSpace = separator != '\t'
	width := 0 // of the row before
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return 0
		}
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			return fault.StartLine
		}
		line, _ := reader.FieldPos(0)
		if swallowsRows(cells, width, separator) {
			return line
		}
		width = len(cells)
		if row, filled := NewRow(linesBefore+line, cells); filled && !yield(row) {
			return 0
		}
	}
}

// swallowsRows spots two stray quotes that happen to pair up, and so make one valid
// record out of lines that are each a whole row.
func swallowsRows(cells []string, width int, separator rune) bool {
	if width < 3 || !slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, "\n") }) {
		return false
	}
	for line := range strings.Lines(strings.Join(cells, string(separator))) {
		if strings.Count(line, string(separator)) != width-1 {
			return false
		}
	}
	return true
}

// strayQuoteRow reads a line that is not valid CSV, taking its quotes for punctuation.
// If a separator may lie inside them, the row is ambiguous and is marked broken.
func strayQuoteRow(number int, line string, separator rune) (row Row, filled bool) {
	cells := strings.Split(line, string(separator))
	quotesInLine := strings.Count(line, `"`)
	for i, cell := range cells {
		cell = strings.TrimSpace(cell)
		quotes := strings.Count(cell, `"`)
		if separator != '\t' && quotes%2 == 1 && (cell[0] == '"' || quotesInLine > quotes) {
			return Row{Line: number, Broken: true}, true
		}
		if quotes == 2 && cell[0] == '"' && strings.HasSuffix(cell, `"`) {
			cells[i] = cell[1 : len(cell)-1]
		}
	}
	return NewRow(number, cells)
}
