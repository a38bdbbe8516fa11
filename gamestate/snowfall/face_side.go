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
	c.Fill(c.Bounds(), faceDark.WithAlpha(88))
}

func paintHeroSide(c *render.Canvas) {
	x := c.W/2 - 3
	moon := image.Pt(x-6, 96)
	paintNightSky(c, sideHorizon, moon)
	drawAurora(c, 62, 0)
	c.Put(faceSprite("moon"), moon.X, moon.Y)
	paintValley(c, x-100, sideHorizon)
	paintCabin(c, image.Pt(x, 242))
	drawLeap(c, image.Pt(x-44, 62), 0)
	c.Put(paint.Halo(starlightRadius, render.RGB(0xffe890).WithAlpha(210)), x+18, 38)
	c.Put(faceSprite("big-star"), x+18, 38)
	c.Put(faceSprite("star"), x+62, 50)
	c.Put(faceSprite("star"), x+96, 74)
	for _, foot := range [...]image.Point{{x - 120, c.H}, {x - 28, c.H + 10}, {x + 90, c.H + 6}} {
		paint.Stand(c, faceSprite("big-pine"), foot)
	}
}

func paintCreatureSide(c *render.Canvas) {
	x := c.W/2 + 3
	paintNightSky(c, sideHorizon, image.Pt(x, sideHorizon))
	drawAurora(c, 84, 400)
	paintValley(c, x+20, sideHorizon)
	c.Put(faceSprite("owl"), x, 46)
	c.Put(faceSprite("star"), x-18, 92)
	c.Put(faceSprite("star"), x-70, 110)

	// A crag and its mirror image make a stack, which stands in the wood.
	crag := faceSprite("right-crag")
	paint.Stand(c, faceSprite("big-pine"), image.Pt(x+84, 166))
	c.Blit(crag, x-38, 156)
	c.Blit(crag.Flipped(), x-38+crag.W, 156)
	for i := range 5 {
		paintSlope(c, paint.Hills(i+9, 266+24*i, 16, 56), 3+i)
	}
	paint.Stand(c, faceSprite("snowball").Flipped(), image.Pt(x-2, 169))
	paint.Stand(c, faceSprite("hare"), image.Pt(x+54, 167))
}
