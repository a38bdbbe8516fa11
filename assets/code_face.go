package assets

import (
	_ "embed" // for the glyphs
	"maps"
	"sync"

	"upright/render"
)

//go:embed fonts/code.txt
var codeGlyphs string

// A character's cell in the code face.
const (
	codeWidth  = 6
	codeHeight = 11
)

var codeDrawings = sync.OnceValue(func() render.SheetFace {
	face, _ := SourceFaces()
	maps.Copy(face, render.NewSheetFace(render.MustParseSheet(codeGlyphs), codeWidth))
	return face
})

type codeFace struct {
	others render.Face
	cells  map[rune]*render.Canvas
}

// CodeFace returns a face of a fixed width. A character that it lacks comes from others,
// which may be nil, and takes as many cells as it needs.
func CodeFace(others render.Face) render.Face {
	return &codeFace{others: others, cells: map[rune]*render.Canvas{}}
}

func (*codeFace) Height() int { return codeHeight }

func (f *codeFace) Glyph(r rune) *render.Canvas {
	if f.cells[r] == nil {
		f.cells[r] = f.draw(r)
	}
	return f.cells[r]
}

func (f *codeFace) draw(r rune) *render.Canvas {
	drawings := codeDrawings()
	if drawings[r] != nil || f.others == nil {
		return inCells(drawings.Glyph(r), 0)
	}
	const lift = 2 // a larger face has its baseline lower
	return inCells(f.others.Glyph(r), lift)
}

// inCells centres a glyph in the nearest whole number of cells, and raises it by lift.
func inCells(glyph *render.Canvas, lift int) *render.Canvas {
	cells := max((glyph.W+codeWidth/2)/codeWidth, 1)
	boxed := render.NewCanvas(cells*codeWidth, max(glyph.H+2*lift, codeHeight))
	boxed.Blit(glyph, (boxed.W-glyph.W)/2, (boxed.H-glyph.H)/2-lift)
	return boxed
}
