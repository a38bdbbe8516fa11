// Package scenery paints the lands of Bastion's campaign, and the map of the kingdom that joins them.
package scenery

import (
	"image"

	"upright/gamestate/bastion/chart"
	"upright/render"
)

// Land is the picture of one map.
type Land struct{ chart *chart.Chart }

// New returns the land for a map.
func New(c *chart.Chart) *Land { return &Land{c} }

// Draw fills the canvas with all that lies under the towers and the enemies.
func (l *Land) Draw(c *render.Canvas, _ int) {
	c.Clear(render.RGB(0x4f8a45))
	for _, road := range l.chart.Roads {
		for _, p := range road.Points {
			x, y := p.Pixel()
			c.Disc(x, y, 10, render.RGB(0xa88a5a))
		}
	}
}

// DrawCover paints what lies over the enemies.
func (l *Land) DrawCover(*render.Canvas, int) {}

// Overview paints the campaign's map.
func Overview(c *render.Canvas, _ int) { c.Clear(render.RGB(0x4f8a45)) }

// Stops returns the six places on an overview of this size, in order.
func Stops(w, h int) (stops []image.Point) {
	for i := range 6 {
		stops = append(stops, image.Pt(w*(i+1)/7, h/3+i%2*40))
	}
	return stops
}
