package drift

import "upright/gamestate/game"

var (
	fieldSize = game.At(width, height)
	middle    = fieldSize.Part(1, 2)
)

// wrap brings a place back onto the field, whose opposite edges are joined.
func wrap(v game.Vec) game.Vec {
	return game.Vec{X: (v.X%fieldSize.X + fieldSize.X) % fieldSize.X, Y: (v.Y%fieldSize.Y + fieldSize.Y) % fieldSize.Y}
}

// displacement is the shortest way from one place to another, which may cross an edge.
func displacement(from, to game.Vec) game.Vec { return wrap(to.Sub(from).Add(middle)).Sub(middle) }
