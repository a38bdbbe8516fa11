// Package render draws low-resolution pictures in plain Go and works out where
// they land on a screen. It knows nothing of SDL, GL or any game.
package render

import (
	"image"
	"image/draw"
	"math"
	"unsafe"
)

// Canvas is a grid of pixels with its origin at the top left. A game's screen,
// a sprite and a glyph are all canvases. Drawing clips at the edges, and
// blends as if what lies beneath were opaque.
type Canvas struct {
	W, H int
	Pix  []Color // row after row
}

// NewCanvas returns a transparent canvas.
func NewCanvas(w, h int) *Canvas {
	return &Canvas{W: w, H: h, Pix: make([]Color, w*h)}
}

// FromImage copies any image into a new canvas.
func FromImage(src image.Image) *Canvas {
	c := NewCanvas(src.Bounds().Dx(), src.Bounds().Dy())
	draw.Draw(c.Image(), c.Bounds(), src, src.Bounds().Min, draw.Src)
	return c
}

// Rect returns the rectangle with the given top-left corner and size.
func Rect(x, y, w, h int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+w, y+h)}
}

// Resize changes the size, reusing the memory where it can. The pixels are
// left undefined.
func (c *Canvas) Resize(w, h int) {
	if w*h > cap(c.Pix) {
		c.Pix = make([]Color, w*h)
	}
	c.W, c.H = w, h
	c.Pix = c.Pix[:w*h]
}

// Bounds is the whole canvas.
func (c *Canvas) Bounds() image.Rectangle { return Rect(0, 0, c.W, c.H) }

// Row returns the pixels of row y, which must exist.
func (c *Canvas) Row(y int) []Color { return c.Pix[y*c.W : (y+1)*c.W] }

// Bytes returns the same memory as Pix, four bytes to a pixel.
func (c *Canvas) Bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(c.Pix))), 4*len(c.Pix))
}

// Image returns a view that shares the canvas's memory.
func (c *Canvas) Image() *image.NRGBA {
	return &image.NRGBA{Pix: c.Bytes(), Stride: 4 * c.W, Rect: c.Bounds()}
}

// At returns one pixel, or transparent outside the canvas.
func (c *Canvas) At(x, y int) Color {
	if !c.inBounds(x, y) {
		return 0
	}
	return c.Pix[y*c.W+x]
}

// Plot paints one pixel.
func (c *Canvas) Plot(x, y int, paint Color) {
	if c.inBounds(x, y) {
		pixel := &c.Pix[y*c.W+x]
		*pixel = pixel.blend(paint)
	}
}

func (c *Canvas) inBounds(x, y int) bool { return uint(x) < uint(c.W) && uint(y) < uint(c.H) }

// Clear sets every pixel, without blending.
func (c *Canvas) Clear(color Color) {
	if len(c.Pix) == 0 {
		return
	}
	// Doubling copies run at the speed of memory; a loop of stores does not.
	c.Pix[0] = color
	for done := 1; done < len(c.Pix); done *= 2 {
		copy(c.Pix[done:], c.Pix[:done])
	}
}

// Fill paints a rectangle.
func (c *Canvas) Fill(r image.Rectangle, paint Color) {
	r = r.Intersect(c.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		paintSpan(c.Row(y)[r.Min.X:r.Max.X], paint)
	}
}

// fillRow paints row y from left up to right. It clips more cheaply than Fill.
func (c *Canvas) fillRow(y, left, right int, paint Color) {
	left, right = max(left, 0), min(right, c.W)
	if y >= 0 && y < c.H && left < right {
		paintSpan(c.Row(y)[left:right], paint)
	}
}

// Blit paints a sprite in its own colours, with its top-left corner at x, y.
func (c *Canvas) Blit(sprite *Canvas, x, y int) {
	r := Rect(x, y, sprite.W, sprite.H).Intersect(c.Bounds())
	for line := r.Min.Y; line < r.Max.Y; line++ {
		blendSpan(c.Row(line)[r.Min.X:], sprite.Row(line - y)[r.Min.X-x:r.Max.X-x])
	}
}

// Stamp paints a sprite's silhouette in one colour, magnified scale times.
func (c *Canvas) Stamp(sprite *Canvas, x, y, scale int, paint Color) {
	if paint.Alpha() == 0 {
		return
	}
	if scale != 1 {
		c.stampMagnified(sprite, x, y, scale, paint)
		return
	}
	r := Rect(x, y, sprite.W, sprite.H).Intersect(c.Bounds())
	for line := r.Min.Y; line < r.Max.Y; line++ {
		stampSpan(c.Row(line)[r.Min.X:], sprite.Row(line - y)[r.Min.X-x:r.Max.X-x], paint)
	}
}

func (c *Canvas) stampMagnified(sprite *Canvas, x, y, scale int, paint Color) {
	for row := range sprite.H {
		for column, pixel := range sprite.Row(row) {
			if pixel.Alpha() != 0 {
				c.Fill(Rect(x+column*scale, y+row*scale, scale, scale), paint.WithAlpha(bothAlphas(pixel, paint)))
			}
		}
	}
}

// Frame paints the one-pixel border of a rectangle, without its corners.
func (c *Canvas) Frame(r image.Rectangle, paint Color) {
	c.Fill(Rect(r.Min.X+1, r.Min.Y, r.Dx()-2, 1), paint)
	c.Fill(Rect(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), paint)
	c.Fill(Rect(r.Min.X, r.Min.Y+1, 1, r.Dy()-2), paint)
	c.Fill(Rect(r.Max.X-1, r.Min.Y+1, 1, r.Dy()-2), paint)
}

// Shift moves the whole picture. What is uncovered keeps its old pixels.
func (c *Canvas) Shift(dx, dy int) {
	for i := range c.H - max(dy, -dy) {
		from := i - dy
		if dy > 0 {
			from = c.H - 1 - dy - i
		}
		copy(c.Row(from + dy)[max(dx, 0):], c.Row(from)[max(-dx, 0):])
	}
}

// Shrink paints an opaque picture into a smaller rectangle. It averages light
// rather than levels, so that a thin bright line stays bright.
func (c *Canvas) Shrink(picture *Canvas, r image.Rectangle) {
	for y := range r.Dy() {
		top, bottom := y*picture.H/r.Dy(), (y+1)*picture.H/r.Dy()
		for x := range r.Dx() {
			left, right := x*picture.W/r.Dx(), (x+1)*picture.W/r.Dx()
			var red, green, blue int
			for row := top; row < bottom; row++ {
				for _, pixel := range picture.Row(row)[left:right] {
					r, g, b, _ := pixel.Channels()
					red, green, blue = red+int(r)*int(r), green+int(g)*int(g), blue+int(b)*int(b)
				}
			}
			count := max((bottom-top)*(right-left), 1)
			level := func(light int) uint8 { return uint8(math.Sqrt(float64(light / count))) }
			c.Plot(r.Min.X+x, r.Min.Y+y, RGBA(level(red), level(green), level(blue), 255))
		}
	}
}
