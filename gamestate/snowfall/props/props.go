// Package props paints the things in Snowfall that answer to the wind.
//
// A way or a wind is 1 for right and -1 for left. What belongs to the right wind is orange, and
// what belongs to the left wind is teal. Each also has a chevron that points its way. What can
// be stood on has a flat top exactly at the given y, and what hurts looks sharp or cross.
//
// Each function clips at the canvas's edges, and may be called from any goroutine. A frame is
// painted when it is first wanted, and after that nothing is allocated.
package props

import (
	_ "embed" // for the sheet
	"sync"

	"upright/gamestate/internal/paint"
	"upright/render"
)

const tile = 16

//go:embed sprites.txt
var sheetText string

var sheet = sync.OnceValue(func() render.Sheet { return render.MustParseSheet(sheetText) })

const inkHex = 0x201838

var (
	ink   = render.RGB(inkHex)
	snow  = render.RGB(0xf0f8ff)
	shade = render.RGB(0xa8c0e8)
	gold  = render.RGB(0xffe060)
)

// The materials. The darkest colour of each is its outline.
var (
	timberRamp = paint.Ramp{inkHex, 0x502c30, 0x784830, 0xa06840, 0xc89058, 0xe8c898}
	ironRamp   = paint.Ramp{inkHex, 0x383458, 0x606890, 0x98a8d0, 0xd8e4f8, 0xffffff}
	berryRamp  = paint.Ramp{inkHex, 0x701c40, 0xa82848, 0xe03c48, 0xf86058, 0xffa890}
	goldRamp   = paint.Ramp{inkHex, 0x985028, 0xd88828, 0xf8b838, 0xffe060, 0xfff8c8}
	clothRamp  = paint.Ramp{inkHex, 0x887090, 0xc0a8a8, 0xe8d8c0, 0xfff4dc, 0xffffff}
	snowRamp   = paint.Ramp{0x384078, 0x7888c8, 0xa8c0e8, 0xd0e0f8, 0xf0f8ff, 0xffffff}
	iceRamp    = paint.Ramp{inkHex, 0x3060b0, 0x48a0e0, 0x78d8f8, 0xc8f0ff, 0xffffff}
	greenRamp  = paint.Ramp{inkHex, 0x185838, 0x289038, 0x50c840, 0x90e858, 0xe0ffb0}
)
