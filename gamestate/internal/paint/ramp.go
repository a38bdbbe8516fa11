package paint

import (
	"upright/gamestate/game"
	"upright/render"
)

// Ramp is the colours of one material, written 0xRRGGBB, from darkest to lightest.
// A level from 0 to 255 spans it, and levels beyond those are clamped.
type Ramp []uint32

// Color returns one step of the ramp.
func (r Ramp) Color(step int) render.Color { return render.RGB(r[game.Clamp(step, 0, len(r)-1)]) }

// At returns a level's colour at a pixel, dithered all the way from one step to the next.
func (r Ramp) At(x, y, level int) render.Color {
	return r.Color((level*(len(r)-1)*257>>8 + 16*bayer[y&3][x&3] + 8) >> 8)
}

// Band is At with flat bands, which are dithered only where they meet.
func (r Ramp) Band(x, y, level int) render.Color {
	return r.Color((level*(len(r)-1) + 6*bayer[y&3][x&3] + 83) >> 8)
}

// Cel is At with flat bands and no dithering.
func (r Ramp) Cel(level int) render.Color { return r.Color((level*(len(r)-1) + 128) >> 8) }

// Wash paints the whole canvas in bands, given each pixel's level.
func (r Ramp) Wash(c *render.Canvas, level func(x, y int) int) {
	for y := range c.H {
		row := c.Row(y)
		for x := range row {
			row[x] = r.Band(x, y, level(x, y))
		}
	}
}
