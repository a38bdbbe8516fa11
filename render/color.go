package render

// Color is 8-bit sRGB with straight alpha. Red is the low byte, so on the
// little-endian machines that we build for, a []Color is RGBA in memory and
// goes to the GPU without conversion.
type Color uint32

// The two colours that need no palette.
const (
	Black Color = 0xff000000
	White Color = 0xffffffff
)

// RGB returns the opaque colour written 0xRRGGBB.
func RGB(hex uint32) Color {
	return RGBA(uint8(hex>>16), uint8(hex>>8), uint8(hex), 255)
}

// RGBA packs four channels.
func RGBA(r, g, b, a uint8) Color {
	return Color(r) | Color(g)<<8 | Color(b)<<16 | Color(a)<<24
}

// Channels unpacks the colour.
func (c Color) Channels() (r, g, b, a uint8) {
	return uint8(c), uint8(c >> 8), uint8(c >> 16), uint8(c >> 24)
}

// Alpha is 0 for transparent and 255 for opaque.
func (c Color) Alpha() uint8 { return uint8(c >> 24) }

// WithAlpha returns the same colour at another opacity.
func (c Color) WithAlpha(alpha uint8) Color { return c&0xffffff | Color(alpha)<<24 }

// Red and blue are far enough apart to share one multiplication.
const (
	redBlueMask = 0xff00ff
	greenMask   = 0x00ff00
)

// Mix returns the opaque colour that lies amount/255 of the way from c to other.
func (c Color) Mix(other Color, amount uint8) Color {
	weight := mixWeight(amount)
	redBlue := (c&redBlueMask*(256-weight) + other&redBlueMask*weight) >> 8
	green := (c&greenMask*(256-weight) + other&greenMask*weight) >> 8
	return Black | redBlue&redBlueMask | green&greenMask
}

// mixWeight scales 255 up to 256, which lets a shift stand in for a division.
func mixWeight(amount uint8) Color { return Color(amount) + Color(amount>>7) }

// bothAlphas is the opacity of one colour when it is painted through another.
func bothAlphas(a, b Color) uint8 { return uint8((a >> 24) * (b >> 24) / 255) }

// blend returns c with paint laid over it.
func (c Color) blend(paint Color) Color {
	switch alpha := paint.Alpha(); alpha {
	case 0:
		return c
	case 255:
		return paint
	default:
		return c.Mix(paint, alpha)
	}
}
