package bastion

import (
	"fmt"
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// sideHorizon keeps each side's subject in its upper half, which no card covers.
const sideHorizon = 112

// paintSide paints the defenders on the left and the attackers on the right, so that
// they face each other across the tube. A narrow side shows the middle of a wide one.
func paintSide(c *render.Canvas, right bool) {
	paintDaySky(c, sideHorizon)
	if right {
		paintAttackers(c)
	} else {
		paintDefenders(c)
	}
	c.Fill(c.Bounds(), faceDark.WithAlpha(96))
}

func paintDefenders(c *render.Canvas) {
	x := c.W/2 - 3
	paint.Stand(c, faceSprite("big-cloud"), image.Pt(x-50, 104))
	c.Put(faceSprite("cloud"), x+90, 44)
	paintMeadow(c, sideHorizon, 1)
	paintSideRoad(c, x+7)
	paintProps(c, []faceProp{
		{"oak", x - 118, 158}, {"sniper", x + 78, 166}, {"castle", x + 8, 178}, {"freeze", x - 70, 180}, {"basic", x + 118, 182},
		{"sniper", x - 20, 262}, {"oak", x + 96, 268}, {"freeze", x + 24, 296}, {"rock", x - 84, 250}, {"defense", x - 6, 312},
		{"oak", x - 110, 330}, {"basic", x - 14, 366}, {"bush", x + 70, 346},
	})
	c.Blit(faceSprite("flag"), x-4, 54)
	c.Put(paint.Halo(36, render.RGB(0xfff0a0).WithAlpha(200)), x, 29)
	c.Put(faceSprite("shield"), x, 29)
}

func paintAttackers(c *render.Canvas) {
	x := c.W/2 + 3
	paint.Stand(c, faceSprite("big-cloud"), image.Pt(x+60, 96))
	c.Put(faceSprite("cloud"), x-70, 30)
	paintMeadow(c, sideHorizon, 2)
	paintSideRoad(c, x)
	chicken := image.Pt(x+28, 160)
	paintProps(c, []faceProp{
		{"oak", x + 122, 154}, {"chicken", chicken.X, chicken.Y}, {"goblin", x - 78, 182}, {"slime", x - 14, 180}, {"small-slime", x + 20, 178},
		{"kitty", x + 84, 184}, {"small-slime", x - 120, 176}, {"goblin", x + 2, 262}, {"oak", x - 100, 290}, {"rock", x + 80, 256},
		{"kitty", x - 4, 308}, {"slime", x + 8, 346}, {"bush", x + 100, 334},
	})
	if c.W > 200 {
		drawFire(c, chicken.Add(chickenMouth), image.Pt(x-104, 92), 0)
	}
	c.Put(faceSprite("bee"), x-6, 26)
	c.Put(faceSheet()["bee"][1], x+70, 22)
}

// paintSideRoad winds a road from the middle distance to the bottom edge.
func paintSideRoad(c *render.Canvas, x int) {
	drawing := fmt.Sprintf("M0 176 C0 200 -30 200 -14 224 C0 244 30 250 10 284 C-10 310 -10 330 10 %d", c.H+20)
	paintDirtRoad(c, paint.Pen{X: x}.Stroke(drawing, 20, 44))
}
