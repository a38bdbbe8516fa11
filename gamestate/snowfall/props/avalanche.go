package props

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

const tumblePoses = 12

var (
	powder = newBillows(
		paint.Ramp{0x384078, 0x8898d0, 0xa8c0e8, 0xd0e0f8, 0xf0f8ff, 0xffffff},
		paint.Ramp{0x7080c0, 0x7888c8, 0x90a0d8, 0xa8c0e8, 0xc0d4f0, 0xd8e8ff},
		image.Pt(1, -1))
	debrisFrames = frames(2, tumblePoses, func(kind, pose int) paint.Cutout {
		drawing := [...]paint.Drawing{drawBoulder, drawSnappedTree}[kind]
		return paint.Cut(drawing, 18, paint.Pen{Degrees: 360 * pose / tumblePoses})
	})
)

// Avalanche fills the canvas left of front with boiling snow. Its edge is within 8 of front.
func Avalanche(c *render.Canvas, front, cameraY, tick int) {
	if front < -8 {
		return
	}
	powder.fill(c, render.Rect(0, 0, max(front-8, 0), c.H), image.Pt(front+tick/2, tick/2-cameraY))
	// Each rank pours down faster than the one behind it.
	for rank := 5; rank > 0; rank-- {
		x := front - 10 - rank*(20+9*rank)
		along(tick*(7-rank)/5-cameraY+37*rank, 50+6*rank, c.H, func(y, n int) {
			sway := churn(tick, n, 5) + n%17 - 8
			debrisFrames(n%2, cycle(tick+n, 5, tumblePoses)).put(c, x+sway+4, y-14)
			powder.roll(c, x+sway-4, y+3, 1+n/2%2, tick+n)
		})
	}
	along(tick*3/2-cameraY, 17, c.H, func(y, n int) {
		powder.roll(c, front-17+churn(tick, n, 3), y, 2, tick+n)
	})
	along(tick*2-cameraY, 21, c.H, func(y, n int) {
		size := n % 2
		shardFrames(1, n%3).put(c, front+4+churn(tick, n+9, 2), y+10)
		powder.roll(c, front-1-billowRadii[size]+churn(tick, n, 3), y, size, tick+n)
	})
}

func drawBoulder(f *paint.Figure, p paint.Pen) {
	stone := p.Path("M-8 -2 L-4 -7 L3 -8 L8 -2 L6 5 L-1 8 L-6 5")
	f.Solid(stone, ironRamp)
	f.Shade(stone, -65)
	f.Shade(stone.Within(p.Path("M-4 -7 L3 -8 L2 -1 L-3 0")), 45)
	f.Shade(p.Line("M7 -2 L2 -1 L0 6"), -50)
}

func drawSnappedTree(f *paint.Figure, p paint.Pen) {
	f.Plate(p.Path("M-2 0 L2 0 L3 14 L1 11 L0 15 L-1 11 L-3 13"), timberRamp, 150)
	f.Fill(p.Path("M-2 10 L2 10 L3 14 L1 11 L0 15 L-1 11 L-3 13"), timberRamp, 250)
	f.Plate(p.Symmetric("M0 -16 L4 -8 L2 -8 L6 -2 L3 -2 L8 5 L0 4"), greenRamp, 85)
}
