package typeface

import (
	"bytes"
	"slices"
	"strings"

	otfont "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// wordSize is above pixelSize because these scripts' dots and teeth need the room.
const wordSize fixed.Int26_6 = 14 << 6

// word is letters of a script that is read from the right, as a font joins them.
type word struct {
	font    *sfnt.Font
	glyphs  []placedGlyph
	advance int
}

type placedGlyph struct {
	index sfnt.GlyphIndex
	at    fixed.Point26_6 // from the left end of the baseline
}

// word returns nil if no font has the letters.
func (f *Face) word(text string) *word {
	w, known := f.words.values[text]
	if !known {
		letters := []rune(text)
		if font := f.findForWord(letters); font != nil {
			w = font.shape(letters)
		}
		f.words.put(strings.Clone(text), w, 8*len(text))
	}
	return w
}

// findForWord prefers a font that has all the letters, since those of two fonts do not join.
func (f *Finder) findForWord(letters []rune) *loadedFont {
	for _, letter := range letters {
		font := f.find(letter)
		if font != nil && !slices.ContainsFunc(letters, func(r rune) bool { return !isInvisible(r) && !hasGlyph(font.font, r) }) {
			return font
		}
	}
	return f.find(letters[0])
}

// shape returns nil if the font's tables cannot be read.
func (l *loadedFont) shape(letters []rune) *word {
	if l.shaping == nil {
		faces, err := otfont.ParseTTC(bytes.NewReader(l.file))
		if err != nil || len(faces) == 0 {
			return nil
		}
		l.shaping = harfbuzz.NewFont(faces[0])
		l.shaping.XScale = int32(wordSize)
		l.shaping.YScale = int32(wordSize)
	}
	buffer := harfbuzz.NewBuffer()
	buffer.AddRunes(letters, 0, len(letters))
	buffer.GuessSegmentProperties()
	buffer.Shape(l.shaping, nil)

	w := &word{font: l.font}
	var pen fixed.Int26_6
	for i, position := range buffer.Pos {
		at := fixed.Point26_6{X: pen + fixed.Int26_6(position.XOffset), Y: -fixed.Int26_6(position.YOffset)}
		w.glyphs = append(w.glyphs, placedGlyph{sfnt.GlyphIndex(buffer.Info[i].Glyph), at})
		pen += fixed.Int26_6(position.XAdvance)
	}
	w.advance = pen.Round()
	return w
}

// trace adds the word's outlines to a line's. They are filled together, so that joins show no seam.
func (w *word) trace(outlines *vector.Rasterizer, origin fixed.Point26_6) {
	var buffer sfnt.Buffer
	for _, glyph := range w.glyphs {
		segments, _ := w.font.LoadGlyph(&buffer, glyph.index, wordSize, nil) // one that is unreadable leaves a gap
		for _, segment := range segments {
			var x, y [len(segment.Args)]float32
			for i, point := range segment.Args {
				point = point.Add(glyph.at).Add(origin)
				x[i], y[i] = float32(point.X)/64, float32(point.Y)/64
			}
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				outlines.ClosePath()
				outlines.MoveTo(x[0], y[0])
			case sfnt.SegmentOpLineTo:
				outlines.LineTo(x[0], y[0])
			case sfnt.SegmentOpQuadTo:
				outlines.QuadTo(x[0], y[0], x[1], y[1])
			case sfnt.SegmentOpCubeTo:
				outlines.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
			}
		}
	}
	outlines.ClosePath()
}
