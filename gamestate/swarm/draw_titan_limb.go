package swarm

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// A hide repeats after titanHideLength pixels, and is stretched across a limb's width.
const (
	titanHideLength = 32
	titanHideWidth  = 32
	titanHideLights = 5 // directions from which it is lit, from its left to its right
)

// titanHide is the texture of a limb.
type titanHide struct {
	outline render.Color
	texels  [titanHideLights][titanHideLength][titanHideWidth]render.Color
}

// newTitanHide paints a hide. The pattern is given a place, with across from -16 to 15, and the level of light there.
func newTitanHide(outline uint32, pattern func(along, across, level int) render.Color) *titanHide {
	hide := &titanHide{outline: render.RGB(outline)}
	for light := range titanHideLights {
		for along := range titanHideLength {
			for i := range titanHideWidth {
				across := i - titanHideWidth/2
				level := 170 + 3*across*(light-titanHideLights/2) - across*across/2
				hide.texels[light][along][i] = pattern(along, across, level)
			}
		}
	}
	return hide
}

// titanCurve is the middle line of a limb.
type titanCurve struct {
	joints [64]game.Vec
	count  int
}

func (k *titanCurve) add(at game.Vec) {
	k.joints[k.count] = at
	k.count++
}

func (k *titanCurve) end() game.Vec { return k.joints[k.count-1] }

// bend continues the curve along a cubic Bézier curve.
func (k *titanCurve) bend(first, second, to game.Vec, steps int) {
	from := k.end()
	for i := 1; i <= steps; i++ {
		j, whole := steps-i, steps*steps*steps
		at := from.Part(j*j*j, whole).Add(first.Part(3*j*j*i, whole))
		k.add(at.Add(second.Part(3*j*i*i, whole)).Add(to.Part(i*i*i, whole)))
	}
}

// ripple sends a wave along the curve, and leaves its ends in place.
func (k *titanCurve) ripple(tick, period, size int) {
	for i := 1; i < k.count-1; i++ {
		swing := game.Wave(i, 2*(k.count-1), game.Px(size))
		phase := tick + period*(k.count-i)*3/(2*k.count)
		k.joints[i] = k.joints[i].Add(game.Vec{X: game.Wave(phase, period, swing), Y: game.Wave(phase+period/4, period, swing/2)})
	}
}

// titanStroke is how a limb is painted.
type titanStroke struct {
	hide      *titanHide
	root, tip int // widths in pixels
	mirrored  bool
	tint      render.Color
}

// limb paints a tapering tube along a curve. That of a sinking titan falls to bits.
func (s *titanScene) limb(k *titanCurve, stroke titanStroke) {
	along := 0
	for i := 1; i < k.count; i++ {
		radius := 8*stroke.root + 8*(stroke.tip-stroke.root)*(2*i-1)/(2*k.count-2)
		from, to := k.joints[i-1], k.joints[i]
		if s.sunk > 0 {
			bit := (i/3*5 + k.count + stroke.root) % 7
			drift := game.At(4*bit-12, 5*(bit%4)).Part(max(s.sunk-24, 0), titanFull)
			from, to = from.Add(drift), to.Add(drift)
			radius = radius * min(titanFull-s.sunk, 128) / 128
		}
		along += stroke.segment(s.c, from, to, radius, along)
	}
}

// rod paints a straight limb.
func (s *titanScene) rod(from, to game.Vec, steps int, stroke titanStroke) {
	var k titanCurve
	for i := range steps + 1 {
		k.add(from.Add(to.Sub(from).Part(i, steps)))
	}
	s.limb(&k, stroke)
}

// segment paints one straight piece of a limb and returns its length. That, its radius, and its
// start along the hide are in sixteenths of a pixel.
func (t *titanStroke) segment(c *render.Canvas, from, to game.Vec, radius, start int) int {
	const unit = 256 // the length of a direction; distances below are in 16*unit to a pixel
	x0, y0, x1, y1 := int(from.X>>12), int(from.Y>>12), int(to.X>>12), int(to.Y>>12)
	length := paint.Distance(x1-x0, y1-y0)
	if length == 0 || radius < 8 {
		return length
	}
	dx, dy := unit*(x1-x0)/length, unit*(y1-y0)/length
	nx, ny := -dy, dx
	if t.mirrored {
		nx, ny = dy, -dx
	}
	overlap := 8 + radius/6 // closes the gap on the outside of a bend
	padX := (radius*game.Abs(nx)+overlap*game.Abs(dx))/unit + 8
	padY := (radius*game.Abs(ny)+overlap*game.Abs(dy))/unit + 8
	box := image.Rect((min(x0, x1)-padX+15)>>4, (min(y0, y1)-padY+15)>>4, (max(x0, x1)+padX)>>4, (max(y0, y1)+padY)>>4).Intersect(c.Bounds())
	texels := &t.hide.texels[game.Clamp((5*unit/2-nx-2*ny)/unit, 0, titanHideLights-1)]
	outer, inner := radius*unit, (radius-15)*unit
	span, stretch := uint((length+2*overlap)*unit), titanHideWidth/2<<20/outer
	amount := t.tint.Alpha()
	for y := box.Min.Y; y < box.Max.Y; y++ {
		px, py := 16*box.Min.X+8-x0, 16*y+8-y0
		along, across := px*dx+py*dy+overlap*unit, px*nx+py*ny
		row := c.Row(y)[box.Min.X:box.Max.X]
		for x := range row {
			if out := max(across, -across); uint(along) <= span && out < outer {
				color := t.hide.outline
				if out < inner {
					color = texels[(along+(start-overlap)*unit)>>12&(titanHideLength-1)][(across*stretch>>20+titanHideWidth/2)&(titanHideWidth-1)]
				}
				if amount > 0 {
					color = color.Mix(t.tint, amount)
				}
				row[x] = color
			}
			along += 16 * dx
			across += 16 * nx
		}
	}
	return length
}
