package drift

import "upright/gamestate/internal/paint"

// galleryY is the height of the lighthouse's gallery, above its foot.
const galleryY = -84

// lighthouse returns the lighthouse on Farthing Rock, standing on its origin.
func lighthouse(robbed bool) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		f.Sun.X, f.Sun.Y = 190, -70
		paintIsland(f, p)
		paintStripedTower(f, p)
		paintLantern(f, p.Joint(0, galleryY, 0), robbed)
	}
}

// paintIsland paints the rock and the keeper's cottage.
func paintIsland(f *paint.Figure, p paint.Pen) {
	rock := p.Path("M-38 2 L-24 -3 L30 -3 L44 3 L38 16 L29 22 L25 38 L14 44 L6 66 L-4 52 L-12 54 L-18 34 L-30 24")
	f.Solid(rock, rockRamp[:5])
	f.Shade(p.Path("M-24 8 L-8 10 L-12 54 L-18 34 M2 10 L14 9 L10 30 L6 66 L-1 36 M24 8 L32 8 L29 22 L22 32").Within(rock), -50)
	f.Texture(rock, func(x, y int) int { return (paint.Mottle(2, 26*x, 90*y+20*x) - 128) / 3 })
	f.Solid(p.Path("M-39 2 L-24 -4 L30 -4 L45 3 L34 7 L26 5 L16 10 L2 7 L-10 10 L-22 6"), rockRamp)

	f.Plate(p.Box(27, -32, 4, 10), redRamp, 110)
	f.Plate(p.Box(8, -15, 26, 17), whiteRamp, 170)
	f.Plate(p.Path("M6 -14 L8 -26 L30 -26 L38 -14"), glassRamp[:4], 150)
	f.Shade(p.Line("M8 -22 L32 -22 M8 -18 L35 -18"), -60)
}

func paintStripedTower(f *paint.Figure, p paint.Pen) {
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
}

// paintLantern paints the gallery and the room above it. Once it is robbed, its roof hangs open.
func paintLantern(f *paint.Figure, lantern paint.Pen, robbed bool) {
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
