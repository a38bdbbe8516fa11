package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// These are the colours where a light falls. The darkness leaves about a third of them.
var (
	trenchWater = paint.Ramp{0x02040e, 0x040a1a, 0x071026, 0x0a1832}
	trenchRock  = paint.Ramp{0x02040c, 0x121c40, 0x20345c, 0x345080, 0x4c7098, 0x7098a8}
	trenchBone  = paint.Ramp{0x040a1a, 0x101c34, 0x1c2c44, 0x2c4054}
)

const trenchWallSpeed = 22

// paintTrench is a cleft between cliffs, with a whale's bones far down in it.
func paintTrench() *seascape {
	water := render.NewCanvas(layerWidth, layerHeight)
	trenchWater.Wash(water, func(x, y int) int { return 2*game.Abs(x-layerWidth/2) + loopedMottle(4, x, y, 30, 60)/2 })
	water.Blit(paintWhaleBones(), 0, 0)
	return &seascape{
		far:  []layer{newLayer(3, 0, water), newLayer(7, 0, paint.Veil(paintCliffs(1, 52, 70), trenchWater.Color(2), 165))},
		near: []layer{newLayer(13, 0, paint.Veil(paintCliffs(2, 30, 90), trenchWater.Color(1), 100)), newLayer(trenchWallSpeed, 0, paintCliffs(3, 6, 120))},
		unlit: func(c *render.Canvas, now seaTime) {
			drawFarShoal(c, now, 4, 2, dimPixel(trenchRock.Color(2)))
			paint.Specks{Count: 50, DX: 1, DY: 5, Sway: 4, Bottom: height}.Draw(c, render.RGB(0x28343f), now.tick)
		},
		glimmer: drawGlimmers,
	}
}

// paintCliffs paints faceted slabs down both sides, which stand so far into the picture.
func paintCliffs(seed, in, percent int) *render.Canvas {
	f := newLayerFigure()
	for side := range 2 {
		scatterDown(seed+9*side, 1700/percent, func(_, y int, random *game.Rand) {
			p := layerPen(side == 1, in+random.Between(-10, 10), y+random.Below(12)-20).Scaled(percent * random.Between(80, 115) / 100)
			slab := p.Path("M-70 -12 L-6 -7 L8 -2 L13 5 L9 16 L10 24 L2 38 L-4 60 L-70 60")
			f.Plate(slab, trenchRock, 105)
			f.Shade(p.Path("M-70 -12 L-6 -7 L8 -2 L13 5 L0 3 L-12 -1 L-70 -4"), 95)
			f.Shade(p.Path("M0 3 L13 5 L9 16 L10 24 L2 38 L-4 60 L-5 24 L-1 15"), 45)
			f.Shade(p.Line("M-12 0 L-14 12 L-10 19 L-15 36 M-26 -2 L-24 9 L-29 24 M-1 15 L9 16"), -80)
			f.Texture(slab, func(x, atY int) int { return paint.Mottle(seed, 20*x, 110*(atY-p.Y+99))/4 - 24 - (atY - p.Y) })
		})
	}
	return f.Canvas()
}

func paintWhaleBones() *render.Canvas {
	f := newLayerFigure()
	p := paint.Pen{X: layerWidth/2 - 14, Y: 130, Degrees: -10}
	for i := range 20 {
		joint := p.Joint(paint.Swing(i, 30, 5), 8*i, 0)
		if i > 0 && i < 10 {
			for _, rib := range joint.Scaled(105 - 2*(i-4)*(i-4)).Sides() {
				f.Plate(rib.Stroke("M2 0 Q24 -5 27 16", 3, 1), trenchBone, 170)
			}
		}
		f.Plate(joint.Scaled(120-4*i).Symmetric("M0 -3 L3 -3 L7 0 L3 3 L0 3"), trenchBone, 190)
	}
	f.Solid(p.Symmetric("M0 -62 Q6 -60 9 -34 Q20 -24 18 -12 Q10 -4 0 -4"), trenchBone)
	for _, half := range p.Sides() {
		f.Plate(half.Stroke("M19 -16 Q25 -44 7 -66", 4, 2), trenchBone, 170)
		f.Fill(half.Oval(10, -19, 3, 5), trenchBone, 0)
	}
	return f.Canvas()
}

// drawGlimmers paints sea pens on the cliffs. They keep to the sides and are cool in colour, unlike eyes.
func drawGlimmers(c *render.Canvas, now seaTime) {
	random := game.Rand(12)
	for i := range 18 {
		x, lean := random.Between(2, 15), 1
		if i%2 == 1 {
			x, lean = width-1-x, -1
		}
		y := (i*layerHeight/18+random.Below(16)+now.scroll(trenchWallSpeed))%layerHeight - 20
		color := render.RGB([...]uint32{0x20b8b0, 0x3878e8, 0x7858d8}[i%3])
		halo := color.WithAlpha(uint8(16 + paint.Swing(now.tick+47*i, 200, 10)))
		c.Disc(x, y-5, 7, halo)
		c.Disc(x, y-5, 4, halo)
		for stalk := range 3 {
			tipX := x + lean*(3*stalk-2) + paint.Swing(now.tick+31*i+20*stalk, 150, 1)
			tipY := y - random.Between(4, 10)
			c.Line(x+lean*stalk, y, tipX, tipY, color.WithAlpha(56))
			c.Plot(tipX, tipY, color.WithAlpha(uint8(150+paint.Swing(now.tick+47*i+25*stalk, 200, 80))))
		}
	}
}
