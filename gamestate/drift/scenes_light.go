package drift

import (
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	lampHalo    = sync.OnceValue(func() *render.Canvas { return paint.Halo(26, lampRamp.Color(3).WithAlpha(130)) })
	lanternHalo = sync.OnceValue(func() *render.Canvas { return paint.Halo(12, lampRamp.Color(3).WithAlpha(170)) })
)

// drawLampGlare paints the light of the great lamp, wherever it has got to.
func drawLampGlare(c *render.Canvas, x, y, reach, tick int) {
	c.Put(lampHalo(), x, y)
	paint.Sparkle(c, x, y, reach+paint.Swing(tick, 200, reach/6), render.White)
}

// drawOda paints Oda with her lantern, standing at x, y.
func drawOda(c *render.Canvas, x, y, tick int) {
	c.Put(lanternHalo(), x+6, y-8)
	c.Blit(faceSprites()["oda"][paint.Pose(tick, 70, 2)], x-5, y-14)
}

// beam is a shaft of light, which fades along its length and towards its edges.
type beam struct {
	x, y     int
	reach    int // negative to the left
	drop     int // of the far end's middle
	spread   int // half of the far end's height
	strength int // from 0 to 240
}

func (b beam) draw(c *render.Canvas) {
	// The light is worked out for a few columns at once, which is quicker.
	const columns = 4
	length := game.Abs(b.reach)
	for along := 0; along < length; along += columns {
		x := b.x + along
		if b.reach < 0 {
			x = b.x - along - columns
		}
		left, right := max(x, 0), min(x+columns, c.W)
		if left >= right {
			continue
		}
		// These are in sixteenths of a pixel, so that the beam swings smoothly.
		middle, half := 16*b.y+16*b.drop*along/length, 64+16*b.spread*along/length
		peak := b.strength * (length - along) / length
		slope := 512 * peak / half
		color := render.RGB(beamColor).Mix(lampRamp.Color(4), uint8(peak))
		for y := max((middle-half)/16+1, 0); y <= min((middle+half)/16, c.H-1); y++ {
			amount := min((half-game.Abs(16*y-middle))*slope>>8, peak)
			if amount >= 8 {
				lighten(c.Row(y)[left:right], color, amount, left+y)
			}
		}
	}
}

// lighten lays a colour over some pixels in dithered steps. The phase says which have the stronger step.
func lighten(pixels []render.Color, color render.Color, amount, phase int) {
	steps := [2]uint8{uint8(amount &^ 15), uint8((amount + 8) &^ 15)}
	for i := range pixels {
		pixels[i] = pixels[i].Mix(color, steps[(phase+i)&1])
	}
}
