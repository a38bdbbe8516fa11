package main

import (
	"math"

	"upright/gamestate/game"
	"upright/render"
)

// terrain is smooth noise from 0 to 1, with finer detail on top.
func terrain(x, y float64) (height float64) {
	lattice := func(x, y float64) float64 {
		random := game.Rand(int64(x)*7919 + int64(y)*104729)
		return float64(random.Below(1000)) / 1000
	}
	for weight := 0.5; weight > 0.02; weight, x, y = weight/2, 2*x+17, 2*y+5 {
		left, top := math.Floor(x), math.Floor(y)
		across, down := ease(x-left, 0, 1), ease(y-top, 0, 1)
		height += weight * ((lattice(left, top)*(1-across)+lattice(left+1, top)*across)*(1-down) +
			(lattice(left, top+1)*(1-across)+lattice(left+1, top+1)*across)*down)
	}
	return height
}

type crater struct{ x, y, radius float64 }

// relief is the height of rough ground with craters in it.
func relief(craters []crater, x, y float64) float64 {
	height := 9 * terrain(x/34, y/34)
	for _, c := range craters {
		if distance := math.Hypot(x-c.x, y-c.y) / c.radius; distance < 1.6 {
			height += c.radius * (0.12*math.Exp(-(distance-1)*(distance-1)*22) - 0.26*max(1-distance*distance, 0))
		}
	}
	return height
}

// paintMoon paints the backdrop of Invaders: a great moon over a cratered plain.
// It stays dim, so that a shot one pixel wide still shows against it.
func paintMoon() *render.Canvas {
	c := render.NewCanvas(384, 512)
	random := game.Rand(78)
	craters := make([]crater, 110)
	for i := range craters {
		craters[i] = crater{float64(random.Between(-240, 240)), float64(random.Between(-240, 240)), 4 + 700/float64(18+3*i)}
	}
	// sunlight is how much the ground faces the sun, which is up and to the left.
	sunlight := func(x, y float64) float64 { return relief(craters, x+1, y+0.6) - relief(craters, x-1, y-0.6) }
	level := func(amount float64) uint8 { return uint8(255 * min(max(amount, 0), 1)) }

	const moonX, moonY, moonRadius = 200, 250, 150
	for i := range c.Pix {
		x, y := float64(i%c.W), float64(i/c.W)
		dx, dy := (x-moonX)/moonRadius, (y-moonY)/moonRadius
		distance := math.Hypot(dx, dy)
		color := render.RGB(0x02030c).Mix(render.RGB(0x0c1c48), level(y/420*(0.5+terrain(x/110, y/60))))
		color = color.Mix(render.RGB(0x243468), level(0.6*math.Exp(-5*(distance-1))))
		if random.OneIn(520) {
			color = color.Mix(render.RGB(0x8890c0), uint8(random.Between(20, 130)))
		}
		if distance < 1 {
			bulge := math.Sqrt(1 - distance*distance)
			u, v := 290*dx/(1+bulge)*0.85, 290*dy/(1+bulge)*0.85
			day := 0.3 - 0.55*dx - 0.3*dy + 0.4*bulge
			light := (day + 0.3*sunlight(u, v)*ease(day, 0, 0.4)) * (0.6 + 0.4*ease(terrain(u/80+3, v/80), 0.35, 0.6))
			color = color.Mix(render.RGB(0x0a1028).Mix(render.RGB(0x5c5448), level(light)), level((1-distance)*moonRadius))
		}
		if horizon := 420 - 70*terrain(x/46, 0.5)*(0.35+math.Abs(x-192)/200); y > horizon {
			near := (y - 330) / 180
			light := 0.25 + 0.35*near + 0.4*sunlight((x-192)/near*0.8, 420-260/near*0.9)
			color = color.Mix(render.RGB(0x0c0c1c).Mix(render.RGB(0x4c3c28), level(light)), level(y-horizon))
		}
		c.Pix[i] = color
	}
	return c
}
