package bastion

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// chickenMouth is where the fire starts, from the middle of the Chicken's foot.
var chickenMouth = image.Pt(-44, -73)

// fireLayers is the flames' colours from the edge to the core, each with its share of a puff's radius.
var fireLayers = [...]struct {
	hex     uint32
	percent int
}{{0x981c28, 100}, {0xe84820, 90}, {0xf89020, 72}, {0xffd840, 52}, {0xfffce0, 30}}

// drawFire draws a leftward jet of flame, which splashes up and down where it strikes.
func drawFire(c *render.Canvas, from, to image.Point, tick int) {
	var puffs [36]firePuff
	for i := range puffs {
		puffs[i] = newFirePuff(from, to, i, tick)
	}
	for depth, layer := range fireLayers {
		for _, puff := range puffs {
			radius := puff.radius*layer.percent/100 - depth*puff.cooling/100
			if radius > 0 {
				c.Oval(puff.x, puff.y, radius+radius*puff.stretch/100, radius, render.RGB(layer.hex))
			}
		}
	}
}

type firePuff struct {
	x, y, radius int
	stretch      int // percent wider than high
	cooling      int // hundredths of a pixel that each inner layer has lost
}

// newFirePuff returns one puff of the jet. Each starts again at the mouth when it has burnt out.
func newFirePuff(from, to image.Point, index, tick int) firePuff {
	const flight, splash = 42, 30 // ticks
	clock := tick + 2*index
	age := clock % (flight + splash)
	random := game.Rand(clock/(flight+splash)*64 + index)
	size := random.Between(7, 11)
	side := index%2*2 - 1
	spread := side * random.Between(1, 9)
	if age < flight {
		at := from.Add(to.Sub(from).Mul(age).Div(flight))
		return firePuff{x: at.X, y: at.Y + spread*age/flight, radius: 3 + (size-3)*age/flight, stretch: 70 - 70*age/flight}
	}
	age -= flight
	return firePuff{
		x:       to.X + random.Between(-16, 12)*age*age/(splash*splash),
		y:       to.Y + spread + side*random.Between(16, 28)*paint.Sqrt(age*splash)*age/(splash*(age+2)),
		radius:  size * (splash - age) / splash,
		cooling: 2 * age,
	}
}
