package paint

import (
	"image"
	"slices"

	"upright/gamestate/game"
)

// Path returns the inside of a drawing. Each part is closed, and one inside another is a hole.
func (p Pen) Path(drawing string) Shape { return enclose(p.trace(drawing)) }

// Symmetric returns the inside of a drawing together with its mirror image.
func (p Pen) Symmetric(half string) Shape {
	chains := p.trace(half)
	for i, mirrored := range p.Flipped().trace(half) {
		slices.Reverse(mirrored)
		chains[i] = append(chains[i], mirrored...)
	}
	return enclose(chains)
}

func enclose(chains [][]image.Point) Shape {
	s := newShape(around(chains, 0))
	var crossings []int
	for y := s.bounds.Min.Y; y < s.bounds.Max.Y; y++ {
		middle := y*subpixels + subpixels/2
		crossings = crossings[:0]
		for _, chain := range chains {
			from := chain[len(chain)-1]
			for _, to := range chain {
				if (from.Y <= middle) != (to.Y <= middle) {
					crossings = append(crossings, nearest(from.X+(to.X-from.X)*(middle-from.Y)/(to.Y-from.Y)))
				}
				from = to
			}
		}
		slices.Sort(crossings)
		row := s.row(y)
		for i := 0; i < len(crossings); i += 2 {
			for x := crossings[i]; x < crossings[i+1]; x++ {
				row[x-s.bounds.Min.X] = true
			}
		}
	}
	return s
}

// Oval returns an ellipse, given its centre and radii.
func (p Pen) Oval(x, y, across, down int) Shape {
	const corners = 32
	chain := make([]image.Point, corners)
	for i := range chain {
		chain[i] = p.place(x*subpixels+Swing(i, corners, across*subpixels), y*subpixels+Swing(i+corners/4, corners, down*subpixels))
	}
	return enclose([][]image.Point{chain})
}

// Disc returns a circle.
func (p Pen) Disc(x, y, radius int) Shape { return p.Oval(x, y, radius, radius) }

// Box returns a rectangle, given its top left corner and size.
func (p Pen) Box(x, y, w, h int) Shape {
	left, top, right, bottom := x*subpixels, y*subpixels, (x+w)*subpixels, (y+h)*subpixels
	return enclose([][]image.Point{{p.place(left, top), p.place(right, top), p.place(right, bottom), p.place(left, bottom)}})
}

// Stroke returns the track of a round brush along each part of a drawing, as its width
// goes from start to end. It is never thinner than a pixel.
func (p Pen) Stroke(drawing string, start, end int) Shape {
	chains := p.trace(drawing)
	first, last := p.scale(start*subpixels/2), p.scale(end*subpixels/2)
	s := newShape(around(chains, max(first, last)+subpixels))
	for _, chain := range chains {
		points := subdivide(chain, max(subpixels/2, min(first, last)/3))
		for i, at := range points {
			s.dab(at, first+(last-first)*i/max(len(points)-1, 1))
		}
	}
	return s
}

// subdivide returns points along a chain, about so many subpixels apart.
func subdivide(chain []image.Point, spacing int) []image.Point {
	points := []image.Point{chain[0]}
	for i, to := range chain[1:] {
		leg := to.Sub(chain[i])
		steps := max(game.Abs(leg.X), game.Abs(leg.Y))/spacing + 1
		for step := 1; step <= steps; step++ {
			points = append(points, chain[i].Add(leg.Mul(step).Div(steps)))
		}
	}
	return points
}

// dab adds a disc, whose centre and radius are in subpixels.
func (s Shape) dab(at image.Point, radius int) {
	s.row(at.Y >> 4)[at.X>>4-s.bounds.Min.X] = true
	for y := (at.Y - radius) >> 4; y <= (at.Y+radius)>>4; y++ {
		row := s.row(y)
		dy := y*subpixels + subpixels/2 - at.Y
		for x := (at.X - radius) >> 4; x <= (at.X+radius)>>4; x++ {
			if dx := x*subpixels + subpixels/2 - at.X; dx*dx+dy*dy <= radius*radius {
				row[x-s.bounds.Min.X] = true
			}
		}
	}
}

// Line returns a line of one pixel along each part of a drawing, with no doubled corners.
func (p Pen) Line(drawing string) Shape {
	chains := p.trace(drawing)
	s := newShape(around(chains, subpixels))
	for _, chain := range chains {
		var pixels []image.Point
		for _, at := range subdivide(chain, subpixels/2) {
			next := image.Pt(at.X>>4, at.Y>>4)
			n := len(pixels)
			switch {
			case n > 0 && pixels[n-1] == next:
			case n > 1 && game.Abs(next.X-pixels[n-2].X) == 1 && game.Abs(next.Y-pixels[n-2].Y) == 1:
				pixels[n-1] = next
			default:
				pixels = append(pixels, next)
			}
		}
		for _, at := range pixels {
			s.row(at.Y)[at.X-s.bounds.Min.X] = true
		}
	}
	return s
}

// Along returns a pen for every so many pixels of a drawing's first part. Each has its origin
// on the line, and is otherwise like this one.
func (p Pen) Along(drawing string, spacing int) (pens []Pen) {
	points := subdivide(p.trace(drawing)[0], subpixels/2)
	travelled := 0
	for i, at := range points[1:] {
		travelled += Distance(8*(at.X-points[i].X), 8*(at.Y-points[i].Y))
		if travelled >= 8*p.scale(spacing*subpixels) {
			travelled = 0
			p.X, p.Y = nearest(at.X), nearest(at.Y)
			pens = append(pens, p)
		}
	}
	return pens
}
