package drift

import (
	"sync"

	"upright/gamestate/drift/scenery"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var brooding = sync.OnceValue(cutBroodingMagpie)

func paintIceAhead(c *render.Canvas, tick int) {
	scenery.IceAhead(c, tick)
	drawSmallTug(c, 66, 62, 40, tick)
}

func paintFeather(c *render.Canvas, tick int) {
	scenery.FrozenFeather(c, tick)
	x, y := drawSmallTug(c, 72, 84, 22, tick)
	beam{x: x, y: y, reach: 170, drop: paint.Swing(tick, 600, 24), spread: 44, strength: 150}.draw(c)
}

func paintGarden(c *render.Canvas, tick int) {
	scenery.GardenShip(c, tick)
	drawSmallTug(c, 54, 68, 22, tick)
}

func paintNest(c *render.Canvas, tick int) {
	scenery.NestAhead(c, tick)
	x, y := 210, 68+paint.Swing(tick, 260, 1)
	bird := brooding()
	bird.farWing.draw(c, x-8, y, tick/2+20, 14)
	bird.nearWing.draw(c, x+14, y-3, tick/2, 14)
	bird.body.draw(c, x, y)
	scenery.NestRim(c)
	drawLampGlare(c, x-2, y, 20, tick)
	drawSmallTug(c, 56, 108, 18, tick)
}
