// Package typeface finds a font for each character of a lecturer's text: the Go
// font that is built in, and after that the system's. It joins and orders the scripts
// that are read from the right.
package typeface

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"upright/render"
)

const (
	pixelSize  = 13
	baseline   = 13
	lineHeight = 17
)

// Finder knows which font has which character.
type Finder struct {
	installed func() []string
	fonts     []*loadedFont // those that have been of use, the built-in one first
	missing   map[rune]bool
}

type loadedFont struct {
	file    []byte
	font    *sfnt.Font
	face    render.Face
	shaping *harfbuzz.Font // nil until a word needs it
}

// NewFinder looks in the folders only when the built-in font will not do.
func NewFinder(folders ...string) *Finder {
	return &Finder{installed: sync.OnceValue(func() []string { return listFonts(folders) }), missing: map[rune]bool{}}
}

var (
	fontFile  = regexp.MustCompile(`(?i)\.(ttf|otf|ttc)$`)
	styleWord = regexp.MustCompile(`(?i)bold|italic|oblique|light|thin|serif|mono|math|condensed|emoji|kufi|nastaliq|rashi`)
)

// listFonts returns the font files below the folders, those with the fewest style words in their names first.
func listFonts(folders []string) (paths []string) {
	for _, folder := range folders {
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error { // a folder may not exist
			if err == nil && fontFile.MatchString(path) {
				paths = append(paths, path)
			}
			return nil
		})
	}
	styleWords := func(path string) int { return len(styleWord.FindAllString(filepath.Base(path), -1)) }
	slices.SortStableFunc(paths, func(a, b string) int { return styleWords(a) - styleWords(b) })
	return paths
}

func hasGlyph(f *sfnt.Font, r rune) bool {
	index, err := f.GlyphIndex(nil, r)
	return err == nil && index != 0
}

func parse(file []byte) *loadedFont {
	collection, err := sfnt.ParseCollection(file)
	if err != nil {
		return nil
	}
	first, err := collection.Font(0)
	if err != nil {
		return nil
	}
	return &loadedFont{file: file, font: first}
}

// fileHasGlyph reads no more of a font than it must, since there may be hundreds.
func fileHasGlyph(path string, r rune) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return false
	}
	first, err := collection.Font(0)
	return err == nil && hasGlyph(first, r)
}

// maxSearches bounds the time that a text full of unknown characters can take.
const maxSearches = 40

func (f *Finder) find(r rune) *loadedFont {
	if f.fonts == nil {
		f.fonts = []*loadedFont{parse(gomedium.TTF)}
	}
	if i := slices.IndexFunc(f.fonts, func(s *loadedFont) bool { return hasGlyph(s.font, r) }); i >= 0 {
		return f.fonts[i]
	}
	if f.missing[r] || len(f.missing) >= maxSearches {
		return nil
	}
	for _, path := range f.installed() {
		if fileHasGlyph(path, r) {
			file, _ := os.ReadFile(path) // after an error, parse returns nil
			if s := parse(file); s != nil {
				f.fonts = append(f.fonts, s)
				return s
			}
		}
	}
	f.missing[r] = true
	return nil
}

// Face implements render.Shaper over all the fonts of a Finder.
type Face struct {
	*Finder
	load   func(file []byte, pixelSize int) (render.Face, error)
	glyphs map[rune]*render.Canvas

	words  cache[string, *word]
	lines  cache[string, *render.Canvas]
	breaks cache[fitting, [2]string]
	fits   cache[fitting, string]
}

// NewFace opens each font with load when it is first needed.
func NewFace(finder *Finder, load func(file []byte, pixelSize int) (render.Face, error)) *Face {
	return &Face{Finder: finder, load: load, glyphs: map[rune]*render.Canvas{}}
}

// Height implements render.Face.
func (*Face) Height() int { return lineHeight }

// Glyph implements render.Face. A letter that no font has loses its accents, or becomes a box.
func (f *Face) Glyph(r rune) *render.Canvas {
	if f.glyphs[r] == nil {
		f.glyphs[r] = render.NewCanvas(0, lineHeight)
		if isInvisible(r) {
			return f.glyphs[r]
		}
		for _, candidate := range [...]rune{r, []rune(norm.NFKD.String(string(r)))[0], '□'} {
			if glyph := f.draw(candidate); glyph != nil {
				f.glyphs[r] = glyph
				break
			}
		}
	}
	return f.glyphs[r]
}

func (f *Face) draw(r rune) *render.Canvas {
	s := f.find(r)
	if s == nil {
		return nil
	}
	metrics, err := s.font.Metrics(nil, fixed.I(pixelSize), font.HintingNone)
	if s.face == nil && err == nil {
		s.face, err = f.load(s.file, pixelSize)
	}
	if err != nil {
		return nil
	}
	// Move the glyph so that all fonts share one baseline.
	drawn := s.face.Glyph(r)
	glyph := render.NewCanvas(drawn.W, lineHeight)
	for y := range glyph.H {
		if from := y - baseline + metrics.Ascent.Ceil(); from >= 0 && from < drawn.H {
			copy(glyph.Row(y), drawn.Row(from))
		}
	}
	return glyph
}
