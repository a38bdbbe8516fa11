package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// paintSide paints an angler and jellies on the left, and the kraken over the ship on the right.
func paintSide(c *render.Canvas, right bool) {
	size := game.Clamp(c.W*3/4+10, 55, 150) // percent
	x := c.W / 2
	paintWhirlpool(c, x, 130)
	paintShoal(c, 146)
	paintKelpForest(c, c.H-76)
	paintReef(c, func(x int) int { return c.H - 56 + paint.Swing(x, 190, 12) })
	if right {
		pen := paint.Pen{Percent: min(size, 110) * 9 / 10, Degrees: -24}
		paint.Cut(paintBackArms, 130, pen).Draw(c, x+c.W/10-8, 104)
		paint.Cut(paintKraken, 168, pen).Draw(c, x+c.W/10-8, 104)
		paint.Cut(paintFighter, 36, paint.Pen{Percent: min(size+20, 110), Degrees: -8}).Draw(c, x+c.W/6-12, 246)
	} else {
		paint.Cut(paintJelly, 50, paint.Pen{Percent: size * 2 / 3, Degrees: -12}).Veiled(seaRamp.Color(3), 70).Draw(c, x+c.W/5, 214)
		paint.Cut(paintJelly, 50, paint.Pen{Percent: min(size+10, 100), Degrees: 10}).Draw(c, x-c.W/4+14, 34)
		paint.Cut(paintManta, 54, paint.Pen{Percent: size / 2, Degrees: 30}).Veiled(seaRamp.Color(3), 50).Draw(c, x-c.W/5, 240)
		c.Put(paint.Halo(size/4, goldRamp.Color(4).WithAlpha(170)), x+anglerLureX*size/100, 126+anglerLureY*size/100)
		paint.Cut(paintAngler, 50, paint.Pen{Percent: size}).Draw(c, x, 126)
		paint.Cut(paintCrab, 36, paint.Pen{Percent: min(size+20, 110)}).Draw(c, x, c.H-26)
	}
	paint.Trim(c, right, seaRamp.Color(1), krakenRamp.Color(3), seaRamp.Color(6))
}

// paintShoal paints a still ribbon of far minnows across the canvas.
func paintShoal(c *render.Canvas, y int) {
	fish := paint.Veil(faceSprites()["fry"][0], seaRamp.Color(2), 255)
	random := game.Rand(y)
	for x := 0; x < c.W; x += 5 {
		c.Put(fish, x, y+paint.Swing(x, 240, 14)+x%4*8+random.Below(3))
	}
}
