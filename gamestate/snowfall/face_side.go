package snowfall

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// sideHorizon keeps each side's subject in its upper half, which no card covers.
const sideHorizon = 196

// paintSide paints the hero on the left, and the creatures that wait for him on the right.
// A narrow side shows the middle of a wide one.
func paintSide(c *render.Canvas, right bool) {
	if right {
		paintCreatureSide(c)
	} else {
		paintHeroSide(c)
	}
	drawFlurry(c, c.W/3, 1, 0)
	drawFlurry(c, c.W/8, 2, 0)
	drawFlurry(c, c.W/30, 3, 0)
	c.Fill(c.Bounds(), faceDark.WithAlpha(80))
}

func paintHeroSide(c *render.Canvas) {
	x := c.W/2 - 3
	moon := image.Pt(x-2, 98)
	paintNightSky(c, sideHorizon, moon)
	drawAurora(c, 56, 0)
	c.Put(faceSprite("moon"), moon.X, moon.Y)
	paintValley(c, x+30, sideHorizon, image.Pt(x, 254))
	c.Line(x-160, 226, x+160, 194, valleyRamp.Color(0))
	for _, along := range [...]int{-90, 10, 110} {
		c.Put(faceSprite("gondola"), x+along, 217-along/10)
	}
	drawLeap(c, image.Pt(x-45, 58), 0)
	c.Put(paint.Halo(starlightRadius, render.RGB(0xffe890).WithAlpha(210)), x+14, 34)
	c.Put(faceSprite("big-star"), x+14, 34)
	c.Put(faceSprite("star"), x+62, 50)
	c.Put(faceSprite("star"), x+96, 74)
}

func paintCreatureSide(c *render.Canvas) {
	x := c.W/2 + 3
	paintNightSky(c, sideHorizon, image.Pt(x, sideHorizon))
	drawAurora(c, 84, 400)
	paintValley(c, x+130, sideHorizon, image.Pt(x-96, 254))
	c.Put(faceSprite("owl"), x, 46)
	c.Put(faceSprite("star"), x-18, 92)
	c.Put(faceSprite("star"), x-70, 110)

	// The two sides of the gorge, back to back, make a stack of rock. One stands in front of another.
	crag := faceSprite("right-crag")
	paint.Stand(c, faceSprite("big-pine"), image.Pt(x+84, 166))
	for _, corner := range [...]image.Point{{x - 38, 156}, {x - 44, c.H - crag.H}} {
		c.Blit(crag, corner.X, corner.Y)
		c.Blit(faceSprite("left-crag"), corner.X+crag.W, corner.Y)
	}
	paint.Stand(c, faceSprite("snowball").Flipped(), image.Pt(x-2, 169))
	paint.Stand(c, faceSprite("hare"), image.Pt(x-8, c.H-crag.H+12))
}
