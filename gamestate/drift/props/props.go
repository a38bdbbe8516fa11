// Package props paints the things in Drift's field, the loads that the tug tows, and the bosses.
//
// Each function paints with the thing's middle at x, y, clips at the canvas's edges, and may be
// called from any goroutine. A frame is painted when it is first wanted, and after that
// nothing is allocated.
//
// What can hurt is brightest, and nothing else has any coral. What can be towed has an amber
// eye, and where to bring it is shown in mint.
package props

import (
	_ "embed" // for the sheet
	"sync"

	"upright/gamestate/internal/paint"
	"upright/render"
)

//go:embed sprites.txt
var sheetText string

var sheet = sync.OnceValue(func() render.Sheet { return render.MustParseSheet(sheetText) })

var (
	amber = render.RGB(0xffe060)
	ember = render.RGB(0xff8830)
	coral = render.RGB(0xf04858)
	ice   = render.RGB(0x68d8ff)
	mint  = render.RGB(0x88f070)
	foam  = render.RGB(0x98e0f0)
	ink   = render.RGB(0x100c20)
)

// The materials. The darkest colour of each is its outline.
var (
	ironRamp   = paint.Ramp{0x100c20, 0x282844, 0x484c68, 0x8088a8, 0xb8c0d8, 0xf0f4ff}
	steelRamp  = paint.Ramp{0x141828, 0x384460, 0x647c94, 0x9cb8c4, 0xd0e4e4, 0xf8fffc}
	rustRamp   = paint.Ramp{0x200c18, 0x502020, 0x843424, 0xb85428, 0xe08438, 0xf8b868}
	brassRamp  = paint.Ramp{0x200c18, 0x482418, 0x8c4c20, 0xc88430, 0xf0c050, 0xfff4c0}
	woodRamp   = paint.Ramp{0x1c1018, 0x44302c, 0x6c5040, 0x947454, 0xb89c70, 0xd8c498}
	fireRamp   = paint.Ramp{0x702c1c, 0xe07820, 0xffb838, 0xffe878, 0xfffcd0, 0xffffff}
	dangerRamp = paint.Ramp{0x300c20, 0x701838, 0xb82840, 0xf04858, 0xff9878, 0xfff4e0}
	frostRamp  = paint.Ramp{0x142058, 0x2458b0, 0x4098e8, 0x80d4ff, 0xc8f4ff, 0xffffff}
	leafRamp   = paint.Ramp{0x0c2020, 0x185838, 0x309040, 0x68c848, 0xb0ec60, 0xf0ffb0}
)
