package scenery

import (
	"image"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// field is a number for each pixel of a land.
type field []int16

const (
	roadHalf  = 42  // half a road's width, in quarters of a pixel
	roadReach = 22  // pixels, beyond which the distance to a road is not measured
	shore     = 150 // the value at a patch's edge
)

func (f field) at(x, y int) int {
	return int(f[game.Clamp(y, 0, height-1)*width+game.Clamp(x, 0, width-1)])
}

// above yields the pixels whose value is more than a level.
func (f field) above(level int) func(yield func(x, y int) bool) {
	return func(yield func(x, y int) bool) {
		for i, value := range f {
			if int(value) > level && !yield(i%width, i/width) {
				return
			}
		}
	}
}

// roadField measures the way to the nearest road, so that forks merge without a seam.
func roadField(c *chart.Chart) field {
	const far = 4 * roadReach
	f := make(field, width*height)
	for i := range f {
		f[i] = far * far
	}
	for _, road := range c.Roads {
		for _, point := range road.Points {
			at := pixel(point)
			midX, midY := (4 * point.X).Int(), (4 * point.Y).Int()
			r := image.Rectangle{at, at}.Inset(-roadReach).Intersect(whole)
			for y := r.Min.Y; y < r.Max.Y; y++ {
				for x := r.Min.X; x < r.Max.X; x++ {
					dx, dy := 4*x+2-midX, 4*y+2-midY
					f[y*width+x] = min(f[y*width+x], int16(dx*dx+dy*dy))
				}
			}
		}
	}
	for i, square := range f {
		f[i] = far
		if square < far*far {
			f[i] = int16(paint.Sqrt(int(square)))
		}
	}
	return f
}

// patch heaps a soft mound on each chosen cell. Where the heap passes shore is a rounded, uneven
// outline of those cells, which runs on past the picture's edges.
func (s *site) patch(chosen func(cell image.Point) bool) field {
	const reach = 28
	f := make(field, width*height)
	for row := -2; row <= chart.Rows; row++ {
		for column := -1; column <= chart.Columns; column++ {
			if !chosen(image.Pt(game.Clamp(column, 0, chart.Columns-1), game.Clamp(row, 0, chart.Rows-1))) {
				continue
			}
			at := pixel(chart.Middle(image.Pt(column, row)))
			r := render.Rect(at.X-reach, at.Y-reach, 2*reach, 2*reach).Intersect(whole)
			for y := r.Min.Y; y < r.Max.Y; y++ {
				for x := r.Min.X; x < r.Max.X; x++ {
					near := max(256-256*((x-at.X)*(x-at.X)+(y-at.Y)*(y-at.Y))/(reach*reach), 0)
					f[y*width+x] += int16(near * near >> 8)
				}
			}
		}
	}
	// Reading the heap from a little way off bends its straight sides.
	bent := make(field, width*height)
	for x, y := range f.above(0) {
		dx := (paint.Mottle(9, x*5+y*2, y*9) - 128) / 19
		dy := (paint.Mottle(10, x*9, y*5+x*2) - 128) / 19
		bent[y*width+x] = int16(min(f.at(x+dx, y+dy)*(170+paint.Mottle(11, x*16+y*6, y*18)*2/3)>>8, 5*f.at(x, y)))
	}
	return bent
}

// patchOf is the patch of some ground that matters, which keeps near the road and has round ends.
func (s *site) patchOf(letter byte) field {
	f := s.patch(func(cell image.Point) bool { return s.chart.At(cell) == letter })
	for x, y := range f.above(0) {
		away := s.fromRoad.at(x, y) + (paint.Mottle(14, x*22+y*9, y*26)-128)/6
		away += 40 * paint.Bit(s.fromRoad.at(x, y) == 4*roadReach)
		f[y*width+x] = int16(min(f.at(x, y)+26-away*away/70, patchEdge+(78-away)*6))
	}
	return f
}

// grain is from -128 to 127, and unrelated from one x, y to the next.
func grain(x, y int) int { return paint.Mottle(77, x<<8, y<<8) - 128 }

// slab divides the plane into uneven stones. It returns how far a pixel is from a joint, in
// about pixels, and a grain that is the same all over its stone.
func slab(x, y, size int) (inside, tone int) {
	y = y * 3 / 2
	first, second := 1<<20, 1<<20
	for row := y/size - 1; row <= y/size+1; row++ {
		for column := x/size - 1; column <= x/size+1; column++ {
			g := grain(column, row) + 128
			dx := column*size + (g&15+3)*size/22 - x
			dy := row*size + (g>>4+3)*size/22 - y
			square := dx*dx + dy*dy
			if square < first {
				first, second, tone = square, first, g-128
			} else {
				second = min(second, square)
			}
		}
	}
	return (second - first) * 2 / (3 * size), tone
}
