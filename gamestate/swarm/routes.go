package swarm

import (
	"sync"

	"upright/gamestate/game"
)

// route is a smooth curve.
type route struct {
	coordinates []int             // of its knots: x, y, x, y and so on
	points      func() []game.Vec // one for each pixel of its length
}

func through(coordinates ...int) *route {
	return &route{coordinates, sync.OnceValue(func() []game.Vec { return catmullRom(coordinates) })}
}

func catmullRom(coordinates []int) []game.Vec {
	last := len(coordinates)/2 - 1
	knot := func(i int) game.Vec {
		i = game.Clamp(i, 0, last)
		return game.At(coordinates[2*i], coordinates[2*i+1])
	}
	const steps = 256
	points := []game.Vec{knot(0)}
	for i := range last {
		a, b, c, d := knot(i-1), knot(i), knot(i+1), knot(i+2)
		for t := range steps {
			bend := func(a, b, c, d game.Fixed) game.Fixed {
				return b + (c-a+(2*a-5*b+4*c-d+(3*(b-c)+d-a).Part(t, steps)).Part(t, steps)).Part(t, 2*steps)
			}
			next := game.Vec{X: bend(a.X, b.X, c.X, d.X), Y: bend(a.Y, b.Y, c.Y, d.Y)}
			if end := points[len(points)-1]; !next.Sub(end).Within(game.One) {
				points = append(points, end.Approach(next, game.One))
			}
		}
	}
	return points
}

// at returns the point so far along, and false past the end.
func (r *route) at(distance game.Fixed) (game.Vec, bool) {
	points, i := r.points(), int(distance/game.One)
	if i+1 >= len(points) {
		return points[len(points)-1], false
	}
	return points[i].Add(points[i+1].Sub(points[i]).Part(int(distance%game.One), int(game.One))), true
}
