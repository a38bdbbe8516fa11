package props

import (
	"upright/gamestate/internal/paint"
	"upright/render"
)

var smoke = render.RGB(0xb8b8d8)

var (
	hutFrames = strip(2, func(open int) paint.Cutout { return paintHut(open == 1) })
	doorGlow  = still(func() paint.Cutout { return halo(21, gold.WithAlpha(130)) })
)

// Hut paints a log hut about 44 wide and 40 high, with the foot of its door at x, y.
func Hut(c *render.Canvas, x, y int, open bool, wind, tick int) {
	drawSmoke(c, x+12, y-40, signOf(wind), tick)
	hutFrames(paint.Bit(open)).put(c, x, y)
	if !open {
		return
	}
	doorGlow().putBetween(c, x, y-7, y-30, y)
	for row := range 4 {
		half := 7 + 3*row
		c.Fill(render.Rect(x-half, y+row, 2*half, 1), paint.Faded(gold, 220-45*row))
	}
}

func drawSmoke(c *render.Canvas, x, y, wind, tick int) {
	const puffs, life = 7, 98
	for i := range puffs {
		age := paint.Wrap(tick+i*life/puffs, life)
		lean := wind * (age/10 + age*age/600)
		c.Disc(x+lean, y-age/5+i%2, 1+age/28, paint.Faded(smoke, 3*(life-age)))
	}
}

func paintHut(open bool) paint.Cutout {
	return cut(44, func(f *paint.Figure, p paint.Pen) {
		chimney := p.Box(9, -37, 6, 12)
		f.Outline(chimney, ironRamp)
		f.Paint(chimney, ironRamp, func(x, y int) int { return 140 - 50*paint.Bit((x+y/2*2)%3 == 0) })
		f.Plate(p.Box(8, -39, 8, 2), snowRamp, 200)
		drawLogs(f, p)
		for _, side := range p.Sides() {
			drawWindow(f, side.Box(9, -14, 5, 5))
		}
		f.Solid(p.Disc(0, -24, 2), goldRamp)
		drawDoor(f, p, open)
		drawRoof(f, p)
	})
}

func drawLogs(f *paint.Figure, p paint.Pen) {
	wall := p.Symmetric("M0 -33 L18 -19 L18 -1 L0 -1")
	f.Outline(wall, timberRamp)
	f.Paint(wall, timberRamp, func(x, y int) int {
		return [...]int{190, 150, 120, 50}[paint.Wrap(y-p.Y, 4)] - 30*paint.Bit(paint.Mottle(1, 50*x, 200*y) > 180)
	})
	for _, side := range p.Sides() {
		for y := -16; y < 0; y += 4 {
			f.Plate(side.Box(17, y, 3, 3), timberRamp, 190)
		}
	}
}

func drawWindow(f *paint.Figure, pane paint.Shape) {
	f.Outline(pane, timberRamp)
	f.Fill(pane, goldRamp, 210)
	f.Fill(pane.Minus(pane.Edge(0, 2)).Edge(0, 1), goldRamp, 70)
	f.Fill(pane.Minus(pane.Edge(2, 0)).Edge(1, 0), goldRamp, 70)
	f.Fill(pane.Edge(0, 1).Moved(0, 2).Swept(1, 0).Swept(-1, 0), snowRamp, 200)
}

func drawDoor(f *paint.Figure, p paint.Pen, open bool) {
	door := p.Symmetric("M0 -17 Q5 -17 5 -12 L5 0 L0 0")
	f.Fill(door.Grown(1).Minus(p.Box(-9, 0, 18, 2)), timberRamp, 0)
	if open {
		f.Fill(door, goldRamp, 200)
		f.Fill(door.Within(p.Oval(1, -3, 4, 10)), goldRamp, 255)
		f.Fill(door.Within(p.Box(-5, -17, 2, 17)), berryRamp, 110)
		return
	}
	f.Paint(door, berryRamp, func(x, _ int) int { return 150 - 45*paint.Bit((x-p.X+6)%3 == 0) })
	f.Sprite(sheet()["wreath"][0], p.X-3, p.Y-14)
	f.Fill(p.Box(2, -7, 2, 2), goldRamp, 210)
}

func drawRoof(f *paint.Figure, p paint.Pen) {
	f.Plate(p.Symmetric("M0 -34 L22 -19 L21 -16 L0 -30"), berryRamp, 110)
	blanket := p.Symmetric("M0 -39 Q4 -39 10 -33 L21 -25 Q24 -21 22 -19 Q19 -18 16 -22 Q12 -22 9 -27 Q5 -28 0 -33")
	f.Fill(blanket.Grown(1), snowRamp, 0)
	f.Fill(blanket, snowRamp, 215)
	f.Shade(blanket.Edge(0, 2), -50)
	f.Shade(blanket.Edge(0, 1), -50)
}
