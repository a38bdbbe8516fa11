package scenery

import (
	"slices"
	"sync"

	"upright/render"
	"upright/render/cache"
)

const width, height = 320, 240

// mover paints something that moves, as it is at a tick.
type mover func(c *render.Canvas, tick int)

// view is a finished picture and what moves in it. The picture is kept as indexes
// into a palette, which take a half or a quarter of the memory of colours.
type view struct {
	palette   []render.Color
	low, high []uint8 // the bytes of each index; a small palette needs no high ones
	movers    []mover
}

// lazyView returns a view that is painted when it is first wanted.
func lazyView(compose func(s *stage)) func() *view {
	return cache.Value(func() *view { return newView(compose) })
}

func newView(compose func(s *stage)) *view {
	s := newStage()
	compose(s)
	v := index(s.canvas)
	v.movers = s.finish()
	return v
}

// index returns a view of a picture, in which nothing moves.
func index(picture *render.Canvas) *view {
	var palette []render.Color
	low, high := make([]uint8, len(picture.Pix)), make([]uint8, len(picture.Pix))
	known := map[render.Color]uint16{}
	for i, color := range picture.Pix {
		n, found := known[color]
		if !found {
			n = uint16(len(palette))
			known[color] = n
			palette = append(palette, color)
		}
		low[i], high[i] = uint8(n), uint8(n>>8)
	}
	if len(palette) <= 256 {
		high = nil
	}
	return &view{palette: slices.Clone(palette), low: low, high: high}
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
		for i, low := range v.low {
			n := int(low)
			if v.high != nil {
				n += int(v.high[i]) << 8
			}
			easel.pix[i] = v.palette[n]
		}
	}
	for y := range min(c.H, height) {
		copy(c.Row(y), easel.pix[y*width:][:width])
	}
}
