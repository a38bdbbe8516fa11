package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	sunlitWater = paint.Ramp{0x03122a, 0x041a36, 0x052440, 0x062e4a, 0x083a54, 0x0a465c, 0x0e5464, 0x14646c, 0x207874}
	middleKelp  = paint.Ramp{0x042030, 0x052c36, 0x07383c, 0x0a4642}
	nearKelp    = paint.Ramp{0x020e16, 0x041e20, 0x08302a, 0x104632, 0x205c38, 0x3c7440}
)

// paintShallows is a kelp forest under shafts of sunlight.
func paintShallows() *seascape {
	water := render.NewCanvas(layerWidth, layerHeight)
	sunlitWater.Wash(water, func(x, y int) int {
		// The rays fan out from a sun that is above the picture, to the left.
		ray := paint.Noise(3, 400+(x-60)*200/(y+150), 13)
		ripple := 128 - game.Abs(paint.Mottle(5, 12*x, 50*y)-128)
		surface := max(ripple-100, 0) * max(44-y, 0) / 16
		return 150 - y*15/32 - game.Abs(x-90)/6 + ray*max(290-y, 0)/900 + surface
	})
	far, middle, near := newLayerFigure(), newLayerFigure(), newLayerFigure()
	for i, x := range [...]int{62, 104, 158, 196} {
		paintKelpStalk(i, x, 55, func(s paint.Shape, _ paint.Pen) { far.Flat(s, 0x062c46) })
	}
	for i, x := range [...]int{48, 80, 182, 212} {
		paintKelpStalk(10+i, x, 80, func(s paint.Shape, _ paint.Pen) {
			middle.Fill(s, middleKelp, 90)
			middle.Shade(s.Edge(0, -1), 150)
			middle.Shade(s.Edge(0, 1), -90)
		})
	}
	for i, x := range [...]int{14, 242, 25, 232} {
		paintKelpStalk(20+i, x, 120, func(s paint.Shape, leaf paint.Pen) {
			near.Plate(s, nearKelp, 85+i/2*45)
			near.Shade(leaf.Line("M2 -1 Q10 -6 13 -13 Q15 -18 19 -23").Within(s), 55)
			near.Shade(leaf.Disc(3, -2, 2).Within(s), 90)
		})
	}
	return &seascape{
		far:     []layer{newLayer(0, 3, water), newLayer(5, 2, far.Canvas())},
		near:    []layer{newLayer(11, 4, middle.Canvas()), newLayer(22, 6, near.Canvas())},
		between: drawShallowsLife,
		inFront: drawSunshafts,
	}
}

// paintKelpStalk gives fill a winding stem, and then each leaf with its pen.
func paintKelpStalk(seed, x, percent int, fill func(s paint.Shape, leaf paint.Pen)) {
	stemAt := func(y int) int { return x + paint.Swing(y+layerHeight+53*seed, layerHeight/2, 5) }
	stem := paint.Where(render.Rect(x-6, -2, 16, layerHeight+4), func(x, y int) bool {
		return x >= stemAt(y) && x <= stemAt(y)+percent/70
	})
	fill(stem, paint.Pen{X: -layerWidth})
	scatterDown(seed, 2*(1300/percent), func(i, y int, random *game.Rand) {
		y += random.Below(7)
		leaf := paint.Pen{X: stemAt(y) + 1, Y: y, Flip: i%2 == 0, Percent: percent * random.Between(70, 115) / 100, Degrees: random.Between(-14, 14)}
		fill(leaf.Path("M0 1 C10 0 15 -6 16 -13 Q17 -20 23 -28 C12 -24 11 -18 8 -13 Q6 -6 0 -2"), leaf)
	})
}

func drawShallowsLife(c *render.Canvas, now seaTime) {
	drawFarShoal(c, now, 1, 4, render.RGB(0x04203c).WithAlpha(190))
	drawFarShoal(c, now, 6, -3, render.RGB(0x1c6878).WithAlpha(110))
	x := 120 + paint.Swing(now.tick, 1700, 40)
	y := paint.Wrap(220-now.tick/7, 2*height) - 30
	c.Stamp(art().farTurtle[now.tick/36%2], x, y, 1, render.RGB(0x031a30).WithAlpha(170))
}

// drawSunshafts paints light that comes and goes over the kelp.
func drawSunshafts(c *render.Canvas, now seaTime) {
	const length = 216
	for i, top := range [...]int{14, 78, 138} {
		strength := 17 + paint.Swing(now.tick+170*i, 430+70*i, 15)
		slope := top - 30 + paint.Swing(now.tick+200*i, 900, 16)
		for y := range length {
			light := render.RGB(0x90f0d0).WithAlpha(uint8(strength * (length - y) / length))
			c.Fill(render.Rect(top+slope*y/length, y, 9+y/14, 1), light)
		}
	}
}
