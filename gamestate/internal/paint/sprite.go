package paint

import (
	"image"

	"upright/render"
)

// Drawing is something that can be painted at any size, about its own origin.
type Drawing func(f *Figure, p Pen)

// Cutout is a finished drawing, which knows where its origin is.
type Cutout struct {
	Picture *render.Canvas
	X, Y    int // of the picture's top left corner, from the origin
}

// Cut paints a drawing that goes no further than reach from its origin, and trims the picture.
// The pen gives its size, its angle and its flip.
func Cut(drawing Drawing, reach int, p Pen) Cutout {
	p.X = p.scale(reach) + 2
	p.Y = p.X
	f := NewFigure(2*p.X, 2*p.Y)
	drawing(f, p)
	whole := f.Canvas()
	visible := Visible(whole)
	picture := render.NewCanvas(visible.Dx(), visible.Dy())
	picture.Blit(whole, -visible.Min.X, -visible.Min.Y)
	return Cutout{picture, visible.Min.X - p.X, visible.Min.Y - p.Y}
}

// Visible returns the smallest rectangle that holds all that is painted on a picture.
func Visible(picture *render.Canvas) image.Rectangle {
	left, top, right, bottom := picture.W, picture.H, 0, 0
	for y := range picture.H {
		for x, pixel := range picture.Row(y) {
			if pixel != 0 {
				left, right = min(left, x), max(right, x+1)
				top, bottom = min(top, y), y+1
			}
		}
	}
	return render.Rect(left, top, max(right-left, 0), max(bottom-top, 0))
}

// Draw paints the cutout with its origin at x, y.
func (s Cutout) Draw(c *render.Canvas, x, y int) { c.Blit(s.Picture, x+s.X, y+s.Y) }

// Veiled returns the cutout under a Veil.
func (s Cutout) Veiled(color render.Color, amount uint8) Cutout {
	s.Picture = Veil(s.Picture, color, amount)
	return s
}

// Ink returns the visible pixels of a sprite whose top left corner is at x, y.
func Ink(sprite *render.Canvas, x, y int) Shape {
	return Where(sprite.Bounds(), func(x, y int) bool { return sprite.At(x, y) != 0 }).Moved(x, y)
}

// Sprite paints a sprite in its own colours, with its top left corner at x, y.
func (f *Figure) Sprite(sprite *render.Canvas, x, y int) {
	ramps := map[render.Color]uint16{}
	f.each(Ink(sprite, x, y), func(atX, atY int, c *cell) {
		color := sprite.At(atX-x, atY-y)
		if ramps[color] == 0 {
			r, g, b, _ := color.Channels()
			ramps[color] = f.use(Ramp{uint32(r)<<16 | uint32(g)<<8 | uint32(b)})
		}
		*c = cell{ramp: ramps[color]}
	})
}
