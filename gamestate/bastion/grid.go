package bastion

import (
	"image"
	"slices"
	"strings"

	"upright/assets"
	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
	"upright/render"
	"upright/render/cache"
)

// readGrids reads maps whose one road runs from cell to cell, and whose plots are all the grass beside it.
func (m *mapRules) readGrids() (all []*terrain) {
	for i, text := range strings.Split(assets.Rule(m.file), "\n=")[1:] {
		t := &terrain{Chart: &chart.Chart{Ground: strings.Join(strings.Fields(text)[1:], "")}, spec: &m.list[i], gates: [][]int{{0}}}
		t.traceRoad()
		t.findPlots(m.buildArea)
		t.wallSites = t.road[m.wallFreeStart : len(t.road)-m.wallFreeEnd]
		t.landscape = cache.Value(func() *render.Canvas { return paintLandscape(t, m.list[i].climate) })
		all = append(all, t)
	}
	return all
}

func (t *terrain) traceRoad() {
	t.road = []cell{cell(strings.IndexByte(t.Ground, 'S'))}
	for i := 0; i < len(t.road); i++ {
		for _, step := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			p := t.road[i].point().Add(step)
			if next := cell(p.Y*columns + p.X); t.isRoad(p) && !slices.Contains(t.road, next) {
				t.road = append(t.road, next)
			}
		}
	}
	road := chart.Road{Step: game.Px(cellSize)}
	for _, c := range t.road {
		road.Points = append(road.Points, c.middle())
	}
	t.Roads = []chart.Road{road}
}

func (t *terrain) findPlots(buildArea image.Rectangle) {
	for c := range cell(len(t.Ground)) {
		beside := func(road cell) bool { return road.point().Sub(c.point()).In(image.Rect(-1, -1, 2, 2)) }
		if t.Ground[c] == '.' && c.point().In(buildArea) && slices.ContainsFunc(t.road, beside) {
			t.plots = append(t.plots, c)
		}
	}
}

func (t *terrain) isRoad(p image.Point) bool { return strings.IndexByte("S#B", t.At(p)) >= 0 }
