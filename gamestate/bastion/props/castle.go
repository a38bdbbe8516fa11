package props

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// The shares of its life, in percent, below which the castle cracks and burns.
const (
	crackedBelow = 60
	burningBelow = 30
)

const flagFrames = 6

var (
	castles = paint.Frames(1, 3, func(_, damage int) paint.Cutout {
		return paint.Cut(func(f *paint.Figure, p paint.Pen) { drawCastle(f, p, damage) }, 54, paint.Pen{})
	})
	flags = paint.Frames(2, flagFrames, func(large, frame int) paint.Cutout {
		return paint.Cut(func(f *paint.Figure, p paint.Pen) { drawFlag(f, p, 7+3*large, frame) }, 12, paint.Pen{})
	})
)

// Base paints the player's castle, about 52 by 56, with the middle of its bottom edge at foot.
func Base(c *render.Canvas, foot image.Point, lifePercent, tick int) {
	c.Oval(foot.X+2, foot.Y-4, 28, 7, shadow)
	damage := paint.Bit(lifePercent < crackedBelow) + paint.Bit(lifePercent < burningBelow)
	flags(1, cycle(tick, 6, flagFrames)).Draw(c, foot.X, foot.Y-51)
	castles(0, damage).Draw(c, foot.X, foot.Y)
	for i, x := range [...]int{-18, 18} {
		flags(0, cycle(tick+14*i+9, 6, flagFrames)).Draw(c, foot.X+x, foot.Y-39)
	}
	if lifePercent >= burningBelow {
		return
	}
	for i, at := range [...]image.Point{{-16, -24}, {6, -33}, {15, -9}} {
		drawSmoke(c, foot.Add(at).Sub(image.Pt(0, 8)), tick+17*i, 5)
		drawBlaze(c, foot.Add(at), tick+11*i, i == 0)
	}
}

func drawCastle(f *paint.Figure, p paint.Pen, damage int) {
	brick(f, drum(f, p, -18, 10, 18, marbleRamp))
	for _, x := range [...]int{-5, 0, 5} {
		window(f, p.Joint(x, 0, 0), -28+paint.Bit(x == 0), 3)
	}
	spire(f, p, -38, 12, 12, blueRamp)
	wall, _ := block(f, p, p.Box(-14, -7, 28, 5), 15, marbleRamp)
	brick(f, wall)
	moss(f, wall)
	for x := -11; x < 10; x += 6 {
		block(f, p, p.Box(x, -19, 4, 2), 3, marbleRamp)
	}
	door(f, p, -2, 5, 11)
	f.Fill(p.Box(-1, -7, 2, 2), goldRamp, 4*shade)
	f.Plate(p.Box(-7, -2, 14, 1), stoneRamp, 3*shade)
	for _, x := range [...]int{-18, 18} {
		turret := p.Joint(x, 0, 0)
		shaft := drum(f, turret, -4, 7, 22, marbleRamp)
		brick(f, shaft)
		moss(f, shaft)
		banner(f, turret, -20, 3, 12, redRamp)
		spire(f, turret, -26, 8, 12, blueRamp)
	}
	if damage > 0 {
		crack(f, p, "M-23 -16 L-20 -10 L-22 -7 L-18 -2 M-20 -10 L-16 -7 M7 -18 L9 -13 L7 -10 L9 -5 M-3 -44 L-6 -39 L-3 -36 L-7 -30 L-5 -25 M20 -31 L17 -27 L22 -21")
		drawRubble(f, p.Joint(-12, 1, 0))
		drawRubble(f, p.Joint(15, 1, 0))
	}
	if damage > 1 {
		crack(f, p, "M-9 -18 L-7 -13 L-10 -8 M14 -12 L18 -7 L16 -2 M18 -7 L23 -6")
		for _, hole := range [...]image.Point{{-16, -26}, {6, -35}, {15, -11}} {
			f.Shade(p.Disc(hole.X, hole.Y, 7), -shade)
			f.Shade(p.Disc(hole.X, hole.Y, 4), -4*shade)
		}
	}
}

// drawFlag paints a pennant on a short pole that stands at the origin.
func drawFlag(f *paint.Figure, p paint.Pen, length, frame int) {
	wave := func(x int) int { return paint.Swing(2*(x-p.X)+3*(flagFrames-frame), 3*flagFrames, 100) }
	cloth := paint.Where(render.Rect(p.X, p.Y-10, length, 10), func(x, y int) bool {
		along := x - p.X
		down := y - p.Y + 6 - wave(x)*min(along, 3)/200
		return down >= along/5 && down < 4-along*2/length
	})
	f.Fill(cloth.Plus(p.Box(-1, -6, 1, 6)).Grown(1), redRamp, 0)
	f.Paint(cloth, redRamp, func(x, _ int) int { return 3*shade + wave(x)/2 })
	f.Fill(p.Box(-1, -6, 1, 7), goldRamp, 4*shade)
}
