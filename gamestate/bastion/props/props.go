// Package props paints Bastion's towers, enemies, castle, shots and icons.
//
// Each picture is built when it is first wanted, by any goroutine, and drawing it again allocates
// nothing. A kind or a name that is not known paints nothing.
package props

import (
	_ "embed"
	"fmt"
	"image"
	"sync"

	"upright/gamestate/internal/paint"
	"upright/render"
)

//go:embed sprites.txt
var spriteText string

var sheet = sync.OnceValue(func() render.Sheet { return render.MustParseSheet(spriteText) })

// blank is the icon of what is not known.
var blank = render.NewCanvas(1, 1)

// shade is the difference in level between two neighbouring colours of a ramp.
const shade = 51

// Every ramp has an outline and five colours, so that a level means the same in each.
var (
	stoneRamp  = paint.Ramp{0x241c34, 0x54506c, 0x7c7890, 0xa8a4b0, 0xd0ccc8, 0xf4f0e0}
	marbleRamp = paint.Ramp{0x2c2038, 0x786888, 0xac9ca8, 0xd8ccc0, 0xf4ecd8, 0xfffff8}
	slateRamp  = paint.Ramp{0x181c38, 0x384470, 0x546c98, 0x7c9cbc, 0xacc8dc, 0xe0f0f8}
	basaltRamp = paint.Ramp{0x1c1424, 0x443448, 0x645064, 0x887080, 0xb098a0, 0xd8c4c4}
	woodRamp   = paint.Ramp{0x2c1818, 0x5c3424, 0x8c5430, 0xb87c40, 0xdca860, 0xf8dc9c}
	ironRamp   = paint.Ramp{0x14121e, 0x2a2a40, 0x404460, 0x606888, 0x94a0c0, 0xdce4f4}
	steelRamp  = paint.Ramp{0x1c1c30, 0x485070, 0x7880a0, 0xa8b4c8, 0xdce8f4, 0xffffff}
	goldRamp   = paint.Ramp{0x40201c, 0x94501c, 0xd08424, 0xf4b434, 0xffe060, 0xfffcc8}
	redRamp    = paint.Ramp{0x381028, 0x781c38, 0xb02c40, 0xe04444, 0xff7858, 0xffc098}
	blueRamp   = paint.Ramp{0x141844, 0x243480, 0x3054b8, 0x4484e4, 0x70b8f8, 0xc0e8ff}
	purpleRamp = paint.Ramp{0x24143c, 0x482878, 0x6c40a8, 0x9860d8, 0xc490f4, 0xecd0ff}
	iceRamp    = paint.Ramp{0x142458, 0x2868c0, 0x40a0e8, 0x78d8f8, 0xc0f4ff, 0xffffff}
	deepRamp   = paint.Ramp{0x101850, 0x2040a8, 0x2c70e0, 0x48a8f8, 0x98e0ff, 0xf0ffff}
	violetRamp = paint.Ramp{0x281858, 0x6040c0, 0x9470ec, 0xc4acff, 0xece4ff, 0xffffff}
	tealRamp   = paint.Ramp{0x0c2c3c, 0x14707c, 0x1ca8a4, 0x40dcc4, 0x90f8dc, 0xf0fff8}
	emberRamp  = paint.Ramp{0x401020, 0xa02428, 0xe04428, 0xff7830, 0xffb450, 0xfff0b0}
	plumeRamp  = paint.Ramp{0x2c2040, 0x8c84b0, 0xbcb8d8, 0xece8ec, 0xfffff4, 0xffffff}
	leafRamp   = paint.Ramp{0x10281c, 0x205434, 0x348040, 0x58ac44, 0x90d458, 0xd0f088}
	fireRamp   = paint.Ramp{0x581820, 0xc02c24, 0xf06420, 0xffa428, 0xffe058, 0xfffce0}
	smokeRamp  = paint.Ramp{0x241c2c, 0x403848, 0x5c5464, 0x80788a, 0xa8a0ac, 0xd0ccd0}
)

var (
	ink    = render.RGB(0x201828)
	shadow = render.RGB(0x101028).WithAlpha(80)
)

// fine returns a pen that counts in quarters of a pixel, which small things need.
func fine(p paint.Pen) paint.Pen { return p.Scaled(25) }

// part paints a frame of a sprite with an outline, given its top left corner.
func part(f *paint.Figure, p paint.Pen, name string, frame, x, y int) {
	x, y = p.Pixel(x, y)
	f.Sprite(sheet()[name][frame].Outlined(ink), x-1, y-1)
}

// decal is part without the outline.
func decal(f *paint.Figure, p paint.Pen, name string, frame, x, y int) {
	x, y = p.Pixel(x, y)
	f.Sprite(sheet()[name][frame], x, y)
}

// put paints a cutout with a translucent colour over it, which may be 0 for none.
func put(c *render.Canvas, s paint.Cutout, at image.Point, tint render.Color) {
	s.Draw(c, at.X, at.Y)
	c.Stamp(s.Picture, at.X+s.X, at.Y+s.Y, 1, tint)
}

// cycle picks one of count frames, each of which lasts so many ticks.
func cycle(tick, ticksEach, count int) int { return paint.Wrap(tick, ticksEach*count) / ticksEach }

// curve returns the drawing of a curve from one point, towards a second, to a third.
func curve(x0, y0, x1, y1, x2, y2 int) string {
	return fmt.Sprintf("M%d %d Q%d %d %d %d", x0, y0, x1, y1, x2, y2)
}
