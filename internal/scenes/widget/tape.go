package widget

import (
	"upright/gamestate/game"
	"upright/internal/ui"
	"upright/render"
)

// DrawTape makes a picture look like a video tape: washed out, and while it is
// running backwards, torn by two bands that roll up the screen.
func DrawTape(c *render.Canvas, theme *ui.Theme, running bool) {
	const bandHeight = 9
	c.Fill(c.Bounds(), render.RGB(0x3050b0).WithAlpha(60))
	if !running || theme.Calm {
		return
	}
	noise := game.Rand(theme.Tick)
	for band := range 2 {
		top := c.H - (2*theme.Tick+band*c.H/2)%c.H
		for y := top; y < min(top+bandHeight, c.H); y++ {
			row := c.Row(y)
			copy(row[noise.Between(1, 7):], row)
			c.Fill(render.Rect(noise.Below(c.W), y, noise.Between(4, 40), 1), render.White.WithAlpha(90))
		}
	}
}
