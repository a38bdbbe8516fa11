package scenery

import (
	"image"
	"slices"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// light is a glow through which slow waves pass: an aurora, a sunbeam, a furnace or the glitter of the sea.
type light struct {
	bounds   image.Rectangle
	color    uint32             // what it adds to the picture at its strongest
	strength func(x, y int) int // from 0 to 255
	phase    func(y int) int    // how far along each row's waves are, in pixels
	slowness int                // ticks for the waves to move a pixel

	plane uint8 // the last that it shines on
}

// shine adds a light, which the planes that are painted after it hide.
func (s *stage) shine(l light) {
	l.plane = s.planes
	s.lights = append(s.lights, l)
}

const (
	waveLength = 256
	toneCount  = 16
)

// shimmer is a light that is ready to draw. It keeps only the runs of pixels that it reaches.
type shimmer struct {
	runs      []litRun
	strengths []uint8 // of each run in turn
	tones     [toneCount]render.Color
	wave      [waveLength]uint8
	slowness  int
}

type litRun struct{ x, y, length, phase uint16 }

// reaches reports whether the light falls on a pixel of a finished stage, and there is room in every channel to add it.
func (l light) reaches(s *stage, x, y int) bool {
	r, g, b, _ := s.canvas.At(x, y).Channels()
	addR, addG, addB, _ := render.RGB(l.color).Channels()
	return s.depth[y*width+x] <= l.plane && r <= 255-addR && g <= 255-addG && b <= 255-addB
}

func newShimmer(l light, on *stage) *shimmer {
	s := &shimmer{slowness: l.slowness}
	for i := range s.tones {
		s.tones[i] = render.Black.Mix(render.RGB(l.color), uint8(255*i/(toneCount-1))).WithAlpha(0)
	}
	for i := range s.wave {
		s.wave[i] = uint8(82 + paint.Swing(i, waveLength/2, 26) + paint.Swing(5*i, waveLength, 18))
	}
	r := l.bounds.Intersect(whole)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		inRun := false
		for x := r.Min.X; x < r.Max.X; x++ {
			strength := 0
			if l.reaches(on, x, y) {
				strength = int(paint.Dither(x, y, max(l.strength(x, y)-8, 0), 16))
			}
			if strength > 0 && !inRun {
				s.runs = append(s.runs, litRun{x: uint16(x), y: uint16(y), phase: uint16(paint.Wrap(x+l.phase(y), waveLength))})
			}
			inRun = strength > 0
			if inRun {
				s.runs[len(s.runs)-1].length++
				s.strengths = append(s.strengths, uint8(strength))
			}
		}
	}
	// Cloning drops the spare room that append has left.
	s.runs, s.strengths = slices.Clone(s.runs), slices.Clone(s.strengths)
	return s
}

// draw adds the light to the picture. Its runs are not clipped, so a smaller canvas goes without.
func (s *shimmer) draw(c *render.Canvas, tick int) {
	if c.W < width || c.H < height {
		return
	}
	// Two waves that cross never look like one picture sliding past.
	var gains [waveLength + width]uint8
	forth, back := tick/s.slowness, tick/(s.slowness+2)
	for i := range gains {
		gains[i] = s.wave[uint8(i-forth)] + s.wave[uint8(i+back+90)]
	}
	rest := s.strengths
	for _, run := range s.runs {
		strengths := rest[:run.length]
		rest = rest[run.length:]
		pixels := c.Pix[int(run.y)*c.W+int(run.x):][:len(strengths)]
		gain := gains[run.phase:][:len(strengths)]
		for i, strength := range strengths {
			pixels[i] += s.tones[uint16(strength)*uint16(gain[i])>>12]
		}
	}
}
