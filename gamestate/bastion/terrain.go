package bastion

import (
	"image"
	"slices"
	"strings"
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/render"
)

const (
	cellSize      = 24
	columns, rows = 20, 14
	top           = 24 // of the map, beneath the bar
	// Nothing is built where the shop or the life bar would cover it.
	buildColumns, buildRows = columns - 1, rows - 2
)

var mapNames = [...]string{"Meadow", "Dunes", "Tundra"}

// cell is a place on the map, counted row by row.
type cell int

func (c cell) point() image.Point { return image.Pt(int(c)%columns, int(c)/columns) }

func (c cell) rect() image.Rectangle {
	return render.Rect(c.point().X*cellSize, top+c.point().Y*cellSize, cellSize, cellSize)
}

func (c cell) middle() game.Vec {
	return game.At(c.rect().Min.X+cellSize/2, c.rect().Min.Y+cellSize/2)
}

// terrain is one map.
type terrain struct {
	ground string // a letter for each cell
	road   []cell // from the start to the base
	plots  []cell // the grass beside it
}

var terrains = sync.OnceValue(func() (all [len(mapNames)]*terrain) {
	for i, text := range strings.Split(assets.BastionMaps, "\n=")[1:] {
		all[i] = newTerrain(strings.Join(strings.Fields(text)[1:], ""))
	}
	return all
})

func newTerrain(ground string) *terrain {
	t := &terrain{ground: ground, road: []cell{cell(strings.IndexByte(ground, 'S'))}}
	for i := 0; i < len(t.road); i++ {
		for _, step := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			p := t.road[i].point().Add(step)
			if next := cell(p.Y*columns + p.X); t.isRoad(p) && !slices.Contains(t.road, next) {
				t.road = append(t.road, next)
			}
		}
	}
	for c := range cell(len(ground)) {
		beside := func(road cell) bool { return road.point().Sub(c.point()).In(image.Rect(-1, -1, 2, 2)) }
		if ground[c] == '.' && c.point().In(image.Rect(0, 0, buildColumns, buildRows)) && slices.ContainsFunc(t.road, beside) {
			t.plots = append(t.plots, c)
		}
	}
	return t
}

// at returns a cell's letter, or a space outside the map.
func (t *terrain) at(p image.Point) byte {
	if !p.In(image.Rect(0, 0, columns, rows)) {
		return ' '
	}
	return t.ground[p.Y*columns+p.X]
}

func (t *terrain) isRoad(p image.Point) bool { return strings.IndexByte("S#B", t.at(p)) >= 0 }

func (t *terrain) base() cell { return t.road[len(t.road)-1] }

// length is how far an enemy must go. It starts a cell before the road does.
func (t *terrain) length() game.Fixed { return game.Px(len(t.road) * cellSize) }

// distanceOf is how far along the road a cell's middle is.
func (t *terrain) distanceOf(c cell) game.Fixed {
	return game.Px((slices.Index(t.road, c) + 1) * cellSize)
}

// along returns the place so far along the road.
func (t *terrain) along(distance game.Fixed) game.Vec {
	const step = cellSize * game.One
	i := game.Clamp(int(distance/step)-1, 0, len(t.road)-2)
	from, to := t.road[i].middle(), t.road[i+1].middle()
	return from.Add(to.Sub(from).Part(int(distance-step.Part(i+1, 1)), int(step)))
}

// sites lists where a kind of tower may stand.
func (t *terrain) sites(k towerKind) []cell {
	if k == defense {
		return t.road[2 : len(t.road)-1]
	}
	return t.plots
}
