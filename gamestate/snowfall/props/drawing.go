package props

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// cut paints a drawing that goes no further than reach from its origin.
func cut(reach int, drawing paint.Drawing) paint.Cutout {
	return paint.Cut(drawing, reach, paint.Pen{})
}

// fine returns a pen that counts in quarters of a pixel, which small things need.
func fine(p paint.Pen) paint.Pen { return p.Scaled(25) }

// fromSheet returns a sprite from the sheet, with its top left corner so far from the origin.
func fromSheet(name string, frame, x, y int) paint.Cutout {
	return paint.Cutout{Picture: sheet()[name][frame], X: x, Y: y}
}

// outlined returns a cutout with a border of ink.
func outlined(s paint.Cutout) paint.Cutout {
	return paint.Cutout{Picture: s.Picture.Outlined(ink), X: s.X - 1, Y: s.Y - 1}
}

// halo returns a light about the origin.
func halo(radius int, color render.Color) paint.Cutout {
	light := paint.Halo(radius, color)
	return paint.Cutout{Picture: light, X: -light.W / 2, Y: -light.H / 2}
}

// plumbLine paints a line so many pixels long down from x, y, with step rows from one dot to
// the next. It is much quicker than filling a thin rectangle.
func plumbLine(c *render.Canvas, x, y, length, step int, color render.Color) {
	if x < 0 || x >= c.W {
		return
	}
	end := min(y+length, c.H)
	if y < 0 {
		y = paint.Wrap(y, step)
	}
	for ; y < end; y += step {
		pixel := &c.Pix[y*c.W+x]
		*pixel = pixel.Mix(color, color.Alpha())
	}
}

// dotted paints the top and sides of a rectangle in dots. Each has a shadow, so that it shows
// against a bright sky too.
func dotted(c *render.Canvas, r image.Rectangle, color render.Color) {
	const step = 4
	if r.Empty() {
		return
	}
	shadow := ink.WithAlpha(color.Alpha() / 2)
	for x := r.Min.X + 1; x < r.Max.X-2; x += step {
		c.Fill(render.Rect(x, r.Min.Y, 2, 1), color)
		c.Fill(render.Rect(x, r.Min.Y+1, 2, 1), shadow)
	}
	for _, x := range [...]int{r.Min.X, r.Max.X - 1} {
		plumbLine(c, x, r.Min.Y+2, r.Dy()-2, step, color)
		plumbLine(c, x, r.Min.Y+3, r.Dy()-3, step, shadow)
	}
}
