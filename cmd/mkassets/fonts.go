package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"upright/assets"
	"upright/render"
)

const capHeight = 7

func makeFonts() error {
	text, bold := assets.SourceFaces()
	return errors.Join(write("fonts/text.bdf", bdf("Text", text)), write("fonts/bold.bdf", bdf("Bold", bold)))
}

// bdf writes a face in the bitmap font format that FreeType, and so SDL_ttf, reads.
// The size is the line's height. The ascent and descent also take in the accents that overhang it.
func bdf(name string, face render.SheetFace) []byte {
	height := face.Height()
	overhang, widest := 0, 0
	for _, glyph := range face {
		overhang = max(overhang, (glyph.H-height)/2)
		widest = max(widest, glyph.W)
	}
	ascent, descent := capHeight+overhang, height-capHeight+overhang
	out := fmt.Appendf(nil, `STARTFONT 2.1
FONT -Upright-%[1]s-Medium-R-Normal--%[2]d-%[2]d0-72-72-P-60-ISO10646-1
SIZE %[2]d 72 72
FONTBOUNDINGBOX %[7]d %[8]d 0 %[3]d
STARTPROPERTIES 7
FAMILY_NAME "Upright %[1]s"
PIXEL_SIZE %[2]d
FONT_ASCENT %[4]d
FONT_DESCENT %[5]d
DEFAULT_CHAR 63
CHARSET_REGISTRY "ISO10646"
CHARSET_ENCODING "1"
ENDPROPERTIES
CHARS %[6]d
`, name, height, -descent, ascent, descent, len(face), widest, ascent+descent)

	for _, r := range slices.Sorted(maps.Keys(face)) {
		glyph := face[r]
		out = fmt.Appendf(out, "STARTCHAR U+%04X\nENCODING %d\nSWIDTH %d 0\nDWIDTH %d 0\nBBX %d %d 0 %d\nBITMAP\n",
			r, r, 1000*glyph.W/height, glyph.W, glyph.W, glyph.H, (ascent+descent-glyph.H)/2-descent)
		for y := range glyph.H {
			row := make([]byte, (glyph.W+7)/8)
			for x, pixel := range glyph.Row(y) {
				if pixel.Alpha() != 0 {
					row[x/8] |= 0x80 >> (x % 8)
				}
			}
			out = fmt.Appendf(out, "%X\n", row)
		}
		out = append(out, "ENDCHAR\n"...)
	}
	return append(out, "ENDFONT\n"...)
}
