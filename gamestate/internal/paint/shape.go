package paint

import (
	"image"
	"iter"
	"slices"
)

// Shape is a set of pixels. The zero Shape is empty, and no method changes one.
type Shape struct {
	bounds image.Rectangle
	inside []bool // row after row
}

func newShape(bounds image.Rectangle) Shape {
	return Shape{bounds, make([]bool, bounds.Dx()*bounds.Dy())}
}

// Where returns the pixels of a rectangle that pass a test.
func Where(bounds image.Rectangle, test func(x, y int) bool) Shape {
	s := newShape(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		row := s.row(y)
		for i := range row {
			row[i] = test(bounds.Min.X+i, y)
		}
	}
	return s
}

func (s Shape) row(y int) []bool {
	width := s.bounds.Dx()
	return s.inside[(y-s.bounds.Min.Y)*width:][:width]
}

// Bounds is a rectangle that holds the shape.
func (s Shape) Bounds() image.Rectangle { return s.bounds }

// Has reports whether a pixel is in the shape.
func (s *Shape) Has(x, y int) bool {
	b := &s.bounds
	return x >= b.Min.X && x < b.Max.X && y >= b.Min.Y && y < b.Max.Y && s.inside[(y-b.Min.Y)*(b.Max.X-b.Min.X)+x-b.Min.X]
}

// Pixels yields the x and y of each pixel.
func (s Shape) Pixels() iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y := s.bounds.Min.Y; y < s.bounds.Max.Y; y++ {
			for i, inside := range s.row(y) {
				if inside && !yield(s.bounds.Min.X+i, y) {
					return
				}
			}
		}
	}
}

// Moved returns the shape in another place.
func (s Shape) Moved(dx, dy int) Shape { return Shape{s.bounds.Add(image.Pt(dx, dy)), s.inside} }

// Plus returns the union.
func (s Shape) Plus(others ...Shape) Shape {
	bounds := s.bounds
	for _, other := range others {
		bounds = bounds.Union(other.bounds)
	}
	union := newShape(bounds)
	union.add(s)
	for _, other := range others {
		union.add(other)
	}
	return union
}

func (s Shape) add(part Shape) {
	if part.bounds.Empty() {
		return
	}
	for y := part.bounds.Min.Y; y < part.bounds.Max.Y; y++ {
		row := s.row(y)[part.bounds.Min.X-s.bounds.Min.X:]
		for i, inside := range part.row(y) {
			if inside {
				row[i] = true
			}
		}
	}
}

// Minus returns what is not in the other shape.
func (s Shape) Minus(other Shape) Shape {
	rest := Shape{s.bounds, slices.Clone(s.inside)}
	shared := s.bounds.Intersect(other.bounds)
	for y := shared.Min.Y; y < shared.Max.Y; y++ {
		row := rest.row(y)[shared.Min.X-s.bounds.Min.X:]
		for i, inside := range other.row(y)[shared.Min.X-other.bounds.Min.X:][:shared.Dx()] {
			if inside {
				row[i] = false
			}
		}
	}
	return rest
}

// Within returns what is also in the other shape.
func (s Shape) Within(other Shape) Shape {
	return Where(s.bounds.Intersect(other.bounds), func(x, y int) bool { return s.Has(x, y) && other.Has(x, y) })
}

// Grown returns the shape with a border of so many pixels.
func (s Shape) Grown(pixels int) Shape {
	for i := range pixels {
		// Square and diamond steps in turn keep a wide border round.
		if i%2 == 1 {
			s = s.Plus(s.Moved(-1, 0), s.Moved(1, 0))
			s = s.Plus(s.Moved(0, -1), s.Moved(0, 1))
		} else {
			s = s.Plus(s.Moved(-1, 0), s.Moved(1, 0), s.Moved(0, -1), s.Moved(0, 1))
		}
	}
	return s
}

// Edge returns the pixels from which a step of dx, dy leaves the shape.
func (s Shape) Edge(dx, dy int) Shape { return s.Minus(s.Moved(-dx, -dy)) }

// Swept returns all that the shape passes over on its way to an offset.
func (s Shape) Swept(dx, dy int) Shape {
	steps := max(dx, -dx, dy, -dy)
	copies := make([]Shape, steps)
	for i := range copies {
		copies[i] = s.Moved(dx*(i+1)/steps, dy*(i+1)/steps)
	}
	return s.Plus(copies...)
}
