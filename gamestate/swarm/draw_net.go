package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

func (w *world) hasNet() bool { return w.together && w.rules.net.catches > 0 }

func (w *world) drawNet(c *render.Canvas) {
	if w.net.thrown {
		w.drawThrownNet(c)
		return
	}
	if !w.hasNet() || w.players[0].state != flying || w.players[1].state != flying {
		return
	}
	from, to, holds := w.netSpan()
	left, right, y := from.Int(), to.Int(), w.rules.ship.y
	if holds {
		reach := w.rules.ship.reach.Y.Int()
		drawMesh(c, left, right, y-reach, 2*reach, 1+w.net.catches/2, mint.WithAlpha(210))
	} else {
		w.drawSlackNet(c, left, right)
	}
	// A bead for each catch that fills it.
	count := w.rules.net.catches
	for i := range count {
		x := (left+right)/2 + 2*(2*i+1-count)
		if i < w.net.catches {
			c.Fill(render.Rect(x-1, y-9, 3, 3), mint)
		} else if holds {
			c.Plot(x, y-8, mint.WithAlpha(150))
		}
	}
}

// drawSlackNet paints a rope that hangs between ships that are too near, or a loose end from each if they are too far.
func (w *world) drawSlackNet(c *render.Canvas, left, right int) {
	const end = 22
	y, gap := w.rules.ship.y, right-left
	for along := 1; along < gap; along++ {
		fromShip := min(along, gap-along)
		switch {
		case gap <= w.rules.net.gap.high:
			c.Plot(left+along, y+2+36*along*(gap-along)/(gap*gap), slate)
		case fromShip < end:
			c.Plot(left+along, y+fromShip*fromShip/70+paint.Swing(w.tick+5*fromShip, 60, fromShip/8), slate)
		case along%6 == 0:
			c.Plot(left+along, y+7, slate.WithAlpha(110))
		}
	}
}

func (w *world) drawThrownNet(c *render.Canvas) {
	left, right, y := w.net.left.Int(), w.net.right.Int(), w.net.y.Int()
	for trail := 3; trail > 0; trail-- {
		drawMesh(c, left, right, y+8*trail, 8, -6, mint.WithAlpha(uint8(120-32*trail)))
	}
	drawMesh(c, left, right, y, 8, -6, mint)
	c.Disc(left, y+4, 2, playerColors[0])
	c.Disc(right, y+4, 2, playerColors[1])
}

// drawMesh paints diamonds between two ropes, which sag so far in the middle.
func drawMesh(c *render.Canvas, left, right, top, tall, sag int, color render.Color) {
	gap, cord := max(right-left, 1), color.WithAlpha(color.Alpha()/2)
	for along := range gap {
		x, y := left+along, top+4*sag*along*(gap-along)/(gap*gap)
		c.Plot(x, y, color)
		c.Plot(x, y+tall, color)
		for down := 1; down < tall; down++ {
			if out := game.Abs(along - gap/2); (out+down)%6 == 0 || (out-down)%6 == 0 {
				c.Plot(x, y+down, cord)
			}
		}
	}
}
