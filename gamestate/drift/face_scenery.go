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

// galleryY is the height of the lighthouse's gallery, above its foot.
const galleryY = -84

// paintFarthingRock paints the lighthouse, standing on its origin. Once it is robbed, its roof hangs open.
func paintFarthingRock(f *paint.Figure, p paint.Pen, robbed bool) {
	f.Sun.X, f.Sun.Y = 190, -70
	rock := p.Path("M-38 2 L-24 -3 L30 -3 L44 3 L38 16 L29 22 L25 38 L14 44 L6 66 L-4 52 L-12 54 L-18 34 L-30 24")
	f.Solid(rock, rockRamp[:5])
	f.Shade(p.Path("M-24 8 L-8 10 L-12 54 L-18 34 M2 10 L14 9 L10 30 L6 66 L-1 36 M24 8 L32 8 L29 22 L22 32").Within(rock), -50)
	f.Texture(rock, func(x, y int) int { return (paint.Mottle(2, 26*x, 90*y+20*x) - 128) / 3 })
	f.Solid(p.Path("M-39 2 L-24 -4 L30 -4 L45 3 L34 7 L26 5 L16 10 L2 7 L-10 10 L-22 6"), rockRamp)

	f.Plate(p.Box(27, -32, 4, 10), redRamp, 110)
	f.Plate(p.Box(8, -15, 26, 17), whiteRamp, 170)
	f.Plate(p.Path("M6 -14 L8 -26 L30 -26 L38 -14"), glassRamp[:4], 150)
	f.Shade(p.Line("M8 -22 L32 -22 M8 -18 L35 -18"), -60)

	tower := p.Symmetric("M0 -82 L10 -82 Q11 -30 17 1 Q8 5 0 5")
	f.Outline(tower, whiteRamp)
	_, top := p.Pixel(0, galleryY)
	span := tower.Bounds()
	f.Paint(tower, whiteRamp, func(x, y int) int {
		left, right := x, x
		for tower.Has(left, y) {
			left--
		}
		for tower.Has(right, y) {
			right++
		}
		across := 200 * (x - left) / (right - left)
		return 70 + min(across, 330-across) - max(span.Dy()/10-(y-top), 0)*10
	})
	f.Dye(p.Path("M-20 -60 Q0 -58 20 -72 L20 -58 Q0 -44 -20 -46 M-20 -28 Q0 -26 20 -42 L20 -26 Q0 -10 -20 -12").Within(tower), redRamp)
	for _, window := range [...][2]int{{2, -72}, {2, -41}, {22, -11}, {3, -4}} {
		at := p.Joint(window[0], window[1], 0)
		pane := at.Box(-2, 0, 4, 6)
		f.Flat(pane.Grown(1), ironRamp[1])
		f.Paint(pane, lampRamp, func(_, y int) int { return 100 + 20*(y-at.Y) })
	}

	lantern := p.Joint(0, galleryY, 0)
	roof := lantern.Joint(-11, -19, 0)
	if robbed {
		roof = lantern.Joint(-11, -20, -24)
		f.Plate(lantern.Path("M-9 0 L-9 -19 L-3 -19 L-1 -12 L2 -15 L4 -8 L9 -13 L9 0"), glassRamp, 70)
		f.Flat(lantern.Line("M-7 -9 L-4 -15"), glassRamp[4])
		f.Flat(lantern.Line("M-10 0 L-10 -19 M-3 0 L-3 -19 M3 0 L3 -15 L5 -19 M9 0 L9 -13 L13 -17"), hullRamp[3])
	} else {
		f.Plate(lantern.Box(-9, -19, 18, 19), lampRamp, 170)
		f.Flat(lantern.Oval(0, -11, 4, 6), 0xffffff)
		f.Flat(lantern.Line("M-6 0 L-6 -19 M5 0 L5 -19"), hullRamp[2])
	}
	f.Solid(roof.Stroke("M11 -10 L11 -17", 4, 1), hullRamp)
	f.Solid(roof.Path("M-2 0 L1 -3 Q3 -11 11 -11 Q19 -11 21 -3 L24 0"), redRamp)
	f.Plate(lantern.Symmetric("M0 0 L19 0 L19 2 L11 6 L0 6"), ironRamp, 120)
	f.Flat(lantern.Line("M-19 0 L-19 -6 L18 -6 L18 0 M-12 0 L-12 -6 M-4 0 L-4 -6 M4 0 L4 -6 M11 0 L11 -6"), hullRamp[2])
}
