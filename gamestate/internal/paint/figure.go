package paint

import (
	"image"

	"upright/render"
)

// Figure is a picture that is built from shapes, back to front. Each pixel keeps its ramp
// and its level apart until the end, so that shadows and markings stay in the palette.
type Figure struct {
	// Sun points at the light, with a length of up to 255. The shorter it is, the more the
	// light comes from the viewer.
	Sun image.Point

	w, h  int
	cells []cell
	ramps []Ramp
}

type cell struct {
	ramp  uint16 // one more than an index of ramps; 0 is transparent
	level int16
}

// The levels of an outline, which no later light raises, and of a cast shadow.
const (
	inkLevel    = -2000
	shadowLevel = -48
)

// NewFigure returns a transparent figure, lit from the upper left.
func NewFigure(w, h int) *Figure {
	return &Figure{Sun: image.Pt(-120, -160), w: w, h: h, cells: make([]cell, w*h)}
}

// each calls do for every pixel of a shape that lies in the figure.
func (f *Figure) each(s Shape, do func(x, y int, c *cell)) {
	r := s.bounds.Intersect(image.Rect(0, 0, f.w, f.h))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := s.row(y)
		for x := r.Min.X; x < r.Max.X; x++ {
			if row[x-s.bounds.Min.X] {
				do(x, y, &f.cells[y*f.w+x])
			}
		}
	}
}

// eachRow is each for a row at a time, which is faster where a pixel's place does not matter.
func (f *Figure) eachRow(s Shape, do func(inside []bool, cells []cell)) {
	r := s.bounds.Intersect(image.Rect(0, 0, f.w, f.h))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		do(s.row(y)[r.Min.X-s.bounds.Min.X:][:r.Dx()], f.cells[y*f.w+r.Min.X:])
	}
}

func (f *Figure) use(ramp Ramp) uint16 {
	f.ramps = append(f.ramps, ramp)
	return uint16(len(f.ramps))
}

// Paint fills a shape with a ramp, given each pixel's level.
func (f *Figure) Paint(s Shape, ramp Ramp, level func(x, y int) int) {
	index := f.use(ramp)
	f.each(s, func(x, y int, c *cell) { *c = cell{index, int16(level(x, y))} })
}

// Fill fills a shape with one level of a ramp.
func (f *Figure) Fill(s Shape, ramp Ramp, level int) {
	paint := cell{f.use(ramp), int16(level)}
	f.eachRow(s, func(inside []bool, cells []cell) {
		for i := range inside {
			if inside[i] {
				cells[i] = paint
			}
		}
	})
}

// Flat fills a shape with the colour 0xRRGGBB, which no light or shadow changes.
func (f *Figure) Flat(s Shape, hex uint32) { f.Fill(s, Ramp{hex}, 0) }

// Round fills a shape and lights it as if it were inflated.
func (f *Figure) Round(s Shape, ramp Ramp) { f.Paint(s, ramp, inflate(s, f.Sun)) }

// Outline draws a border around a shape in the ramp's darkest colour, and casts the shape's
// shadow on what is there already.
func (f *Figure) Outline(s Shape, ramp Ramp) {
	border := s.Grown(1)
	f.Shade(border.Moved(-f.Sun.X/100, -f.Sun.Y/80), shadowLevel)
	f.Fill(border, ramp, inkLevel)
}

// Solid paints a rounded part, with its outline and its shadow.
func (f *Figure) Solid(s Shape, ramp Ramp) {
	f.Outline(s, ramp)
	f.Round(s, ramp)
}

// Plate paints a flat part, with its outline, its shadow and a bevel.
func (f *Figure) Plate(s Shape, ramp Ramp, level int) {
	f.Outline(s, ramp)
	f.Fill(s, ramp, level)
	f.Bevel(s, 255/len(ramp))
}

// Bevel lightens the edges of a shape that face the sun, and darkens the others.
func (f *Figure) Bevel(s Shape, amount int) {
	dx, dy := min(max(f.Sun.X, -1), 1), min(max(f.Sun.Y, -1), 1)
	f.Texture(s, func(x, y int) int {
		switch {
		case !s.Has(x, y+dy), !s.Has(x+dx, y):
			return amount
		case !s.Has(x, y-dy), !s.Has(x-dx, y):
			return -amount
		}
		return 0
	})
}

// Dye changes the material of what is painted under a shape, and keeps its light.
func (f *Figure) Dye(s Shape, ramp Ramp) {
	index := f.use(ramp)
	f.each(s, func(_, _ int, c *cell) {
		if c.ramp != 0 {
			c.ramp = index
		}
	})
}

// Shade adds to the level of what is painted under a shape.
func (f *Figure) Shade(s Shape, amount int) {
	f.each(s, func(_, _ int, c *cell) { c.level += int16(amount) })
}

// Texture is Shade with an amount for each pixel.
func (f *Figure) Texture(s Shape, amount func(x, y int) int) {
	f.each(s, func(x, y int, c *cell) { c.level += int16(amount(x, y)) })
}

// Rim lights the inside of the figure's outline in one colour, on the side that dx, dy points to.
func (f *Figure) Rim(dx, dy int, hex uint32) {
	light := cell{ramp: f.use(Ramp{hex})}
	for y := 2; y < f.h-2; y++ {
		for i := y*f.w + 2; i < (y+1)*f.w-2; i++ {
			c := &f.cells[i]
			if c.ramp != 0 && c.level > inkLevel/2 && f.cells[i+2*(dy*f.w+dx)].ramp == 0 {
				*c = light
			}
		}
	}
}

// Canvas returns the finished picture, in flat bands of colour.
func (f *Figure) Canvas() *render.Canvas {
	return f.resolve(func(r Ramp, _, _, level int) render.Color { return r.Cel(level) })
}

// Dithered is Canvas with the bands dithered where they meet, which suits large smooth things.
func (f *Figure) Dithered() *render.Canvas {
	// goimports would take Ramp.Band for a package's, and search the whole module cache for it.
	return f.resolve(func(r Ramp, x, y, level int) render.Color { return r.Band(x, y, level) })
}

func (f *Figure) resolve(color func(r Ramp, x, y, level int) render.Color) *render.Canvas {
	picture := render.NewCanvas(f.w, f.h)
	for y := range f.h {
		for x, c := range f.cells[y*f.w:][:f.w] {
			if c.ramp != 0 {
				picture.Pix[y*f.w+x] = color(f.ramps[c.ramp-1], x, y, int(c.level))
			}
		}
	}
	return picture
}
