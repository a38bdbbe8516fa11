package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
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

// heading is roughly how many degrees clockwise of straight up a step points.
func heading(dx, dy int) int {
	degrees := 90 + 90*dy/max(game.Abs(dx)+game.Abs(dy), 1)
	if dx < 0 {
		return -degrees
	}
	return degrees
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

// dangle adds something that hangs from a point and sways, the more the lower down.
// It is drawn downwards from its origin, within 20 pixels of it on each side.
func (s *stage) dangle(x, y, length int, distance uint8, drawing paint.Drawing) {
	const half = 20
	f := paint.NewFigure(2*half, length)
	drawing(f, at(half, 0, 100))
	picture := paint.Veil(f.Canvas(), s.haze, distance)
	const sliceRows = 6
	var strips []*render.Layer
	for top := 0; top < length; top += sliceRows {
		rows := min(sliceRows, length-top)
		strips = append(strips, render.NewLayer(&render.Canvas{W: picture.W, H: rows, Pix: picture.Pix[top*picture.W:][:rows*picture.W]}))
	}
	s.move(func(c *render.Canvas, tick int) {
		for i, strip := range strips {
			down := i * sliceRows
			c.BlitLayer(strip, x-half+paint.Swing(tick+3*x+900-down, 420+length, down/20), y+down)
		}
	})
}

// creeper adds a vine that hangs from the top of the picture.
func (s *stage) creeper(x, length int) {
	s.dangle(x, -2, length+10, 40, func(f *paint.Figure, p paint.Pen) {
		paintVine(f, p, curve(0, -4, x%13-6, length/2, 0, length), 1, 38, fernRamp)
	})
}
