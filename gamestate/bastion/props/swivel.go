package props

import (
	"fmt"
	"image"
	"strings"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

// swivel draws a weapon that turns on the top of a tower, seen from above and in front.
type swivel struct {
	pen paint.Pen
	aim game.Angle
}

// spot is a point of a weapon.
type spot struct{ ahead, right, up int }

func (s swivel) project(at spot) image.Point {
	flat := s.aim.Times(game.Px(at.ahead)).Add((s.aim + game.East).Times(game.Px(at.right)))
	return image.Pt(flat.X.Int(), flat.Y.Part(2, 3).Int()-at.up)
}

// through returns a drawing of straight lines from spot to spot.
func (s swivel) through(spots ...spot) string {
	var drawing strings.Builder
	drawing.WriteString("M")
	for _, at := range spots {
		point := s.project(at)
		fmt.Fprintf(&drawing, "%d %d ", point.X, point.Y)
	}
	return drawing.String()
}

func (s swivel) rod(from, to spot, start, end int) paint.Shape {
	return s.pen.Stroke(s.through(from, to), start, end)
}

func (s swivel) ball(at spot, radius int) paint.Shape {
	point := s.project(at)
	return s.pen.Disc(point.X, point.Y, radius)
}

// hoop returns a band round a barrel.
func (s swivel) hoop(at spot, radius int) paint.Shape {
	behind := at
	behind.ahead -= 8
	return s.ball(at, radius).Minus(s.ball(behind, radius))
}

// disc returns an upright plate of some thickness, whose face looks along the barrel.
func (s swivel) disc(at spot, radius, thickness int) paint.Shape {
	var rim [13]spot
	for i := range rim {
		right, up := game.Degrees(30 * i).Times(game.Px(radius - thickness/2)).Pixel()
		rim[i] = spot{at.ahead, at.right + right, at.up + up}
	}
	outline := s.through(rim[:]...)
	return s.pen.Path(outline).Plus(s.pen.Stroke(outline, thickness, thickness))
}

// facing reports whether the viewer can look into the barrel.
func (s swivel) facing() bool { return s.aim.Cos() < -game.One/4 }
