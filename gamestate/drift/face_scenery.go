package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	duskRamp = paint.Ramp{0x0a0c20, 0x121834, 0x202444, 0x3c2c4c, 0x643848, 0x944840, 0xc46838, 0xe89440, 0xf8c468, 0xfff0b0}
	rockRamp = paint.Ramp{0x100c20, 0x241c34, 0x40304c, 0x6c4c54, 0xa87860, 0xe8b880}
)

// paintDusk fills the canvas with banks of dust, lit from a point.
func paintDusk(c *render.Canvas, lightX, lightY, horizon int) {
	light := func(x, y int) int { return 26000/(82+paint.Distance(2*(x-lightX)/3, y-lightY)) - 72 }
	duskRamp.Wash(c, func(x, y int) int { return light(x, y) + (paint.Mottle(4, 3*x-4*y, 18*y+3*x)-128)/7 })
	paint.Stars(c, 16, c.W*c.H/420, render.RGB(0xfff0d0))

	f := paint.NewFigure(c.W, c.H)
	random := game.Rand(4)
	for bank := range 4 {
		for x := -random.Below(20); x < c.W+20; x += random.Between(18, 34) {
			y := horizon + 24*bank - 130*(x-c.W/2)*(x-c.W/2)/(c.W*c.W+20000) + random.Between(-5, 5)
			across := random.Between(16, 26) + 2*bank
			billow := paint.Pen{}.Oval(x, y+12, across, across*2/3)
			level := light(x, y)*(5-bank)/5 + 4
			f.Fill(paint.Pen{}.Box(x-18, y+12, 36, 44+bank/3*c.H), duskRamp, level-24)
			f.Paint(billow, duskRamp, func(_, row int) int { return level + 6 - game.Clamp(2*(row-y), 0, 30) })
			f.Shade(billow.Edge(game.Clamp((lightX-x)/30, -2, 2), -2), 30)
		}
	}
	c.Blit(f.Dithered(), 0, 0)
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
}

// galleryY is the height of the lighthouse's gallery, above its foot.
const galleryY = -84

// paintFarthingRock paints the lighthouse, standing on its origin. Once it is robbed, its roof hangs open.
func paintFarthingRock(f *paint.Figure, p paint.Pen, robbed bool) {
	f.Sun.X, f.Sun.Y = 190, -70
	rock := p.Path("M-38 2 L-24 -3 L30 -3 L44 3 L38 16 L29 22 L25 38 L14 44 L6 66 L-4 52 L-12 54 L-18 34 L-30 24")
	f.Solid(rock, rockRamp[:5])
	f.Shade(p.Path("M-24 8 L-8 10 L-12 54 L-18 34 M2 10 L14 9 L10 30 L6 66 L-1 36 M24 8 L32 8 L29 22 L22 32").Within(rock), -50)
	f.Solid(p.Path("M-39 2 L-24 -4 L30 -4 L45 3 L34 7 L26 5 L16 10 L2 7 L-10 10 L-22 6"), sheenRamp)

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
		f.Plate(at.Symmetric("M0 -1 L3 1 L3 7 L0 7"), lampRamp, 170)
		f.Flat(at.Line("M-3 3 L2 3"), lampRamp[1])
	}

	lantern := p.Joint(0, galleryY, 0)
	roof := lantern.Joint(-11, -19, 0)
	if robbed {
		roof = lantern.Joint(-10, -19, -52)
		f.Plate(lantern.Path("M-9 0 L-9 -18 L-5 -9 L-2 -13 L1 -6 L5 -11 L9 -15 L9 0"), glassRamp, 110)
		f.Flat(lantern.Stroke("M-9 0 L-9 -19 M9 0 L9 -12 L13 -18", 2, 2), hullRamp[3])
	} else {
		f.Plate(lantern.Box(-9, -19, 18, 19), lampRamp, 170)
		f.Flat(lantern.Oval(0, -11, 4, 6), 0xffffff)
		f.Flat(lantern.Line("M-6 0 L-6 -19 M5 0 L5 -19"), hullRamp[2])
	}
	f.Solid(roof.Disc(11, -14, 2), hullRamp)
	f.Solid(roof.Path("M-2 0 Q8 -5 11 -13 Q14 -5 24 0"), redRamp)
	f.Plate(lantern.Symmetric("M0 0 L19 0 L19 2 L11 6 L0 6"), ironRamp, 120)
	f.Flat(lantern.Line("M-19 0 L-19 -6 L18 -6 L18 0 M-12 0 L-12 -6 M-4 0 L-4 -6 M4 0 L4 -6 M11 0 L11 -6"), hullRamp[2])
}
