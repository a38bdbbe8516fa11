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
// which may be nil, and keeps its own width.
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
		glyph := drawings.Glyph(r)
		return centred(glyph, max(glyph.W, codeWidth), 0)
	}
	const lift = 2 // a larger face has its baseline lower
	glyph := f.others.Glyph(r)
	return centred(glyph, glyph.W, lift)
}

// centred puts a glyph in the middle of a width and of the line, and then raises it by lift.
func centred(glyph *render.Canvas, width, lift int) *render.Canvas {
	boxed := render.NewCanvas(width, max(glyph.H+2*lift, codeHeight))
	left, top := (boxed.W-glyph.W)/2, (boxed.H-glyph.H)/2-lift
	for y := range glyph.H {
		copy(boxed.Row(top + y)[left:], glyph.Row(y)) // blending would lose its soft edges
	}
	return boxed
}
