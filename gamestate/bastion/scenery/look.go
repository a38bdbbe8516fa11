package scenery

import (
	"upright/gamestate/internal/paint"
	"upright/render"
)

// look is the palette and the furniture of one land.
type look struct {
	ground, road, mud, water, stone paint.Ramp
	shadow                          render.Color

	relief func(x, y int) int // the ground's level
	grassy bool
	paved  bool
	drifts bool // its slow ground is dry and heaped, not wet
	molten bool
	frozen bool
	sparse bool // little stands away from its borders
	flow   int  // of its water, in sixteenths of a pixel a tick

	tall, low []paint.Drawing // one that is listed twice is twice as common
	blossoms  paint.Ramp
	dress     func(s *site) // adds the landmark and whatever lives there
}

// campaign lists the lands in the order of the overview's trail.
var campaign = [...]*look{&meadow, &millford, &dunes, &fen, &tundra, &caldera}

func lookOf(name string) *look {
	switch name {
	case "millford":
		return &millford
	case "dunes":
		return &dunes
	case "fen":
		return &fen
	case "tundra":
		return &tundra
	case "caldera":
		return &caldera
	}
	return &meadow
}

// The materials that several lands share.
var (
	timber    = paint.Ramp{0x2a1a1c, 0x4a2e24, 0x6b452e, 0x8c6239, 0xae834c, 0xc9a468}
	granite   = paint.Ramp{0x2b2c3a, 0x4c5060, 0x6b707c, 0x8b9096, 0xa9adaa, 0xc6c8bc}
	plaster   = paint.Ramp{0x3c2e34, 0x7c6c6c, 0xa5947f, 0xc5b598, 0xdccfb0, 0xeae0c6}
	tiles     = paint.Ramp{0x381a22, 0x642a2c, 0x8c3c32, 0xad5438, 0xc67448}
	straw     = paint.Ramp{0x4c3420, 0x7e5c28, 0xa58034, 0xc4a044, 0xdabc60}
	bone      = paint.Ramp{0x3a2e2e, 0x7e7064, 0xa89a84, 0xc8bca0, 0xe0d6bc}
	snow      = paint.Ramp{0x4a5c84, 0x8298bc, 0xa2b6d2, 0xbccde0, 0xd6e2ee}
	ice       = paint.Ramp{0x26507c, 0x3a7aa8, 0x529cc4, 0x74bcd8, 0xa2d8e8, 0xd4f0f6}
	amethyst  = paint.Ramp{0x2a1450, 0x5a2ca0, 0x804cc8, 0xa878e4, 0xd4b4f4}
	lava      = paint.Ramp{0x3a1418, 0x6e1c18, 0xa42c16, 0xcc4c16, 0xe67820, 0xf4a838}
	evergreen = paint.Ramp{0x10282c, 0x1a4038, 0x265842, 0x38724c, 0x548c58}
	pond      = paint.Ramp{0x1c3c58, 0x26587c, 0x2f7094, 0x3e8aa8, 0x5ca8b8, 0x9cd0d0}
)

const lamplight = 0xf4c060
