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

// The grid of a map, which fills the picture.
const (
	cellSize      = 24
	columns, rows = 20, 14
	top           = 24 // of the map, beneath the bar
)

// cell is a place on the map, counted row by row.
type cell int

func (c cell) point() image.Point { return image.Pt(int(c)%columns, int(c)/columns) }

func (c cell) rect() image.Rectangle {
	return render.Rect(c.point().X*cellSize, top+c.point().Y*cellSize, cellSize, cellSize)
}

func (c cell) middle() game.Vec {
	return game.At(c.rect().Min.X+cellSize/2, c.rect().Min.Y+cellSize/2)
}

// terrain is one map. It never changes, so all games share it.
type terrain struct {
	ground    string // a letter for each cell
	road      []cell // from the start to the base
	plots     []cell // the grass beside it
	wallSites []cell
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
	for i, text := range strings.Split(assets.Rule(m.file), "\n=")[1:] {
		t := &terrain{ground: strings.Join(strings.Fields(text)[1:], "")}
		t.traceRoad()
		t.findPlots(m.buildArea)
		t.wallSites = t.road[m.wallFreeStart : len(t.road)-m.wallFreeEnd]
		t.landscape = sync.OnceValue(func() *render.Canvas { return paintLandscape(t, m.list[i].climate) })
		all = append(all, t)
	}
	return all
}

func (t *terrain) traceRoad() {
	t.road = []cell{cell(strings.IndexByte(t.ground, 'S'))}
	for i := 0; i < len(t.road); i++ {
		for _, step := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			p := t.road[i].point().Add(step)
			if next := cell(p.Y*columns + p.X); t.isRoad(p) && !slices.Contains(t.road, next) {
				t.road = append(t.road, next)
			}
		}
	}
}

func (t *terrain) findPlots(buildArea image.Rectangle) {
	for c := range cell(len(t.ground)) {
		beside := func(road cell) bool { return road.point().Sub(c.point()).In(image.Rect(-1, -1, 2, 2)) }
		if t.ground[c] == '.' && c.point().In(buildArea) && slices.ContainsFunc(t.road, beside) {
			t.plots = append(t.plots, c)
		}
	}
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
		return t.wallSites
	}
	return t.plots
}
