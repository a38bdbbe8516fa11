package swarm

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	ventCrust = paint.Ramp{0x08050c, 0x100a14, 0x18101c, 0x221624}
	ventLava  = paint.Ramp{0x100a14, 0x220a14, 0x360e16, 0x4c1416, 0x641e16, 0x7c2e16}
	ventRock  = paint.Ramp{0x040308, 0x121022, 0x201e36, 0x32304c, 0x484464}
	ventEmber = paint.Ramp{0x040308, 0x300c12, 0x581816, 0x803018, 0xa05020}
)

const smokerSpeed, smokerCount = 22, 8

// paintVents is a floor of cracked lava, between basalt columns and smoking chimneys.
func paintVents() *seascape {
	return &seascape{
		far:     []layer{newLayer(5, 1, paintLavaFloor()...)},
		near:    []layer{newLayer(12, 0, paint.Veil(paintBasalt(), ventCrust.Color(2), 120)), newLayer(smokerSpeed, 0, paintSmokers())},
		inFront: drawSmoke,
	}
}

// paintLavaFloor returns plates of crust, with the cracks between them hotter in each frame.
func paintLavaFloor() []*render.Canvas {
	const cell, across, down = 24, layerWidth/24 + 3, layerHeight / 24
	var middles [down][across]image.Point
	random := game.Rand(6)
	for i := range down * across {
		middles[i/across][i%across] = image.Pt(random.Below(cell), random.Below(cell))
	}
	frames := make([]*render.Canvas, 4)
	for i := range frames {
		frames[i] = render.NewCanvas(layerWidth, layerHeight)
	}
	for y := range layerHeight {
		river := layerWidth/2 + paint.Swing(y, layerHeight, 30) + paint.Swing(y, layerHeight/3, 9)
		for x := range layerWidth {
			// A crack is where the two nearest plates are about as near as each other.
			nearest, next, slope := 1<<20, 1<<20, 0
			for n := range 9 {
				column, row := x/cell+n%3-1, y/cell+n/3-1
				middle := middles[(row+down)%down][column+1]
				dx, dy := column*cell+middle.X-x, row*cell+middle.Y-y
				distance := paint.Distance(8*dx, 11*dy)
				if distance < nearest {
					nearest, next, slope = distance, nearest, dx+2*dy
				} else {
					next = min(next, distance)
				}
			}
			heat, gap := max(200-5*game.Abs(x-river)/2, 50), next-nearest
			crust := ventCrust.Band(x, y, 110+4*slope+(paint.Mottle(3, 70*x, 70*y)-128)/3)
			for i, frame := range frames {
				frame.Pix[y*layerWidth+x] = crust
				if glow := heat*(7+i)/8 - gap*900/heat; glow > 20 {
					frame.Pix[y*layerWidth+x] = ventLava.Band(x, y, glow)
				}
			}
		}
	}
	return frames
}

// paintBasalt paints steps of six-sided columns down both sides, lit from the lava between them.
func paintBasalt() *render.Canvas {
	f := newLayerFigure()
	for side := range 2 {
		scatterDown(30+side, 16, func(i, y int, random *game.Rand) {
			for n := range random.Between(2, 5) {
				p := layerPen(side == 1, 11*n+i%2*5, y+4*n+random.Below(12))
				f.Plate(p.Path("M-6 0 L6 0 L6 34 L2 37 L-3 37 L-6 34"), ventRock, 70)
				f.Fill(p.Box(3, 2, 3, 32), ventEmber, 20+14*n)
				f.Plate(p.Path("M-6 0 L-3 -3 L3 -3 L6 0 L3 3 L-3 3"), ventRock, 170)
			}
		})
	}
	return f.Canvas()
}

// smokerPen has its origin at a chimney's mouth.
func smokerPen(i, y int) paint.Pen { return layerPen(i%2 == 1, 8+i*7%18, y) }

func paintSmokers() *render.Canvas {
	f := newLayerFigure()
	scatterDown(40, smokerCount, func(i, y int, random *game.Rand) {
		p := smokerPen(i, y).Scaled(random.Between(100, 125))
		paintChimney(f, p.Joint(-11, 16, -8).Scaled(70))
		paintChimney(f, p)
		f.Solid(p.Path("M-44 44 Q-10 36 12 46 Q20 52 10 58 Q-6 62 -14 70 L-44 72"), ventRock[:4])
		for worm := range 4 {
			stalk := p.Joint(3*worm+2, 48, 14*worm)
			f.Fill(stalk.Line("M0 0 Q-2 -5 0 -9"), ventRock, 255)
			f.Fill(stalk.Box(-1, -12, 2, 3), ventEmber, 140)
		}
	})
	return f.Canvas()
}

// paintChimney paints a knobbly spire down from its mouth.
func paintChimney(f *paint.Figure, p paint.Pen) {
	spire := p.Path("M-4 0 L4 0 L6 8 L4 12 L8 20 L6 26 L11 36 L9 41 L14 52 L-14 52 L-10 38 L-11 31 L-7 24 L-8 16 L-4 10 L-6 5")
	f.Solid(spire, ventRock)
	f.Fill(spire.Within(p.Path("M3 0 L4 8 L2 12 L6 20 L4 26 L9 36 L7 41 L11 52 L20 52 L20 0")), ventEmber, 120)
	f.Shade(p.Line("M-5 11 Q0 14 5 11 M-8 25 Q0 29 7 25 M-10 39 Q0 44 10 40").Within(spire), -90)
	f.Fill(p.Line("M1 2 L2 8 L0 14 L3 21 L2 27 M0 14 L-3 19"), ventEmber, 140)
	f.Fill(p.Oval(0, 0, 4, 2), ventEmber, 190)
	f.Fill(p.Oval(0, 0, 2, 1), ventEmber, 255)
}

func drawSmoke(c *render.Canvas, now seaTime) {
	const puffs, life = 7, 150
	for i := range smokerCount {
		mouth := smokerPen(i, (i*layerHeight/smokerCount+now.scroll(smokerSpeed))%layerHeight)
		for puff := range puffs {
			age := (now.tick + puff*life/puffs + 11*i) % life
			smoke := ventEmber.Color(3).Mix(render.RGB(0x484058), uint8(min(5*age, 255)))
			x := mouth.X - layerMargin + paint.Swing(age+40*puff, 130, age/30)
			c.Disc(x, mouth.Y-3-age/4, 2+age/20, smoke.WithAlpha(uint8(150*(life-age)/life)))
		}
	}
	paint.Specks{Count: 22, DX: 1, DY: -7, Sway: 5, Bottom: height}.Draw(c, ventEmber.Color(4).WithAlpha(170), now.tick)
}
