// Package scenery paints the places that Drift is played in, and two of its cut scenes.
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
	gardenShip = lazyView(composeGardenShip)
	iceAhead   = lazyView(composeIceAhead)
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
