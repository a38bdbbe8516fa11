package bank

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"upright/internal/quiz/layout"
)

const sheet1 = "Sheet1"

func fill(book *excelize.File, sheet string, rows ...[]any) {
	_, _ = book.NewSheet(sheet)
	for i, row := range rows {
		_ = book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row)
	}
}

func workbook(t testing.TB, make func(book *excelize.File)) string {
	book := excelize.NewFile()
	make(book)
	file, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

var plainHeader = []any{"Question", "Right", "Wrong"}

func TestWorkbooks(t *testing.T) {
	for want, make := range map[string]func(book *excelize.File){
		"Half?=0.5~2 | Ice floats.=True~False": func(book *excelize.File) {
			fill(book, sheet1, []any{"Week 3"}, nil, plainHeader, []any{"Half?", 0.5, 2}, []any{"Ice floats.", true})
		},
		"Is it *not* so?=10²~102": func(book *excelize.File) {
			fill(book, sheet1, plainHeader, []any{"", "", "102"})
			_ = book.SetCellRichText(sheet1, "A2", []excelize.RichTextRun{{Text: "Is it "}, {Text: "not", Font: &excelize.Font{Bold: true}}, {Text: " so?"}})
			_ = book.SetCellRichText(sheet1, "B2", []excelize.RichTextRun{{Text: "10"}, {Text: "2", Font: &excelize.Font{VertAlign: "superscript"}}})
		},
		"Capital?=Paris~Rome | Metal?=Iron~Wood": func(book *excelize.File) {
			fill(book, sheet1, []any{"Capital?", "Rome", "Paris"}, []any{"Metal?", "Iron", "Wood"})
			green, _ := book.NewStyle(&excelize.Style{Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"00FF00"}}})
			_ = book.SetCellStyle(sheet1, "C1", "C1", green)
			_ = book.SetCellStyle(sheet1, "B2", "B2", green)
		},
		"Where?=Here~There | line 2: it needs a picture, a sound or a film": func(book *excelize.File) {
			fill(book, sheet1, plainHeader, []any{"Who?", "Ann", "Bob"}, []any{"Where?", "Here", "There"})
			var picture bytes.Buffer
			_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 4)))
			_ = book.AddPictureFromBytes(sheet1, "E2", &excelize.Picture{Extension: ".png", File: picture.Bytes()})
		},
		`One?=Ann~Bob | Two?=Di~Cy | line 3 of sheet "Week 2": no answer is marked as right`: func(book *excelize.File) {
			fill(book, sheet1, []any{"Ann", "Lee", "7b"}, []any{"Bob", "Kay", "7c"})
			fill(book, "Week 1", plainHeader, []any{"One?", "Ann", "Bob"})
			fill(book, "Week 2", []any{"Question", "A", "B", "Answer"}, []any{"Two?", "Cy", "Di", "B"}, []any{"Three?", "Ed", "Flo"})
			fill(book, "Old", plainHeader, []any{"Hidden?", "Yes", "No"})
			_ = book.SetSheetVisible("Old", false)
		},
		"error: it is empty": func(*excelize.File) {},
		"error: it has more than 1,000,000 cells, counting empty ones: copy the rows that matter into a new workbook": func(book *excelize.File) {
			for row := range 62 {
				_ = book.SetCellInt(sheet1, fmt.Sprint("XFD", row+1), 1)
			}
		},
	} {
		if got := brief(workbook(t, make)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatAWorkbookLosesIsWarnedOf(t *testing.T) {
	contents, err := Parse([]byte(workbook(t, func(book *excelize.File) {
		fill(book, sheet1, plainHeader, []any{"Six eighths?", "04-Mar", "1"})
		fill(book, "Spare", []any{"Rome", "Italy", "Spain"})
	})), layout.Setting{})
	if err != nil || len(contents.Warnings) != 2 || !strings.Contains(contents.Warnings[0], `"Spare" is not read`) || !strings.Contains(contents.Warnings[1], "line 2") {
		t.Errorf("%+v, %v", contents, err)
	}
}

func TestAWorkbookThatUnpacksTooLargeIsRefused(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, _ := archive.Create("xl/worksheets/sheet1.xml")
	_, _ = part.Write(make([]byte, 51<<20))
	_ = archive.Close()
	if got := brief(file.String()); !strings.Contains(got, "unpacks to more than 50 MB") {
		t.Error(got)
	}
}
