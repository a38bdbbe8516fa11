package bastion

import (
	"fmt"
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// sideHorizon keeps each side's subject in its upper half, which no card covers.
const sideHorizon = 112

var stormSkyRamp = paint.Ramp{0x243858, 0x344c70, 0x506484, 0x807c88, 0xc09470, 0xf0b060, 0xf8d890}

// paintSide paints the defenders on the left and the attackers on the right, so that
// they face each other across the tube. A narrow side shows the middle of a wide one.
func paintSide(c *render.Canvas, right bool) {
	if right {
		paintAttackers(c)
	} else {
		paintDefenders(c)
	}
	ferns := faceSprite("ferns")
	c.Blit(ferns, min(c.W/2-80, -4), c.H-ferns.H+8)
	c.Blit(ferns.Flipped(), max(c.W/2+4, c.W-ferns.W), c.H-ferns.H)
	dusk := render.RGB(0x081424)
	for y := range c.H {
		c.Fill(render.Rect(0, y, c.W, 1), dusk.WithAlpha(uint8(76+60*y/c.H)))
	}
}

func paintDefenders(c *render.Canvas) {
	x := c.W/2 - 3
	paintDaySky(c, sideHorizon)
	paint.Stand(c, faceSprite("big-cloud"), image.Pt(x-50, 104))
	c.Put(faceSprite("cloud"), x+90, 44)
	paintMeadow(c, sideHorizon, 1)
	paintSideRoad(c, x+6, "M0 176", 16)
	paintProps(c, []faceProp{
		{"oak", x - 118, 158}, {"sniper", x + 78, 166}, {"castle", x + 8, 178}, {"freeze", x - 70, 180}, {"basic", x + 118, 182},
		{"bush", x - 60, 206}, {"freeze", x + 26, 240}, {"pond", x - 96, 246}, {"oak", x + 122, 250}, {"oak", x + 92, 268},
		{"sniper", x - 18, 276}, {"bush", x + 72, 276}, {"defense", x + 16, 292}, {"rock", x - 74, 290}, {"basic", x - 14, 344},
	})
	c.Blit(faceSprite("flag"), x-4, 54)
	c.Put(paint.Halo(36, render.RGB(0xfff0a0).WithAlpha(200)), x, 29)
	c.Put(faceSprite("shield"), x, 29)
}

func paintAttackers(c *render.Canvas) {
	x := c.W/2 + 3
	stormSkyRamp.Wash(c, func(_, y int) int { return 255 * y / sideHorizon })
	paint.Stand(c, faceSprite("storm"), image.Pt(x+50, 104))
	paintMeadow(c, sideHorizon, 2)
	paintSideRoad(c, x, "M150 142 C70 150 0 150 0 176", 8)
	chicken := image.Pt(x+34, 160)
	paintProps(c, []faceProp{
		{"oak", x + 128, 160}, {"chicken", chicken.X, chicken.Y}, {"goblin", x - 78, 182}, {"small-slime", x - 120, 176},
		{"slime", x - 10, 180}, {"kitty", x + 84, 190}, {"small-slime", x + 14, 192}, {"oak", x - 124, 256}, {"goblin", x + 2, 262},
		{"pond", x + 96, 262}, {"oak", x - 92, 278}, {"bush", x - 68, 286}, {"kitty", x + 2, 304}, {"slime", x - 2, 340},
	})
	// The fire strikes beyond the edge, as if it went behind the tube.
	mouth := chicken.Add(chickenMouth)
	drawFire(c, mouth, image.Pt(min(mouth.X-80, -40), mouth.Y), 0)
	c.Put(faceSprite("bee"), x-6, 26)
	c.Put(faceSheet()["bee"][1], x+70, 22)
}

// paintSideRoad winds a road down to the bottom edge, from a drawing that ends at 0, 176.
// It starts so many pixels wide.
func paintSideRoad(c *render.Canvas, x int, start string, breadth int) {
	drawing := fmt.Sprintf("%s C0 200 -30 200 -14 224 C0 244 30 250 10 284 C-10 310 -10 330 10 %d", start, c.H+20)
	paintDirtRoad(c, paint.Pen{X: x}.Stroke(drawing, breadth, 44))
}
