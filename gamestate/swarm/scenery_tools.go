package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

func newLayerFigure() *paint.Figure { return paint.NewFigure(layerWidth, layerHeight) }

// scatterDown places count things evenly down a layer, from the top. Those near an end
// are placed beyond the other end too, with the same random numbers, so that the layer has no seam.
func scatterDown(seed, count int, place func(i, y int, random *game.Rand)) {
	const overhang = 72
	for n := -count; n < 2*count; n++ {
		i := paint.Wrap(n, count)
		y := i*layerHeight/count + (n-i)/count*layerHeight
		if y > -overhang && y < layerHeight+overhang {
			random := game.Rand(seed<<10 + i)
			place(i, y, &random)
		}
	}
}

// loopedMottle is noise from 0 to 255 that repeats with a layer. Its hills are so many pixels across and down.
func loopedMottle(seed, x, y, across, down int) int {
	const seam = 48
	y = paint.Wrap(y, layerHeight)
	level := paint.Mottle(seed, x<<8/across, y<<8/down)
	if y >= seam {
		return level
	}
	return (level*y + paint.Mottle(seed, x<<8/across, (y+layerHeight)<<8/down)*(seam-y)) / seam
}

// layerPen returns a pen so far in from one side of the picture, which faces the middle.
func layerPen(onRight bool, in, y int) paint.Pen {
	if onRight {
		return paint.Pen{X: layerWidth - layerMargin - in, Y: y, Flip: true}
	}
	return paint.Pen{X: layerMargin + in, Y: y}
}

// drawFarShoal paints small fish that cross the picture as the scenery passes. They swim left if the pace is below 0.
func drawFarShoal(c *render.Canvas, now seaTime, seed, pace int, color render.Color) {
	random := game.Rand(seed)
	x := random.Below(width) + now.tick*pace/16
	y := random.Below(height) + now.scroll(9)
	for i := range 11 {
		fish := sprites["far-fish"][(now.tick/10+i)%2]
		if pace < 0 {
			fish = art().farFishLeft[(now.tick/10+i)%2]
		}
		fishX := x + random.Below(54) + paint.Swing(now.tick+29*i, 210, 3)
		fishY := y + random.Below(24) + paint.Swing(now.tick+13*i, 170, 3)
		c.Stamp(fish, paint.Wrap(fishX, width+90)-20, paint.Wrap(fishY, height+60)-20, 1, color)
	}
}
