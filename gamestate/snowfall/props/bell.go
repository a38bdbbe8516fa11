package props

import (
	"sync"

	"upright/gamestate/internal/paint"
	"upright/render"
)

const bellPoses = 7

var (
	bellFrames = strip(bellPoses, paintBell)
	bellGlow   = still(func() paint.Cutout { return halo(13, snow.WithAlpha(110)) })
	bellIcon   = sync.OnceValue(func() *render.Canvas { return sheet()["bell-icon"][0] })
)

// Bell paints the prize, about 14 across, with its middle at x, y.
func Bell(c *render.Canvas, x, y, tick int) {
	const period = 80
	tick = paint.Wrap(tick, 2*period)
	bellGlow().put(c, x, y)
	bellFrames(paint.Pose(tick, period, bellPoses)).put(c, x, y)
	if reach := paint.Swing(tick, period, 4); tick < period && reach > 0 {
		paint.Sparkle(c, x+6, y-2, reach, render.White)
	}
}

// BellIcon returns a bell of 9 by 9. The canvas is shared, and must not be changed.
func BellIcon() *render.Canvas { return bellIcon() }

func paintBell(pose int) paint.Cutout {
	return cut(12, func(f *paint.Figure, p paint.Pen) {
		swing := pose - bellPoses/2
		q := fine(p).Joint(2, -20, 7*swing)
		f.Solid(q.Disc(3*swing, 47, 7), goldRamp)
		body := q.Symmetric("M0 0 Q15 0 16 18 Q16 30 26 37 L26 43 L0 43")
		f.Outline(body, ironRamp)
		f.Fill(body, ironRamp, 200)
		f.Shade(body.Edge(3, 0), -50)
		f.Shade(body.Edge(1, 0), -50)
		f.Dye(body.Within(q.Box(-30, 34, 60, 12)), goldRamp)
		f.Shade(body.Within(q.Stroke("M-6 8 Q-8 28 -13 40", 7, 7)), 60)
		f.Sprite(sheet()["bow"][0].Outlined(ink), p.X-5, p.Y-9)
	})
}
