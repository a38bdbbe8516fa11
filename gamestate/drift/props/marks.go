package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// ray paints a streak along a line through x, y, which fades from its head to its tail.
// Both are distances from x, y.
func ray(c *render.Canvas, x, y int, direction game.Angle, head, tail int, color render.Color) {
	length := game.Abs(tail - head)
	at := game.At(x, y).Add(direction.Times(game.Px(head)))
	step := direction.Times(game.Px(game.Clamp(tail-head, -1, 1)))
	fade := int(color.Alpha()) / max(length, 1)
	for i := range length {
		c.Plot(at.X.Int(), at.Y.Int(), paint.Faded(color, int(color.Alpha())-i*fade))
		at = at.Add(step)
	}
}

// chevron paints an arrowhead whose point is at x, y.
func chevron(c *render.Canvas, x, y int, direction game.Angle, size int, color render.Color) {
	for _, sweep := range [...]int{-135, 135} {
		endX, endY := toward(x, y, direction+game.Degrees(sweep), size)
		c.Line(x, y, endX, endY, color)
	}
}

// dashedRing marks how far something reaches. Dots would be lost among the stars.
func dashedRing(c *render.Canvas, x, y, radius int, turn game.Angle, color render.Color) {
	count := radius / 2
	for i := range count {
		out := (turn + nthOf(i, count)).Times(game.Px(1))
		at := game.At(x, y).Add(out.Part(radius, 1))
		for range 4 {
			c.Plot(at.X.Int(), at.Y.Int(), color)
			at = at.Add(game.Vec{X: -out.Y, Y: out.X})
		}
	}
}

// plume is smoke or steam: puffs that swell and thin as they drift away.
type plume struct {
	puffs, length, size int
	ticks               int // that a puff lasts
	color               render.Color
}

func (p plume) draw(c *render.Canvas, x, y int, direction game.Angle, tick int) {
	for i := range p.puffs {
		age := paint.Wrap(tick+i*p.ticks/p.puffs, p.ticks)
		puffX, puffY := toward(x, y, direction+game.Degrees(i%3*16-16), age*p.length/p.ticks)
		radius := (age*p.size + p.ticks*2/3) / p.ticks
		color := paint.Faded(p.color, int(p.color.Alpha())*(p.ticks-age)/p.ticks)
		puff(c, puffX, puffY, radius, color)
	}
}

// puff is a small disc.
func puff(c *render.Canvas, x, y, radius int, color render.Color) {
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			if dx*dx+dy*dy <= radius*radius+radius/2 {
				c.Plot(x+dx, y+dy, color)
			}
		}
	}
}
