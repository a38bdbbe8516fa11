// Package props paints the things in Snowfall that answer to the wind.
package props

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

func box(c *render.Canvas, x, y, w, h int) { c.Frame(render.Rect(x, y, w, h), render.White) }

// Rail paints the cable that a sail runs on.
func Rail(c *render.Canvas, left, right, y int) { box(c, left, y+4, right-left, 1) }

// Sail paints a ledge with a sail.
func Sail(c *render.Canvas, x, y, width, wind int, moving bool, tick int) {
	box(c, x-width/2, y, width, 7)
}

// Flap paints a hinged shelf.
func Flap(c *render.Canvas, x, y, way, out, tick int) { box(c, x, y, 16, 2+out/20) }

// Mill paints a windmill.
func Mill(c *render.Canvas, x, y int, turn game.Angle) { box(c, x-8, y-40, 16, 40) }

// Gate paints a portcullis.
func Gate(c *render.Canvas, x, y, tiles, way, raised int) { box(c, x, y, 16, 16*tiles-raised) }

// Drift paints a snowdrift.
func Drift(c *render.Canvas, x, y, width, height, fullHeight, way int, growing bool, tick int) {
	box(c, x, y-height, width, height)
}

// Balloon paints a hot-air balloon.
func Balloon(c *render.Canvas, x, y, wind int, flying bool, tick int) { box(c, x-16, y, 32, 8) }

// Mooring paints a balloon's home.
func Mooring(c *render.Canvas, x, y int) { box(c, x-2, y+10, 4, 4) }

// Updraft paints a column of air.
func Updraft(c *render.Canvas, area image.Rectangle, way int, on bool, tick int) {
	c.Frame(area, render.White)
}

// Lee paints sheltered air.
func Lee(c *render.Canvas, area image.Rectangle, tick int) { c.Fill(area, render.White.WithAlpha(40)) }

// Gusts paints a gale.
func Gusts(c *render.Canvas, strength, wind, tick int) {}

// Burr paints a thistle ball.
func Burr(c *render.Canvas, x, y int, roll game.Angle) { box(c, x-7, y-7, 15, 15) }

// Flag paints a checkpoint.
func Flag(c *render.Canvas, x, y int, reached bool, wind, tick int) { box(c, x, y-26, 2, 26) }

// Hut paints the goal.
func Hut(c *render.Canvas, x, y int, open bool, wind, tick int) { box(c, x-22, y-40, 44, 40) }

// Bell paints the prize.
func Bell(c *render.Canvas, x, y, tick int) { box(c, x-7, y-7, 14, 14) }

var icon = render.NewCanvas(9, 9)

// BellIcon is a small bell.
func BellIcon() *render.Canvas { return icon }

// Avalanche paints a wall of snow.
func Avalanche(c *render.Canvas, front, cameraY, tick int) {
	c.Fill(render.Rect(0, 0, max(front, 0), c.H), render.White)
}

// Whiteout paints a storm cloud.
func Whiteout(c *render.Canvas, top, cameraX, tick int) {
	c.Fill(render.Rect(0, top, c.W, max(c.H-top, 0)), render.White)
}

// NorthWind paints the rival.
func NorthWind(c *render.Canvas, x, y, facing, puff int, blowing bool, tick int) {
	box(c, x-36, y-36, 72, 72)
}
