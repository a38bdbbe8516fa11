package render

import (
	"cmp"
	"slices"
	"strings"
)

// Face is a font at one size.
type Face interface {
	// Glyph returns a character's picture, as high as the face and as wide as
	// the pen moves. A character that the face lacks gives a stand-in, never nil.
	// A glyph whose accent needs the room is higher, by as much above the line as below.
	Glyph(r rune) *Canvas
	Height() int
}

// SheetFace is a Face drawn as a sprite sheet, in which each sprite's name
// lists the characters of its frames.
type SheetFace map[rune]*Canvas

// NewSheetFace gives each glyph a pixel of space on its right and adds the
// space character. The sheet must have a question mark, which is the stand-in.
func NewSheetFace(sheet Sheet, spaceWidth int) SheetFace {
	face := SheetFace{}
	height := 0
	for _, frames := range sheet {
		height = max(height, frames[0].H)
	}
	for name, frames := range sheet {
		for i, r := range []rune(name) {
			face[r] = NewCanvas(frames[i].W+1, height)
			face[r].Blit(frames[i], 0, 0)
		}
	}
	face[' '] = NewCanvas(spaceWidth, height)
	return face
}

// Add takes more glyphs from a sheet whose sprites may overhang the line, equally above and below.
func (f SheetFace) Add(sheet Sheet) {
	for name, frames := range sheet {
		for i, r := range []rune(name) {
			glyph := NewCanvas(frames[i].W+1, frames[i].H)
			glyph.Blit(frames[i], 0, 0)
			f[r] = TrimOverhang(glyph, f.Height())
		}
	}
}

// TrimOverhang returns a glyph without the pairs of blank rows that it has above and below a line of this height.
func TrimOverhang(glyph *Canvas, height int) *Canvas {
	trimmed := *glyph
	hasInk := func(y int) bool {
		return slices.ContainsFunc(trimmed.Row(y), func(pixel Color) bool { return pixel.Alpha() != 0 })
	}
	for trimmed.H >= height+2 && !hasInk(0) && !hasInk(trimmed.H-1) {
		trimmed.H -= 2
		trimmed.Pix = trimmed.Pix[trimmed.W:][:trimmed.W*trimmed.H]
	}
	return &trimmed
}

// Glyph implements Face.
func (f SheetFace) Glyph(r rune) *Canvas {
	if glyph, ok := f[r]; ok {
		return glyph
	}
	return f['?']
}

// Height implements Face.
func (f SheetFace) Height() int { return f[' '].H }

// Pen writes single lines of text. Every y is the top of the line, which an accent may overhang.
type Pen struct {
	Face  Face
	Color Color
	Scale int // whole magnification; 0 means 1
}

// In returns the same pen in another colour.
func (p Pen) In(color Color) Pen {
	p.Color = color
	return p
}

// Times returns the same pen at another magnification.
func (p Pen) Times(scale int) Pen {
	p.Scale = scale
	return p
}

// Width measures text, without the gap that follows its last glyph.
func (p Pen) Width(text string) int {
	return max(p.advance(text)-1, 0) * max(p.Scale, 1)
}

func (p Pen) advance(text string) (width int) {
	if shaper := p.shaper(text); shaper != nil {
		return shaper.Advance(interned(text))
	}
	for _, r := range letters(text) {
		width += p.Face.Glyph(r).W
	}
	return width
}

// Left writes text that starts at x, and returns where more would start.
func (p Pen) Left(c *Canvas, x, y int, text string) int {
	scale, height := max(p.Scale, 1), p.Face.Height()
	if shaper := p.shaper(text); shaper != nil {
		line, advance := shaper.Line(interned(text)), shaper.Advance(interned(text))
		c.Stamp(line, x-(line.W-advance)/2*scale, y-(line.H-height)/2*scale, scale, p.Color)
		return x + advance*scale
	}
	for _, r := range letters(text) {
		glyph := p.Face.Glyph(r)
		c.Stamp(glyph, x, y-(glyph.H-height)/2*scale, scale, p.Color)
		x += glyph.W * scale
	}
	return x
}

// Center writes text whose middle is at x.
func (p Pen) Center(c *Canvas, x, y int, text string) { p.Left(c, x-p.Width(text)/2, y, text) }

// Right writes text that ends at x.
func (p Pen) Right(c *Canvas, x, y int, text string) { p.Left(c, x-p.Width(text), y, text) }

// Fit cuts text short, with an ellipsis, if it is wider than width.
func (p Pen) Fit(text string, width int) string {
	if p.Width(text) <= width {
		return text
	}
	if shaper := p.shaper(text); shaper != nil {
		return shaper.Fit(interned(text), width/max(p.Scale, 1))
	}
	used := p.Width("…") + 1
	for i, r := range letters(text) {
		used += p.Face.Glyph(r).W * max(p.Scale, 1)
		if used > width {
			return text[:i] + "…"
		}
	}
	return text
}

// Break returns as much of the text as fits on one line, and the rest. It breaks
// at a space where it can, and inside a word where it must. It allocates nothing.
// With a Shaper, either part may gain a mark of direction at its start.
func (p Pen) Break(text string, width int) (line, rest string) {
	scale := max(p.Scale, 1)
	paragraph, _, _ := strings.Cut(text, "\n")
	if shaper := p.shaper(paragraph); shaper != nil {
		return shaper.Break(interned(text), width/scale)
	}
	used := 0
	lastSpace := 0
	for i, r := range letters(text) {
		if r == '\n' {
			return text[:i], text[i+1:]
		}
		if r == ' ' {
			lastSpace = i
		}
		used += p.Face.Glyph(r).W * scale
		if used-scale > width && i > 0 {
			end := cmp.Or(lastSpace, i)
			return strings.TrimRight(text[:end], " "), strings.TrimLeft(text[end:], " ")
		}
	}
	return text, ""
}

// Wrap breaks the whole of a text into lines.
func (p Pen) Wrap(text string, width int) (lines []string) {
	for text != "" {
		var line string
		line, text = p.Break(text, width)
		lines = append(lines, line)
	}
	return lines
}
