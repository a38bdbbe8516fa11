package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	screenWidth, screenHeight = 320, 240

	skyDrift = 9  // how far the sun goes sideways from stage to stage
	skySpare = 72 // rows above the screen, which come into view as the sky sinks
)

// vista is all that lies behind a mountain's stages.
type vista struct {
	sky     *picture
	sunrise int // rows that the sun climbs from stage to stage
	layers  [len(depths)]layer
}

// layer is the land at one distance.
type layer struct {
	*picture
	top    int // its row on the screen at the bottom of a stage
	movers []mover
}

// depths describes the layers, from the back.
var depths = [...]struct {
	pace   int // in 64ths of the camera's
	sink   int // the rows that it tends to as the camera climbs
	stride int // columns between one stage's view and the next's
	haze   uint8
}{
	{2, 100, 173, 110},
	{5, 56, 237, 120},
	{11, 96, 331, 80},
	{20, 170, 419, 44},
}

var vistaOf = perMountain(func(m Mountain) *vista {
	return [...]func() *vista{hearthVista, millVista, cragVista, toothVista}[m]()
})

func keepSky(s sky) *picture {
	return keep(s.codes(screenWidth+skyDrift*(stages-1), skySpare+screenHeight-30))
}

// Backdrop covers the canvas with what lies behind a stage.
func (m Mountain) Backdrop(c *render.Canvas, v View) {
	scene := vistaOf(m)
	stage := game.Clamp(v.Stage, 0, stages-1)
	l := m.light(stage)
	altitude, tick := game.Clamp(v.Altitude, 0, 1<<16), max(v.Tick, 0)
	sunk := func(rows int) int { return rows * altitude / (altitude + 700) }

	// Nothing is painted below the row from which a nearer layer has no gaps.
	var tops, bottoms [len(depths)]int
	hidden := c.H
	for i := len(depths) - 1; i >= 0; i-- {
		layer := &scene.layers[i]
		tops[i] = layer.top + c.H - screenHeight + sunk(depths[i].sink) + scatter(stage, i)%12
		bottoms[i] = hidden
		if layer.solid < len(layer.rows) {
			hidden = min(hidden, tops[i]+layer.solid)
		}
	}

	var colors palette
	for i, code := range scene.sky.colors[:scene.sky.used] {
		colors[i] = l.inSky(code, tick)
	}
	risen := scene.sunrise*stage - min(scene.sunrise, 0)*(stages-1)
	scene.sky.draw(c, &colors, skyDrift*(stage+1-stages), min(sunk(30)-30-risen, 0), hidden)

	for i, depth := range depths {
		layer := &scene.layers[i]
		for j, color := range layer.colors[:layer.used] {
			colors[j] = l.on(color, depth.haze)
		}
		x := -v.X*depth.pace>>6 - stage*depth.stride
		layer.draw(c, &colors, x, tops[i], bottoms[i])
		for j, mover := range layer.movers {
			at := image.Pt(paint.Wrap(mover.at.X+x+moverReach, layer.w)-moverReach, mover.at.Y+tops[i])
			if at.X < c.W+moverReach {
				mover.draw(c, at, l.on(render.RGB(mover.color), depth.haze), v.Wind, tick+97*j)
			}
		}
	}
}
