package crt

import (
	"fmt"
	"math"

	"upright/render"
)

// spill is how much of the tube's light reaches the bezel, with the glow slider in the middle.
const spill = 0.5

// bezel draws the frame round the tube.
type bezel struct {
	shader  *program
	mesh    *strip
	section *texture

	// What the mesh and the section were made for.
	shown render.Bezel
	shape shape
}

// newBezel warns and returns nil if the driver cannot draw one.
func newBezel(config Config) *bezel {
	shader, err := config.compile("bezel.vert", "bezel.frag", variant{})
	if err != nil {
		config.Warn(fmt.Sprintf("%v; drawing without it", err))
		return nil
	}
	return &bezel{shader: shader, mesh: newStrip(), section: newTexture()}
}

// draw takes a blurred picture of the tube's light, and how much of that to show.
func (b *bezel) draw(wanted render.Bezel, around shape, light *texture, strength float64) {
	if wanted != b.shown || around != b.shape {
		b.shown, b.shape = wanted, around
		b.section.upload(wanted.Section())
		b.mesh.set(around.bezelMesh())
	}
	b.shader.use()
	b.shader.sample("canvas", 0, light, bilinear)
	b.shader.sample("section", 2, b.section, bilinear) // unit 1 holds the full tier's glass
	b.shader.set1("spill", strength)
	b.mesh.draw()
}

// edgePoint is a place on the tube's outline before it is bent, in screen pixels along the canvas's axes.
type edgePoint struct {
	x, y       float64
	outX, outY float64 // the normal
}

// outline goes once round the picture, clockwise, and ends where it began.
func (s shape) outline() (points []edgePoint) {
	const arcSteps, sideSteps = 6, 2 * meshCells
	w, h := float64(s.Size().X), float64(s.Size().Y)
	radius := 0.0
	if s.glass {
		radius = cornerRadius * min(w, h)
	}
	centres := [...][2]float64{{w - radius, h - radius}, {radius, h - radius}, {radius, radius}, {w - radius, radius}}
	for corner, centre := range centres {
		var sin, cos float64
		for step := range arcSteps + 1 {
			sin, cos = math.Sincos(math.Pi / 2 * (float64(corner) + float64(step)/arcSteps))
			points = append(points, edgePoint{centre[0] + radius*cos, centre[1] + radius*sin, cos, sin})
		}
		from, next := points[len(points)-1], centres[(corner+1)%len(centres)]
		for step := 1.0; step < sideSteps; step++ {
			along := step / sideSteps
			points = append(points, edgePoint{from.x + along*(next[0]-centre[0]), from.y + along*(next[1]-centre[1]), cos, sin})
		}
	}
	return append(points, points[0])
}

// bezelMesh is rings round the picture. The inner ones follow the tube, and the outer ones
// are rectangles. A vertex's u and v are the nearest place on the tube's edge, and its
// shade is how far out in the section it lies.
func (s shape) bezelMesh() (strip []vertex) {
	w, h := float64(s.Size().X), float64(s.Size().Y)
	flat := s.Viewport
	flat.Bend = 0
	at := func(p edgePoint, out float64) vertex {
		reach := out * float64(s.bezel)
		v := vertexAt(s.Viewport, (p.x+reach*p.outX)/w, (p.y+reach*p.outY)/h, out)
		if out > render.BezelMoulding {
			v = vertexAt(flat, toSide(p.x, p.outX, w, reach)/w, toSide(p.y, p.outY, h, reach)/h, out)
		}
		v.u, v.v = float32(p.x/w), float32(p.y/h)
		return v
	}
	rings := [...]float64{0, render.BezelMoulding, 1 - render.BezelTrim, 1}
	outline := s.outline()
	for i := range len(rings) - 1 {
		var between []vertex
		for _, p := range outline {
			between = append(between, at(p, rings[i]), at(p, rings[i+1]))
		}
		strip = join(strip, between)
	}
	return strip
}

// toSide moves a coordinate to reach beyond the side that its normal faces, if it faces either.
func toSide(place, normal, length, reach float64) float64 {
	const nearZero = 1e-6
	switch {
	case normal > nearZero:
		return length + reach
	case normal < -nearZero:
		return -reach
	default:
		return place
	}
}
