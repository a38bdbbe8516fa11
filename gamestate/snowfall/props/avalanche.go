package props

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

const tumblePoses = 12

var pineRamp = paint.Ramp{inkHex, 0x184840, 0x206850, 0x308860, 0x58a878, 0x90d0a0}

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
	for rank := 4; rank > 0; rank-- {
		x := front - 20 - rank*(30+9*rank)
		along(tick*(6-rank)/5-cameraY+37*rank, 60+7*rank, c.H, func(y, n int) {
			sway := churn(tick, n, 5) + n%31 - 15
			drawDebris(c, x+sway+5, y-8, n, tick)
			powder.boil(c, x+sway-4, y+9, tick+n)
		})
	}
	along(tick-cameraY, 24, c.H, func(y, n int) {
		powder.roll(c, front-38+churn(tick, n, 5)+n%7, y, 1+n%2, tick+n)
	})
	along(tick*3/2-cameraY, 29, c.H, func(y, n int) {
		size := 1 + n%2
		powder.roll(c, front+1-billowRadii[size]+churn(tick, n, 3), y, size, tick+n)
	})
	along(tick*3/2-cameraY+14, 29, c.H, func(y, n int) {
		shardFrames(1, n%3).put(c, front+5+churn(tick, n, 1), y)
		powder.roll(c, front-16, y+3-n%3*3, 0, tick+n)
	})
	along(tick*2-cameraY, 66, c.H, func(y, n int) {
		x := front - 17 + churn(tick, n, 4)
		drawDebris(c, x, y, n, tick)
		powder.roll(c, x-8, y+9, 0, tick+n)
	})
}

func drawDebris(c *render.Canvas, x, y, number, tick int) {
	debrisFrames(number/8%2, cycle(tick+number, 5, tumblePoses)).put(c, x, y)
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
	for tier := range 3 {
		boughs := p.Joint(0, 5-6*tier, 0).Scaled(100 - 18*tier).Symmetric("M0 -13 L8 1 L3 -1 L0 1")
		f.Outline(boughs, pineRamp)
		f.Fill(boughs, pineRamp, 100)
		f.Fill(boughs.Edge(-2, 0), pineRamp, 200)
	}
}
