package game

import (
	"image"

	"upright/render"
)

// Coach shows what an expert keeps in mind. It reads one game, and never changes it.
type Coach interface {
	// Draw paints over a canvas that has the game in the rectangle field. The sides are
	// free room to its left and right. If they are empty, it uses the field's own margins.
	Draw(c *render.Canvas, view *View, field image.Rectangle, sides [2]image.Rectangle)
}
