package crt

import (
	"image"
	"math"
	"strings"

	"upright/render"
)

// clearing says how much of a target to clear, when most of it is about to be drawn over.
type clearing int

const (
	// clearAll suits most GPUs. It tells one that draws in tiles, such as a Pi's, not to
	// load the last frame, and many others clear a whole target without writing its pixels.
	clearAll clearing = iota
	// clearUncovered spares a GPU that may write every pixel of a clear from writing it twice.
	clearUncovered
)

// clearingFor goes by the driver's description of itself, since GL cannot be asked.
func clearingFor(driver string) clearing {
	if strings.Contains(driver, "NVIDIA") {
		return clearUncovered
	}
	return clearAll
}

// beginPass sends drawing to a target, all of which will be drawn over.
func (c clearing) beginPass(t *target) {
	t.bindFramebuffer()
	if c == clearAll {
		clearToBlack()
	}
}

// beginScreen sends drawing to the window, and blackens what the meshes will not cover.
func (c clearing) beginScreen(s shape, sideArt bool) {
	bindScreen(s.Screen)
	if c == clearAll {
		clearToBlack()
		return
	}
	for _, r := range s.uncovered(sideArt) {
		if !r.Empty() {
			clearPartToBlack(r, s.Screen)
		}
	}
}

// uncovered returns rectangles that hold every screen pixel that the meshes may miss.
func (s shape) uncovered(sideArt bool) [4]image.Rectangle {
	outer := image.Rectangle{Max: s.Screen}
	if sideArt {
		// The art's edge may lie in the middle of a pixel.
		between := rectOnScreen(s.Room(), s.sideShare(), 0)
		outer = between.Inset(-1).Intersect(outer)
	}
	inset := 0.0
	if s.glass {
		inset = cornerRadius / 2 // which is inside the corner's arc
	}
	// The edges bow outwards, so all between the corners is covered.
	inner := rectOnScreen(s.Viewport, inset, inset).Intersect(outer)
	if inner.Empty() {
		return [4]image.Rectangle{outer}
	}
	return [4]image.Rectangle{
		image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y),
		image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y),
		image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
		image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y),
	}
}

// rectOnScreen returns the pixels between two opposite corners of a viewport, each moved
// inwards by a share of its width and of its height.
func rectOnScreen(v render.Viewport, across, down float64) image.Rectangle {
	x0, y0 := v.ToScreen(across, down)
	x1, y1 := v.ToScreen(1-across, 1-down)
	return image.Rect(int(math.Round(x0)), int(math.Round(y0)), int(math.Round(x1)), int(math.Round(y1)))
}
