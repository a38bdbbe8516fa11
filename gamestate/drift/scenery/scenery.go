// Package scenery paints the places that Drift is played in, and the settings of its cut scenes.
//
// A place is a backdrop: it is dark and low in contrast, so that all that is in play reads
// on top of it. Each view is painted when it is first drawn, and drawing it again allocates
// nothing. Any goroutine may draw.
package scenery

import (
	"upright/gamestate/game"
	"upright/render"
)

// Place is where a chapter is set.
type Place int

// The places, in the order of the voyage.
const (
	Harbour Place = iota
	Ice
	Garden
	Yard
	Nest
)

// compositions paints the view from each level of each place.
var compositions = [...][]func(s *stage){
	Harbour: {composeInnerHarbour, composeDocks, composeMole, composeHarbourMouth},
	Ice:     {composePackEdge, composeIceArch, composeWreck, composeIceCave},
	Garden:  {composeNave, composeFernery, composeRotunda, composeGreatVine},
	Yard:    {composeSlipways, composeGuttedHull, composeFurnace},
	Nest:    {composeNest},
}

var views = func() (all [len(compositions)][]func() *view) {
	for place, levels := range compositions {
		for _, compose := range levels {
			all[place] = append(all[place], lazyView(compose))
		}
	}
	return all
}()

var (
	gardenShip    = lazyView(composeGardenShip)
	iceAhead      = lazyView(composeIceAhead)
	frozenFeather = lazyView(composeFrozenFeather)
	nestAhead     = lazyView(composeNestAhead)
	nestFloor     = lazyView(composeNestFloor)
	harbourAtDawn = lazyView(composeHarbourAtDawn)
)

// Draw paints the whole of a 320x240 canvas with the view from a level of the chapter,
// counted from 0. A level that the place does not have gets the nearest that it has.
func (p Place) Draw(c *render.Canvas, level, tick int) {
	levels := views[p]
	levels[game.Clamp(level, 0, len(levels)-1)]().draw(c, tick)
}

// GardenShip paints the cut scene in which the tug finds the derelict garden ship.
// It leaves room for the tug around 56, 70, and for speech from row 170 down.
func GardenShip(c *render.Canvas, tick int) { gardenShip().draw(c, tick) }

// IceAhead paints the cut scene in which the tug leaves the harbour for the pack ice.
// It leaves the same room as GardenShip.
func IceAhead(c *render.Canvas, tick int) { iceAhead().draw(c, tick) }

// FrozenFeather paints the cut scene in which the tug finds one of the Magpie's feathers.
// It leaves the same room as GardenShip.
func FrozenFeather(c *render.Canvas, tick int) { frozenFeather().draw(c, tick) }

// NestAhead paints the nest from outside, lit by a lamp at 208, 66. What sits in it
// is to be painted next, and then NestRim.
func NestAhead(c *render.Canvas, tick int) { nestAhead().draw(c, tick) }

// NestRim paints the near side of the nest in NestAhead.
func NestRim(c *render.Canvas) { c.BlitLayer(nestRim(), 0, 0) }

// NestFloor paints the heap of dead lamps inside the nest, lit by a lamp at 214, 116.
func NestFloor(c *render.Canvas, tick int) { nestFloor().draw(c, tick) }

// HarbourAtDawn paints the convoy at anchor under the town. It leaves the left of the
// picture for the lighthouse and the tug.
func HarbourAtDawn(c *render.Canvas, tick int) { harbourAtDawn().draw(c, tick) }

// Still returns a function that draws an opaque picture of 320x240. The picture is painted
// when it is first wanted, and kept in at most half the memory of a canvas.
func Still(paint func(c *render.Canvas)) func(c *render.Canvas) {
	still := lazyView(func(s *stage) { paint(s.canvas) })
	return func(c *render.Canvas) { still().drawStill(c) }
}
