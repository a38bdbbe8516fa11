// Package table turns CSV text and Excel workbooks into rows of cells. It does not know what they mean.
package table

import (
	"errors"
	"fmt"
	"strings"
)

// ErrTooLong is returned as soon as a table has more rows than its reader allows.
var ErrTooLong = errors.New("it has too many rows")

const maxWidth = 256

func tooWide(line int) error { return fmt.Errorf("line %d has more than %d cells", line, maxWidth) }

// Table is a CSV file, or one sheet of a workbook, less its empty rows.
type Table struct {
	Name string // of the sheet; "" for CSV
	Rows []Row
}

// Row has trimmed cells, of which the last is not empty.
type Row struct {
	Line   int // from 1; in a workbook, the row's number
	Cells  []string
	spill  int  // the line breaks inside the cells above it
	Broken bool // by a stray quotation mark, so it has no cells

	// The rest comes only from workbooks.

	HTML    map[int]string // by column, for cells in which some text is bold, raised or the like
	Looks   map[int]string // by column, the same for cells that are bold, underlined or coloured in the same way
	Picture bool           // a picture starts in this row
}

// NewRow trims the cells. It reports false if every cell is blank.
func NewRow(line int, cells []string) (Row, bool) {
	end := 0
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
		if cells[i] != "" {
			end = i + 1
		}
	}
	return Row{Line: line, Cells: cells[:end]}, end > 0
}

// Number is what a spreadsheet calls the row.
func (r Row) Number() int { return r.Line - r.spill }

// Cell returns "" for a column that the row lacks.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Filled counts the cells that are not empty.
func (r Row) Filled() (n int) {
	for _, cell := range r.Cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// ColumnName is what a spreadsheet calls a column: A for 0.
func ColumnName(column int) string {
	const letters = 26
	if column < letters {
		return string(rune('A' + column))
	}
	return ColumnName(column/letters-1) + ColumnName(column%letters)
}
