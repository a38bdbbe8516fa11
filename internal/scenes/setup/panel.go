package setup

import (
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

// drawControlPanel paints a stick and its buttons, with some actions lit.
func drawControlPanel(c *render.Canvas, x, y int, lit controls.Actions) {
	stickX := x - 30
	c.Disc(stickX, y, 17, ui.Edge)
	c.Disc(stickX, y, 15, render.Black)
	lean := func(less, more controls.Actions) (pixels int) {
		if lit.Has(less) {
			pixels -= 11
		}
		if lit.Has(more) {
			pixels += 11
		}
		return pixels
	}
	dx, dy := lean(controls.Left, controls.Right), lean(controls.Up, controls.Down)
	c.Disc(stickX, y, 4, ui.Dim)
	knob := func(x, y, radius int, on bool) {
		color := ui.Rose.Mix(ui.Night, 110)
		if on {
			color = ui.Amber
		}
		c.Disc(x, y+1, radius+1, color.Mix(ui.Night, 150))
		c.Disc(x, y, radius, color)
		c.Disc(x-radius/3, y-radius/3, radius/4, color.Mix(render.White, 130))
	}
	knob(stickX+dx, y+dy, 9, lit.Has(controls.Directions))
	knob(x+12, y+8, 8, lit.Has(controls.Fire))
	knob(x+36, y+3, 8, lit.Has(controls.Alt))
	knob(x+20, y-14, 4, lit.Has(controls.Start|controls.Coin|controls.Pause|controls.Service|controls.Rewind))
}
