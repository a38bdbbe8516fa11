package arcade

import (
	"image"

	"upright/internal/ui"
	"upright/render"
)

// PaintSign hangs the logo on the wall, centred on a line, with a neon tube to each side.
func PaintSign(c, logo *render.Canvas, y int) {
	for x := -logo.W / 2; x <= logo.W/2; x += logo.W / 6 {
		c.Glow(c.W/2+x, y, logo.H, ui.Rose.WithAlpha(34))
	}
	for i, color := range [...]render.Color{ui.Cyan, ui.Rose} {
		length := (c.W-logo.W)/2 - 22 - 10*i
		for _, x := range [...]int{ui.Margin + 10*i, c.W - ui.Margin - 10*i - length} {
			ui.PaintNeon(c, render.Rect(x, y-4+7*i, length, 1), color)
		}
	}
	c.Put(logo, c.W/2, y)
}

// PaintReflection paints a sprite upside down from where it stands, fading over so many rows.
func PaintReflection(c *render.Canvas, sprite *render.Canvas, foot image.Point, depth int) {
	for y := range depth {
		for x, pixel := range sprite.Row(sprite.H - 1 - y) {
			if pixel.Alpha() != 0 {
				c.Plot(foot.X+x, foot.Y+y, pixel.WithAlpha(uint8(120*(depth-y)*(depth-y)/(depth*depth))))
			}
		}
	}
}
