// Package scenery paints the lands of Bastion's campaign, and the map of the kingdom that joins them.
package scenery

import (
	"upright/gamestate/bastion/chart"
	"upright/render"
	"upright/render/cache"
)

const (
	width  = chart.Columns * chart.CellSize
	height = chart.Top + chart.Rows*chart.CellSize
)

// Land is the picture of one map.
type Land struct {
	scene func() *scene
}

// scene is all that is kept of a land once it is painted.
type scene struct {
	picture *render.Canvas
	roof    *render.Layer
	life    []mover // under the enemies
	weather []mover // over them
}

// mover paints something as it is at a tick.
type mover func(c *render.Canvas, tick int)

// New returns the land for a map, whose name picks its look. Nothing is painted until it is drawn.
func New(c *chart.Chart) *Land {
	return &Land{cache.Value(func() *scene { return build(c) })}
}

// Draw fills a canvas of 480x360 with all that lies under the towers and the enemies.
func (l *Land) Draw(c *render.Canvas, tick int) { l.scene().draw(c, tick) }

// DrawCover paints what lies over the enemies: roofs, branches and weather.
func (l *Land) DrawCover(c *render.Canvas, tick int) {
	s := l.scene()
	c.BlitLayer(s.roof, 0, 0)
	for _, draw := range s.weather {
		draw(c, tick)
	}
}

func (s *scene) draw(c *render.Canvas, tick int) {
	for y := range min(c.H, s.picture.H) {
		copy(c.Row(y), s.picture.Row(y))
	}
	for _, draw := range s.life {
		draw(c, tick)
	}
}

func build(c *chart.Chart) *scene {
	s := newSite(c, lookOf(c.Name))
	s.paintGround()
	s.paintWater()
	s.paintRoads()
	s.paintMud()
	s.paintIce()
	s.paintBridges()
	s.paintPlots()
	s.raiseGates()
	s.look.dress(s)
	s.plant()
	s.paintStanding()
	s.roof = render.NewLayer(s.cover)
	return s.scene
}
