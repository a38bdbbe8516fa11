// Package chart reads the geometry of Bastion's maps, which the rules and the scenery share.
package chart

import (
	"fmt"
	"image"
	"strings"

	"upright/gamestate/game"
)

// The grid of a map, which fills the picture below its bar.
const (
	CellSize      = 24
	Columns, Rows = 20, 14
	Top           = 24
)

// The letters of a map's ground. A map's file says what they mean.
const (
	Plot     = 'o'
	Hill     = '^'
	Crystal  = '*'
	WallSite = 'w'
	Mud      = 'm'
	Ice      = 'i'
	Cover    = 'u'
	Bridge   = '='
	Water    = '~'
	Landmark = 'L'
)

// Chart is one map.
type Chart struct {
	Name   string
	Ground string // a letter for each cell, row by row
	Roads  []Road // all end at the base
}

// Road is one way from a gate to the base.
type Road struct {
	Points []game.Vec // Step apart
	Step   game.Fixed
}

// Middle is the place of a cell's middle.
func Middle(cell image.Point) game.Vec {
	return game.At(cell.X*CellSize+CellSize/2, Top+cell.Y*CellSize+CellSize/2)
}

// CellAt is the cell that a place is in. Left of the map and above it, it is -1.
func CellAt(at game.Vec) image.Point {
	x, y := at.Pixel()
	return image.Pt((x+CellSize)/CellSize-1, (y-Top+CellSize)/CellSize-1)
}

// At returns a cell's letter, or a space outside the map.
func (c *Chart) At(cell image.Point) byte {
	if !cell.In(image.Rect(0, 0, Columns, Rows)) {
		return ' '
	}
	return c.Ground[cell.Y*Columns+cell.X]
}

// Length is how far an enemy must go. It starts a step before the first point.
func (r *Road) Length() game.Fixed { return r.Step.Part(len(r.Points), 1) }

// Along returns the place so far along the road.
func (r *Road) Along(distance game.Fixed) game.Vec {
	i := game.Clamp(int(distance/r.Step)-1, 0, len(r.Points)-2)
	from, to := r.Points[i], r.Points[i+1]
	return from.Add(to.Sub(from).Part(int(distance-r.Step.Part(i+1, 1)), int(r.Step)))
}

// Read parses a file of maps whose roads are curves. It panics at a mistake, since only the program's own are read.
func Read(file string) (charts []*Chart) {
	for _, text := range strings.Split(file, "\n= ")[1:] {
		lines := strings.Split(strings.TrimSpace(text), "\n")
		c := &Chart{Name: lines[0]}
		for _, line := range lines[1:] {
			if cells, isRoad := strings.CutPrefix(line, "road "); isRoad {
				c.Roads = append(c.Roads, curveThrough(placesOf(cells)))
			} else {
				c.Ground += line
			}
		}
		if len(c.Ground) != Columns*Rows {
			panic("the map " + c.Name + " is the wrong size")
		}
		charts = append(charts, c)
	}
	return charts
}

func placesOf(cells string) (places []game.Vec) {
	for _, word := range strings.Fields(cells) {
		var cell image.Point
		if _, err := fmt.Sscanf(word, "%d,%d", &cell.X, &cell.Y); err != nil {
			panic(err)
		}
		places = append(places, Middle(cell))
	}
	return places
}
