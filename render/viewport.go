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
	// Wing is how many of the pixels lie beyond each side of a sideways tube's usual picture.
	Wing int
}

// Widened returns a sideways tube with wings that make it 4:3. Its pixels keep their shape.
func (t Tube) Widened() Tube {
	if t.Sideways && t.Wing == 0 {
		t.Wing = t.W * 7 / 18 // 4:3 is 16/9 times as wide as 3:4
		t.W += 2 * t.Wing
	}
	return t
}

// Aspect is the picture's width over its height, as the player sees it.
func (t Tube) Aspect() float64 {
	switch {
	case t.Wing > 0:
		return 3.0 / 4 * float64(t.W) / float64(t.W-2*t.Wing)
	case t.Sideways:
		return 3.0 / 4
	default:
		return 4.0 / 3
	}
}

// Mount says how the screen is built into the cabinet.
type Mount struct {
	Rotation int // of the picture, clockwise: 0, 90, 180 or 270 degrees
	// Margin is the percentage of the screen that a tube's overscan hides at each side.
	Margin image.Point
	// Aspect is the whole screen's width over its height, if its pixels are not square.
	Aspect float64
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
	// Bend is how far the corners are drawn in, as a share of the way to the middle.
	Bend float64
}

// Fit centres the largest picture of the right shape on the screen.
func Fit(tube Tube, screen image.Point, mount Mount) Viewport {
	aspect := tube.Aspect()
	if mount.Turned() {
		aspect = 1 / aspect
	}
	if mount.Aspect > 0 {
		aspect *= float64(screen.X) / float64(screen.Y) / mount.Aspect
	}
	room := screen.Sub(image.Pt(screen.X*mount.Margin.X/100, screen.Y*mount.Margin.Y/100).Mul(2))
	w := max(min(room.X, int(math.Round(float64(room.Y)*aspect))), 1)
	h := max(min(room.Y, int(math.Round(float64(room.X)/aspect))), 1)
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
	across, down = turn(0.5+(across-0.5)*v.narrowing(down), 0.5+(down-0.5)*v.narrowing(across), v.Mount.Rotation)
	return float64(v.Rect.Min.X) + across*float64(v.Rect.Dx()), float64(v.Rect.Min.Y) + down*float64(v.Rect.Dy())
}

// ToCanvas maps a screen pixel to the canvas pixel under it. The result lies
// outside the canvas when the point is outside the picture.
func (v Viewport) ToCanvas(p image.Point) image.Point {
	x, y := turn(
		(float64(p.X-v.Rect.Min.X)+0.5)/float64(v.Rect.Dx()),
		(float64(p.Y-v.Rect.Min.Y)+0.5)/float64(v.Rect.Dy()),
		360-v.Mount.Rotation)
	// The bend has no closed inverse, but it is slight, so a few iterations undo it.
	across, down := x, y
	for range 3 {
		across, down = 0.5+(x-0.5)/v.narrowing(down), 0.5+(y-0.5)/v.narrowing(across)
	}
	return image.Pt(int(math.Floor(across*float64(v.Tube.W))), int(math.Floor(down*float64(v.Tube.H))))
}

// narrowing is the factor by which the bend scales a line at this place, from 0 to 1.
func (v Viewport) narrowing(place float64) float64 {
	return 1 - v.Bend*min(4*(place-0.5)*(place-0.5), 1)
}

// Room is the whole screen as the player sees it, as a viewport for side art.
func (v Viewport) Room() Viewport {
	return Viewport{Mount: v.Mount, Screen: v.Screen, Rect: image.Rectangle{Max: v.Screen}}
}

// SideBar is the share of the room's width that is free at each side of the picture.
func (v Viewport) SideBar() float64 { return (1 - float64(v.Size().X)/float64(v.Room().Size().X)) / 2 }

// turn rotates a point of the unit square clockwise about its centre.
func turn(x, y float64, degrees int) (float64, float64) {
	for range degrees / 90 % 4 {
		x, y = 1-y, x
	}
	return x, y
}
