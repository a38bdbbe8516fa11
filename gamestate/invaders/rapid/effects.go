package rapid

import (
	"image"

	"upright/gamestate/invaders/art"
	"upright/render"
)

const burstTicks = 16

var (
	invaderBurst = art.Sprites["explosion"][0]
	bombBurst    = art.Sprites["bomb-burst"][0]
)

// effects are bursts that are only for show. No rule reads them.
type effects struct {
	bursts [8]burst
	next   int
}

type burst struct {
	sprite *render.Canvas
	at     image.Point
	left   int // ticks
}

func (e *effects) add(sprite *render.Canvas, at image.Point) {
	e.bursts[e.next] = burst{sprite, at, burstTicks}
	e.next = (e.next + 1) % len(e.bursts)
}

func (e *effects) age() {
	for i := range e.bursts {
		e.bursts[i].left = max(e.bursts[i].left-1, 0)
	}
}

// draw shows each burst whole, and then as sparks that fly apart.
func (e *effects) draw(c *render.Canvas) {
	for _, b := range &e.bursts {
		switch age := burstTicks - b.left; {
		case b.left == 0:
		case age < 6:
			art.Draw(c, b.sprite, b.at.X, b.at.Y)
		default:
			for i, pixel := range b.sprite.Pix {
				if pixel != 0 && i%3 == 0 {
					dx, dy := i%b.sprite.W-b.sprite.W/2, i/b.sprite.W-b.sprite.H/2
					x, y := b.at.X+b.sprite.W/2+dx*age/6, b.at.Y+b.sprite.H/2+dy*age/5
					c.Plot(x, y, art.Tint(x, y).WithAlpha(uint8(25*b.left)))
				}
			}
		}
	}
}
