package render

import "slices"

// Layer is a large picture with much that is transparent, such as hills before a sky.
// It keeps only its visible runs of pixels, so it is smaller than a canvas and quicker to draw.
type Layer struct {
	runs []run
	pix  []Color // of each run in turn
}

// run is some neighbouring pixels of one row, which are all opaque or all translucent.
type run struct {
	x, y, length int32
	opaque       bool
}

// NewLayer copies what is visible of a picture.
func NewLayer(picture *Canvas) *Layer {
	var runs []run
	var pix []Color
	for y := range picture.H {
		for x, pixel := range picture.Row(y) {
			if pixel.Alpha() == 0 {
				continue
			}
			next := run{x: int32(x), y: int32(y), opaque: pixel.Alpha() == 255}
			if len(runs) == 0 || !runs[len(runs)-1].leadsInto(next) {
				runs = append(runs, next)
			}
			runs[len(runs)-1].length++
			pix = append(pix, pixel)
		}
	}
	// Cloning drops the spare room that append has left.
	return &Layer{runs: slices.Clone(runs), pix: slices.Clone(pix)}
}

func (r run) leadsInto(next run) bool {
	return r.y == next.y && r.x+r.length == next.x && r.opaque == next.opaque
}

// BlitLayer paints what Blit would of the layer's picture.
func (c *Canvas) BlitLayer(layer *Layer, x, y int) {
	rest := layer.pix
	for _, r := range layer.runs {
		pixels := rest[:r.length]
		rest = rest[r.length:]
		start, line := x+int(r.x), y+int(r.y)
		left, right := max(start, 0), min(start+len(pixels), c.W)
		if line < 0 || line >= c.H || left >= right {
			continue
		}
		span, shown := c.Row(line)[left:right], pixels[left-start:right-start]
		if r.opaque {
			copy(span, shown)
		} else {
			blendSpan(span, shown)
		}
	}
}
