package props

import (
	"upright/gamestate/internal/paint"
	"upright/render"
)

// The colours of the two winds.
var (
	rightRamp = paint.Ramp{inkHex, 0x883018, 0xd06018, 0xff9028, 0xffc068, 0xfff0d0}
	leftRamp  = paint.Ramp{inkHex, 0x0c5060, 0x109090, 0x28d0c0, 0x90f0e0, 0xe0fff8}
)

func rampOf(way int) paint.Ramp {
	if way < 0 {
		return leftRamp
	}
	return rightRamp
}

// signOf makes any way 1 or -1.
func signOf(way int) int { return 1 - 2*paint.Bit(way < 0) }

// bothWays is strip for a thing that is drawn for the right wind. For the left wind it is
// mirrored about its origin, and its orange becomes teal.
func bothWays(count int, picture func(i int) paint.Cutout) func(way, i int) *sprite {
	table := frames(2, count, func(left, i int) paint.Cutout {
		s := picture(i)
		if left == 1 {
			s.Picture = s.Picture.Flipped().Recolored(toLeftColor)
			s.X = -s.X - s.Picture.W
		}
		return s
	})
	return func(way, i int) *sprite { return table(paint.Bit(way < 0), i) }
}

func toLeftColor(color render.Color) render.Color {
	for step := range rightRamp {
		if color.WithAlpha(255) == rightRamp.Color(step) {
			return leftRamp.Color(step).WithAlpha(color.Alpha())
		}
	}
	return color
}

// chevron is the right wind's mark, 5 by 7, with its top left corner so far from the pen.
func chevron(p paint.Pen, x, y int) paint.Shape {
	return paint.Ink(sheet()["chevron"][0], p.X+x, p.Y+y)
}

var looseChevron = bothWays(1, func(int) paint.Cutout { return outlined(fromSheet("chevron", 0, -3, -3)) })

const pennantPoses = 3

var pennantFrames = bothWays(pennantPoses, func(pose int) paint.Cutout {
	return outlined(fromSheet("pennant", pose, 1, 0))
})

// drawPennant paints a streamer whose top is tied at x, y.
func drawPennant(c *render.Canvas, x, y, way, tick int) {
	pennantFrames(way, cycle(tick, 7, pennantPoses)).put(c, x, y)
}
