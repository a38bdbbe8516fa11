package scenery

import (
	"image"
	"slices"

	"upright/assets"
	"upright/gamestate/internal/paint"
	"upright/render"
	"upright/render/cache"
)

// titleArt is what the ending borrows from the title picture.
type titleArt struct {
	hero, blink, crag, cabin, pine, bigPine *render.Canvas
}

var title = cache.Value(func() titleArt {
	sheet := render.MustParseSheet(assets.SnowfallFace)
	return titleArt{
		hero: sheet["hero"][0], blink: sheet["blink"][0], crag: sheet["left-crag"][0],
		cabin: sheet["cabin"][0], pine: sheet["pine"][0], bigPine: sheet["big-pine"][0],
	}
})

// Places on the title's hero.
var (
	heroEyes   = image.Pt(40, 29)
	heroKnot   = image.Pt(41, 45)
	heroMitten = image.Pt(80, 28)
)

var furRamp = paint.Ramp{0x303060, 0x7880b8, 0xb0bce0, 0xe8f0fc, 0xffffff}

// bareHero is the hero once she has given her scarf away, which shows her fur collar.
func bareHero() *render.Canvas {
	art := title().hero
	hero := &render.Canvas{W: art.W, H: art.H, Pix: slices.Clone(art.Pix)}
	wool := []render.Color{render.RGB(0x582820), render.RGB(0xc06820), render.RGB(0xf8a030), render.RGB(0xffd848)}
	for i, color := range hero.Pix[:52*hero.W] {
		if step := slices.Index(wool, color); step >= 0 {
			hero.Pix[i] = furRamp.Color(step + paint.Bit(step > 0))
		}
	}
	return hero
}

// sleepingHead is her head and collar, with her eyes and her mouth shut.
func sleepingHead() *render.Canvas {
	hero := bareHero()
	hero.Blit(title().blink, heroEyes.X, heroEyes.Y)
	hero.Fill(image.Rect(45, 39, 55, 43), render.RGB(0xffc8a0))
	hero.Fill(image.Rect(46, 43, 52, 44), render.RGB(0xffc8a0))
	fill(hero, screen.Line("M47 40 L48 41 L51 41 L52 40"), render.RGB(0x582838))
	head := render.NewCanvas(64, 52)
	for x, y := range screen.Path("M0 0 L64 0 L62 36 L59 41 L57 44 L55 48 L46 52 L40 51 L32 46 L29 40 L22 39 L22 34 L0 30").Pixels() {
		head.Plot(x, y, hero.At(x, y))
	}
	return head
}

// drawSleeper draws her sitting in the snow with her legs out. The origin is under her seat.
func drawSleeper(f *paint.Figure, p paint.Pen) {
	trousers := paint.Ramp{0x100c24, 0x1c2050, 0x2c3470, 0x3c4c94, 0x5870b8}
	boots := paint.Ramp{0x28141c, 0x502c28, 0x784830, 0xa86c40, 0xd8a068}
	mittens := paint.Ramp{0x102840, 0x186878, 0x209898, 0x48d0b8, 0xa8f8d8}
	for _, leg := range [...]paint.Pen{p.Joint(5, -4, -4), p} {
		f.Solid(leg.Stroke("M4 -6 Q18 -12 30 -5", 12, 10), trousers)
		f.Solid(leg.Path("M32 -10 L38 -11 Q38 -20 43 -19 Q48 -18 45 -2 Q43 1 32 0"), boots)
		f.Solid(leg.Stroke("M31 -10 L30 -1", 4, 4), furRamp)
	}
	f.Solid(p.Path("M-14 -34 L8 -34 Q15 -22 14 -8 L-16 -2 Q-20 -20 -14 -34"), coatRamp)
	f.Solid(p.Stroke("M-15 -3 Q2 0 14 -9", 6, 6), furRamp)
	f.Flat(p.Box(6, -26, 2, 2), 0xffd848)
	f.Solid(p.Stroke("M-9 -27 Q-10 -14 2 -15", 10, 8), coatRamp)
	f.Solid(p.Oval(10, -16, 6, 5).Plus(p.Disc(8, -21, 2)), mittens)
	f.Solid(p.Stroke("M3 -19 L3 -12", 4, 4), furRamp)
}

// drawSnowman draws a friendly one, who looks left. The origin is at his foot.
func drawSnowman(f *paint.Figure, p paint.Pen) {
	snow := paint.Ramp{0x404880, 0x7884c0, 0xa0b0dc, 0xc8d4f0, 0xe8f0fc, 0xffffff}
	twig := paint.Ramp{0x28141c, 0x502c28, 0x784830}
	f.Solid(p.Stroke("M14 -54 L38 -68 M30 -63 L32 -74 M32 -65 L42 -62", 2, 1), twig)
	f.Solid(p.Oval(0, -20, 28, 23), snow)
	f.Solid(p.Oval(0, -50, 21, 18), snow)
	f.Solid(p.Disc(-2, -77, 15), snow)
	for _, coal := range [...][3]int{{-10, -81, 2}, {1, -81, 2}, {-5, -55, 2}, {-6, -46, 2}, {-11, -71, 1}, {-7, -68, 1}, {-2, -68, 1}, {2, -70, 1}, {5, -73, 1}} {
		f.Flat(p.Disc(coal[0], coal[1], coal[2]), darkLine)
	}
	f.Solid(p.Path("M-5 -78 L-21 -73 L-5 -73"), paint.Ramp{0x582820, 0xe06820, 0xf89030})
	pail := p.Joint(1, -88, 14)
	f.Solid(pail.Path("M-11 0 L-8 -15 L8 -15 L11 0"), paint.Ramp{0x102840, 0x186878, 0x209898, 0x48d0b8})
	f.Solid(pail.Stroke("M-7 -16 L7 -16", 4, 3), snow)
}

// drawBalloon draws the envelope and its ropes. The origin is the middle of the basket's rim.
func drawBalloon(f *paint.Figure, p paint.Pen) {
	for _, side := range p.Sides() {
		f.Flat(side.Line("M28 0 L24 -66 M22 0 L14 -66"), 0x583838)
	}
	envelope := p.Symmetric("M0 -160 C80 -160 84 -98 26 -66 L0 -66")
	f.Solid(envelope, coatRamp)
	cream := paint.Ramp{0x583848, 0xc08888, 0xe8b8a0, 0xf8dcb8, 0xfff4d8}
	f.Dye(p.Symmetric("M0 -160 C64 -160 66 -98 21 -66 L0 -66").Minus(p.Symmetric("M0 -160 C42 -160 44 -98 13 -66 L0 -66")), cream)
	f.Dye(p.Symmetric("M0 -160 C14 -160 16 -98 5 -66 L0 -66"), cream)
	f.Solid(p.Stroke("M-25 -66 Q0 -62 25 -66", 5, 5), woolRamp)
}

func drawBasket(f *paint.Figure, p paint.Pen) {
	wicker := paint.Ramp{0x381c20, 0x683828, 0x9c6038, 0xc89050, 0xe8c078}
	basket := p.Symmetric("M0 0 L29 0 L26 22 Q24 27 18 27 L0 27")
	f.Solid(basket, wicker)
	f.Texture(basket, func(x, y int) int { return 14 - 80*paint.Bit((y+x/5%2*2)%4 == 0) - 30*paint.Bit(x%5 == 0) })
	f.Solid(p.Stroke("M-29 0 Q0 3 29 0", 6, 6), wicker)
	for _, side := range p.Sides() {
		f.Solid(side.Oval(29, 15, 4, 6).Plus(side.Box(28, 5, 2, 5)), paint.Ramp{0x403038, 0x988070, 0xc8b090, 0xe8d8b0})
	}
}
