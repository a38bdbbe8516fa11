package sideart

import (
	"image"

	"upright/gamestate/game"
	"upright/internal/ui"
	"upright/render"
)

// cabinetFace goes with the cabinet's own screens: it is more of the arcade's wall.
var cabinetFace = &game.Face{Palette: ui.PaletteOf(nil), PaintSide: paintWall}

// tube is one piece of a neon sign. Its corners are measured from the sign's middle.
type tube struct {
	color   render.Color
	corners []image.Point
}

func ring(color render.Color, x, y, radius int) tube {
	t := tube{color: color}
	for degrees := 0; degrees <= 360; degrees += 20 {
		dx, dy := game.Degrees(degrees).Times(game.Px(radius)).Pixel()
		t.corners = append(t.corners, image.Pt(x+dx, y+dy))
	}
	return t
}

func signs(right bool) (upper, lower []tube) {
	if right {
		star := tube{ui.Amber, []image.Point{{0, -21}, {6, -7}, {21, -6}, {9, 4}, {13, 19}, {0, 10}, {-13, 19}, {-9, 4}, {-21, -6}, {-6, -7}, {0, -21}}}
		slot := tube{ui.Rose, []image.Point{{-3, -9}, {1, -12}, {1, 11}}}
		return []tube{star}, []tube{ring(ui.Cyan, 0, 0, 20), slot}
	}
	stick := tube{ui.Cyan, []image.Point{{-2, -8}, {-2, 11}, {-14, 11}, {-20, 22}, {20, 22}, {14, 11}, {2, 11}, {2, -8}}}
	bolt := tube{ui.Amber, []image.Point{{8, -25}, {-13, 4}, {-1, 4}, {-8, 25}, {13, -5}, {1, -5}, {8, -25}}}
	return []tube{ring(ui.Rose, 0, -17, 9), stick}, []tube{bolt}
}

func paintWall(c *render.Canvas, right bool) {
	ui.PaintBricks(c)
	ui.PaintFloor(c, c.H*2/3+6)
	upper, lower := signs(right)
	paintSign(c, image.Pt(c.W/2, c.H/5), upper)
	paintSign(c, image.Pt(c.W/2, c.H*9/20), lower)
}

// paintSign paints its light on the wall, then its glass, and then the gas inside.
func paintSign(c *render.Canvas, middle image.Point, tubes []tube) {
	for _, t := range tubes {
		c.Glow(middle.X, middle.Y, 52, t.color.WithAlpha(uint8(90/len(tubes))))
		t.trace(c, middle.Add(image.Pt(1, 2)), render.Black.WithAlpha(150))
		for _, off := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			t.trace(c, middle.Add(off), t.color)
		}
		t.trace(c, middle, t.color.Mix(render.White, 190))
	}
}

func (t tube) trace(c *render.Canvas, middle image.Point, color render.Color) {
	for i := 1; i < len(t.corners); i++ {
		from, to := middle.Add(t.corners[i-1]), middle.Add(t.corners[i])
		c.Line(from.X, from.Y, to.X, to.Y, color)
	}
}
