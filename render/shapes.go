package render

import (
	"image"
	"math"
	"slices"
)

// Gradient paints a rectangle that shades from one colour at the top to another
// at the bottom. It is opaque.
func (c *Canvas) Gradient(r image.Rectangle, top, bottom Color) {
	for y := range r.Dy() {
		c.fillRow(r.Min.Y+y, r.Min.X, r.Max.X, top.Mix(bottom, uint8(255*y/max(r.Dy()-1, 1))))
	}
}

// Shade lays one colour over a rectangle, going from one opacity at the top to another at the bottom.
func (c *Canvas) Shade(r image.Rectangle, paint Color, top, bottom uint8) {
	for y := range r.Dy() {
		alpha := int(top) + (int(bottom)-int(top))*y/max(r.Dy()-1, 1)
		c.fillRow(r.Min.Y+y, r.Min.X, r.Max.X, paint.WithAlpha(uint8(alpha)))
	}
}

// Oval paints a solid ellipse with the given centre and radii.
func (c *Canvas) Oval(x, y, across, down int, paint Color) {
	for dy := -down; dy <= down; dy++ {
		height := float64(dy) / (float64(down) + 0.5)
		half := int((float64(across) + 0.5) * math.Sqrt(1-height*height))
		c.fillRow(y+dy, x-half, x+half+1, paint)
	}
}

// Disc paints a solid circle.
func (c *Canvas) Disc(x, y, radius int, paint Color) { c.Oval(x, y, radius, radius, paint) }

// Polygon paints a solid shape whose corners are given as x, y, x, y and so on.
func (c *Canvas) Polygon(paint Color, corners ...int) {
	top, bottom := c.H, 0
	for i := 1; i < len(corners); i += 2 {
		top, bottom = min(top, corners[i]), max(bottom, corners[i])
	}
	var buffer [16]int // on the stack, so that drawing allocates nothing
	for y := max(top, 0); y < min(bottom, c.H); y++ {
		crossings := buffer[:0]
		for i := 0; i < len(corners); i += 2 {
			next := (i + 2) % len(corners)
			x0, y0 := corners[i], corners[i+1]
			x1, y1 := corners[next], corners[next+1]
			if (y0 <= y) != (y1 <= y) {
				crossings = append(crossings, x0+int(math.Round(float64(x1-x0)*(float64(y-y0)+0.5)/float64(y1-y0))))
			}
		}
		slices.Sort(crossings)
		for i := 0; i+1 < len(crossings); i += 2 {
			c.fillRow(y, crossings[i], crossings[i+1], paint)
		}
	}
}

// Line paints from one pixel to another, both included.
func (c *Canvas) Line(x0, y0, x1, y1 int, paint Color) {
	steps := max(x1-x0, x0-x1, y1-y0, y0-y1)
	dx, dy := (x1-x0)<<16/max(steps, 1), (y1-y0)<<16/max(steps, 1)
	for i := range steps + 1 {
		c.Plot(x0+(dx*i+1<<15)>>16, y0+(dy*i+1<<15)>>16, paint)
	}
}

// Ring paints the outline of a circle.
func (c *Canvas) Ring(x, y, radius int, paint Color) {
	for long, short := radius, 0; short <= long; short++ {
		if long*long+short*short > radius*radius+radius {
			long--
		}
		for _, d := range [...]image.Point{{long, short}, {-short, long}, {-long, -short}, {short, -long}} {
			c.Plot(x+d.X, y+d.Y, paint)
			if short > 0 && short < long {
				c.Plot(x+d.Y, y+d.X, paint)
			}
		}
	}
}

// Glow paints a soft light, which has the colour's opacity in the middle and none at the radius.
func (c *Canvas) Glow(x, y, radius int, paint Color) {
	r := Rect(x-radius, y-radius, 2*radius+1, 2*radius+1).Intersect(c.Bounds())
	scale := 1 << 24 / max(radius*radius, 1)
	for line := r.Min.Y; line < r.Max.Y; line++ {
		row := c.Row(line)
		for column := r.Min.X; column < r.Max.X; column++ {
			if near := 256 - ((column-x)*(column-x)+(line-y)*(line-y))*scale>>16; near > 0 {
				row[column] = row[column].Mix(paint, uint8(near*near*int(paint.Alpha())>>16))
			}
		}
	}
}
