// Package scenery paints the places that Drift is played in, and two of its cut scenes.
package scenery

import "upright/render"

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

// Draw paints the whole canvas with the view from a level of the chapter, counted from 0.
func (p Place) Draw(c *render.Canvas, level, tick int) {
	c.Clear(render.RGB([...]uint32{0x0c1632, 0x0a1c2c, 0x081a14, 0x20100c, 0x160c26}[p]))
}

// GardenShip paints the cut scene in which the tug finds the derelict garden ship.
func GardenShip(c *render.Canvas, tick int) { Garden.Draw(c, 0, tick) }

// IceAhead paints the cut scene in which the tug leaves the harbour for the pack ice.
func IceAhead(c *render.Canvas, tick int) { Ice.Draw(c, 0, tick) }
