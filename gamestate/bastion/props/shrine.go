package props

import (
	"fmt"
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// frostRamps are the colours of each grade's ice.
var frostRamps = [grades]paint.Ramp{iceRamp, iceRamp, deepRamp, violetRamp}

// drawShrine paints the pedestal of a freeze tower: a step, a column with glowing runes, and a basin.
func drawShrine(f *paint.Figure, p paint.Pen, grade int) {
	ice := frostRamps[grade]
	drum(f, p, -5, 11, 2, slateRamp)
	height := [grades]int{4, 7, 4, 8}[grade]
	drum(f, p, -6, 6+2*paint.Bit(grade == glacier), height, slateRamp)
	if height > 4 {
		f.Fill(p.Box(-2, -8, 4, 4), slateRamp, 0)
		f.Fill(p.Box(-1, -8, 2, 3), ice, 4*shade)
	}
	basin := -7 - height
	trim := [grades]paint.Ramp{marbleRamp, goldRamp, goldRamp, purpleRamp}[grade]
	drum(f, p, basin+1, 9+paint.Bit(grade == glacier), 2, trim)
	f.Fill(p.Oval(0, basin-1, 7, 3), ice, shade)
	f.Fill(p.Oval(0, basin, 6, 2), ice, 3*shade)
	if grade == 0 {
		return
	}
	for _, side := range p.Sides() {
		thorn(f, side.Joint(9, -3, 15), 3, 8+2*min(grade, 2), ice)
	}
}

// shard paints a six-sided crystal that grows up from the origin.
func shard(f *paint.Figure, p paint.Pen, half, height int, ramp paint.Ramp) {
	w, h := 4*half, 4*height
	outline := fmt.Sprintf("M0 %d L%d %d L%d 0 L0 3", -h, w, min(2*w, h/2)-h, w*2/3)
	facet(f, p, fine(p).Symmetric(outline), w, min(2*w, h/2)-h, -h, 4, ramp)
}

// gem paints a crystal with two points, about the origin.
func gem(f *paint.Figure, p paint.Pen, half, height int, ramp paint.Ramp) {
	w, h := 4*half, 2*height
	outline := fmt.Sprintf("M0 %d L%d %d L%d %d L0 %d", -h-2, w, -h/3, w, h/4, h+2)
	facet(f, p, fine(p).Symmetric(outline), w, -h/3, -h, h, ramp)
}

// facet lights a crystal's faces. Its measures are in quarters of a pixel.
func facet(f *paint.Figure, p paint.Pen, body paint.Shape, half, shoulder, tip, root int, ramp paint.Ramp) {
	// The light is from the left even in a mirror.
	if p.Flip {
		p = p.Flipped()
	}
	q := fine(p)
	ridge := half * 2 / 5
	f.Outline(body, ramp)
	f.Fill(body, ramp, 3*shade)
	left := fmt.Sprintf("M0 %d L%d %d L%d %d L0 %d L-99 %d L-99 %d", tip, -ridge, shoulder+3, -ridge, min(root/3, 12), root, root, tip)
	f.Fill(q.Path(left).Within(body), ramp, 4*shade)
	f.Fill(q.Flipped().Path(left).Within(body), ramp, 2*shade)
	f.Shade(q.Path(fmt.Sprintf("M-40 %d L0 %d L40 %d L40 %d L-40 %d", shoulder-8, shoulder+5, shoulder-8, tip-4, tip-4)).Within(body), shade)
	f.Shade(q.Box(-40, root-(root-tip)/3, 80, 99).Within(body), -shade)
	if half < 16 {
		return
	}
	f.Fill(q.Line(fmt.Sprintf("M-2 %d L%d %d L%d %d", tip+8, -ridge, shoulder+3, -ridge, (shoulder+root)/2)).Within(body), ramp, 5*shade)
	f.Shade(q.Stroke(fmt.Sprintf("M%d %d L%d %d", -ridge, shoulder+26, half, shoulder+10), 7, 7).Within(body), shade)
}

// drawCrystals paints what floats over a shrine.
func drawCrystals(f *paint.Figure, p paint.Pen, grade int) {
	ice := frostRamps[grade]
	switch grade {
	case 0:
		gem(f, p, 6, 20, ice)
	case 1:
		for _, side := range p.Sides() {
			gem(f, side.Joint(10, 1, 0), 2, 9, ice)
		}
		gem(f, p, 6, 23, ice)
	case glacier:
		shard(f, p.Joint(-5, 14, -12), 4, 24, ice)
		shard(f, p.Joint(5, 14, 13), 4, 20, ice)
		shard(f, p.Joint(0, 15, 0), 7, 36, ice)
		shard(f, p.Joint(-4, 17, -25), 3, 11, iceRamp)
		shard(f, p.Joint(4, 17, 22), 3, 9, iceRamp)
	case frostbite:
		for _, side := range p.Sides() {
			for _, spike := range [...][2]int{{135, 13}, {88, 14}, {58, 15}, {28, 18}} {
				thorn(f, side.Joint(0, 1, spike[0]), 3, spike[1], ice)
			}
		}
		gem(f, p.Joint(0, -2, 0), 4, 30, ice)
		f.Plate(p.Symmetric("M0 -4 L3 0 L0 4"), iceRamp, 5*shade)
	}
}

// thorn paints a spike with a light side and a dark one, pointing up from the origin.
func thorn(f *paint.Figure, p paint.Pen, half, length int, ramp paint.Ramp) {
	side := fmt.Sprintf("M0 %d L%d %d L%d 0 L0 0", -4*length-2, 4*half, -length*3/2, 3*half)
	q := fine(p)
	f.Outline(q.Symmetric(side), ramp)
	f.Fill(q.Symmetric(side), ramp, 5*shade)
	f.Fill(q.Path(side), ramp, 2*shade)
}

// floatCrystal paints a shrine's crystal, which bobs, glints, and whitens as it fires.
func floatCrystal(c *render.Canvas, grade int, at image.Point, pose TowerPose) {
	ice := frostRamps[grade]
	if grade != glacier {
		at.Y += paint.Pose(pose.Tick, 96, 3) - 1
	}
	crystal := towerHeads(freeze*grades+grade, 0)
	if pose.Tint != 0 {
		put(c, crystal, at, pose.Tint)
		return
	}
	c.Glow(at.X, at.Y, 17, ice.Color(4).WithAlpha(90))
	put(c, crystal, at, paint.Faded(render.White, 180-20*min(pose.SinceShot, 9)))
	glint := glints[cycle(pose.Tick, 40, len(glints))].Add(at)
	if age := paint.Wrap(pose.Tick, 40); age < 20 {
		paint.Sparkle(c, glint.X, glint.Y, min(age, 20-age)/2, render.White)
	}
	for i := range 2 + grade {
		age := paint.Wrap(pose.Tick+37*i, 80)
		c.Plot(at.X+i*17%23-11+paint.Swing(age, 50, 2), at.Y-8+age/4, paint.Faded(render.White, 12*min(age, 80-age)))
	}
}

var glints = [...]image.Point{{-3, -5}, {3, 1}, {0, -9}}
