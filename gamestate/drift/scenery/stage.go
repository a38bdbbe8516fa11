package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	// screen is the pen whose drawings are in the picture's own pixels.
	screen paint.Pen
	whole  = image.Rect(0, 0, width, height)
)

// stage is a view while it is being painted, in planes from back to front.
type stage struct {
	canvas *render.Canvas
	haze   render.Color   // what things fade to with distance
	land   *render.Canvas // what lies on the sea, and takes shadows in place of reflections

	planes uint8
	depth  []uint8 // the last plane to cover each pixel
	lights []light
	movers []mover
}

func newStage() *stage {
	return &stage{canvas: render.NewCanvas(width, height), depth: make([]uint8, width*height)}
}

// finish returns all that moves, now that it is known what hides each light.
func (s *stage) finish() (movers []mover) {
	for _, l := range s.lights {
		movers = append(movers, newShimmer(l, s).draw)
	}
	return append(movers, s.movers...)
}

// move adds something that moves in front of every plane.
func (s *stage) move(m mover) { s.movers = append(s.movers, m) }

// plane paints things that lie so far off, from 0 to 255, and returns them as they were painted.
func (s *stage) plane(distance uint8, draw func(f *paint.Figure)) *render.Canvas {
	f := paint.NewFigure(width, height)
	draw(f)
	picture := f.Canvas()
	s.planes++
	for i, pixel := range picture.Pix {
		if pixel != 0 {
			picture.Pix[i] = pixel.Mix(s.haze, distance)
			s.canvas.Pix[i] = picture.Pix[i]
			s.depth[i] = s.planes
		}
	}
	return picture
}

// afloat is plane for things that stand in a sea, which mirrors them.
func (s *stage) afloat(distance uint8, waterline int, draw func(f *paint.Figure)) {
	s.mirror(s.plane(distance, draw), waterline)
}

// mirror paints the rippled reflection of a picture, wherever the picture itself is clear.
func (s *stage) mirror(picture *render.Canvas, waterline int) {
	for y := waterline; y < height; y++ {
		down := y - waterline
		for x := range width {
			ripple := paint.Mottle(waterline, 13*x, 170*y) - 128
			color := picture.At(game.Clamp(x+ripple*(30+down)/1300, 0, width-1), waterline-1-down*9/8)
			strength := 160 - down - ripple/2
			switch {
			case color == 0 || picture.At(x, y) != 0 || strength <= 0:
			case s.land != nil && s.land.At(x, y) != 0:
				s.tint(x, y, render.RGB(0x040824), 130-5*down+ripple/4)
			default:
				s.canvas.Plot(x, y, color.Mix(render.Black, 50).WithAlpha(uint8(strength&^31)))
			}
		}
	}
}

// mist lays a bank of it over all that is painted so far. It is thickest at row y, and thins out above and below.
func (s *stage) mist(y, above, below int, color render.Color) {
	for row := max(y-above, 0); row < min(y+below, height); row++ {
		near := 255 - max(255*(y-row)/above, 255*(row-y)/below)
		for x := range width {
			thickness := near * (130 + paint.Mottle(y, 4*x, 26*row)/2) >> 8
			s.tint(x, row, color, thickness)
		}
	}
}

// glow paints an oval of soft light.
func (s *stage) glow(x, y, across, down int, color render.Color) {
	r := render.Rect(x-across, y-down, 2*across, 2*down).Intersect(whole)
	for row := r.Min.Y; row < r.Max.Y; row++ {
		for column := r.Min.X; column < r.Max.X; column++ {
			near := nearness(column-x, row-y, across, down)
			s.tint(column, row, color, near*near>>8)
		}
	}
}

// floodlight brightens an oval, so that what was painted for the night keeps its detail.
func (s *stage) floodlight(x, y, across, down int, color render.Color) {
	r := render.Rect(x-across, y-down, 2*across, 2*down).Intersect(whole)
	for row := r.Min.Y; row < r.Max.Y; row++ {
		pixels := s.canvas.Row(row)
		for column := r.Min.X; column < r.Max.X; column++ {
			near := nearness(column-x, row-y, across, down)
			pixels[column] = brightened(pixels[column], color, int(paint.Dither(column, row, near*(near+128)/383, 24)))
		}
	}
}

// brightened multiplies each channel by up to 5, for a white light at a strength of 255.
func brightened(color, light render.Color, strength int) render.Color {
	r, g, b, _ := color.Channels()
	lightR, lightG, lightB, _ := light.Channels()
	gain := func(level, by uint8) uint32 {
		return uint32(min(int(level)+int(level)*int(by)*strength>>14, 255))
	}
	return render.RGB(gain(r, lightR)<<16 | gain(g, lightG)<<8 | gain(b, lightB))
}

// tint lays a share of a colour over a pixel, in a few dithered steps.
func (s *stage) tint(x, y int, color render.Color, share int) {
	if amount := int(paint.Dither(x, y, share*int(color.Alpha())>>8, 20)); amount > 0 {
		s.canvas.Plot(x, y, color.WithAlpha(uint8(amount)))
	}
}

// dimEdges darkens the top and the bottom, where the score and the gauges are written.
func (s *stage) dimEdges() {
	const rows = 30
	shade := render.RGB(0x020208).WithAlpha(130)
	for y := range rows {
		for x := range width {
			s.tint(x, y, shade, 255*(rows-y)/rows)
			s.tint(x, height-1-y, shade, 255*(rows-y)/rows)
		}
	}
}

// nearness is 255 in the middle of an oval with these radii, and 0 from its edge outwards.
func nearness(dx, dy, across, down int) int {
	dx, dy = 255*dx/across, 255*dy/down
	return max(255-paint.Distance(dx, dy), 0)
}
