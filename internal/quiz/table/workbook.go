package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// The limits of a workbook, which is a zip file and so can be far larger than it looks.
const (
	maxUnpacked = 50 << 20
	maxCells    = 1_000_000
)

var (
	errUnpacksTooLarge = fmt.Errorf("it unpacks to more than %d MB: copy the rows that matter into a new workbook", maxUnpacked>>20)
	errTooManyCells    = errors.New("it has more than 1,000,000 cells, counting empty ones: copy the rows that matter into a new workbook")
)

// IsWorkbook reports whether a file is in Excel's .xlsx format, whole or damaged.
func IsWorkbook(file []byte) bool {
	return bytes.HasPrefix(file, []byte("PK\x03\x04")) && bytes.Contains(file, []byte("xl/"))
}

// ReadWorkbook returns the sheets that are neither hidden nor empty, with each cell as
// Excel shows it. maxRows is for them all together.
func ReadWorkbook(file []byte, maxRows int) ([]Table, error) {
	if err := checkUnpackedSize(file); err != nil {
		return nil, err
	}
	// With both limits the same, the library writes no temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, damaged(err)
	}
	defer book.Close()
	if countCells(book) > maxCells {
		return nil, errTooManyCells
	}
	var tables []Table
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		rows, err := readRows(book, name, maxRows)
		if err != nil {
			return nil, err
		}
		if len(rows) == 0 {
			continue
		}
		if err := addFormatting(book, name, rows); err != nil {
			return nil, damaged(err)
		}
		maxRows -= len(rows)
		tables = append(tables, Table{Name: name, Rows: rows})
	}
	return tables, nil
}

func damaged(cause error) error {
	return fmt.Errorf("it is a damaged workbook (%w): open it, and save it again as .xlsx", cause)
}

func checkUnpackedSize(file []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return damaged(err)
	}
	var size uint64
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, maxUnpacked+1)
	}
	if size > maxUnpacked {
		return errUnpacksTooLarge
	}
	return nil
}

// countCells adds up the place of the last cell of each row. The library makes room for
// every cell up to that one, so a small file could otherwise take gigabytes.
func countCells(book *excelize.File) (cells int) {
	for name, part := range book.Pkg.Range {
		source, _ := part.([]byte)
		if path, _ := name.(string); !strings.Contains(path, "worksheets/") {
			continue
		}
		for row := range bytes.SplitSeq(source, []byte("row>")) {
			const reference = ` r="`
			start := bytes.LastIndex(row, []byte(reference))
			if start < 0 {
				continue
			}
			cell, _, _ := bytes.Cut(row[start+len(reference):], []byte(`"`))
			column, _, _ := excelize.CellNameToCoordinates(string(cell))
			cells += max(column, 1)
		}
	}
	return cells
}

func readRows(book *excelize.File, sheet string, maxRows int) ([]Row, error) {
	stream, err := book.Rows(sheet)
	if err != nil {
		return nil, damaged(err)
	}
	defer stream.Close()
	var rows []Row
	for number := 1; stream.Next() && number <= excelize.TotalRows; number++ {
		cells, err := stream.Columns()
		if err != nil {
			return nil, damaged(err)
		}
		for i, cell := range cells {
			cells[i] = strings.ReplaceAll(cell, "\r\n", "\n")
		}
		row, filled := NewRow(number, cells)
		if len(row.Cells) > maxWidth {
			return nil, tooWide(number)
		}
		if filled {
			rows = append(rows, row)
		}
		if len(rows) > maxRows {
			return nil, ErrTooLong
		}
	}
	if err := stream.Error(); err != nil {
		return nil, damaged(err)
	}
	return slices.Clip(rows), nil
}
