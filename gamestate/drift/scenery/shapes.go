package scenery

import (
	"strconv"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

// through returns the drawing of straight lines through some points, given as x, y, x, y and so on.
func through(points ...int) string {
	drawing := []byte{'M'}
	for _, n := range points {
		drawing = append(strconv.AppendInt(drawing, int64(n), 10), ' ')
	}
	return string(drawing)
}

// curve returns the drawing of a curve between two points, which is pulled towards a third.
func curve(x0, y0, pullX, pullY, x1, y1 int) string {
	return through(x0, y0) + "Q" + through(pullX, pullY, x1, y1)[1:]
}

// slack returns the drawing of a rope between two points, which sags by so much.
func slack(x0, y0, x1, y1, sag int) string {
	return curve(x0, y0, (x0+x1)/2, (y0+y1)/2+2*sag, x1, y1)
}

// at returns a pen that draws at a point of the picture, at a percentage of full size.
func at(x, y, percent int) paint.Pen { return paint.Pen{X: x, Y: y, Percent: percent} }

// turned is at with a turn, clockwise.
func turned(x, y, percent, degrees int) paint.Pen {
	return paint.Pen{X: x, Y: y, Percent: percent, Degrees: degrees}
}

// dot returns the one pixel on which a point of a drawing lands, whatever the pen's size.
func dot(p paint.Pen, x, y int) paint.Shape {
	x, y = p.Pixel(x, y)
	return screen.Box(x, y, 1, 1)
}

// below returns what lies between a skyline and a row.
func below(skyline func(x int) int, bottom int) paint.Shape {
	var tops [width]int
	r := whole
	r.Min.Y, r.Max.Y = bottom, bottom
	for x := range tops {
		tops[x] = skyline(x)
		r.Min.Y = min(r.Min.Y, tops[x])
	}
	return paint.Where(r, func(x, y int) bool { return y >= tops[x] })
}

// roughened returns a shape whose outline wanders by up to so many pixels.
func roughened(s paint.Shape, pixels int) paint.Shape {
	return paint.Where(s.Bounds().Inset(-pixels).Intersect(whole.Inset(-2)), func(x, y int) bool {
		return s.Has(x+(paint.Mottle(1, 20*x, 36*y)-128)*pixels/128, y+(paint.Mottle(2, 44*x, 14*y)-128)*pixels/128)
	})
}

// hash is a number from 0 to 65535 that depends on nothing but its arguments.
func hash(seed, x, y int) int {
	n := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + uint32(seed)*0xc2b2ae3d
	n = (n ^ n>>15) * 0x2c1b3c6d
	return int((n ^ n>>13) * 0x297a2d39 >> 16)
}

// stipple is a texture that dithers the bands of something large and smooth where they meet.
func stipple(x, y int) int { return [2][2]int{{-10, 2}, {10, -4}}[y&1][x&1] }

// facet is the cell that a point lies in, of a surface that is cracked into cells about 256 across.
type facet struct {
	tone   int // from 0 to 255, the same all over the cell
	dx, dy int // from the cell's middle
	margin int // small near a crack
}

func facetAt(seed, x, y int) facet {
	var found facet
	nearest, next := 1<<30, 1<<30
	for row := y>>8 - 1; row <= y>>8+1; row++ {
		for column := x>>8 - 1; column <= x>>8+1; column++ {
			n := hash(seed, column, row)
			dx, dy := x-column<<8-n&255, y-row<<8-n>>8
			far := dx*dx + dy*dy
			next = min(next, max(far, nearest))
			if far < nearest {
				nearest = far
				found = facet{tone: n >> 4 & 255, dx: dx, dy: dy}
			}
		}
	}
	found.margin = (next - nearest) >> 8
	return found
}

// truss returns a lattice girder, which runs right from the pen's origin.
func truss(p paint.Pen, length, depth int) paint.Shape {
	var zigzag []int
	for i := 0; i*depth <= length; i++ {
		zigzag = append(zigzag, i*depth, i%2*depth-depth/2)
	}
	chords := through(0, -depth/2, length, -depth/2) + through(0, depth-depth/2, length, depth-depth/2)
	thickness := 1 + depth/7
	return p.Stroke(chords, thickness, thickness).Plus(p.Line(through(zigzag...)))
}

// paintSlab paints a flat part with no outline, whose top edge catches the light.
func paintSlab(f *paint.Figure, s paint.Shape, ramp paint.Ramp, level int) {
	f.Fill(s, ramp, level)
	f.Bevel(s, 255/len(ramp))
}

// paintChain paints a chain along a drawing. Its links are seen flat and edge on in turn.
func paintChain(f *paint.Figure, p paint.Pen, drawing string, ramp paint.Ramp, level int) {
	links := p.Along(drawing, 4)
	for i := 0; i+2 < len(links); i += 2 {
		flat := p.Percent*4/100 + 1
		from, to := links[i], links[i+1]
		ring := screen.Stroke(through(from.X, from.Y, to.X, to.Y), flat, flat)
		paintSlab(f, ring.Minus(screen.Line(through(from.X, from.Y, to.X, to.Y))), ramp, level)
		f.Fill(screen.Stroke(through(to.X, to.Y, links[i+2].X, links[i+2].Y), flat/3, flat/3), ramp, level+40)
	}
}

// scatter calls place for count points that are spread along a range, each a little out of step.
func scatter(seed, from, to, count int, place func(n int, random *game.Rand)) {
	random := game.Rand(seed)
	for i := range count {
		place(from+(to-from)*(4*i+random.Below(4))/(4*count), &random)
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

// masonry returns the levels of a wall of coursed stone.
func masonry(level int) func(x, y int) int {
	return func(x, y int) int {
		x += 400 + y/4*5
		if y%4 == 0 || x%9 == 0 {
			return level - 36
		}
		return level - 10 + hash(1, x/9, y/4)%44
	}
}

// plating returns the levels of riveted plates, which are so many pixels across and down, with stains running down them.
func plating(level, across, down int) func(x, y int) int {
	return func(x, y int) int {
		x, y = x+400+(y+400)/down*across/2, y+400
		switch {
		case x%across == 0 || y%down == 0:
			return level - 50
		case y%down == 2 && x%3 == 0 && down > 6:
			return level + 44
		}
		return level - 40 + hash(4, x/across, y/down)%36 + paint.Mottle(2, 90*x, 12*y)/6
	}
}
