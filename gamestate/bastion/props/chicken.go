package props

import (
	"fmt"

	"upright/gamestate/internal/paint"
)

func drawChicken(f *paint.Figure, p paint.Pen, frame int)  { drawHen(f, p, frame, false) }
func drawBreather(f *paint.Figure, p paint.Pen, frame int) { drawHen(f, p, frame, true) }

// drawHen paints the boss, in halves of a pixel. Her head jerks as she struts, and dives to peck.
func drawHen(f *paint.Figure, p paint.Pen, frame int, breathing bool) {
	step := stepOf(frame)
	drawLeg(f, p.Scaled(50), (step+2)%walkFrames, 2*shade)
	drawLeg(f, p.Scaled(50), step, 4*shade)
	body := p.Joint(0, -2-step%2, 0).Scaled(50)
	drawTail(f, body.Joint(-14, -28, paint.Swing(frame, 4, 5)))
	x := [creatureFrames]int{16, 14, 12, 14, 8, 26, 18}[frame]
	y := [creatureFrames]int{-50, -50, -50, -50, -52, -34, -44}[frame]
	head := body.Joint(x, y, 0)
	f.Solid(head.Stroke("M-9 -8 L-15 -13 M-3 -10 L-6 -20 M3 -10 L4 -18", 6, 8), redRamp)
	plumage := body.Oval(-1, -26, 23, 15).Plus(body.Stroke(curve(10, -30, x+2, -40, x, y), 30, 20), head.Disc(0, 0, 12))
	f.Solid(plumage, plumeRamp)
	f.Shade(plumage, shade/2)
	f.Shade(head.Line("M-11 10 L-7 16 L-4 12 L0 18 L3 13 L7 18").Within(plumage), -shade)
	f.Shade(body.Line("M12 -26 L14 -23 L17 -26 M6 -18 L8 -15 L11 -18"), -shade)
	lift := [creatureFrames]int{0, 8, 0, -6, 35, 15, 5}[frame] + 30*paint.Bit(breathing)
	drawWing(f, body.Joint(4, -30, lift))
	drawFace(f, head, breathing || frame == windUp, breathing)
}

func drawLeg(f *paint.Figure, p paint.Pen, step, level int) {
	x := [walkFrames]int{10, 0, -10, 2}[step]
	y := [walkFrames]int{-4, -4, -4, -9}[step]
	leg := p.Stroke(fmt.Sprintf("M%d -20 L%d %d M%d %d L%d %d", x/3, x, y, x-4, y, x+8, y), 4, 4)
	f.Outline(leg, goldRamp)
	f.Fill(leg, goldRamp, level)
	f.Shade(leg.Edge(0, 1), -shade)
}

// drawTail paints a fan of feathers whose tips smoulder.
func drawTail(f *paint.Figure, p paint.Pen) {
	for _, degrees := range [...]int{2, -22, -48} {
		q := p.Joint(0, 0, degrees)
		feather := q.Path("M-4 4 Q-10 -16 -6 -35 Q10 -24 5 4")
		f.Solid(feather, plumeRamp)
		f.Dye(feather.Within(q.Disc(-4, -34, 16)), goldRamp)
		f.Dye(feather.Within(q.Disc(-4, -34, 12)), emberRamp)
	}
}

func drawWing(f *paint.Figure, p paint.Pen) {
	wing := p.Path("M4 0 Q0 -8 -12 -5 L-27 -5 L-21 2 L-25 4 L-17 8 L-19 12 Q2 16 4 0")
	f.Fill(wing.Grown(1).Minus(p.Box(-8, -12, 20, 12)), plumeRamp, shade)
	f.Shade(wing.Grown(1).Moved(0, 1).Minus(wing.Grown(1)), -shade/2)
	f.Fill(wing, plumeRamp, 4*shade)
	f.Shade(wing.Edge(0, 2), -shade)
	f.Fill(p.Line("M-20 1 L-8 2 M-16 7 L-6 7"), plumeRamp, 2*shade)
}

func drawFace(f *paint.Figure, p paint.Pen, open, fiery bool) {
	f.Solid(p.Oval(8, 13, 4, 6), redRamp)
	if open {
		f.Plate(p.Path("M6 0 L18 -4 L16 12 L6 8"), redRamp, shade)
		f.Plate(p.Path("M7 7 L21 15 Q12 17 7 11"), goldRamp, 3*shade)
		f.Plate(p.Path("M8 -6 Q16 -13 24 -7 L8 -1"), goldRamp, 4*shade)
	} else {
		f.Plate(p.Path("M8 3 L19 5 L8 8"), goldRamp, 2*shade)
		f.Plate(p.Path("M8 -4 Q20 -5 23 5 L8 3"), goldRamp, 4*shade)
	}
	if fiery {
		f.Fill(p.Stroke("M12 4 L24 4", 3, 11), fireRamp, 2*shade)
		f.Fill(p.Stroke("M14 4 L23 4", 2, 6), fireRamp, 5*shade)
	}
	decal(f, p, "hen-eye", 0, -6, -8)
}
