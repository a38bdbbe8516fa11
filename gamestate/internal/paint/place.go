package paint

import (
	"image"

	"upright/render"
)

// Stand paints a sprite with the middle of its bottom edge at a point.
func Stand(c, sprite *render.Canvas, foot image.Point) {
	c.Blit(sprite, foot.X-sprite.W/2, foot.Y-sprite.H)
}

// Tile repeats a sprite across the canvas, with one copy's top left corner at x, y.
func Tile(c, sprite *render.Canvas, x, y int) {
	for left := Wrap(x, sprite.W) - sprite.W; left < c.W; left += sprite.W {
		c.Blit(sprite, left, y)
	}
}

// PingPong returns the frame for a tick, going from the first to the last and back.
// Each lasts so many ticks, and there must be at least two.
func PingPong(frames []*render.Canvas, tick, ticksEach int) *render.Canvas {
	last := len(frames) - 1
	step := Wrap(tick/ticksEach, 2*last)
	return frames[min(step, 2*last-step)]
}
