package table

import (
	"fmt"
	"html"
	"strings"

	"github.com/xuri/excelize/v2"
)

// addFormatting notes what a sheet says besides its text: pictures, marked cells, and formatted words.
func addFormatting(book *excelize.File, sheet string, rows []Row) error {
	pictured, err := pictureRows(book, sheet)
	if err != nil {
		return err
	}
	looks := map[int]string{} // by the number of a style
	for i := range rows {
		row := &rows[i]
		row.Picture = pictured[row.Line]
		row.HTML, row.Looks = map[int]string{}, map[int]string{}
		for column, text := range row.Cells {
			if text == "" {
				continue
			}
			if err := row.addFormatting(book, sheet, column, looks); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Row) addFormatting(book *excelize.File, sheet string, column int, looks map[int]string) error {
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
	if _, known := looks[number]; !known {
		style, err := book.GetStyle(number)
		if err == nil { // a style that is missing marks nothing
			looks[number] = fontLook(style.Font) + fillLook(style.Fill)
		}
	}
	look := looks[number]
	if len(runs) == 1 && look == "" {
		look = fontLook(runs[0].Font)
	}
	if look != "" {
		r.Looks[column] = look
	}
	return nil
}

// fontLook is "" unless a font makes a cell stand out.
func fontLook(font *excelize.Font) string {
	if font == nil || !font.Bold && !underlined(font) && fontColour(font) == "" {
		return ""
	}
	return fmt.Sprint(font.Bold, underlined(font), fontColour(font))
}

func fontColour(font *excelize.Font) string {
	const firstAccent = 4 // a theme's first colours are its blacks and whites
	switch {
	case font.ColorTheme != nil && *font.ColorTheme >= firstAccent:
		return fmt.Sprint("theme ", *font.ColorTheme)
	case coloured(font.Color):
		return font.Color
	default:
		return ""
	}
}

// fillLook is "" for a cell that has no fill, or a white one.
func fillLook(fill excelize.Fill) string {
	if fill.Pattern == 0 || len(fill.Color) > 0 && strings.HasSuffix(fill.Color[0], "FFFFFF") {
		return ""
	}
	return fmt.Sprint("fill ", fill.Color)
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
		{"b", font.Bold}, {"i", font.Italic}, {"u", underlined(font)}, {"s", font.Strike}, {"mark", fontColour(font) != ""},
	} {
		if effect.on {
			tags = append(tags, effect.tag)
		}
	}
	return tags
}
