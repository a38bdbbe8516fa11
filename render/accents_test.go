package render_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"upright/assets"
	"upright/render"
)

// latinLetters is those of Latin-1 and Latin Extended-A, and Romanian's with a comma.
func latinLetters() (letters []rune) {
	for r := 'À'; r <= 'ſ'; r++ {
		if unicode.IsLetter(r) {
			letters = append(letters, r)
		}
	}
	return append(letters, []rune("ȘșȚț")...)
}

const lineTop = 8

func written(pen render.Pen, text string) *render.Canvas {
	c := render.NewCanvas(60, 32)
	pen.Center(c, 30, lineTop, text)
	return c
}

func TestEachAccentedLetterLooksLikeNoOther(t *testing.T) {
	text, bold := assets.SourceFaces()
	for name, face := range map[string]render.SheetFace{"text": text, "bold": bold} {
		seen := map[string]rune{}
		for _, r := range slices.Concat([]rune("?ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"), latinLetters()) {
			if name == "bold" && unicode.IsLower(r) || r == 'Đ' { // which is Ð in any font
				continue
			}
			look := fmt.Sprint(written(render.Pen{Face: face, Color: render.White}, string(r)).Pix)
			if other, taken := seen[look]; taken {
				t.Errorf("in %s, %c looks like %c", name, r, other)
			}
			seen[look] = r
		}
	}
}

func TestAccentsLeaveALetterOnItsBaseline(t *testing.T) {
	text, bold := assets.SourceFaces()
	for _, face := range []render.SheetFace{text, bold} {
		for scale := 1; scale <= 2; scale++ {
			pen := render.Pen{Face: face, Color: render.White, Scale: scale}
			plain, marked := written(pen, "ZOEC"), written(pen, "ZÖËÇ")
			for y := lineTop; y < lineTop+7*scale; y++ {
				if !slices.Equal(plain.Row(y), marked.Row(y)) {
					t.Errorf("at %d times, row %d of the letters has changed", scale, y-lineTop)
				}
			}
		}
	}
}

func TestALetterAndACombiningMarkAreOneLetter(t *testing.T) {
	text, _ := assets.SourceFaces()
	pen := render.Pen{Face: text, Color: render.White}
	for _, r := range latinLetters() {
		whole := "a" + string(r) + "z"
		if !slices.Equal(written(pen, norm.NFD.String(whole)).Pix, written(pen, whole).Pix) {
			t.Errorf("%c looks different when it is decomposed", r)
		}
	}
	whole := strings.Repeat("Zoë", 5)
	parts := norm.NFD.String(whole)
	for width := range pen.Width(whole) + 2 {
		if got, want := norm.NFC.String(pen.Fit(parts, width)), pen.Fit(whole, width); got != want {
			t.Errorf("cut to %d it is %q, want %q", width, got, want)
		}
		if got, want := strings.Join(pen.Wrap(parts, width), "|"), strings.Join(pen.Wrap(whole, width), "|"); norm.NFC.String(got) != want {
			t.Errorf("wrapped at %d it is %q, want %q", width, got, want)
		}
	}
}
