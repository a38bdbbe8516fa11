// Package art is the look that the rule sets of Invaders share: the sprites,
// the coloured strips on the glass, and text in 8x8 cells.
package art

import (
	"upright/assets"
	"upright/render"
)

// The picture's size in pixels.
const (
	Width  = 224
	Height = 256
)

// Cell is the width and height of one character.
const Cell = 8

// Sprites holds every picture of the game, white on transparent.
var Sprites = render.MustParseSheet(assets.InvadersSprites)

// The colours of the strips.
var (
	Red   = render.RGB(0xff3c38)
	Green = render.RGB(0x38ff50)
)

// Invader returns the frames of the invader that lives in a row, counted from
// the bottom.
func Invader(row int) []*render.Canvas { return invaders[row/2] }

var invaders = [...][]*render.Canvas{Sprites["chomper"], Sprites["flapper"], Sprites["peeper"]}

// Tint returns the colour of a lit pixel. The tube was black and white, with
// strips of coloured film on the glass, so colour goes by place alone (A5).
func Tint(x, y int) render.Color {
	switch {
	case y >= 32 && y <= 61:
		return Red
	case y >= 184 && y <= 239, y > 239 && x >= 16 && x <= 133:
		return Green
	default:
		return render.White
	}
}

// Draw lights a sprite's ink behind the strips.
func Draw(c *render.Canvas, sprite *render.Canvas, x, y int) {
	for row := range sprite.H {
		for column, pixel := range sprite.Row(row) {
			if pixel.Alpha() != 0 {
				c.Plot(x+column, y+row, Tint(x+column, y+row))
			}
		}
	}
}

// Print writes text, each character replacing the whole of its cell (A3).
func Print(c *render.Canvas, face render.Face, x, y int, text string) {
	for _, r := range text {
		PrintRune(c, face, x, y, r)
		x += Cell
	}
}

// PrintRune writes one cell.
func PrintRune(c *render.Canvas, face render.Face, x, y int, r rune) {
	glyph := face.Glyph(r)
	c.Fill(render.Rect(x, y, Cell, Cell), render.Black)
	Draw(c, glyph, x+(Cell-glyph.W)/2, y+1)
}

// PrintNumber writes the last digits of a number, with leading zeros.
func PrintNumber(c *render.Canvas, face render.Face, x, y, digits int, number int64) {
	for place := digits - 1; place >= 0; place-- {
		PrintRune(c, face, x+place*Cell, y, '0'+rune(number%10))
		number /= 10
	}
}
