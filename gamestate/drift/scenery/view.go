package scenery

import (
	"slices"
	"sync"

	"upright/render"
)

const width, height = 320, 240

// mover paints something that moves, as it is at a tick.
type mover func(c *render.Canvas, tick int)

// view is a finished picture and what moves in it. The picture is kept as indexes
// into a palette, which halves the memory that all the views need.
type view struct {
	palette []render.Color
	pixels  []uint16
	movers  []mover
}

// lazyView returns a view that is painted when it is first wanted.
func lazyView(compose func(s *stage)) func() *view {
	return sync.OnceValue(func() *view { return newView(compose) })
}

func newView(compose func(s *stage)) *view {
	s := newStage()
	compose(s)
	palette, pixels := index(s.canvas)
	return &view{palette: palette, pixels: pixels, movers: s.finish()}
}

// index returns the colours of a picture, and which of them each pixel has.
func index(picture *render.Canvas) (palette []render.Color, pixels []uint16) {
	pixels = make([]uint16, len(picture.Pix))
	known := map[render.Color]uint16{}
	for i, color := range picture.Pix {
		n, found := known[color]
		if !found {
			n = uint16(len(palette))
			known[color] = n
			palette = append(palette, color)
		}
		pixels[i] = n
	}
	return slices.Clone(palette), pixels
}

// easel holds the view that was last drawn in full colour, so that a frame is only a copy.
var easel struct {
	sync.Mutex
	view *view
	pix  [width * height]render.Color
}

func (v *view) draw(c *render.Canvas, tick int) {
	v.drawStill(c)
	for _, move := range v.movers {
		move(c, tick)
	}
}

func (v *view) drawStill(c *render.Canvas) {
	easel.Lock()
	defer easel.Unlock()
	if easel.view != v {
		easel.view = v
		for i, n := range v.pixels {
			easel.pix[i] = v.palette[n]
		}
	}
	for y := range min(c.H, height) {
		copy(c.Row(y), easel.pix[y*width:][:width])
	}
}
