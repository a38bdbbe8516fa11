package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	snowRamp  = paint.Ramp{0x141c34, 0x3c5884, 0x587ca4, 0x7098b8, 0x88b0c8, 0xa8c8d8}
	cliffRamp = paint.Ramp{0x101830, 0x183058, 0x204878, 0x2c6494, 0x4084ac, 0x60a4c0}
)

// floeTops are the flat top of each size, from the smallest. Its cliffs hang below it.
var floeTops = [...]string{
	"M-8 -62 L22 -58 L34 -48 L50 -38 L61 -10 L54 8 L40 24 L22 28 L8 38 L-20 34 L-44 22 L-52 6 L-62 -8 L-52 -36 L-34 -50",
	"M-20 -84 L14 -86 L30 -76 L56 -64 L76 -38 L86 -8 L76 18 L58 30 L48 46 L18 56 L-4 50 L-26 54 L-58 36 L-78 14 L-85 -16 L-72 -36 L-66 -56 L-44 -72",
	"M-10 -110 L30 -104 L48 -92 L72 -82 L98 -48 L102 -26 L110 -6 L98 28 L78 42 L62 62 L30 66 L10 76 L-28 72 L-48 56 L-74 50 L-100 22 L-110 -12 L-100 -44 L-82 -62 L-74 -82 L-42 -100",
}

var floeFrames = strip(len(floeTops), paintFloe)

// Floe paints a flat-topped berg of radius 16, 22 or 28.
func Floe(c *render.Canvas, x, y, radius int) {
	floeFrames(game.Clamp((radius-13)/6, 0, len(floeTops)-1)).put(c, x, y)
}

func paintFloe(size int) *render.Canvas {
	radius := 16 + 6*size
	f, p := easel(radius+2, 0)
	top := p.Path(floeTops[size]).Within(p.Oval(0, -12, 5*radius, 7*radius/2+4))
	berg := top.Swept(0, 9+2*size).Within(ball(p, radius)).Plus(top)
	f.Outline(berg, cliffRamp)
	f.Paint(berg, cliffRamp, func(x, y int) int {
		level := 130 - 60*(x-p.X)/radius + (paint.Mottle(size, 100*x, 8*y)-128)/2
		if !berg.Has(x, y+2) {
			level -= 40
		}
		return level
	})
	// Snow hangs over the edge.
	f.Fill(paint.Where(berg.Bounds(), func(x, y int) bool {
		return berg.Has(x, y) && top.Has(x, y-paint.Mottle(9, 150*x, 0)/70)
	}), snowRamp, 90)
	f.Paint(top, snowRamp, func(x, y int) int {
		return 178 - (x+y-p.X-p.Y)*16/radius + (paint.Mottle(size+3, 16*x+10*y, 46*y)-128)/4
	})
	f.Bevel(top, 50)
	markFloe(f, p.Scaled(100*radius/22), size)
	return f.Canvas()
}

// markFloe adds a crack, a drift of snow, a pool, and the tracks of somebody who fished there.
func markFloe(f *paint.Figure, p paint.Pen, size int) {
	p.Flip = size == 1
	crack := p.Line("M30 -74 L24 -56 L34 -44 L28 -30 M34 -44 L48 -40")
	f.Fill(crack.Moved(1, 0), snowRamp, 255)
	f.Fill(crack, snowRamp, 50)
	drift := p.Path("M-58 -34 Q-44 -62 -22 -58 Q-8 -56 0 -42 Q-26 -32 -58 -34")
	f.Fill(drift.Moved(1, 1), snowRamp, 110)
	f.Fill(drift, snowRamp, 255)
	pool := p.Oval(26, 6, 20, 11)
	f.Fill(pool.Moved(0, 1), snowRamp, 255)
	f.Fill(pool, cliffRamp, 150)
	f.Shade(pool.Edge(0, -2), -80)
	if size == 0 {
		return
	}
	for i, step := range p.Along("M-66 -10 Q-44 30 0 14", 10) {
		f.Fill(dot(step, 0, 0).Moved(0, i%2*2), snowRamp, 60)
	}
}
