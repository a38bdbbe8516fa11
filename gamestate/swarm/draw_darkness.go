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

// drawLights brightens dark scenery near the ships, their shots and what they have just hit.
func (w *world) drawLights(c *render.Canvas) {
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
	m.brighten(c)
}

func (m *lightMap) brighten(c *render.Canvas) {
	for y := range min(c.H, height) {
		// The light has eight steps, which are dithered where they meet.
		evenDither, oddDither := render.Color(y%2*12), render.Color(8-y%2*4)
		lit := m.lit[y/2]
		pixels := c.Row(y)[2*lit.left : 2*lit.right]
		for i, level := range m.levels[y/2][lit.left:lit.right] {
			if level > 0 {
				pair := pixels[2*i : 2*i+2 : 2*i+2]
				pair[0] = lightPixel(pair[0], (render.Color(level)+evenDither)>>5)
				pair[1] = lightPixel(pair[1], (render.Color(level)+oddDither)>>5)
			}
		}
	}
}

// dimPixel leaves three eighths of a colour.
func dimPixel(pixel render.Color) render.Color { return render.Black.Mix(pixel, 96) }

// lightPixel adds a quarter of a dim colour and a blue haze for each step, up to 8.
// The colour's channels must be below 64.
func lightPixel(pixel, step render.Color) render.Color {
	const haze = 0x040301
	return pixel + (pixel>>2&0x0f0f0f+haze)*step
}
