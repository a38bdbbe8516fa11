package props

import (
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	envelopeRise   = 36
	envelopeRadius = 15
	flamePoses     = 3
)

var (
	balloonFrames = strip(2, func(lit int) paint.Cutout { return paintBalloon(lit == 1) })
	flameFrames   = strip(flamePoses, func(i int) paint.Cutout { return fromSheet("flame", i, -3, -22) })
	burnerGlow    = still(func() paint.Cutout { return halo(10, gold.WithAlpha(150)) })
	mooringSprite = still(func() paint.Cutout { return fromSheet("mooring", 0, -4, 9) })
)

// Balloon paints a hot-air balloon. Its basket is a ledge 32 wide, with its top middle at x, y.
func Balloon(c *render.Canvas, x, y, wind int, flying bool, tick int) {
	drawPennant(c, x, y-envelopeRise-envelopeRadius-6, wind, tick)
	balloonFrames(paint.Bit(flying)).put(c, x, y)
	if flying {
		burnerGlow().put(c, x, y-20)
		flameFrames(cycle(tick, 6, flamePoses)).put(c, x, y)
	}
}

// Mooring paints the ring and the rope below the basket of a balloon whose home is x, y.
func Mooring(c *render.Canvas, x, y int) { mooringSprite().put(c, x, y) }

func paintBalloon(lit bool) paint.Cutout {
	return cut(60, func(f *paint.Figure, p paint.Pen) {
		// The ropes go to the basket's ends, which leaves the hero clear.
		for _, side := range []string{"M-12 -27 L-15 -1", "M10 -27 L13 -1", "M-5 -21 L-3 -17", "M4 -21 L2 -17"} {
			f.Fill(p.Line(side).Moved(1, 0), timberRamp, 50)
			f.Fill(p.Line(side), timberRamp, 240)
		}
		f.Plate(p.Box(-2, -17, 4, 1), goldRamp, 130)
		f.Fill(p.Box(-1, -envelopeRise-envelopeRadius-7, 2, 7), timberRamp, 150)
		drawEnvelope(f, p.Joint(0, -envelopeRise, 0), lit)
		drawBasket(f, p)
	})
}

func drawEnvelope(f *paint.Figure, p paint.Pen, lit bool) {
	bag := p.Disc(0, 0, envelopeRadius)
	f.Solid(bag, berryRamp)
	f.Shade(bag, 15)
	f.Dye(p.Oval(0, 0, 12, 15).Minus(p.Oval(0, 0, 8, 15)).Plus(p.Oval(0, 0, 3, 15)), clothRamp)
	f.Dye(bag.Within(p.Path("M-16 2 Q0 8 16 2 L16 5 Q0 11 -16 5")), goldRamp)
	f.Plate(p.Box(-5, 13, 10, 2), goldRamp, 130)
	if lit {
		f.Shade(bag.Within(p.Oval(0, 14, 11, 7)), 60)
	}
}

func drawBasket(f *paint.Figure, p paint.Pen) {
	wicker := p.Symmetric("M0 2 L15 2 L14 7 L12 9 L0 9")
	f.Outline(wicker, timberRamp)
	f.Paint(wicker, timberRamp, func(x, y int) int { return 215 - 8*(y-p.Y) - 60*((x/2+y/2)%2) })
	f.Fill(p.Box(-16, 0, 32, 4), timberRamp, 0)
	f.Fill(p.Box(-15, 1, 30, 2), berryRamp, 150)
	f.Fill(p.Box(-16, 0, 32, 1), snowRamp, 200)
	f.Fill(p.Box(-15, 1, 30, 1), clothRamp, 200)
	for _, side := range p.Sides() {
		f.Solid(fine(side).Path("M40 22 L48 22 Q62 46 44 46 Q26 46 40 22"), clothRamp)
	}
}
