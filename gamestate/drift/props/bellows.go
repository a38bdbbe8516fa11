package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	puffRamp  = paint.Ramp{0x282038, 0x70607c, 0xa08c94, 0xc8b8a0, 0xe0d4ac, 0xf0e8c8}
	petalRamp = paint.Ramp{0x181430, 0x383078, 0x584ca8, 0x7c70cc, 0xa498e4, 0xc8c0f4}
	pollen    = render.RGB(0xe8e098)
)

// The poses of the flower. Those before blowingPose are its swelling.
const (
	blowingPose  = 4
	bellowsPoses = 5
)

var bellowsFrames = frames(bellowsPoses, 2, paintBellows)

// Bellows paints a puffball flower of radius 9, which swells from 0 to 100 and then blows
// outward as far as reach.
func Bellows(c *render.Canvas, x, y, reach, swell int, blowing bool, tick int) {
	pose := poseFor(swell, blowingPose)
	if blowing {
		pose = blowingPose
		drawGust(c, x, y, reach, tick)
	} else {
		dashedRing(c, x, y, reach, game.Angle(tick)*12, paint.Faded(pollen, swell))
	}
	bellowsFrames(pose, paint.Wrap(tick/24, 2)).put(c, x, y)
}

func drawGust(c *render.Canvas, x, y, reach, tick int) {
	const streaks, start = 48, 10
	span := max(reach-start, 1)
	random := game.Rand(1)
	for i := range streaks {
		gone := paint.Wrap(tick*(3+i%3)/2+random.Below(256), span)
		alpha := min(200, 40+8*(span-gone))
		ray(c, x, y, nthOf(i, streaks), start+gone, start+max(gone-9-i%3*3, 0), paint.Faded(pollen, alpha))
	}
	dashedRing(c, x, y, reach, game.Angle(tick)*12, pollen.WithAlpha(100))
}

func paintBellows(pose, sway int) *render.Canvas {
	const petals = 9
	f, p := easel(13, 0)
	for i := range petals {
		petal := p.Joint(0, 0, 360*i/petals+8*sway-4)
		f.Round(petal.Oval(0, -29, 11, 12), petalRamp)
	}
	radius := [bellowsPoses]int{5, 6, 7, 8, 6}[pose]
	f.Fill(ball(p, radius).Grown(1), petalRamp, 40)
	f.Round(ball(p, radius), puffRamp)
	f.Shade(ball(p, radius), 20)
	place(f, p, sheet()["puff-face"][pose], 0, 0)
	return f.Canvas().Outlined(ink)
}
