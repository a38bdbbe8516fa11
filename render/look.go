package render

import "time"

// Tier is one of the ways of showing the canvas.
type Tier string

// The tiers.
const (
	TierOff  Tier = "off"
	TierLite Tier = "lite"
	TierTube Tier = "tube"
	TierFull Tier = "full"
	// TierBlit is a plain bilinear copy. It is only a yardstick for the others' cost.
	TierBlit Tier = "blit"
)

// Tiers lists those that a player can choose, cheapest first.
var Tiers = []Tier{TierOff, TierLite, TierTube, TierFull}

// Look holds the player's choices about the picture.
type Look struct {
	Tier Tier
	// How much of each there is, from 0 to 1.
	Scanlines, Glow, Curvature, Fade float64
	// Horizontal lays the scanlines across the picture even on a sideways tube.
	Horizontal bool
	// Flat leaves out all that would upset a measurement: curvature, vignette,
	// mask, backdrop, side art and bezel.
	Flat bool
	// Withheld is the share of the full tier's mask, halation and backdrop that is
	// left out. Taking it from 1 to 0 fades the full tier in.
	Withheld float64
}

// UsualLook has every slider in the middle.
func UsualLook(tier Tier) Look {
	return Look{Tier: tier, Scanlines: 0.5, Glow: 0.5, Curvature: 0.5, Fade: 0.5}
}

// Glass reports whether the tier imitates a whole tube, and not only its lines.
func (l Look) Glass() bool { return l.Tier == TierTube || l.Tier == TierFull }

// Bend is the curvature as a Viewport takes it.
func (l Look) Bend() float64 {
	if !l.Glass() || l.Flat {
		return 0
	}
	return 0.05 * l.Curvature
}

// Picture is all that is needed to put one frame on the screen.
type Picture struct {
	Canvas   *Canvas
	Viewport Viewport
	Look     Look
	// Elapsed is the time since the last frame, by which the phosphor fades.
	Elapsed time.Duration
	// Backdrop, if set, is seen behind the picture in the full tier. SideArt, if
	// set, covers the screen and is seen beside the picture. Neither may change
	// once it has been shown.
	Backdrop, SideArt *Canvas
	// Bezel is drawn round the picture, over the side art.
	Bezel Bezel
}

// Scanlines describes the beam's lines as they fall on the screen.
type Scanlines struct {
	Vertical bool    // they run down the canvas, not across it
	Count    int     // in the whole picture
	Pitch    float64 // screen pixels from one to the next
	Strength float64 // 1 is the usual
}

// Scanlines works out the picture's lines.
func (p Picture) Scanlines() Scanlines {
	tube, size := p.Viewport.Tube, p.Viewport.Size()
	lines := Scanlines{Count: tube.H, Strength: 2 * p.Look.Scanlines}
	length := size.Y
	if tube.Sideways && !p.Look.Horizontal {
		lines.Vertical = true
		lines.Count = tube.W
		length = size.X
	}
	lines.Pitch = float64(length) / float64(lines.Count)
	return lines
}

// fadeIn is 0 at two pixels a line, and 1 from the given pitch. A screen needs
// more than two pixels to draw a line and a gap; near that limit the lines would
// beat against the pixels.
func (s Scanlines) fadeIn(fullPitch float64) float64 {
	return min(max((s.Pitch-2)/(fullPitch-2), 0), 1)
}

// Loss is the share of white's light that the gaps take away. It is also the
// amplitude of white's brightness across the lines, so that their middles are at full white.
func (s Scanlines) Loss() float64 { return 0.163 * s.Strength * s.fadeIn(2.4) }

// Depth is the amplitude of a dim colour's brightness across the lines, as a share
// of its mean. A dim beam is thin, so its gaps are deeper than white's.
func (s Scanlines) Depth() float64 {
	return min(s.Strength*(0.25*s.fadeIn(2.4)+0.35*s.fadeIn(3)), 0.98)
}
