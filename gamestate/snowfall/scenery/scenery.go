// Package scenery paints Snowfall's four mountains: what lies behind a stage, the ground of
// the stage itself, each mountain's page of the map, and the ending.
//
// Every picture is painted when it is first wanted, by any goroutine, and drawing allocates
// nothing after that.
package scenery

import (
	"image"

	"upright/render"
)

// Mountain is one of the four that the hero climbs.
type Mountain int

// The mountains, in the order in which they are climbed.
const (
	Hearth Mountain = iota
	Mill
	Crag
	Tooth
)

// View is where and when a backdrop is seen.
type View struct {
	Stage    int // on its mountain, from 0 to 7
	X        int // the camera's scroll to the right
	Altitude int // the camera's scroll up from the bottom of the stage
	Wind     int // 1 or -1
	Tick     int
}

// EndingPages is how many pictures the ending has.
const EndingPages = 3

// Backdrop covers the canvas with what lies behind a stage.
func (m Mountain) Backdrop(c *render.Canvas, v View) {
	c.Gradient(c.Bounds(), render.RGB(0x4060a8), render.RGB(0xc890b0))
}

// Terrain paints the visible part of a stage's grid.
func (m Mountain) Terrain(c *render.Canvas, tiles []string, cameraX, cameraY, wind, tick int) {
	colors := [256]render.Color{'#': 0xff684048, 'i': 0xfff8d878, '=': 0xff38588c, '^': render.White, 'v': render.White, 'T': 0xff406020}
	for row, letters := range tiles {
		for column := range len(letters) {
			c.Fill(render.Rect(16*column-cameraX, 16*row-cameraY, 16, 16), colors[letters[column]])
		}
	}
}

// Overview covers the canvas with the mountain's page of the map.
func (m Mountain) Overview(c *render.Canvas, tick int) { m.Backdrop(c, View{}) }

// Stops returns where the stages lie on the page, from the foot to the summit.
func (m Mountain) Stops(w, h int) (stops []image.Point) {
	for i := range 8 {
		stops = append(stops, image.Pt(w/2-20+i%2*40, h-80-i*(h-122)/7))
	}
	return stops
}

// Ending covers the canvas with a page of the ending.
func Ending(c *render.Canvas, page, tick int) { Tooth.Backdrop(c, View{}) }
