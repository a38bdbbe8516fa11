package render

// Tier is one of the ways of showing the canvas.
type Tier string

// The tiers, cheapest first.
const (
	TierOff  Tier = "off"
	TierLite Tier = "lite"
)

// Tiers lists every tier, cheapest first.
var Tiers = []Tier{TierOff, TierLite}

// Look holds the player's choices about the picture.
type Look struct {
	Tier Tier
}

// Picture is all that is needed to put one frame on the screen.
type Picture struct {
	Canvas   *Canvas
	Viewport Viewport
	Look     Look
}

// Scanlines describes the beam's lines as they fall on the screen.
type Scanlines struct {
	Vertical bool    // they run down the canvas, not across it
	Count    int     // in the whole picture
	Pitch    float64 // screen pixels from one to the next
}

// Scanlines works out the picture's lines.
func (p Picture) Scanlines() Scanlines {
	tube, size := p.Viewport.Tube, p.Viewport.Size()
	if tube.Sideways {
		return Scanlines{Vertical: true, Count: tube.W, Pitch: float64(size.X) / float64(tube.W)}
	}
	return Scanlines{Count: tube.H, Pitch: float64(size.Y) / float64(tube.H)}
}

// Visibility is how much of the scanlines to show, from 0 to 1. A screen needs
// more than two pixels to draw a line and a gap; near that limit the lines
// would beat against the pixels, so they fade out.
func (s Scanlines) Visibility() float64 {
	const gone, whole = 2.0, 2.4 // pixels a line
	return min(max((s.Pitch-gone)/(whole-gone), 0), 1)
}

// Depth is the share of white's light that simple scanlines take away. It is
// also the height of their wave.
func (s Scanlines) Depth() float64 { return 0.165 * s.Visibility() }
