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
		dottedRing(c, x, y, reach, 0, faded(ice, 110+paint.Swing(tick, 50, 40)))
		c.Glow(x, y-6, 10, faded(ice, 100+paint.Swing(tick, 50, 60)))
	case On:
		drawPull(c, x, y, reach, tick)
		c.Glow(x, y-3, 17, ice.WithAlpha(170))
	default:
	}
	magnetFrames(int(power)).put(c, x, y)
	if power == On {
		arcs := sheet()["arc"]
		c.Put(arcs[paint.Wrap(tick/8, len(arcs))], x, y-8)
	}
}

// drawPull paints field lines, with arrows that gather speed as they run inward.
func drawPull(c *render.Canvas, x, y, reach, tick int) {
	const lines, ticks, end = 16, 48, 12
	dottedRing(c, x, y, reach, 0, ice.WithAlpha(170))
	for i := range lines {
		direction := nthOf(i, lines)
		age := paint.Wrap(tick+i%2*ticks/2, ticks)
		out := reach - (reach-end)*age*(age+ticks)/(2*ticks*ticks)
		color := faded(ice, min(40+20*age, 200))
		ray(c, x, y, direction, out, min(out+22, reach), color)
		pointX, pointY := toward(x, y, direction, out)
		chevron(c, pointX, pointY, direction+game.South, 4, color)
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
