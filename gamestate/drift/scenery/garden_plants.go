package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

// paintFrond paints a fern's frond, which starts upwards from the pen's origin and curls over by so many degrees.
func paintFrond(f *paint.Figure, p paint.Pen, curl int, ramp paint.Ramp, level int) {
	pairs := game.Clamp(p.Percent/5, 7, 16)
	// The stem is walked in sixteenths of a pixel, because short steps would not add up.
	x, y := 16*p.X, 16*p.Y
	stem := []int{p.X, p.Y}
	var upper, lower []paint.Shape
	for i := range pairs {
		degrees := p.Degrees + curl*i*(i+pairs)/(2*pairs*pairs)
		stride := 16 * p.Percent / pairs
		x += paint.Swing(degrees+720, 360, stride)
		y -= paint.Swing(degrees+810, 360, stride)
		stem = append(stem, x>>4, y>>4)
		if i < pairs/6 {
			continue
		}
		reach := p.Percent * min(10+30*i/pairs, 3+26*(pairs-i)/pairs) / 100
		root := (p.Percent/pairs + 1) / 3
		leaflet := through(0, root, reach*2/3, -reach/4+1, reach, -reach*3/5, reach/2, -reach/4-root, 0, -root)
		for _, side := range turned(x>>4, y>>4, 100, degrees).Sides() {
			if side.Flip == (curl > 0) {
				upper = append(upper, side.Path(leaflet))
			} else {
				lower = append(lower, side.Path(leaflet))
			}
		}
	}
	lit, shaded := paint.Shape{}.Plus(upper...), paint.Shape{}.Plus(lower...)
	f.Fill(lit.Plus(shaded).Moved(0, 1), ramp, 30)
	f.Fill(shaded, ramp, level-30)
	f.Fill(lit, ramp, level+20)
	f.Fill(screen.Line(through(stem...)), ramp, level+60)
}

// paintFern paints a clump of fronds, the longest of which is as many pixels as the pen's percentage.
func paintFern(f *paint.Figure, p paint.Pen, ramp paint.Ramp) {
	random := game.Rand(p.X + p.Y)
	for i, degrees := range [...]int{-4, 16, -24, 36, -44} {
		frond := p.Joint(0, 0, degrees+random.Between(-3, 3)).Scaled(100 - 4*i - random.Below(12))
		paintFrond(f, frond, frond.Degrees+game.Clamp(9*frond.Degrees, -40, 40), ramp, 110+14*i)
	}
}

// paintTreeFern paints a fern on a shaggy trunk, which rises from the pen's origin and leans by so many pixels.
func paintTreeFern(f *paint.Figure, p paint.Pen, tall, lean int, ramp paint.Ramp) {
	trunk := screen.Stroke(curve(p.X, p.Y, p.X, p.Y-tall/2, p.X+lean, p.Y-tall), 2+p.Percent/9, 1+p.Percent/14)
	f.Round(trunk, barkRamp)
	f.Texture(trunk, func(x, y int) int { return -60 * (paint.Wrap(y+game.Abs(x%4-2), 4) / 3) })
	crown := at(p.X+lean, p.Y-tall, p.Percent)
	for i, degrees := range [...]int{-96, 98, -8, 24, -40, 58, -68} {
		paintFrond(f, crown.Joint(0, 0, degrees).Scaled(76+3*i), game.Clamp(7*degrees, -70, 70), ramp, 96+12*i)
	}
}

// paintLeaf paints a leaf that is shaped like a heart and points up from its stalk.
func paintLeaf(f *paint.Figure, p paint.Pen, ramp paint.Ramp, level int) {
	const half = "M0 -22 Q3 -16 8 -11 Q12 -4 7 0 Q3 2 0 -2"
	leaf := p.Symmetric(half)
	if p.Percent >= 45 {
		f.Outline(leaf, ramp)
	}
	f.Fill(leaf, ramp, level)
	f.Shade(p.Path(half), -44)
	if p.Percent >= 80 {
		f.Shade(p.Line("M0 -2 L0 -19 M0 -3 L6 -4 M0 -3 L-6 -4 M0 -7 L6 -10 M0 -7 L-6 -10 M0 -11 L3 -14 M0 -11 L-3 -14"), 50)
	}
}

// paintVine paints a vine along a drawing. It thins towards its end, and so do its leaves, whose size is a percentage.
func paintVine(f *paint.Figure, p paint.Pen, drawing string, girth, leaves int, ramp paint.Ramp) {
	stem := p.Stroke(drawing, girth, 1+girth/5)
	if girth > 2 {
		f.Solid(stem, ramp[:len(ramp)-1])
	} else {
		f.Fill(stem, ramp, 130)
	}
	stalks := p.Along(drawing, 2+leaves/8)
	for i := 1; i < len(stalks); i++ {
		n := hash(girth, stalks[i].X, stalks[i].Y)
		leaf := stalks[i].Scaled(leaves * (110 - 45*i/len(stalks) - n%25) / 100)
		leaf.Degrees = heading(stalks[i].X-stalks[i-1].X, stalks[i].Y-stalks[i-1].Y) + (i%2*2-1)*(45+n>>4%35)
		paintLeaf(f, leaf, ramp, 140+n>>8%3*30)
	}
}

// paintThicket paints a bank of small leaves that fills a shape.
func paintThicket(f *paint.Figure, outline paint.Shape, ramp paint.Ramp) {
	bush := roughened(outline, 4)
	f.Paint(bush, ramp, func(x, y int) int {
		clump := facetAt(7, 17*x, 23*y)
		return 66 - (clump.dx+2*clump.dy)/7 + hash(3, (x+y%2)/2, y)%44
	})
	f.Shade(bush.Edge(0, -2), 36)
}

// creeper adds a vine that hangs from the top of the picture.
func (s *stage) creeper(x, length int) {
	s.dangle(x, -2, length+10, 40, func(f *paint.Figure, p paint.Pen) {
		paintVine(f, p, curve(0, -4, x%13-6, length/2, 0, length), 1, 38, fernRamp)
	})
}

// paintRhubarb paints a clump of huge leaves on long stalks.
func paintRhubarb(f *paint.Figure, p paint.Pen) {
	for i, degrees := range [...]int{6, -26, 36, -58, -8} {
		stalk := p.Joint(0, 0, degrees).Scaled(100 - 10*i)
		f.Fill(stalk.Stroke("M0 0 L0 -44", 3, 2), palmRamp, 110)
		paintLeaf(f, stalk.Joint(0, -40, degrees).Scaled(190), palmRamp, 120+10*i)
	}
}

// paintGreatVine paints three stems that twist round each other, and the bells that hang from them.
func paintGreatVine(f *paint.Figure) {
	paintVine(f, screen, "M250 80 C210 70 200 30 150 34 Q120 38 112 20", 7, 90, fernRamp)
	paintVine(f, screen, "M256 120 Q300 110 326 60", 7, 90, fernRamp)
	for _, stem := range [...]string{
		"M300 222 C250 200 226 170 250 126 C280 80 226 50 244 -10",
		"M204 220 C250 200 290 170 262 120 C230 76 290 40 276 -10",
		"M256 226 C270 190 222 160 240 112 C250 84 272 60 256 -10",
	} {
		trunk := screen.Stroke(stem, 24, 11)
		f.Solid(trunk, fernRamp[:5])
		f.Texture(trunk, func(x, y int) int { return paint.Mottle(3, 100*x+paint.Swing(y, 120, 1200), 9*y)/3 - 50 })
	}
	f.Solid(screen.Stroke("M226 208 Q190 204 160 222 M286 214 Q310 206 330 216 M250 216 Q236 228 214 234", 11, 3), fernRamp[:5])
	paintVine(f, screen, "M280 200 C220 180 290 140 236 118 Q214 104 204 124", 3, 66, palmRamp)
	for _, bell := range [...]paint.Pen{turned(196, 52, 100, 8), turned(156, 38, 76, 14), turned(300, 98, 110, -8)} {
		f.Fill(bell.Line("M0 -4 L0 10"), fernRamp, 190)
		f.Solid(bell.Symmetric("M0 8 Q4 8 4 20 Q5 30 12 34 L7 33 L5 37 L2 34 L0 38"), bloomRamp)
		f.Fill(bell.Symmetric("M0 6 L4 10 L4 16 L2 13 L0 17"), fernRamp, 170)
	}
}
