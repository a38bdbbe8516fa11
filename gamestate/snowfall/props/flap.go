package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// swingPoses is how many there are from limp to nearly flat.
const swingPoses = 6

// A flap's origin is the middle of its tile's top, so that it mirrors in place.
var (
	flatFlap   = bothWays(1, func(int) paint.Cutout { return fromSheet("flap", 0, -tile/2, 0) })
	vaneFrames = bothWays(2, func(i int) paint.Cutout { return fromSheet("vane", i, -tile/2, 7) })
	ghostFlap  = bothWays(1, paintGhostFlap)
	swungFlap  = bothWays(swingPoses, paintSwungFlap)
)

// Flap paints a hinged shelf in the tile whose top left corner is x, y. out goes from 0, hanging
// limp, to 100, flat and solid. Until it is flat, dots show where it will be.
func Flap(c *render.Canvas, x, y, way, out, tick int) {
	x += tile / 2
	if out >= 100 {
		flatFlap(way, 0).put(c, x, y)
		vaneFrames(way, cycle(tick, 10, 2)).put(c, x, y)
		return
	}
	ghostFlap(way, 0).put(c, x, y)
	swungFlap(way, game.Clamp(out, 0, 99)*swingPoses/100).put(c, x, y)
}

func paintGhostFlap(int) paint.Cutout {
	dots := sheet()["flap-ghost"][0]
	picture := render.NewCanvas(tile, dots.H)
	picture.Clear(rightRamp.Color(3).WithAlpha(45))
	picture.Blit(dots, 0, 0)
	picture.Blit(sheet()["small-chevron"][0].Outlined(rightRamp.Color(1)), 7, 1)
	return paint.Cutout{Picture: picture, X: -tile / 2}
}

func paintSwungFlap(pose int) paint.Cutout {
	return cut(20, func(f *paint.Figure, p paint.Pen) {
		// It hangs edge on and in shadow, so that nobody takes it for a foothold.
		hinge := fine(p).Joint(-22, 12, 90-90*pose/swingPoses)
		board := hinge.Box(0, -2-pose, 40+2*pose, 4+3*pose)
		f.Fill(board.Grown(1), rightRamp, 0)
		f.Fill(board, rightRamp, 110+10*pose)
		f.Fill(p.Box(-6, 2, 1, 1).Grown(1), ironRamp, 150)
	})
}
