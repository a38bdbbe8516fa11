package props

import (
	"fmt"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

// roundLight is the level of an upright cylinder at a column, given its left edge and its width.
func roundLight(x, left, width int) int {
	levels := [...]int{3, 4, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1}
	return shade * levels[game.Clamp((2*(x-left)+1)*len(levels)/(2*max(width, 1)), 0, len(levels)-1)]
}

// turned paints a shape with its outline, lit as if it were turned on a lathe.
func turned(f *paint.Figure, s paint.Shape, ramp paint.Ramp) {
	f.Outline(s, ramp)
	f.Paint(s, ramp, func(x, y int) int {
		left := x - run(s, x, y, -1, 0)
		return roundLight(x, left, x+run(s, x, y, 1, 0)+1-left)
	})
}

// run counts the steps of dx, dy from a pixel that stay inside a shape.
func run(s paint.Shape, x, y, dx, dy int) (steps int) {
	for s.Has(x+dx*(steps+1), y+dy*(steps+1)) {
		steps++
	}
	return steps
}

// raised returns a footprint together with all that stands on it, up to a height.
func raised(p paint.Pen, footprint paint.Shape, height int) (whole, top paint.Shape) {
	_, y := p.Pixel(0, -height)
	return footprint.Swept(0, y-p.Y), footprint.Moved(0, y-p.Y)
}

// drum paints a cylinder whose bottom has its centre at y, and returns what shows of its side.
func drum(f *paint.Figure, p paint.Pen, y, radius, height int, ramp paint.Ramp) paint.Shape {
	whole, top := raised(p, fine(p).Oval(0, 4*y, 4*radius, radius*7/4), height)
	f.Outline(whole, ramp)
	left, _ := p.Pixel(-radius, 0)
	right, _ := p.Pixel(radius, 0)
	f.Paint(whole, ramp, func(x, _ int) int { return roundLight(x, left, right-left) })
	f.Fill(top, ramp, 4*shade)
	f.Fill(top.Edge(0, 1).Within(p.Box(-radius, -60, radius*4/3, 70)), ramp, 5*shade)
	return whole.Minus(top)
}

// brick lays courses of stone over a wall. They follow its bottom edge, and so curve with a drum.
func brick(f *paint.Figure, wall paint.Shape) {
	const length, height = 6, 4
	f.Texture(wall, func(x, y int) int {
		up := run(wall, x, y, 0, 1) + 1
		along := x + up/height*length/2
		stone := game.Rand(along/length*31 + up/height)
		odd := stone.OneIn(4)
		switch {
		case up%height == 0, along%length == 0:
			return -shade
		case odd && up%height == height-1:
			return shade
		}
		return 0
	})
}

// block paints a flat-topped mass of stone on a footprint, and returns its side and its top.
func block(f *paint.Figure, p paint.Pen, footprint paint.Shape, height int, ramp paint.Ramp) (side, top paint.Shape) {
	whole, top := raised(p, footprint, height)
	side = whole.Minus(top)
	f.Outline(whole, ramp)
	front := paint.Where(whole.Bounds(), func(x, y int) bool { return y+run(whole, x, y, 0, 1) >= footprint.Bounds().Max.Y-2 })
	f.Fill(side, ramp, 2*shade)
	f.Fill(side.Within(front), ramp, 3*shade)
	f.Shade(side.Edge(1, 0), -shade)
	f.Fill(top, ramp, 4*shade)
	f.Fill(top.Edge(0, 1), ramp, 5*shade)
	return side, top
}

// battlement paints the overhanging crown of a turret, whose floor has its centre at y.
func battlement(f *paint.Figure, p paint.Pen, y, radius int, ramp, trim paint.Ramp) {
	side := drum(f, p, y+4, radius, 4, ramp)
	f.Dye(side.Edge(0, 2), trim)
	floor := fine(p).Oval(0, 4*y, 4*radius-8, radius*7/4-5)
	f.Paint(floor, woodRamp, func(x, _ int) int { return 2*shade - shade*paint.Bit(x%3 == 0) })
	for _, degrees := range [...]int{22, 68, 114, 158} {
		at := game.Degrees(degrees).Times(game.Px(radius - 1))
		for _, half := range p.Sides() {
			merlon := half.Box(min(at.X.Int()-2, radius-4), y+at.Y.Part(7, 16).Int()-3, 4, 3)
			f.Fill(merlon.Grown(1).Minus(merlon.Swept(-1, 0).Swept(1, 0).Moved(0, 3)), ramp, 0)
			f.Fill(merlon, ramp, (3+paint.Bit(half.Flip))*shade)
			f.Shade(merlon.Edge(0, -1), 2*shade)
			f.Shade(merlon.Edge(1, 0), -shade)
		}
	}
}

// spire paints a tiled roof with flared eaves, whose middle is at y, and a gold knob.
func spire(f *paint.Figure, p paint.Pen, y, radius, height int, ramp paint.Ramp) {
	q := fine(p.Joint(0, y, 0))
	r, h := 4*radius, 4*height
	roof := q.Symmetric(fmt.Sprintf("M0 %d L3 %d Q%d %d %d -2 Q%d %d 0 %d", -h, -h, r*2/5, -h/3, r+2, r*3/4, r/3, r/3))
	turned(f, roof, ramp)
	f.Texture(roof, func(x, y int) int {
		up := run(roof, x, y, 0, 1)
		return -shade * paint.Bit(up%3 == 0 && (up == 0 || (x+up)%3 != 0))
	})
	f.Plate(p.Box(-1, y-height-1, 2, 2), goldRamp, 4*shade)
}

// arch returns a doorway or a window whose sill is at y.
func arch(p paint.Pen, y, half, height int) paint.Shape {
	return p.Symmetric(fmt.Sprintf("M0 %d Q%d %d %d %d L%d %d L0 %d", y-height, half, y-height, half, y-height+half+1, half, y, y))
}

// door paints a door of planks in a frame of dressed stone.
func door(f *paint.Figure, p paint.Pen, y, half, height int) {
	f.Shade(arch(p, y, half+2, height+2), shade)
	f.Fill(arch(p, y, half+1, height+1), woodRamp, 0)
	leaf := arch(p, y, half, height)
	f.Paint(leaf, woodRamp, func(x, _ int) int { return (2 + x%2) * shade })
	f.Shade(leaf.Edge(0, -1), -shade)
	f.Fill(p.Box(-half, y-3, 2*half, 1), ironRamp, 2*shade)
}

// window paints a lit slit.
func window(f *paint.Figure, p paint.Pen, y, height int) {
	pane := p.Box(-1, y-height, 2, height)
	f.Fill(pane.Grown(1), ironRamp, shade)
	f.Fill(pane, goldRamp, 4*shade)
	f.Shade(pane.Edge(0, -1), -2*shade)
}

// banner hangs a cloth with a gold device from y.
func banner(f *paint.Figure, p paint.Pen, y, half, length int, ramp paint.Ramp) {
	cloth := p.Symmetric(fmt.Sprintf("M0 %d L%d %d L%d %d L0 %d", y, half, y, half, y+length-half, y+length+1))
	f.Plate(cloth, ramp, 3*shade)
	f.Fill(p.Disc(0, y+length/2-1, min(half-1, 2)), goldRamp, 4*shade)
}

// moss grows tufts at the foot of a wall, which seat it on the ground.
func moss(f *paint.Figure, wall paint.Shape) {
	f.Dye(wall.Within(paint.Where(wall.Bounds(), func(x, y int) bool {
		return run(wall, x, y, 0, 1) < (paint.Noise(4, x, 3)-130)/25
	})), leafRamp)
}

// drawRubble paints fallen stones about the foot of a building.
func drawRubble(f *paint.Figure, p paint.Pen) {
	for i, x := range [...]int{-13, -9, 6, 11} {
		f.Plate(p.Box(x, -2-i%3/2, 3-i%2, 2), stoneRamp, 3*shade)
	}
}

// crack splits whatever is painted along a drawing.
func crack(f *paint.Figure, p paint.Pen, drawing string) {
	split := p.Line(drawing)
	f.Shade(split.Moved(1, 0), -2*shade)
	f.Shade(split, -6*shade)
}
