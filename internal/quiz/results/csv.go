package results

import (
	"bytes"
	"encoding/csv"
	"strings"
)

// formulaStarts are the characters that make a spreadsheet compute a cell. The
// apostrophe that escapes them is listed too, so that escaping can be undone.
const formulaStarts = "=+-@\t\r'＝＋－＠"

func startsFormula(cell string) bool {
	return strings.IndexAny(strings.TrimLeft(cell, " \n"), formulaStarts) == 0
}

func encodeCSV(rows [][]string) []byte {
	var file bytes.Buffer
	writer := csv.NewWriter(&file)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = escapeFormulas(cell)
		}
		_ = writer.Write(cells) // writes to memory cannot fail
	}
	writer.Flush()
	return file.Bytes()
}

// escapeFormulas puts an apostrophe before a formula, and also after any semicolon, since
// a spreadsheet in much of Europe would start a cell there.
func escapeFormulas(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if startsFormula(part) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func unescapeFormulas(cell string) string {
	return strings.ReplaceAll(strings.TrimPrefix(cell, "'"), ";'", ";")
}
