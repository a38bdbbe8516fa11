package render

import "math"

// The parts of a bezel, as shares of its width. The flat face lies between the two.
const (
	// BezelMoulding is the sloping wall and its lip, which follow the tube's outline.
	BezelMoulding = 0.7
	// BezelTrim is the bright strip along the outer edge, which is straight.
	BezelTrim = 0.2
)

// Bezel is the moulded frame that the tube sits in. The zero value is none.
type Bezel struct {
	Width       int // in screen pixels, beyond the picture's rectangle
	Paint, Trim Color
}

// Section paints the bezel's right side, from the glass outwards and from top to bottom.
// Alpha is how much of the tube's light each pixel gives back.
func (b Bezel) Section() *Canvas {
	const rows = 64
	c := NewCanvas(b.Width, rows)
	for y := range rows {
		for x := range b.Width {
			c.Row(y)[x] = b.colorAt((float64(x)+0.5)/float64(b.Width), float64(y)/(rows-1))
		}
	}
	return c
}

// colorAt shades a place as if the room's light came from above.
func (b Bezel) colorAt(out, down float64) Color {
	const gasket, lip, lipWidth = 0.08, 0.58, 0.08
	if groove := 1 - BezelTrim; out > groove {
		round := math.Sin(math.Pi * (out - groove) / BezelTrim)
		return Black.Mix(b.Trim, level(round*round*(0.75-0.3*down))).WithAlpha(0)
	}
	// The wall rises out of shadow towards the lip. It faces the light at the bottom.
	rise := min(max((out-gasket)/(lip-gasket), 0), 1)
	light := math.Sqrt(rise) * (0.3 + 0.55*down)
	gloss := math.Sqrt(rise) * (1 - 0.45*rise)
	if out > lip {
		light = 0.95 - 0.3*down
		gloss = 0.12
	}
	fromLip := (out - lip) / lipWidth
	glint := math.Exp(-fromLip*fromLip) * (0.08 + 0.14*down)
	return Black.Mix(b.Paint, level(light)).Mix(White, level(glint)).WithAlpha(level(gloss))
}

// level turns a share from 0 to 1 into a channel.
func level(share float64) uint8 { return uint8(math.Round(255 * share)) }
