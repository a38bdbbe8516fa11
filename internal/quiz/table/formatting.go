package table

import (
	"html"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// addFormatting notes what a sheet says besides its text: pictures, marked cells, and formatted words.
func addFormatting(book *excelize.File, sheet string, rows []Row) error {
	pictures, err := book.GetPictureCells(sheet)
	if err != nil {
		return err
	}
	pictured := map[int]bool{}
	for _, cell := range pictures {
		_, number, _ := excelize.CellNameToCoordinates(cell) // the library has just made the name
		pictured[number] = true
	}
	marking := map[int]bool{} // by the number of a style
	for i := range rows {
		row := &rows[i]
		row.Picture = pictured[row.Line]
		row.HTML, row.Marked = map[int]string{}, map[int]bool{}
		for column, text := range row.Cells {
			if text == "" {
				continue
			}
			if err := row.addFormatting(book, sheet, column, marking); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Row) addFormatting(book *excelize.File, sheet string, column int, marking map[int]bool) error {
	cell, err := excelize.CoordinatesToCellName(column+1, r.Line)
	if err != nil {
		return err
	}
	runs, err := book.GetCellRichText(sheet, cell)
	if err != nil {
		return err
	}
	if source, formatted := htmlOf(runs); formatted {
		r.HTML[column] = source
	}
	number, err := book.GetCellStyle(sheet, cell)
	if err != nil {
		return err
	}
	if _, known := marking[number]; !known {
		style, _ := book.GetStyle(number) // a style that is missing marks nothing
		marking[number] = style != nil && marks(style)
	}
	if marking[number] {
		r.Marked[column] = true
	}
	return nil
}

// marks reports whether a style makes a cell stand out.
func marks(style *excelize.Style) bool {
	if font := style.Font; font != nil && (font.Bold || underlined(font) || coloured(font.Color)) {
		return true
	}
	return style.Fill.Pattern > 0 && slices.ContainsFunc(style.Fill.Color, coloured)
}

func underlined(font *excelize.Font) bool { return font.Underline != "" && font.Underline != "none" }

// coloured is false for black, white and grey. A colour is RRGGBB, perhaps after an alpha.
func coloured(color string) bool {
	if len(color) < 6 {
		return false
	}
	rgb := color[len(color)-6:]
	return rgb[:2] != rgb[2:4] || rgb[:2] != rgb[4:]
}

// htmlOf writes a cell's runs of text as HTML, and reports whether any needed a tag.
func htmlOf(runs []excelize.RichTextRun) (source string, formatted bool) {
	var text strings.Builder
	for _, run := range runs {
		part := html.EscapeString(run.Text)
		for _, tag := range tagsOf(run.Font) {
			part = "<" + tag + ">" + part + "</" + tag + ">"
			formatted = true
		}
		text.WriteString(part)
	}
	return text.String(), formatted
}

func tagsOf(font *excelize.Font) (tags []string) {
	if font == nil {
		return nil
	}
	for _, effect := range []struct {
		tag string
		on  bool
	}{
		{"sup", font.VertAlign == "superscript"}, {"sub", font.VertAlign == "subscript"},
		{"b", font.Bold}, {"i", font.Italic}, {"u", underlined(font)}, {"s", font.Strike}, {"mark", coloured(font.Color)},
	} {
		if effect.on {
			tags = append(tags, effect.tag)
		}
	}
	return tags
}
