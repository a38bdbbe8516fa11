package paint

import (
	"upright/gamestate/game"
	"upright/render"
	"upright/render/cache"
)

// Swing goes between -size and size, once in period ticks.
func Swing(tick, period, size int) int { return game.Wave(tick, period, game.Px(size)).Int() }

// Pose picks one of count poses, which are gone through and back again once in period ticks.
func Pose(tick, period, count int) int {
	return (Swing(tick, period, 128) + 128) * count / 257
}

// Wrap returns n modulo size, which is never negative.
func Wrap(n, size int) int { return (n%size + size) % size }

// PerScreen returns a function that gives what build makes for a title screen of the canvas's
// shape, 320x240 or 240x320. Each is built when it is wanted, by any goroutine, and kept while it is in use.
func PerScreen[T any](build func(w, h int) T) func(c *render.Canvas) T {
	landscape := cache.Value(func() T { return build(320, 240) })
	portrait := cache.Value(func() T { return build(240, 320) })
	return func(c *render.Canvas) T {
		if c.H > c.W {
			return portrait()
		}
		return landscape()
	}
}

// BlitRows is Blit with each row of the sprite moved sideways by its own amount.
func BlitRows(c, sprite *render.Canvas, x, y int, shift func(row int) int) {
	for row := range sprite.H {
		strip := render.Canvas{W: sprite.W, H: 1, Pix: sprite.Row(row)}
		c.Blit(&strip, x+shift(row), y+row)
	}
}

// BlitColumns paints a sprite with each column moved down by its own amount.
// Every pixel of the sprite must be either opaque or clear.
func BlitColumns(c, sprite *render.Canvas, x, y int, shift func(column int) int) {
	first, end := max(-x, 0), min(sprite.W, c.W-x)
	for first < end {
		// Neighbouring columns that move alike are painted together, a row at a time.
		down, next := shift(first), first+1
		for next < end && shift(next) == down {
			next++
		}
		top := y + down
		for row := max(-top, 0); row < min(sprite.H, c.H-top); row++ {
			from := sprite.Pix[row*sprite.W:][first:next]
			to := c.Pix[(top+row)*c.W+x+first:][:len(from)]
			for i, pixel := range from {
				if pixel != 0 {
					to[i] = pixel
				}
			}
		}
		first = next
	}
}
