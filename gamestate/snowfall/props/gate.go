package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const gateFootHeight = 9

// A gate's origin is the middle of its top, so that it mirrors in place.
var (
	barsSprite = still(paintBars)
	gateFoot   = bothWays(1, func(int) paint.Cutout { return fromSheet("gate-foot", 0, -tile/2, -gateFootHeight) })
	winch      = bothWays(2, paintWinch)
)

// Gate paints a portcullis, one tile wide, whose top left corner is x, y. It is drawn up by so
// many pixels into the winch at its top.
func Gate(c *render.Canvas, x, y, tiles, way, raised int) {
	x += tile / 2
	raised = game.Clamp(raised, 0, tiles*tile)
	bottom := y + tiles*tile - raised
	for top := bottom - tile; top > y-tile; top -= tile {
		barsSprite().putBetween(c, x, top, y, bottom)
	}
	gateFoot(way, 0).putBetween(c, x, bottom, y, bottom)
	winch(way, cycle(raised, 3, 2)).put(c, x, y)
}

// paintBars darkens the gaps, so that a gate looks solid against any sky.
func paintBars() paint.Cutout {
	picture := render.NewCanvas(tile, tile)
	picture.Clear(ink.WithAlpha(130))
	picture.Blit(sheet()["bars"][0], 0, 0)
	return paint.Cutout{Picture: picture, X: -tile / 2}
}

func paintWinch(turn int) paint.Cutout {
	housing := sheet()["winch"][0]
	picture := render.NewCanvas(housing.W, housing.H)
	picture.Blit(housing, 0, 0)
	picture.Blit(sheet()["wheel"][turn], 1, 2)
	return paint.Cutout{Picture: picture, X: -tile / 2}
}
