package chart

import "upright/gamestate/game"

const (
	curveStep = 4 * game.One
	// samples is how many places on each span are tried for the next point.
	samples = 256
)

// curveThrough returns a smooth road through some places, with its points evenly spaced.
func curveThrough(places []game.Vec) Road {
	road := Road{Points: []game.Vec{places[0]}, Step: curveStep}
	at := func(i int) game.Vec { return places[game.Clamp(i, 0, len(places)-1)] }
	for i := range len(places) - 1 {
		for t := range samples {
			p := catmullRom(at(i-1), at(i), at(i+1), at(i+2), t)
			if !p.Sub(road.Points[len(road.Points)-1]).Within(curveStep) {
				road.Points = append(road.Points, p)
			}
		}
	}
	road.Points[len(road.Points)-1] = places[len(places)-1]
	return road
}

// catmullRom is the place t samples of the way from b to c, on the curve that comes from a and goes on to d.
func catmullRom(a, b, c, d game.Vec, t int) game.Vec {
	axis := func(a, b, c, d game.Fixed) game.Fixed {
		cubic := (3*(b-c) + d - a).Part(t, samples)
		square := (2*a - 5*b + 4*c - d + cubic).Part(t, samples)
		return b + (c-a+square).Part(t, 2*samples)
	}
	return game.Vec{X: axis(a.X, b.X, c.X, d.X), Y: axis(a.Y, b.Y, c.Y, d.Y)}
}
