package bastion

import (
	"image"
	"slices"
	"sync"

	"upright/assets"
	"upright/gamestate/bastion/chart"
	"upright/gamestate/bastion/scenery"
	"upright/gamestate/game"
	"upright/render"
)

// The grid of a map, which fills the picture.
const (
	cellSize      = chart.CellSize
	columns, rows = chart.Columns, chart.Rows
	top           = chart.Top // of the map, beneath the bar
)

// cell is a place on the map, counted row by row.
type cell int

func (c cell) point() image.Point { return image.Pt(int(c)%columns, int(c)/columns) }

func (c cell) rect() image.Rectangle {
	return render.Rect(c.point().X*cellSize, top+c.point().Y*cellSize, cellSize, cellSize)
}

func (c cell) middle() game.Vec { return chart.Middle(c.point()) }

// maxRoads is the most that a map has.
const maxRoads = 3

// terrain is one map. It never changes, so all games share it.
type terrain struct {
	*chart.Chart
	spec      *mapSpec
	plots     []cell
	wallSites []cell
	gates     [][]int // the roads that start at each

	land *scenery.Land // of a curved map

	// These are of a map on a grid.
	road      []cell                // from the start to the base
	landscape func() *render.Canvas // painted when it is first seen
}

// terrainCache holds a []*terrain for each *revision that has been played. It is
// not a field, so that a revision made by copying another cannot inherit its maps.
var terrainCache sync.Map

func (r *revision) terrains() []*terrain {
	all, found := terrainCache.Load(r)
	if !found {
		all, _ = terrainCache.LoadOrStore(r, r.maps.read())
	}
	return all.([]*terrain)
}

func (m *mapRules) read() (all []*terrain) {
	if !m.curved {
		return m.readGrids()
	}
	for i, c := range chart.Read(assets.Rule(m.file)) {
		t := &terrain{Chart: c, spec: &m.list[i], land: scenery.New(c)}
		t.findSites()
		t.findGates()
		all = append(all, t)
	}
	return all
}

func (t *terrain) findSites() {
	for c := range cell(len(t.Ground)) {
		switch t.Ground[c] {
		case chart.Plot, chart.Hill, chart.Crystal:
			t.plots = append(t.plots, c)
		case chart.WallSite:
			t.wallSites = append(t.wallSites, c)
		}
	}
}

func (t *terrain) findGates() {
	for road := range t.Roads {
		sameStart := func(gate []int) bool { return t.Roads[gate[0]].Points[0] == t.Roads[road].Points[0] }
		if gate := slices.IndexFunc(t.gates, sameStart); gate >= 0 {
			t.gates[gate] = append(t.gates[gate], road)
		} else {
			t.gates = append(t.gates, []int{road})
		}
	}
}

// baseAt is where the roads end.
func (t *terrain) baseAt() game.Vec { return t.Roads[0].Points[len(t.Roads[0].Points)-1] }

// distancesOf says how far along each road a cell's middle is. It is 0 for a road that passes it by.
func (t *terrain) distancesOf(c cell) (distances [maxRoads]game.Fixed) {
	for i := range t.Roads {
		road, nearest := &t.Roads[i], game.Px(cellSize/3)
		for n, point := range road.Points {
			if gap := point.Sub(c.middle()); gap.Within(nearest) {
				distances[i], nearest = road.Step.Part(n+1, 1), gap.Length()
			}
		}
	}
	return distances
}

// under is the letter of the ground at a place.
func (t *terrain) under(at game.Vec) byte { return t.At(chart.CellAt(at)) }

// sites lists where a kind of tower may stand.
func (t *terrain) sites(k towerKind) []cell {
	if k == defense {
		return t.wallSites
	}
	return t.plots
}
