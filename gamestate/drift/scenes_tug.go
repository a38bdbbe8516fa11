package drift

import (
	"upright/gamestate/internal/paint"
	"upright/render"
)

// smallTugPercent is the size that the sprite of the crew fits.
const smallTugPercent = 60

var smallTug = lazyActor(paintSmallTug, 68, paint.Pen{Percent: smallTugPercent})

func paintSmallTug(f *paint.Figure, p paint.Pen) {
	paintTugboat(f, p)
	f.Fill(p.Box(-19, -24, 20, 17), glassRamp, 70)
	f.Sprite(sprites["crew"][0], p.X-12, p.Y-18)
}

// paintSmilingTug paints the tug at full size, once the chase is over.
func paintSmilingTug(f *paint.Figure, p paint.Pen) {
	paintTugboat(f, p)
	for _, member := range tugCrew {
		x, y := member.corner(p)
		f.Sprite(sprites[member.name+"-smile"][0], x, y+8)
	}
}

// drawSmallTug paints the tug as it hovers about x, y, and returns where its headlamp is.
func drawSmallTug(c *render.Canvas, x, y, flame, tick int) (lampX, lampY int) {
	p := paint.Pen{X: x, Y: y + bob(tick, 3), Percent: smallTugPercent}
	drawExhaust(c, p, flame, tick)
	smallTug().draw(c, p.X, p.Y)
	return p.Pixel(57, 3)
}

// drawExhaust paints a flame that wavers, behind a tug that the pen draws.
func drawExhaust(c *render.Canvas, tug paint.Pen, length, tick int) {
	x, y := tug.Pixel(nozzleX-length/5, nozzleY)
	c.Glow(x, y, 8+length/4, glassRamp.Color(3).WithAlpha(150))
	drawFlame(c, tug, length+paint.Swing(tick, 31, 1+length/20))
}

// drawBlinks shuts the eyes of the crew now and then, in a tug of full size that the pen draws.
func drawBlinks(c *render.Canvas, tug paint.Pen, tick int) {
	for i, member := range tugCrew {
		if paint.Wrap(tick+100, 230+70*i) < 8 {
			left, top := member.corner(tug)
			c.Blit(faceSprites()[member.blink][0], left, top+member.eyesY)
		}
	}
}
