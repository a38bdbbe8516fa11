package props

import (
	"image"
	"slices"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// sprite is a finished frame. It keeps a byte for each pixel, so that every heading of every
// pose fits in a quarter of the memory that canvases would take.
type sprite struct {
	bounds image.Rectangle // about the thing's middle
	pix    []uint8         // row after row; 0 is clear
	colors []render.Color
}

// pack trims a picture of under 256 colours, whose middle is the thing's.
func pack(picture *render.Canvas) *sprite {
	visible := paint.Visible(picture)
	s := &sprite{
		bounds: visible.Sub(image.Pt(picture.W/2, picture.H/2)),
		pix:    make([]uint8, 0, visible.Dx()*visible.Dy()),
		colors: []render.Color{0},
	}
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for _, color := range picture.Row(y)[visible.Min.X:visible.Max.X] {
			index := slices.Index(s.colors, color)
			if index < 0 {
				index = len(s.colors)
				s.colors = append(s.colors, color)
			}
			s.pix = append(s.pix, uint8(index))
		}
	}
	return s
}

func (s *sprite) put(c *render.Canvas, x, y int) { s.putTinted(c, x, y, 0) }

func (s *sprite) putTinted(c *render.Canvas, x, y int, tint render.Color) {
	var colors [256]render.Color
	for i, color := range s.colors {
		colors[i] = tinted(color, tint)
	}
	whole := s.bounds.Add(image.Pt(x, y))
	shown := whole.Intersect(c.Bounds())
	for line := shown.Min.Y; line < shown.Max.Y; line++ {
		row := c.Row(line)[shown.Min.X:shown.Max.X]
		start := (line-whole.Min.Y)*whole.Dx() + shown.Min.X - whole.Min.X
		for i, index := range s.pix[start:][:len(row)] {
			switch color := colors[index]; color.Alpha() {
			case 0:
			case 255:
				row[i] = color
			default:
				row[i] = row[i].Mix(color, color.Alpha())
			}
		}
	}
}

// tinted lays a tint over a colour, and keeps its opacity.
func tinted(color, tint render.Color) render.Color {
	return color.Mix(tint, tint.Alpha()).WithAlpha(color.Alpha())
}

// frames is paint.Frames for pictures, which it packs.
func frames(rows, columns int, picture func(row, column int) *render.Canvas) func(row, column int) *sprite {
	return paint.Frames(rows, columns, func(row, column int) *sprite { return pack(picture(row, column)) })
}

// strip is frames for a single row.
func strip(count int, picture func(i int) *render.Canvas) func(i int) *sprite {
	table := frames(1, count, func(_, i int) *render.Canvas { return picture(i) })
	return func(i int) *sprite { return table(0, i) }
}

// poseFor returns the nearest of count poses, which span 0 to 100 percent.
func poseFor(percent, count int) int {
	return (game.Clamp(percent, 0, 100)*(count-1) + 50) / 100
}
