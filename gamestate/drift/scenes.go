package drift

import (
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// painter paints the picture of a cut scene. Speech covers it from y = 170 down.
type painter func(c *render.Canvas, tick int)

type enlargement struct {
	sprite *render.Canvas
	times  int
}

var enlargements sync.Map

// enlarged returns a sprite at 2 or 4 times its size, with smooth slopes.
func enlarged(sprite *render.Canvas, times int) *render.Canvas {
	made, found := enlargements.Load(enlargement{sprite, times})
	if !found {
		large := sprite
		for large.W < sprite.W*times {
			large = large.Doubled()
		}
		made, _ = enlargements.LoadOrStore(enlargement{sprite, times}, large)
	}
	return made.(*render.Canvas)
}

func bob(tick, size int) int { return game.Wave(tick, 3*second, game.Px(size)).Int() }

// actor is a drawing that moves about a scene. It is kept as a layer, which is smaller than a cutout.
type actor struct {
	layer *render.Layer
	x, y  int // of the layer's top left corner, from the origin
}

func newActor(cutout paint.Cutout) actor {
	return actor{render.NewLayer(cutout.Picture), cutout.X, cutout.Y}
}

// lazyActor returns an actor that is painted when it is first wanted.
func lazyActor(drawing paint.Drawing, reach int, p paint.Pen) func() actor {
	return sync.OnceValue(func() actor { return newActor(paint.Cut(drawing, reach, p)) })
}

func (a actor) draw(c *render.Canvas, x, y int) { c.BlitLayer(a.layer, x+a.x, y+a.y) }

// mirrored turns a cutout left for right, with its light and any sprites in it.
func mirrored(cutout paint.Cutout) paint.Cutout {
	return paint.Cutout{Picture: cutout.Picture.Flipped(), X: -cutout.X - cutout.Picture.W, Y: cutout.Y}
}
