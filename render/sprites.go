package render

import "math"

// Put paints a sprite with its middle at x, y.
func (c *Canvas) Put(sprite *Canvas, x, y int) { c.Blit(sprite, x-sprite.W/2, y-sprite.H/2) }

// PutShape paints just a sprite's silhouette, with its middle at x, y.
func (c *Canvas) PutShape(sprite *Canvas, x, y int, paint Color) {
	c.Stamp(sprite, x-sprite.W/2, y-sprite.H/2, 1, paint)
}

// PutTinted is Put with a colour laid over the sprite, as for the flash of a hit.
func (c *Canvas) PutTinted(sprite *Canvas, x, y int, tint Color) {
	c.Put(sprite, x, y)
	c.PutShape(sprite, x, y, tint)
}

// canvasFrom returns a new canvas whose every pixel comes from a function.
func canvasFrom(w, h int, pixel func(x, y int) Color) *Canvas {
	made := NewCanvas(w, h)
	for i := range made.Pix {
		made.Pix[i] = pixel(i%w, i/w)
	}
	return made
}

// Flipped returns the sprite as a mirror shows it.
func (c *Canvas) Flipped() *Canvas {
	return canvasFrom(c.W, c.H, func(x, y int) Color { return c.At(c.W-1-x, y) })
}

// mirrored returns the whole of a sprite of which c is the left half and the middle column.
func (c *Canvas) mirrored() *Canvas {
	return canvasFrom(2*c.W-1, c.H, func(x, y int) Color { return c.At(min(x, 2*c.W-2-x), y) })
}

// Recolored returns the sprite with each visible colour changed.
func (c *Canvas) Recolored(change func(Color) Color) *Canvas {
	return canvasFrom(c.W, c.H, func(x, y int) Color {
		if c.At(x, y) == 0 {
			return 0
		}
		return change(c.At(x, y))
	})
}

// Outlined returns the sprite with a border of one pixel around its shape.
func (c *Canvas) Outlined(border Color) *Canvas {
	return canvasFrom(c.W+2, c.H+2, func(x, y int) Color {
		x, y = x-1, y-1
		if c.At(x, y) == 0 && c.At(x-1, y)|c.At(x+1, y)|c.At(x, y-1)|c.At(x, y+1) != 0 {
			return border
		}
		return c.At(x, y)
	})
}

// Doubled returns the sprite at twice the size, with its slopes kept smooth.
func (c *Canvas) Doubled() *Canvas {
	return canvasFrom(2*c.W, 2*c.H, func(x, y int) Color {
		// A corner takes the colour of the two neighbours that meet at it, unless they run straight on.
		dx, dy := x%2*2-1, y%2*2-1
		x, y = x/2, y/2
		if beside := c.At(x+dx, y); beside == c.At(x, y+dy) && beside != c.At(x-dx, y) && beside != c.At(x, y-dy) {
			return beside
		}
		return c.At(x, y)
	})
}

// Turns returns the sprite in n directions, clockwise from how it is drawn.
// They are sampled from a smoothed enlargement, which keeps thin lines whole.
func (c *Canvas) Turns(n int) []*Canvas {
	const zoom = 4
	large := c.Doubled().Doubled()
	turns := make([]*Canvas, n)
	half := int(math.Hypot(float64(c.W), float64(c.H)) / 2)
	for i := range turns {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
		turns[i] = canvasFrom(2*half+1, 2*half+1, func(x, y int) Color {
			dx, dy := float64(x-half), float64(y-half)
			across, down := dx*cos+dy*sin+float64(c.W/2)+0.5, dy*cos-dx*sin+float64(c.H/2)+0.5
			return large.At(int(math.Floor(across*zoom-0.01)), int(math.Floor(down*zoom-0.01)))
		})
	}
	return turns
}
