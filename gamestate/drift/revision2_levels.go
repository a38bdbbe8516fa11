package drift

import (
	"slices"

	"upright/gamestate/drift/scenery"
	"upright/gamestate/game"
)

var (
	inHarbour = &setting{name: "The Harbour", place: scenery.Harbour, music: "music/drift-flight.ogg", bossMusic: "music/drift-boss.ogg"}
	inIce     = &setting{name: "The Ice", place: scenery.Ice, music: "music/drift-ice.ogg", bossMusic: "music/drift-boss.ogg"}
	inGarden  = &setting{name: "The Garden Ship", place: scenery.Garden, music: "music/drift-garden.ogg", bossMusic: "music/drift-boss.ogg"}
	inYard    = &setting{name: "The Breaker's Yard", place: scenery.Yard, music: "music/drift-yard.ogg"}
	inNest    = &setting{name: inYard.name, place: scenery.Nest, bossMusic: "music/magpie.ogg"}
)

// These put things on the field, whose middle is at 160, 120.

func put(k fixtureKind, x, y int) fixtureSpec {
	return fixtureSpec{kind: k, at: game.Point{X: x, Y: y}}
}

func (f fixtureSpec) sized(radius int) fixtureSpec {
	f.radius = radius
	return f
}

func (f fixtureSpec) turning(spin int) fixtureSpec {
	f.spin = spin
	return f
}

func (f fixtureSpec) moving(dx, dy int) fixtureSpec {
	f.way = game.Point{X: dx, Y: dy}
	return f
}

func (f fixtureSpec) ahead(ticks int) fixtureSpec {
	f.lead = ticks
	return f
}

// row is a current that runs right, or left if the way is -1. column is one that runs down.
func row(y, way int) fixtureSpec {
	return fixtureSpec{kind: current, at: game.Point{Y: y}, way: game.Point{X: way}}
}

func column(x, way int) fixtureSpec {
	return fixtureSpec{kind: current, at: game.Point{X: x}, way: game.Point{Y: way}}
}

func moor(c cargo, x, y int) loadSpec { return loadSpec{cargo: c, at: game.Point{X: x, Y: y}} }

func (l loadSpec) frozen(hits int) loadSpec {
	l.ice = hits
	return l
}

func (l loadSpec) inThickIce() loadSpec {
	l.ice, l.thick = 1, true
	return l
}

// levels2 keeps what matters between rows 54 and 186, so that mirrored or not it is clear of the hints.
var levels2 = slices.Concat(harbourLevels, iceLevels, gardenLevels, yardLevels)
