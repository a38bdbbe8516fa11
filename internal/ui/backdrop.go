package ui

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

var (
	wallColor  = render.RGB(0x1c1236)
	floorColor = render.RGB(0x140e2c)
)

// Backdrop paints what is behind a screen: the arcade's wall, or dimly the illustration of the title that is worn.
func (t *Theme) Backdrop(c *render.Canvas) {
	const shadeHeight = 2 * FooterHeight
	if t.face == nil {
		t.drawWall(c)
		return
	}
	t.illustrate(c)
	dark := t.face.Palette.Dark
	c.Fill(c.Bounds(), dark.WithAlpha(175))
	// The hints have no panel.
	c.Shade(render.Rect(0, c.H-shadeHeight, c.W, shadeHeight), dark, 0, 255)
}

// illustrate stretches the picture over a canvas that is not of its size.
func (t *Theme) illustrate(c *render.Canvas) {
	size := image.Pt(Width, Height)
	if c.H > c.W {
		size = image.Pt(Height, Width)
	}
	if c.Bounds().Size() == size {
		t.face.Illustrate(c, t.Tick, t.Calm)
		return
	}
	t.scratch.Resize(size.X, size.Y)
	t.face.Illustrate(&t.scratch, t.Tick, t.Calm)
	for y := range c.H {
		from, to := t.scratch.Row(y*size.Y/c.H), c.Row(y)
		for x := range to {
			to[x] = from[x*size.X/c.W]
		}
	}
}

func (t *Theme) drawWall(c *render.Canvas) {
	if wall := &t.wall; wall.Bounds() != c.Bounds() {
		wall.Resize(c.W, c.H)
		PaintBricks(wall)
		wall.Glow(c.W/2, HeaderHeight/2, c.W/2, Rose.WithAlpha(46))
		for i, color := range [...]render.Color{Cyan, Rose} {
			wall.Glow(i*c.W, c.H*2/3, c.H/2, color.WithAlpha(34))
			PaintNeon(wall, render.Rect(5+i*(c.W-11), HeaderHeight+8, 1, c.H-HeaderHeight-FooterHeight-34), color)
		}
		PaintFloor(wall, c.H-FooterHeight-4)
	}
	copy(c.Pix, t.wall.Pix)
}

// PaintBricks paints the arcade's wall over the whole canvas.
func PaintBricks(c *render.Canvas) {
	const brickWidth, brickHeight = 20, 8
	c.Clear(wallColor.Mix(render.Black, 130))
	random := game.Rand(7)
	for row := range c.H / brickHeight {
		for x := -(row % 2) * brickWidth / 2; x < c.W; x += brickWidth {
			// The light is in the middle.
			away := game.Abs(2*x+brickWidth-c.W) * 70 / c.W
			color := wallColor.Mix(Dusk, uint8(random.Below(130))).Mix(render.Black, uint8(away))
			c.Fill(render.Rect(x, row*brickHeight, brickWidth-1, brickHeight-1), color)
			c.Fill(render.Rect(x, row*brickHeight, brickWidth-1, 1), color.Mix(Edge, 40))
		}
	}
}

// PaintNeon paints a straight tube and its glow.
func PaintNeon(c *render.Canvas, tube image.Rectangle, color render.Color) {
	for glow := 5; glow > 0; glow-- {
		c.Fill(tube.Inset(-glow), color.WithAlpha(uint8(70/(glow*glow)+5)))
	}
	c.Fill(tube, color.Mix(render.White, 130))
}

// PaintFloor paints chequered tiles from the foot of the wall down, and darker towards the viewer.
func PaintFloor(c *render.Canvas, top int) {
	const (
		eyeHeight = 110 // above the foot of the wall
		tileWidth = 40  // there, in half pixels
		rowsBack  = 22  // of tiles, from the eye to the wall
	)
	c.Fill(render.Rect(0, top-5, c.W, 5), Night)
	c.Fill(render.Rect(0, top-6, c.W, 1), Edge.Mix(Night, 110))
	for y := top; y < c.H; y++ {
		below := y - top + eyeHeight
		fade := uint8(255 * (y - top) / (c.H - top + 10))
		for x := range c.W {
			column := ((2*x+1-c.W)*eyeHeight/below + tileWidth*c.W) / tileWidth
			color := floorColor
			if (column+rowsBack*eyeHeight/below)%2 == 0 {
				color = floorColor.Mix(Edge, 95)
			}
			c.Plot(x, y, color.Mix(render.Black, fade))
		}
	}
}
