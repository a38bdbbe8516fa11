package swarm

import (
	"upright/gamestate/game"
	"upright/render"
)

// lightMap has the light on each square of two pixels, and the part of each row that has any.
type lightMap struct {
	levels [height / 2][width / 2]uint8
	lit    [height / 2]pixelRun
}

// add casts a pool of light.
func (m *lightMap) add(at game.Vec, radius, strength int) {
	x, y := at.Pixel()
	x, y, radius = x/2, y/2, radius/2
	left, right := max(x-radius, 0), min(x+radius+1, width/2)
	if left >= right || radius == 0 {
		return
	}
	falloff := strength << 12 / (radius * radius)
	for row := max(y-radius, 0); row < min(y+radius+1, height/2); row++ {
		lit := &m.lit[row]
		if lit.right == 0 {
			lit.left = left
		}
		lit.left, lit.right = min(lit.left, left), max(lit.right, right)
		levels := m.levels[row][left:right]
		for i := range levels {
			dx, dy := left+i-x, row-y
			light := strength - (dx*dx+dy*dy)*falloff>>12
			levels[i] = uint8(max(light, int(levels[i])))
		}
	}
}

// drawDarkness dims what has been painted, except near the ships, their shots and what they have just hit.
func (w *world) drawDarkness(c *render.Canvas) {
	const burstTicks = 36
	var m lightMap
	radius := w.rules.light.radius * 5 / 4 // the faint edge does not count
	crew := w.crew()
	for i := range crew {
		p := &crew[i]
		if p.state == flying {
			m.add(w.placeOf(&p.ship).Add(game.At(0, -8)), 40, 190)
		} else if p.state == lost && p.since < burstTicks {
			m.add(w.placeOf(&p.ship), 70, 255*(burstTicks-p.since)/burstTicks)
		}
		for n := range p.gun.shots {
			if s := &p.gun.shots[n]; s.flying {
				m.add(s.at, radius, 230)
			}
		}
	}
	for i := range w.enemies {
		e := &w.enemies[i]
		if age := w.tick - e.struck; e.state == gone && e.struck > 0 && age < burstTicks {
			m.add(e.at, radius+age/2, 255*(burstTicks-age)/burstTicks)
		} else if e.present() && e.kind == titanBody {
			m.add(e.at, 56, 130)
		}
	}
	m.shade(c)
}

func (m *lightMap) shade(c *render.Canvas) {
	for y := range min(c.H, height) {
		row, lit := c.Row(y), m.lit[y/2]
		dimPixels(row[:2*lit.left])
		dimPixels(row[2*lit.right:])
		// The light has eight steps, which are dithered where they meet.
		evenDither, oddDither := render.Color(y%2*12), render.Color(8-y%2*4)
		pixels := row[2*lit.left : 2*lit.right]
		for i, level := range m.levels[y/2][lit.left:lit.right] {
			pair := pixels[2*i : 2*i+2 : 2*i+2]
			if level == 0 {
				pair[0], pair[1] = dimPixel(pair[0]), dimPixel(pair[1])
				continue
			}
			pair[0] = lightPixel(pair[0], (render.Color(level)+evenDither)>>5)
			pair[1] = lightPixel(pair[1], (render.Color(level)+oddDither)>>5)
		}
	}
}

// dimPixel leaves three eighths of a colour.
func dimPixel(pixel render.Color) render.Color { return pixel>>3&0x1f1f1f*3 | render.Black }

func dimPixels(row []render.Color) {
	for ; len(row) >= 4; row = row[4:] {
		row[0] = dimPixel(row[0])
		row[1] = dimPixel(row[1])
		row[2] = dimPixel(row[2])
		row[3] = dimPixel(row[3])
	}
	for i, pixel := range row {
		row[i] = dimPixel(pixel)
	}
}

// lightPixel is dimPixel at step 0. Each step up to 8 gives back more of the colour, and adds a blue haze.
func lightPixel(pixel, step render.Color) render.Color {
	const haze = 0x050401
	return dimPixel(pixel) + (pixel>>4&0x0f0f0f+haze)*step
}
