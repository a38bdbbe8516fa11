package props

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	thunder = newBillows(
		paint.Ramp{inkHex, 0x404070, 0x504c88, 0x6c6ca8, 0x9498c8, 0xffffff},
		paint.Ramp{0x282448, 0x302c58, 0x383464, 0x484478, 0x585890, 0x7070a8},
		image.Pt(0, -1))
	glowerSprite = still(func() paint.Cutout { return fromSheet("glower", 0, -11, -4) })
)

// Whiteout fills the canvas below top with a storm cloud. Its edge is within 8 of top.
func Whiteout(c *render.Canvas, top, cameraX, tick int) {
	if top > c.H+8 {
		return
	}
	thunder.fill(c, render.Rect(0, top+8, c.W, max(c.H-top-8, 0)), image.Pt(-cameraX-tick/3, top))
	// The ranks slide against each other, which is what makes it churn.
	along(-tick/2-cameraX, 20, c.W, func(x, n int) {
		size := n % 2
		shardFrames(0, n%3).put(c, x+10, top-5+churn(tick, n+9, 1))
		thunder.roll(c, x, top-1+billowRadii[size]+churn(tick, n, 3), size, tick+n)
	})
	along(tick/2-cameraX, 22, c.W, func(x, n int) {
		thunder.roll(c, x, top+21+churn(tick, n, 3), 1+n%2, tick+n)
	})
	along(tick/2-cameraX, 110, c.W, func(x, n int) {
		y := top + 16 + churn(tick, n, 2)
		thunder.roll(c, x, y, 2, tick+n)
		glowerSprite().put(c, x, y-2)
	})
	for rank := 1; rank < 5; rank++ {
		y := top + 26 + rank*(14+8*rank)
		along(tick*(1-rank%2*2)*2/3-cameraX+41*rank, 30+22*rank, c.W, func(x, n int) {
			thunder.boil(c, x+n%19, y+churn(tick, n, 5), tick+n)
		})
	}
}
