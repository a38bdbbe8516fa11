package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const burrPoses = 24

var thistleRamp = paint.Ramp{inkHex, 0x681c78, 0xa030b0, 0xd858d8, 0xf890e8, 0xffd8f8}

var burrFrames = strip(burrPoses, paintBurr)

// Burr paints a thistle ball of radius 7, with its middle at x, y.
func Burr(c *render.Canvas, x, y int, roll game.Angle) {
	burrFrames(roll.Sector(burrPoses)).put(c, x, y)
}

// paintBurr rolls the spines, and only rocks the face, which would be lost if it turned.
func paintBurr(pose int) paint.Cutout {
	const spines = 10
	return outlined(cut(12, func(f *paint.Figure, p paint.Pen) {
		for i := range spines {
			q := fine(p).Joint(2, 2, 360*i/spines+360*pose/burrPoses)
			ramp := thistleRamp
			if i < 3 {
				ramp = greenRamp
			}
			f.Fill(q.Path("M-7 -18 L0 -35 L7 -18"), ramp, 150)
			f.Fill(q.Line("M0 -24 L0 -35"), ramp, 255)
		}
		ball := fine(p).Disc(2, 2, 23)
		f.Fill(ball, thistleRamp, 150)
		f.Shade(ball.Edge(1, 2), -50)
		f.Sprite(sheet()["burr-face"][0], p.X-4+paint.Swing(pose, burrPoses, 1), p.Y-3)
	}))
}
