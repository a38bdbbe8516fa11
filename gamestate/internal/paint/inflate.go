package paint

import "image"

// inflate returns the light on each pixel of a shape that is blown up like a cushion.
// The slope of a blurred copy of the shape stands in for the surface's normal.
func inflate(s Shape, sun image.Point) func(x, y int) int {
	radius := max(thickness(s)*2/5, 1)
	bounds := s.bounds.Inset(-radius - 1)
	w, h := bounds.Dx(), bounds.Dy()
	height, spare := make([]int32, w*h), make([]int32, w*h)
	index := func(x, y int) int { return (y-bounds.Min.Y)*w + x - bounds.Min.X }
	for x, y := range s.Pixels() {
		height[index(x, y)] = 1 << 14
	}
	for range 2 {
		blurAndTranspose(spare, height, w, h, radius)
		blurAndTranspose(height, spare, h, w, radius)
	}
	slope := func(x, y int) (dx, dy int) {
		i := index(x, y)
		return int(height[i-1] - height[i+1]), int(height[i-w] - height[i+w])
	}
	steepest := 1
	for x, y := range s.Pixels() {
		dx, dy := slope(x, y)
		steepest = max(steepest, dx*dx+dy*dy)
	}
	scale := 256 << 12 / Sqrt(steepest)
	return func(x, y int) int {
		dx, dy := slope(x, y)
		dx, dy = dx*scale>>12, dy*scale>>12
		return 160 + (dx*sun.X+dy*sun.Y)>>9 - (dx*dx+dy*dy)>>11
	}
}

// thickness is about a disc's radius, or a strip's width.
func thickness(s Shape) int {
	area, edge := 0, 1
	for x, y := range s.Pixels() {
		area++
		if !s.Has(x-1, y) {
			edge++
		}
		if !s.Has(x, y-1) {
			edge++
		}
	}
	return 5 * area / (4 * edge)
}

// blurAndTranspose averages along each row of from, and writes the rows as the columns of to.
func blurAndTranspose(to, from []int32, w, h, radius int) {
	share := 1 << 16 / (2*radius + 1)
	for y := range h {
		row := from[y*w:][:w]
		sum := 0
		for _, n := range row[:radius] {
			sum += int(n)
		}
		for x := range w {
			if x+radius < w {
				sum += int(row[x+radius])
			}
			to[x*h+y] = int32(sum * share >> 16)
			if x >= radius {
				sum -= int(row[x-radius])
			}
		}
	}
}
