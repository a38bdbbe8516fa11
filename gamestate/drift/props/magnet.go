package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// Power is the state of a magnet.
type Power int

// The states of a magnet.
const (
	Off     Power = iota
	Warming       // it shows how far it will reach
	On            // it pulls
	Spent         // it holds a plate of the Magpie's armour
)

var magnetFrames = strip(int(Spent)+1, func(power int) *render.Canvas { return paintMagnet(Power(power)) })

// Magnet paints a scrapyard electromagnet of radius 10, and its field as far as reach.
func Magnet(c *render.Canvas, x, y, reach int, power Power, tick int) {
	power = game.Clamp(power, Off, Spent)
	switch power {
	case Warming:
		dashedRing(c, x, y, reach, 0, paint.Faded(ice, 110+paint.Swing(tick, 50, 40)))
		c.Glow(x, y-6, 10, paint.Faded(ice, 100+paint.Swing(tick, 50, 60)))
	case On:
		drawPull(c, x, y, reach, tick)
		c.Glow(x, y-4, 13, ice.WithAlpha(170))
	default:
	}
	magnetFrames(int(power)).put(c, x, y)
	if power == On {
		arcs := sheet()["arc"]
		c.Put(arcs[paint.Wrap(tick/8, len(arcs))], x, y-8)
	}
}

// drawPull paints curved field lines, with pulses that run in along them. One quarter is
// worked out, and mirrored.
func drawPull(c *render.Canvas, x, y, reach, tick int) {
	const lines, gap, end = 3, 32, 12
	dashedRing(c, x, y, reach, 0, ice.WithAlpha(170))
	for i := range lines {
		outward := nthOf(2*i+1, 8*lines)
		bend := game.Angle((2 * outward).Sin().Part(9000, max(reach, 40)).Int())
		at := outward.Times(game.Px(end))
		for out := end; out < reach; out++ {
			behindPulse := (out + tick + i%2*gap/2) & (gap - 1)
			color := paint.Faded(ice, max(220-14*behindPulse, 40))
			dx, dy := at.Pixel()
			c.Plot(x+dx, y+dy, color)
			c.Plot(x-dx, y+dy, color)
			c.Plot(x+dx, y-dy, color)
			c.Plot(x-dx, y-dy, color)
			at.X += outward.Sin()
			at.Y -= outward.Cos()
			outward += bend
		}
	}
}

func paintMagnet(power Power) *render.Canvas {
	f, p := easel(14, 0)
	body := sheet()["magnet"][0]
	if power == Off || power == Spent {
		body = body.Recolored(func(color render.Color) render.Color { return color.Mix(ironRamp.Color(1), 80) })
	}
	place(f, p, body.Outlined(ink), 0, 0)
	if power == Spent {
		place(f, p, turned(sheet()["side-plate"][0], 100), 0, -5)
	}
	return f.Canvas()
}
