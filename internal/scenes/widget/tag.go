package widget

import (
	"upright/internal/ui"
	"upright/render"
)

// TagTop is below every game's scores.
const TagTop = 35

// DrawTag writes a short line at the right edge, and returns the y of the next.
func DrawTag(c *render.Canvas, theme *ui.Theme, y int, color render.Color, text string) int {
	right := c.W - c.W/16
	width := theme.Text.Width(text)
	c.Fill(render.Rect(right-width-2, y-1, width+4, 9), ui.Night.WithAlpha(170))
	theme.Text.In(color).Right(c, right, y, text)
	return y + 10
}
