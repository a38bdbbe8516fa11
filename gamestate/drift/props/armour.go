package props

import (
	"upright/gamestate/game"
	"upright/render"
)

const mostPlates = 3

var armourFrames = strip(mostPlates+1, func(plates int) *render.Canvas {
	f, p := easel(22, 0)
	if plates >= 3 {
		place(f, p, sheet()["side-plate"][1].Outlined(ink), 12, 3)
	}
	if plates >= 2 {
		place(f, p, sheet()["side-plate"][0].Outlined(ink), -12, 3)
	}
	if plates >= 1 {
		place(f, p, sheet()["helmet"][0].Outlined(ink), 0, -12)
	}
	return f.Canvas()
})

// MagpieArmour paints 0 to 3 plates of scrap over the last boss. It loses the one on the right
// first, and its helmet last.
func MagpieArmour(c *render.Canvas, x, y, plates int) {
	armourFrames(game.Clamp(plates, 0, mostPlates)).put(c, x, y)
}
