package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	hubHeight = 26
	millPoses = 15 // in a quarter of a turn, after which four sails look the same again
)

var (
	towerSprite = still(func() paint.Cutout { return cut(36, drawTower) })
	millFrames  = strip(millPoses, paintMillSails)
)

// Mill paints a windmill about 40 high, which stands on x, y.
func Mill(c *render.Canvas, x, y int, turn game.Angle) {
	towerSprite().put(c, x, y)
	millFrames(turn.Sector(4*millPoses)%millPoses).put(c, x, y-hubHeight)
}

func drawTower(f *paint.Figure, p paint.Pen) {
	wall := p.Symmetric("M0 -24 L5 -24 L8 -1 L0 -1")
	f.Outline(wall, timberRamp)
	f.Paint(wall, timberRamp, func(x, y int) int { return 125 - 6*(x-p.X) - 40*paint.Bit(y%4 == 0) })
	footing := p.Box(-9, -5, 18, 4)
	f.Outline(footing, ironRamp)
	f.Paint(footing, ironRamp, func(x, y int) int { return 125 - 3*(x-p.X) - 55*paint.Bit((x+y/2*2)%4 == 0) })
	f.Plate(p.Symmetric("M0 -9 Q2 -9 2 -7 L2 -1 L0 -1"), timberRamp, 60)
	f.Plate(p.Box(-1, -15, 2, 3), goldRamp, 190)
	roof := p.Symmetric("M0 -33 Q7 -31 7 -23 L0 -23")
	f.Solid(roof, berryRamp)
	f.Dye(roof.Within(p.Oval(0, -33, 9, 4)), snowRamp)
}

func paintMillSails(pose int) paint.Cutout {
	return cut(18, func(f *paint.Figure, p paint.Pen) {
		for arm := range 4 {
			q := fine(p).Joint(0, 0, 90*arm+90*pose/millPoses)
			cloth := q.Path("M-2 -16 L8 -18 L18 -58 L-2 -60")
			spar := q.Line("M0 0 L0 -59")
			f.Fill(cloth.Plus(spar).Grown(1), timberRamp, 0)
			f.Fill(cloth, clothRamp, 200)
			f.Fill(spar, timberRamp, 170)
		}
		f.Fill(p.Disc(0, 0, 2).Grown(1), goldRamp, 0)
		f.Round(p.Disc(0, 0, 2), goldRamp)
	})
}
