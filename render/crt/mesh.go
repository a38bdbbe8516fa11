package crt

import (
	"math"
	"slices"

	"upright/render"
)

const (
	meshCells    = 6    // each way; more would cost time and look the same
	cornerRadius = 0.03 // of the picture's shorter side
	feather      = 1.5  // screen pixels over which the edge goes to black
	vignette     = 0.2  // how much darker the corners are
)

// shape is all that the meshes depend on.
type shape struct {
	render.Viewport
	glass bool // with rounded corners and a vignette
	bezel int  // its width, or 0
}

func vertexAt(v render.Viewport, across, down, shade float64) vertex {
	x, y := v.ToScreen(across, down)
	return vertex{
		x: float32(2*x/float64(v.Screen.X) - 1), y: float32(1 - 2*y/float64(v.Screen.Y)),
		u: float32(across), v: float32(down), shade: float32(shade),
	}
}

// band is the part of a viewport between two places across it.
func band(v render.Viewport, left, right float64) []vertex {
	return []vertex{vertexAt(v, left, 0, 1), vertexAt(v, left, 1, 1), vertexAt(v, right, 0, 1), vertexAt(v, right, 1, 1)}
}

// join makes one strip of two, through triangles that have no area.
func join(a, b []vertex) []vertex {
	if len(a) == 0 {
		return b
	}
	return slices.Concat(a, a[len(a)-1:], b[:1], b)
}

// sideShare is how much of the room's width the side art has at each side. It reaches just under the bezel.
func (s shape) sideShare() float64 {
	return s.SideBar() - float64(max(s.bezel-1, 0))/float64(s.Room().Size().X)
}

// sideMesh covers the screen at each side of the picture and its bezel.
func (s shape) sideMesh() []vertex {
	return join(band(s.Room(), 0, s.sideShare()), band(s.Room(), 1-s.sideShare(), 1))
}

// pictureMesh covers the picture. The curvature and the rounded corners are in its
// geometry, so they cost the fragment shader nothing.
func (s shape) pictureMesh() (strip []vertex) {
	if !s.glass {
		return band(s.Viewport, 0, 1)
	}
	rows := s.rows()
	for i := range len(rows) - 1 {
		var between []vertex
		for column := range rows[i] {
			between = append(between, rows[i][column], rows[i+1][column])
		}
		strip = join(strip, between)
	}
	return strip
}

// rows returns the vertices, row by row. Rows are close together near the top and the bottom,
// where each is cut short to follow the corners. A ring of black vertices smooths the outline.
func (s shape) rows() (rows [][]vertex) {
	w, h := float64(s.Size().X), float64(s.Size().Y)
	radius := cornerRadius * min(w, h)
	row := func(down, inset, lit float64) []vertex {
		line := []vertex{vertexAt(s.Viewport, (inset-feather)/w, down, 0)}
		for cell := range meshCells + 1 {
			across := (inset + (w-2*inset)*float64(cell)/meshCells) / w
			fromCentre := 2 * ((across-0.5)*(across-0.5) + (down-0.5)*(down-0.5)) // 1 in a corner
			line = append(line, vertexAt(s.Viewport, across, down, lit*(1-vignette*fromCentre*fromCentre)))
		}
		return append(line, vertexAt(s.Viewport, 1-(inset-feather)/w, down, 0))
	}
	addTopAndBottom := func(y, inset, lit float64) {
		rows = slices.Concat([][]vertex{row(y/h, inset, lit)}, rows, [][]vertex{row(1-y/h, inset, lit)})
	}
	for cell := 1; cell < meshCells; cell++ {
		rows = append(rows, row(float64(cell)/meshCells, 0, 1))
	}
	const arcSteps = 3
	for step := range arcSteps + 1 {
		sin, cos := math.Sincos(math.Pi / 2 * float64(step) / arcSteps)
		addTopAndBottom(radius*(1-sin), radius*(1-cos), 1)
	}
	addTopAndBottom(-feather, radius, 0)
	return rows
}
