package game

import "upright/render"

// The sizes of a Face's pictures.
const (
	MarqueeWidth, MarqueeHeight = 80, 24
	MaxLogoWidth, MaxLogoHeight = 216, 60
)

// Face is how a title looks and sounds outside play. Its pictures are made when they are
// first asked for, so that a game which is not wanted costs nothing.
type Face struct {
	Palette Palette
	Theme   string // a file of assets/music

	// Marquee is the lit sign of its cabinet in the main menu. It is opaque.
	Marquee func() *render.Canvas
	// Logo is its name, drawn, on a transparent ground.
	Logo func() *render.Canvas
	// Illustrate paints the whole of its title screen, which is 320x240 or 240x320, as it is so
	// many ticks in. The logo goes over the top 70 rows, and the menu over the last 80.
	Illustrate func(c *render.Canvas, tick int, calm bool)
	// PaintSide paints the whole of one side of the cabinet, which is seen beside the tube on a wide
	// screen. It is about 360 pixels high and from 60 to 300 wide. A card may cover its lower half.
	PaintSide func(c *render.Canvas, right bool)
}

// Palette is the colours of a title's menus and of its cabinet.
type Palette struct {
	Dark      render.Color // behind text
	Body      render.Color // the cabinet's paint, and the edges of panels
	Highlight render.Color // the bar under the cursor, on which white must be legible
	Accent    render.Color // headings and trim; bright
}
