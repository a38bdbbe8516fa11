package swarm

import (
	"upright/gamestate/game"
	"upright/render"
)

func (w *world) drawTitan(*render.Canvas, *game.View)      {}
func (w *world) drawTitanLanes(*render.Canvas, *game.View) {}
func (w *world) drawEnding(*render.Canvas, *game.View)     {}
