package props

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// easel returns a figure with room for so many pixels around its middle, and a pen that
// starts there. The pen counts in quarters of a pixel, which small things need.
func easel(reach, degrees int) (*paint.Figure, paint.Pen) {
	return paint.NewFigure(2*reach+1, 2*reach+1), paint.Pen{X: reach, Y: reach, Percent: 25, Degrees: degrees}
}

// dot is the one pixel under a point of a drawing. Unlike a tiny disc, it is the same at every angle.
func dot(p paint.Pen, x, y int) paint.Shape {
	half := p.Scaled(200)
	half.X, half.Y = 0, 0
	dx, dy := half.Pixel(x, y)
	return paint.Where(render.Rect(p.X+dx>>1, p.Y+dy>>1, 1, 1), func(_, _ int) bool { return true })
}

// ball is a disc of an odd width, which shares its middle with a sprite from the sheet.
func ball(p paint.Pen, radius int) paint.Shape {
	bounds := image.Rect(p.X, p.Y, p.X+1, p.Y+1).Inset(-radius)
	return paint.Where(bounds, func(x, y int) bool {
		dx, dy := x-p.X, y-p.Y
		return dx*dx+dy*dy <= radius*radius+radius/2
	})
}

// place paints a sprite from the sheet with its middle so many pixels from the pen's origin.
func place(f *paint.Figure, p paint.Pen, picture *render.Canvas, dx, dy int) {
	f.Sprite(picture, p.X+dx-picture.W/2, p.Y+dy-picture.H/2)
}

// glaze sets the pixels of a shape without blending, so that a translucent colour stays so.
func glaze(picture *render.Canvas, s paint.Shape, color render.Color) {
	for x, y := range s.Pixels() {
		if image.Pt(x, y).In(picture.Bounds()) {
			picture.Row(y)[x] = color
		}
	}
}

// turned returns one frame of what Canvas.Turns would make, with a dark outline.
func turned(picture *render.Canvas, degrees int) *render.Canvas {
	const zoom = 4
	large := picture.Doubled().Doubled()
	half := paint.Sqrt(picture.W*picture.W+picture.H*picture.H)/2 + 1
	frame := render.NewCanvas(2*half+1, 2*half+1)
	angle := game.Degrees(degrees)
	sin, cos := angle.Sin(), angle.Cos()
	for y := range frame.H {
		for x := range frame.W {
			dx, dy := game.Fixed(zoom*(x-half)), game.Fixed(zoom*(y-half))
			across, down := dx*cos+dy*sin, dy*cos-dx*sin
			frame.Row(y)[x] = large.At(large.W/2+across.Int(), large.H/2+down.Int())
		}
	}
	return frame.Outlined(ink)
}

// toward returns the pixel that lies so far from x, y in a direction.
func toward(x, y int, direction game.Angle, distance int) (int, int) {
	dx, dy := direction.Times(game.Px(distance)).Pixel()
	return x + dx, y + dy
}

// nthOf is one of count directions that are evenly spaced.
func nthOf(n, count int) game.Angle { return game.Angle(n * 65536 / count) }
