package typeface

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"upright/assets"
	"upright/render"
)

// newFace draws single characters in the cabinet's small font, which needs no SDL.
func newFace(folders ...string) *Face {
	text, _ := assets.SourceFaces()
	return NewFace(NewFinder(folders...), func([]byte, int) (render.Face, error) { return text, nil })
}

func faceWithArabic(t *testing.T) *Face {
	t.Helper()
	face := newFace("/usr/share/fonts")
	if face.Warnings("بש") != nil {
		t.Skip("no font has Arabic and Hebrew: install DejaVu Sans")
	}
	return face
}

// hebrew turns capitals into Hebrew letters, so that an editor shows the cases in the order that they are stored.
func hebrew(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' {
			return r - 'A' + 'א'
		}
		return r
	}, text)
}

func TestLinesAreOrderedAsTheyAreRead(t *testing.T) {
	face := newFace()
	for stored, want := range map[string]string{
		"AB CD?":              "?DC BA",
		"AB one two 12 CD.":   ".DC one two 12 BA",
		"AB (CD) 3.5 < 7 [x]": "[x] 7 > 3.5 (DC) BA",
		"one AB CD, two":      "one DC BA, two",
		"one AB 12.5% two":    "one 12.5% BA two",
		"one AB 12 CD 3 4 x":  "one 4 3 DC 12 BA x",
		"one ١٢ AB":           "one BA ١٢",
		"\u200fone two.":      ".one two\u200f",
	} {
		var got []rune
		for _, p := range face.orderedPieces(hebrew(stored)) {
			got = append(got, p.char)
		}
		if string(got) != hebrew(want) {
			t.Errorf("%q is drawn as %+q, want %q", stored, string(got), want)
		}
	}
}

func TestArabicLettersJoinAndMarksTakeNoRoom(t *testing.T) {
	face := faceWithArabic(t)
	forms := map[int]bool{}
	for _, glyph := range slices.Concat(face.word("ههه").glyphs, face.word("ه").glyphs) {
		forms[int(glyph.index)] = true
	}
	if len(forms) != 4 {
		t.Errorf("a letter has %d forms, want 4", len(forms))
	}
	if slices.Equal(face.Line("بب").Pix, face.Line("ب\u200cب").Pix) {
		t.Error("a non-joiner changes nothing")
	}
	if face.Advance("كَتَبَ") != face.Advance("كتب") || slices.Equal(face.Line("كَتَبَ").Pix, face.Line("كتب").Pix) {
		t.Error("marks take room, or are not drawn")
	}
}

func TestWrappedLinesFitAndKeepTheirTextAndDirection(t *testing.T) {
	pen := render.Pen{Face: newFace("/usr/share/fonts")}
	parts := []string{"كِتاب", "שָׁלוֹם", "word", "12", "٣", " ", " ", "(", ")", "?", "\u200c", "\u200d", "\u064e", "\t"}
	letters := strings.NewReplacer(" ", "", "\u200e", "", "\u200f", "").Replace
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(parts)).Draw(t, "text"), "")
		width := rapid.IntRange(40, 200).Draw(t, "width")
		lines := pen.Wrap(text, width)
		if letters(strings.Join(lines, "")) != letters(text) {
			t.Fatalf("the lines are %+q", lines)
		}
		for _, line := range append(lines, pen.Fit(text, width)) {
			pen.Left(render.NewCanvas(width, lineHeight), 0, 0, line)
			if pen.Width(line) > width || render.RightToLeft(line) != render.RightToLeft(text) {
				t.Fatalf("%+q is %d wide, or has changed direction", line, pen.Width(line))
			}
		}
	})
}

func TestWrappingEndsInAnyRoomAndEachParagraphHasItsDirection(t *testing.T) {
	pen := render.Pen{Face: newFace("/usr/share/fonts")}
	var got []bool
	for _, line := range pen.Wrap(hebrew("AB x\ny C"), 0) {
		got = append(got, render.RightToLeft(line))
	}
	if !slices.Equal(got, []bool{true, true, true, false, false}) {
		t.Error(got)
	}
}

func TestSteadyDrawingAllocatesNothing(t *testing.T) {
	pen, c := render.Pen{Face: newFace("/usr/share/fonts"), Color: render.White}, render.NewCanvas(100, 20)
	const text = "في عام 1969 هبطت Apollo Lunar Module Eagle على القمر."
	draw := func() {
		for rest := text; rest != ""; {
			var line string
			line, rest = pen.Break(rest, c.W)
			pen.Right(c, c.W, 0, line)
		}
		pen.Center(c, c.W/2, 0, pen.Fit(text, c.W))
	}
	if allocations := testing.AllocsPerRun(5, draw); allocations != 0 {
		t.Error(allocations)
	}
}

func TestKeptLinesHaveACap(t *testing.T) {
	face := newFace()
	for i := range 500 {
		face.Line(hebrew("A LONG ENOUGH LINE, WITH THE NUMBER ") + strconv.Itoa(i))
	}
	kept := 0
	for _, line := range face.lines.values {
		kept += len(line.Bytes())
	}
	if kept > cacheBytes {
		t.Errorf("%d bytes are kept", kept)
	}
}
