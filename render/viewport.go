package render

import (
	"image"
	"math"
)

// Tube describes the picture tube that a game or scene is drawn for.
type Tube struct {
	W, H int // in canvas pixels, which need not be square
	// Sideways is set for a tube that lies on its side: the picture is 3:4
	// instead of 4:3, and the scanlines run from top to bottom.
	Sideways bool
	// Mono is set for a black-and-white tube, which has no shadow mask.
	Mono bool
}

// Aspect is the picture's width over its height, as the player sees it.
func (t Tube) Aspect() float64 {
	if t.Sideways {
		return 3.0 / 4
	}
	return 4.0 / 3
}

// Mount says how the screen is built into the cabinet.
type Mount struct {
	Rotation int // of the picture, clockwise: 0, 90, 180 or 270 degrees
}

// Turned reports whether the picture's rows run down the screen.
func (m Mount) Turned() bool { return m.Rotation%180 != 0 }

// Viewport says where a tube's picture lands on the screen. Every way of
// presenting, and the pointer, go by it.
type Viewport struct {
	Tube   Tube
	Mount  Mount
	Screen image.Point     // size in pixels
	Rect   image.Rectangle // the picture, in screen pixels from the top left
}

// Fit centres the largest picture of the right shape on the screen.
func Fit(tube Tube, screen image.Point, mount Mount) Viewport {
	aspect := tube.Aspect()
	if mount.Turned() {
		aspect = 1 / aspect
	}
	w := max(min(screen.X, int(math.Round(float64(screen.Y)*aspect))), 1)
	h := max(min(screen.Y, int(math.Round(float64(screen.X)/aspect))), 1)
	return Viewport{Tube: tube, Mount: mount, Screen: screen, Rect: Rect((screen.X-w)/2, (screen.Y-h)/2, w, h)}
}

// Size is the picture's size in screen pixels, along the canvas's own axes.
func (v Viewport) Size() image.Point {
	if v.Mount.Turned() {
		return image.Pt(v.Rect.Dy(), v.Rect.Dx())
	}
	return v.Rect.Size()
}

// ToScreen maps a place in the picture, 0 to 1 each way, to screen pixels.
func (v Viewport) ToScreen(across, down float64) (x, y float64) {
	across, down = turn(across, down, v.Mount.Rotation)
	return float64(v.Rect.Min.X) + across*float64(v.Rect.Dx()), float64(v.Rect.Min.Y) + down*float64(v.Rect.Dy())
}

// ToCanvas maps a screen pixel to the canvas pixel under it. The result lies
// outside the canvas when the point is outside the picture.
func (v Viewport) ToCanvas(p image.Point) image.Point {
	across, down := turn(
		(float64(p.X-v.Rect.Min.X)+0.5)/float64(v.Rect.Dx()),
		(float64(p.Y-v.Rect.Min.Y)+0.5)/float64(v.Rect.Dy()),
		360-v.Mount.Rotation)
	return image.Pt(int(math.Floor(across*float64(v.Tube.W))), int(math.Floor(down*float64(v.Tube.H))))
}

// turn rotates a point of the unit square clockwise about its centre.
func turn(x, y float64, degrees int) (float64, float64) {
	for range degrees / 90 % 4 {
		x, y = 1-y, x
	}
	return x, y
}
