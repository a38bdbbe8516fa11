package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	duskRamp = paint.Ramp{0x0a0e20, 0x101a34, 0x1e2846, 0x3a3450, 0x644050, 0x985048, 0xc87040, 0xec9c48, 0xfcc868, 0xfff0b0}
	rockRamp = paint.Ramp{0x100c20, 0x241c34, 0x40304c, 0x6c4c54, 0xa87860, 0xe8b880}
)

// paintDusk fills the canvas with a sky that is lit from a point, and banks of dust below the horizon.
func paintDusk(c *render.Canvas, lightX, lightY, horizon int) {
	light := func(x, y int) int { return 44000/(124+paint.Distance(3*(x-lightX)/5, y-lightY)) - 110 }
	duskRamp.Wash(c, func(x, y int) int {
		streaks := paint.Mottle(4, 3*x-4*y, 26*y+4*x) + paint.Mottle(5, 7*x, 70*y+10*x)/2 - 192
		return light(x, y) + streaks/7 + max(50-game.Abs(horizon-y), 0)*2/3 - max(70-y, 0)/3
	})
	paint.Stars(c, 16, c.W*c.H/420, render.RGB(0xfff0d0))

	f := paint.NewFigure(c.W, c.H)
	random := game.Rand(4)
	for bank, top := 0, horizon; top < c.H; bank, top = bank+1, top+20+4*bank {
		base := 118 - 26*min(bank, 4)
		f.Fill(paint.Pen{}.Box(0, top+16, c.W, 44+4*bank), duskRamp, base-26)
		for x := -random.Below(30); x < c.W+30; x += random.Between(34, 56) + 5*bank {
			p := paint.Pen{X: x, Y: top + random.Between(4, 14), Percent: random.Between(70, 105) + 12*bank, Flip: random.OneIn(2)}
			paintBillow(f, p, base+max(light(x, p.Y), 0)/2-30, game.Clamp((lightX-x)/40, -2, 2))
		}
	}
	c.Blit(f.Canvas(), 0, 0)
}

// paintBillow paints a heap of dust, which is lit from above and from so far to the right.
func paintBillow(f *paint.Figure, p paint.Pen, level, right int) {
	for _, lumps := range [...][][3]int{
		{{-3, 0, 14}, {13, 3, 9}, {-19, 6, 10}, {25, 9, 8}, {-31, 12, 7}, {35, 14, 6}, {0, 17, 17}},
		{{-10, 18, 10}, {5, 17, 8}, {16, 21, 8}, {-23, 22, 7}},
	} {
		discs := make([]paint.Shape, len(lumps))
		for i, lump := range lumps {
			discs[i] = p.Oval(lump[0], lump[1], lump[2]+2, lump[2])
		}
		heap := paint.Shape{}.Plus(discs...)
		f.Fill(heap, duskRamp, level+30)
		f.Fill(heap.Moved(-right, 3), duskRamp, level)
		for i, lump := range lumps {
			f.Fill(discs[i].Moved(-2*right, 4+lump[2]/2), duskRamp, level-28)
		}
		level -= 14
	}
}

func paintRingedPlanet(f *paint.Figure, p paint.Pen) {
	f.Sun.X, f.Sun.Y = 200, 110
	ring := p.Oval(0, 0, 44, 10).Minus(p.Oval(0, -1, 32, 6))
	globe := p.Disc(0, 0, 22)
	f.Fill(ring, whiteRamp, 110)
	f.Round(globe, glassRamp[:5])
	f.Shade(p.Stroke("M-22 -12 Q0 -6 22 -12 M-22 10 Q0 18 22 10 M-22 -4 Q0 2 22 -4", 3, 2).Within(globe), -40)
	f.Fill(ring.Within(p.Box(-46, 0, 92, 12)), whiteRamp, 170)
}

// paintBoulder paints a piece of rubble, lit from the right.
func paintBoulder(f *paint.Figure, p paint.Pen) {
	f.Sun.X, f.Sun.Y = 170, -130
	rock := p.Path("M-20 -6 L-12 -17 L2 -19 L10 -14 L18 -11 L21 2 L14 14 L2 18 L-6 15 L-16 12")
	f.Solid(rock, rockRamp)
	f.Shade(p.Path("M-20 -6 L-8 -2 L-2 9 L14 14 L2 18 L-16 12").Within(rock), -36)
	for _, pit := range [...][3]int{{7, -5, 6}, {-8, -9, 3}, {-7, 7, 4}, {11, 8, 2}} {
		bowl := p.Oval(pit[0], pit[1], pit[2], pit[2]*3/4+1)
		f.Shade(bowl, -40)
		f.Shade(bowl.Edge(2, -1), -50)
		f.Shade(bowl.Moved(-1, 1).Minus(bowl), 50)
	}
	f.Rim(1, -1, duskRamp[7])
}
