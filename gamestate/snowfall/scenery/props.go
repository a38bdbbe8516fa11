package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// paintFir paints a far tree in four colours: needles in shade and in light, and snow in the same.
func paintFir(c *render.Canvas, x, foot, tall int, ramp paint.Ramp) {
	tier := 3 + tall/12
	for down := range tall {
		within := down % tier
		half := (down*2 + within*5) / 10
		for dx := -half; dx <= half; dx++ {
			step := 0
			if dx < 0 {
				step = 1
			}
			if within+scatter(x+dx, down/tier)%2 < tier/2 && dx < half/2+1 {
				step += 2
			}
			if within < tier-1 || (dx+down)%3 != 0 {
				dab(c, x+dx, foot-tall+down, ramp.Color(step))
			}
		}
	}
	dab(c, x, foot, ramp.Color(0))
}

// paintWood stands firs along a skyline, in clumps. Gaps is how much is left bare, from 0 to 255.
func paintWood(c *render.Canvas, skyline func(x int) int, tall, gaps int, ramp paint.Ramp) {
	random := game.Rand(tall + skyline(0))
	for x := 0; x < c.W; x += random.Between(tall/6+1, tall/2) {
		if thick := paint.Noise(tall, x, 3*tall); thick >= gaps {
			paintFir(c, x, skyline(x)+random.Between(2, 2+tall/4), tall*random.Between(60, 90+thick/8)/100, ramp)
		}
	}
}

// paintCottage paints a house with its gable to the viewer, and returns the top of its chimney.
// The ramp is wall in shade and in light, and snow in the same.
func paintCottage(c *render.Canvas, x, y, size int, ramp paint.Ramp) image.Point {
	p := paint.Pen{X: x, Y: y, Percent: size}
	fill(c, p.Path("M-9 1 L-9 -8 L-2 -15 L5 -8 L5 1"), ramp.Color(1))
	fill(c, p.Box(5, -8, 10, 9), ramp.Color(0))
	fill(c, p.Path("M-2 -17 L9 -16 L17 -7 L5 -6"), ramp.Color(2))
	fill(c, p.Box(6, -19, 3, 5), ramp.Color(0))
	fill(c, p.Stroke("M-10 -7 L-2 -15 L5 -7", 2, 2).Moved(0, 1), ramp.Color(0))
	fill(c, p.Stroke("M-10 -8 L-2 -16 L5 -8", 2, 2), ramp.Color(3))
	fill(c, p.Box(-1, -5, 3, 6), ramp.Color(0))
	fill(c, p.Box(-6, -5, 2, 2).Plus(p.Box(9, -4, 2, 2), p.Box(-3, -10, 2, 2)), lamplight)
	fill(c, p.Oval(2, 2, 15, 2), ramp.Color(2))
	return image.Pt(p.Pixel(7, -20))
}

// paintMill paints a windmill without its sails, and returns their hub. The ramp is a cottage's.
func paintMill(c *render.Canvas, x, y, size int, ramp paint.Ramp) image.Point {
	p := paint.Pen{X: x, Y: y, Percent: size}
	fill(c, p.Path("M-8 2 L-4 -20 L4 -20 L8 2"), ramp.Color(1))
	fill(c, p.Path("M3 2 L1 -20 L4 -20 L8 2"), ramp.Color(0))
	fill(c, p.Path("M-6 -19 Q-5 -26 0 -28 Q5 -26 6 -19"), ramp.Color(0))
	fill(c, p.Path("M-6 -21 Q-5 -26 0 -28 L3 -25"), ramp.Color(3))
	fill(c, p.Box(-3, -4, 3, 6), ramp.Color(0))
	fill(c, p.Box(-2, -12, 2, 2), lamplight)
	return image.Pt(p.Pixel(0, -20))
}

// paintWall paints a dry-stone wall that winds downhill, growing as it comes nearer.
func paintWall(c *render.Canvas, x, y, deep, lean int, ramp paint.Ramp) {
	for step := range 6 * deep {
		down := step / 6
		at := x + step*lean/60 + paint.Swing(step+x, 5*deep, 5)
		for up := range 2 + min(down/14, 2) {
			dab(c, at, y+down-up, ramp.Color(scatter(at/2, down-up)%3/2))
		}
		dab(c, at, y+down-2-min(down/14, 2), ramp.Color(2))
	}
}

// paintBareTree paints a round crown of frosted twigs. The ramp is a cottage's.
func paintBareTree(c *render.Canvas, x, y, size int, ramp paint.Ramp) {
	p := paint.Pen{X: x, Y: y, Percent: size}
	crown := p.Oval(0, -15, 8, 6).Plus(p.Disc(-6, -10, 5), p.Disc(6, -11, 5))
	for px, py := range crown.Pixels() {
		switch {
		case !crown.Has(px-1, py-2):
			c.Plot(px, py, ramp.Color(2))
		case (px+py)%2 == 0 || scatter(px, py)%3 > 0:
			c.Plot(px, py, ramp.Color(1))
		}
	}
	fill(c, p.Stroke("M0 1 L0 -7 L-1 -16 M0 -4 L-6 -11 M0 -6 L6 -13", 2, 1), ramp.Color(0))
}

// paintLake paints a sheet of ice, streaked where the light slides over it.
func paintLake(c *render.Canvas, x, y, across, down int, ramp paint.Ramp) {
	lake := screen.Oval(x, y, across, down).Plus(screen.Oval(x+across/2, y+down*2/3, across*3/4, down*2/3))
	for px, py := range lake.Pixels() {
		level := 130 + (paint.Mottle(2, 9*px+14*py, 130*py)-128)*2/3 - game.Abs(px-x)*50/across
		if !lake.Has(px, py-2) {
			level = 0
		}
		c.Plot(px, py, ramp.Cel(level))
	}
}

// paintSeracs paints a glacier below a skyline: ranks of tilted slabs, with dark crevasses between.
func paintSeracs(c *render.Canvas, skyline func(x int) int, size int, ramp paint.Ramp) {
	random := game.Rand(size)
	for rank := range 3 {
		for x := 0; x < c.W; x += random.Between(size, size*5/2) {
			top := skyline(x) + rank*size*3/4 - random.Below(size*2/3)
			back, front := random.Between(size, 2*size), random.Between(size/2, size)
			for dx := -back; dx <= front; dx++ {
				crest := top + max(-dx*size/(2*back), dx*3/2)
				for down := range 5 * size / 2 {
					y := crest + down
					level := 185 - 20*rank - down*110/size + scatter((x+dx)/3, 0)%40
					switch {
					case dx > (y-top)/5:
						level = 70 - down*50/size
					case down < 2+size/8:
						level = 255 - 25*rank
					}
					dab(c, x+dx, y, ramp.Band(x+dx, y, level))
				}
			}
		}
	}
}
