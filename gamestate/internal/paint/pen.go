package paint

import (
	"image"
	"strconv"
	"strings"
)

// subpixels is how many parts a pixel has, each way, while a path is traced.
const subpixels = 16

// Pen turns drawings into shapes. A drawing is an SVG path with the commands M, L, Q and C,
// in whole numbers. Drawings are part of the program, so a malformed one panics.
type Pen struct {
	X, Y    int  // the pixel at whose top left corner the drawing's origin lands
	Percent int  // of the drawing's size; 0 means 100
	Degrees int  // clockwise
	Flip    bool // left for right, before it is turned
}

// Flipped returns the pen that draws the other half of something symmetrical.
func (p Pen) Flipped() Pen {
	p.Flip = !p.Flip
	return p
}

// Sides returns the pen and its mirror image.
func (p Pen) Sides() [2]Pen { return [2]Pen{p, p.Flipped()} }

// Joint returns a pen whose origin is a point of this one's drawing, turned further.
func (p Pen) Joint(x, y, degrees int) Pen {
	p.X, p.Y = p.Pixel(x, y)
	if p.Flip {
		degrees = -degrees
	}
	p.Degrees += degrees
	return p
}

// Scaled returns a pen that draws at a percentage of this one's size.
func (p Pen) Scaled(percent int) Pen {
	p.Percent = max(p.scale(percent), 1)
	return p
}

// Pixel says where a point of the drawing lands.
func (p Pen) Pixel(x, y int) (int, int) {
	at := p.place(x*subpixels, y*subpixels)
	return nearest(at.X), nearest(at.Y)
}

func nearest(n int) int { return (n + subpixels/2) >> 4 }

func (p Pen) scale(n int) int {
	if p.Percent == 0 {
		return n
	}
	return n * p.Percent / 100
}

// place maps a point of the drawing to the canvas, both in subpixels.
func (p Pen) place(x, y int) image.Point {
	if p.Flip {
		x = -x
	}
	x, y = p.scale(x), p.scale(y)
	if p.Degrees != 0 {
		sin, cos := Swing(Wrap(p.Degrees, 360), 360, 1024), Swing(Wrap(p.Degrees+90, 360), 360, 1024)
		x, y = (x*cos-y*sin)/1024, (x*sin+y*cos)/1024
	}
	return image.Pt(p.X*subpixels+x, p.Y*subpixels+y)
}

// trace returns each part of a drawing as a chain of points.
func (p Pen) trace(drawing string) (chains [][]image.Point) {
	var command byte
	var numbers []int
	var controls []image.Point
	for _, word := range strings.Fields(drawing) {
		if word[0] >= 'A' {
			command, word = word[0], word[1:]
		}
		number, err := strconv.Atoi(word)
		if err != nil {
			panic("paint: bad drawing: " + drawing)
		}
		numbers = append(numbers, number*subpixels)
		if len(numbers) < 2 {
			continue
		}
		controls = append(controls, p.place(numbers[0], numbers[1]))
		numbers = numbers[:0]
		last := len(chains) - 1
		switch {
		case command == 'M':
			chains = append(chains, []image.Point{controls[0]})
			command = 'L'
		case command == 'L':
			chains[last] = append(chains[last], controls[0])
		case command == 'Q' && len(controls) == 2, command == 'C' && len(controls) == 3:
			chains[last] = appendCurve(chains[last], controls)
		default:
			continue
		}
		controls = controls[:0]
	}
	return chains
}

// appendCurve continues a chain along a Bézier curve, by de Casteljau's construction.
func appendCurve(chain, controls []image.Point) []image.Point {
	const steps = 12
	start := chain[len(chain)-1]
	for step := 1; step <= steps; step++ {
		points := [4]image.Point{start}
		copy(points[1:], controls)
		divisor := 1
		for n := len(controls); n > 0; n-- {
			for i := range n {
				points[i] = points[i].Mul(steps - step).Add(points[i+1].Mul(step))
			}
			divisor *= steps
		}
		chain = append(chain, points[0].Div(divisor))
	}
	return chain
}

// around returns the pixels that hold the chains and a margin, which is in subpixels.
func around(chains [][]image.Point, margin int) image.Rectangle {
	low, high := chains[0][0], chains[0][0]
	for _, chain := range chains {
		for _, at := range chain {
			low = image.Pt(min(low.X, at.X), min(low.Y, at.Y))
			high = image.Pt(max(high.X, at.X), max(high.Y, at.Y))
		}
	}
	return image.Rect((low.X-margin)>>4, (low.Y-margin)>>4, (high.X+margin)>>4+1, (high.Y+margin)>>4+1)
}
