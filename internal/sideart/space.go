package sideart

import (
	"image"

	"upright/gamestate/game"
	"upright/internal/ui"
	"upright/render"
)

// cabinetFace has the colours that go with outer space.
var cabinetFace = &game.Face{Palette: game.Palette{Dark: ui.Night, Body: ui.Edge, Highlight: ui.Rose, Accent: ui.Amber}}

// paintOuterSpace paints a ringed planet on the left and a moon on the right,
// over mountains.
func paintOuterSpace(c *render.Canvas, left, right image.Rectangle) {
	c.Gradient(c.Bounds(), ui.Night, ui.Dusk.Mix(ui.Rose, 60))
	random := game.Rand(4)
	for range c.W * c.H / 500 {
		c.Plot(random.Below(c.W), random.Below(c.H*4/5), ui.Ink.WithAlpha(uint8(random.Between(30, 200))))
	}
	x, y, radius := left.Dx()/2-2, c.H/7, min(left.Dx()/4, c.H/11)
	paintRing(c, x, y, radius, -1)
	paintGlobe(c, x, y, radius, ui.Amber, ui.Rose.Mix(ui.Dusk, 90))
	paintRing(c, x, y, radius, 1)
	paintGlobe(c, right.Max.X-x, y, radius/2, ui.Cyan, ui.Edge)

	for layer, color := range []render.Color{ui.Dusk.Mix(ui.Edge, 90), ui.Dusk.Mix(ui.Night, 90), ui.Night} {
		for x := -20; x < c.W+20; x += random.Between(18, 40) {
			height := random.Between(30, 75) * (4 - layer) / 4 * c.H / usualHeight
			c.Polygon(color, x-height, c.H, x, c.H-height, x+height, c.H)
			c.Polygon(color.Mix(ui.Rose, 45), x-height, c.H, x, c.H-height, x-height/3, c.H)
		}
	}
}

// paintGlobe paints a banded planet, lit from the upper left.
func paintGlobe(c *render.Canvas, x, y, radius int, day, dusk render.Color) {
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			if dx*dx+dy*dy <= radius*radius+radius/2 {
				sunX, sunY := dx+radius/2, dy+radius/2
				dark := (sunX*sunX+sunY*sunY)*100/(radius*radius) + (dy+dx/4+2*radius)*9/radius%3*14
				c.Plot(x+dx, y+dy, day.Mix(dusk, uint8(min(dark/32*48, 255))).Mix(ui.Night, uint8(min(max(dark/32*32-130, 0), 200))))
			}
		}
	}
}

// paintRing paints the far (-1) or the near (1) half of a planet's ring.
func paintRing(c *render.Canvas, x, y, radius, half int) {
	for dx := -2 * radius; dx <= 2*radius; dx++ {
		for dy := range radius {
			if out := (dx*dx + 16*dy*dy) * 100 / (radius * radius); out > 170 && out < 320 && out/25 != 10 {
				c.Plot(x+dx, y+half*dy-dx/4, ui.Ink.Mix(ui.Rose, uint8(out/2)))
			}
		}
	}
}
