package assets_test

import (
	"testing"

	"upright/assets"
)

func TestCodeFaceTellsAllOfASCIIApartInCellsOfOneSize(t *testing.T) {
	face := assets.CodeFace(nil)
	drawn := map[string]rune{}
	for r := ' '; r <= '~'; r++ {
		glyph := face.Glyph(r)
		if glyph.W != 6 || glyph.H != 11 {
			t.Errorf("%q is %dx%d", r, glyph.W, glyph.H)
		}
		if twin, taken := drawn[string(glyph.Bytes())]; taken {
			t.Errorf("%q looks like %q", r, twin)
		}
		drawn[string(glyph.Bytes())] = r
	}
}
