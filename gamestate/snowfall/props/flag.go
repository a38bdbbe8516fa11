package props

import (
	"upright/gamestate/internal/paint"
	"upright/render"
)

const flagPoses = 6

var (
	furledFlag = bothWays(1, func(int) paint.Cutout { return outlined(fromSheet("furled", 0, 1, -22)) })
	flyingFlag = bothWays(flagPoses, paintFlyingFlag)
	flagpole   = still(func() paint.Cutout { return cut(28, drawFlagpole) })
)

// Flag paints a checkpoint 26 high, which stands on x, y. It is furled until it is reached.
func Flag(c *render.Canvas, x, y int, reached bool, wind, tick int) {
	if reached {
		flyingFlag(wind, cycle(tick, 5, flagPoses)).put(c, x, y)
	} else {
		furledFlag(wind, 0).put(c, x, y)
	}
	flagpole().put(c, x, y)
}

func drawFlagpole(f *paint.Figure, p paint.Pen) {
	pole := p.Box(-1, -23, 2, 22)
	f.Outline(pole, timberRamp)
	f.Fill(pole, timberRamp, 240)
	f.Shade(pole.Edge(1, 0), -90)
	f.Plate(p.Box(-1, -25, 2, 2), goldRamp, 190)
	f.Solid(p.Oval(-3, -2, 3, 2).Minus(p.Box(-9, -1, 18, 3)), ironRamp)
	f.Solid(p.Oval(2, -2, 3, 3).Minus(p.Box(-9, -1, 18, 3)), ironRamp)
}

func paintFlyingFlag(pose int) paint.Cutout {
	const length, depth = 15, 9
	picture := render.NewCanvas(length, depth+4)
	for x := range length {
		phase := paint.Wrap(x-2*pose, 2*flagPoses)
		lift := paint.Swing(phase, 2*flagPoses, 4) * min(x, 8) / 18
		level := 160 + paint.Swing(phase+3, 2*flagPoses, 45)
		for y := range depth {
			fromMiddle := max(y-depth/2, depth/2-y)
			switch {
			case x-fromMiddle > length-5: // the swallowtail's notch
			case fromMiddle+max(x-5, 5-x) <= 2:
				picture.Plot(x, y+2+lift, clothRamp.Cel(level+70))
			default:
				picture.Plot(x, y+2+lift, greenRamp.Cel(level))
			}
		}
	}
	return outlined(paint.Cutout{Picture: picture, X: 1, Y: -24})
}
