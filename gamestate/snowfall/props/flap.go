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
	picture := render.NewCanvas(tile, tile/2)
	picture.Blit(sheet()["flap-ghost"][0], 0, 0)
	picture.Blit(sheet()["small-chevron"][0].Outlined(ink), 7, 1)
	return paint.Cutout{Picture: picture, X: -tile / 2}
}

func paintSwungFlap(pose int) paint.Cutout {
	return cut(20, func(f *paint.Figure, p paint.Pen) {
		// It hangs edge on and in shadow, so that nobody takes it for a foothold.
		hinge := fine(p).Joint(-24, 12, 90-90*pose/swingPoses)
		f.Plate(hinge.Box(0, -4-pose, 48, 8+2*pose), rightRamp, 80+14*pose)
		f.Plate(p.Box(-7, 2, 2, 2), ironRamp, 150)
	})
}
