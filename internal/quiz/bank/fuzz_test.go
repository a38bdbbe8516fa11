package bank

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"upright/gamestate/game"
	"upright/internal/quiz/layout"
)

// checkParse holds for any bytes at all.
func checkParse(t *testing.T, file []byte, columns layout.Setting) {
	contents, err := Parse(file, columns)
	if unsettled, ok := errors.AsType[*Unsettled](err); ok {
		if columns.Given() || len(unsettled.Readings) == 0 {
			t.Fatalf("it cannot be settled: %v", err)
		}
		for _, reading := range unsettled.Readings {
			setting, err := layout.ParseSetting(reading.Columns)
			if err != nil {
				t.Fatalf("%q is offered: %v", reading.Columns, err)
			}
			checkParse(t, file, setting)
		}
	}
	if err != nil {
		return
	}
	for _, q := range contents.Questions {
		if q.Text == "" || len(q.Choices) < 2 || q.Kept > len(q.Choices) || slices.Contains(q.Wrong(), q.Choices[q.Right]) || q.Notes != nil && len(q.Notes) != len(q.Choices) {
			t.Errorf("%+v", q)
		}
	}
	for _, s := range contents.Skipped {
		if s.Line < 1 || s.Reason == "" {
			t.Errorf("%+v", s)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, file := range sameTwo {
		f.Add([]byte(file))
	}
	faults, _ := os.ReadDir("testdata/faults")
	for _, entry := range faults {
		f.Add([]byte(fault(f, entry.Name())))
	}
	f.Add([]byte("[html]<ol type=i><li>x<sup>2</sup><pre> a</pre></ol><table><td>1{=a ~all of the above}"))
	f.Add([]byte("#html:true\n#tags column:1\nx\t<b>a</b>\tb\ny\tc\td"))
	f.Fuzz(func(t *testing.T, file []byte) { checkParse(t, file, layout.Setting{}) })
}

func FuzzSheet(f *testing.F) {
	random := game.Rand(1)
	for _, columns := range []string{"", "", "", "", "", "", "front, back", "question, choice-list, index", "header: right, question, wrong", "choice, choice, question"} {
		file, _ := randomSheet(&random)
		f.Add(file[:min(len(file), 300)], columns)
	}
	f.Add("question,options,answer\nQ?,\"{'A': 'x', 'B': 'y'}\",B\nR?,*x|y,A", "")
	f.Fuzz(func(t *testing.T, file, columns string) {
		if setting, err := layout.ParseSetting(columns); err == nil {
			checkParse(t, []byte(file), setting)
		}
	})
}

// FuzzWorkbook changes the XML inside the zip, where a change to the bytes would only fail a checksum.
func FuzzWorkbook(f *testing.F) {
	seed := workbook(f, func(book *excelize.File) {
		fill(book, sheet1, plainHeader, []any{"Half?", 0.5, true})
		_ = book.SetCellRichText(sheet1, "A3", []excelize.RichTextRun{{Text: "x"}, {Text: "2", Font: &excelize.Font{Bold: true}}})
	})
	archive, _ := zip.NewReader(strings.NewReader(seed), int64(len(seed)))
	for i, part := range archive.File {
		var source bytes.Buffer
		reader, _ := part.Open()
		_, _ = source.ReadFrom(reader)
		if source.Len() < 2000 {
			f.Add(uint8(i), source.Bytes())
		}
	}
	f.Fuzz(func(t *testing.T, changed uint8, source []byte) {
		var file bytes.Buffer
		writer := zip.NewWriter(&file)
		for i, part := range archive.File {
			if i != int(changed) {
				_ = writer.Copy(part)
				continue
			}
			into, _ := writer.CreateHeader(&zip.FileHeader{Name: part.Name})
			_, _ = into.Write(source)
		}
		_ = writer.Close()
		checkParse(t, file.Bytes(), layout.Setting{})
	})
}
