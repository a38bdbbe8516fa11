package paint

import (
	"upright/gamestate/game"
	"upright/render"
)

// Specks is things that drift in the air, such as snow or embers.
type Specks struct {
	Count       int
	DX, DY      int // of the fastest, in sixteenths of a pixel a tick
	Sway        int // pixels
	Top, Bottom int
	Streak      int // ticks of motion that each shows
}

// Draw paints the specks as they are at a tick.
func (s Specks) Draw(c *render.Canvas, color render.Color, tick int) {
	random := game.Rand(s.Count)
	for i := range s.Count {
		depth := 2 + i%3 // in quarters of the fastest
		x := random.Below(c.W) + tick*s.DX*depth/64 + Swing(tick+31*i, 150+7*i, s.Sway)
		y := random.Below(c.H) + tick*s.DY*depth/64 + Swing(tick+17*i, 230+5*i, s.Sway)
		x, y = Wrap(x, c.W), s.Top+Wrap(y, s.Bottom-s.Top)
		c.Line(x, y, x-s.DX*s.Streak/16, y-s.DY*s.Streak/16, color.WithAlpha(color.Alpha()/4*uint8(depth)))
	}
}
