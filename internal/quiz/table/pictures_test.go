package table

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// rewritten saves a workbook with some text replaced in every part, and some parts added.
func rewritten(t *testing.T, book *excelize.File, replacer *strings.Replacer, added map[string]string) []byte {
	t.Helper()
	saved, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	archive, _ := zip.NewReader(bytes.NewReader(saved.Bytes()), int64(saved.Len()))
	var file bytes.Buffer
	writer := zip.NewWriter(&file)
	for _, part := range archive.File {
		from, _ := part.Open()
		source, _ := io.ReadAll(from)
		to, _ := writer.Create(part.Name)
		_, _ = replacer.WriteString(to, string(source))
	}
	for name, source := range added {
		to, _ := writer.Create(name)
		_, _ = io.WriteString(to, source)
	}
	_ = writer.Close()
	return file.Bytes()
}

func TestEveryKindOfPictureIsNoticedInItsOwnRowAndSheet(t *testing.T) {
	const first, second = "Sheet1", "Week 2"
	book := excelize.NewFile()
	_, _ = book.NewSheet(second)
	for row := 1; row <= 9; row++ {
		_ = book.SetCellInt(first, fmt.Sprint("A", row), 1)
		_ = book.SetCellInt(second, fmt.Sprint("A", row), 1)
	}
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 4)))
	_ = book.AddPictureFromBytes(first, "C1", &excelize.Picture{Extension: ".png", File: picture.Bytes()})
	_ = book.AddPictureFromBytes(second, "C2", &excelize.Picture{Extension: ".png", File: picture.Bytes(), Format: &excelize.GraphicOptions{Positioning: "oneCell"}})
	_ = book.AddShape(second, &excelize.Shape{Cell: "C3", Type: "rect"})
	_ = book.SetCellFormula(second, "B4", `_xlfn.DISPIMG("ID_1",1)`)
	_ = book.SetCellFormula(second, "B5", `LEN("DISPIMG")`)
	rich := map[string]string{
		"xl/metadata.xml":             `<metadata><valueMetadata><bk><rc t="1" v="2"/></bk><bk><rc t="1" v="0"/></bk><bk><rc t="1" v="1"/></bk></valueMetadata></metadata>`,
		"xl/richData/rdrichvalue.xml": `<rvData><rv s="1"><v>0</v></rv><rv s="2"><v>0</v></rv><rv s="0"><v>0</v></rv></rvData>`,
		"xl/richData/rdrichvaluestructure.xml": `<rvStructures><s t="_localImage"><k n="_rvRel:LocalImageIdentifier"/></s>` +
			`<s t="_linkedentity"><k n="%cvi"/></s><s t="_webimage"><k n="WebImageIdentifier"/></s></rvStructures>`,
	}
	var references []string
	for i, cell := range []string{"B6", "B7", "B8"} {
		_ = book.SetCellInt(second, cell, 77)
		references = append(references, `<c r="`+cell+`"><v>77</v>`, fmt.Sprintf(`<c r="%s" t="e" vm="%d"><v>#VALUE!</v>`, cell, i+1))
	}

	for name, links := range map[string][]string{"relative links": nil, "absolute links": {`Target="../`, `Target="/xl/`}} {
		tables, err := ReadWorkbook(rewritten(t, book, strings.NewReplacer(slices.Concat(references, links)...), rich), 100)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, table := range tables {
			for _, row := range table.Rows {
				if row.Picture {
					got = append(got, fmt.Sprint(table.Name, ":", row.Line))
				}
			}
		}
		if want := []string{"Sheet1:1", "Week 2:2", "Week 2:4", "Week 2:6", "Week 2:8"}; !slices.Equal(got, want) {
			t.Errorf("with %s, pictures in %q, want %q", name, got, want)
		}
	}
}
