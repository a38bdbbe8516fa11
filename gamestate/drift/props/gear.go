package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// The wheel looks the same after a sixth of a turn, which takes gearTicks.
const (
	gearSpokes = 6
	gearTeeth  = 12
	gearTicks  = 20
)

var gearRadii = [...]int{16, 22}

var gearFrames = frames(2*len(gearRadii), gearTicks, func(kind, moment int) *render.Canvas {
	return paintGear(gearRadii[kind/2], kind%2 == 1, 360/gearSpokes*moment/gearTicks)
})

// Gear paints a grinder's saw wheel of radius 16 or 22. It turns clockwise unless spin is negative.
func Gear(c *render.Canvas, x, y, radius, spin, tick int) {
	size := paint.Bit(radius > 19)
	gearFrames(2*size+paint.Bit(spin < 0), paint.Wrap(tick, gearTicks)).put(c, x, y)

	// Sparks leave the teeth at a tangent.
	const sparks, life = 3, 18
	tangent := game.Degrees(90 - 180*paint.Bit(spin < 0))
	for i := range sparks {
		moment := tick + i*life/sparks
		age := paint.Wrap(moment, life)
		around := game.Angle(moment/life)*25033 + nthOf(i, sparks)
		toothX, toothY := toward(x, y, around, gearRadii[size])
		ray(c, toothX, toothY, around+tangent, age*2/3+2, max(age*2/3-2, 0), paint.Faded(fireRamp.Color(4-age/6), 400-16*age))
	}
}

func paintGear(radius int, backward bool, degrees int) *render.Canvas {
	f, p := easel(radius+3, 0)
	p.Flip = backward
	p = p.Joint(0, 0, degrees)
	p.Percent = radius // so that the drawing's radius is 100

	teeth := make([]paint.Shape, gearTeeth)
	for i := range teeth {
		teeth[i] = p.Joint(0, 0, 360*i/gearTeeth).Path("M-28 -70 Q-14 -96 18 -106 L10 -84 L14 -70")
	}
	blade := p.Disc(0, 0, 78).Plus(teeth...)
	f.Outline(blade, dangerRamp)
	f.Paint(blade, dangerRamp, func(x, y int) int {
		dx, dy := 2*(x-p.X)+1, 2*(y-p.Y)+1
		out := paint.Sqrt(2500*(dx*dx+dy*dy)) / radius
		return 130 + (out-76)*7
	})

	wheel := p.Disc(0, 0, 70)
	f.Fill(wheel, ironRamp, 90)
	f.Round(wheel.Minus(p.Disc(0, 0, 54)), steelRamp)
	f.Shade(p.Disc(0, 0, 54).Edge(-1, -2), -50)
	for i := range gearSpokes {
		spoke := p.Joint(0, 0, 360*i/gearSpokes)
		f.Fill(spoke.Path("M-6 -24 L-14 -50 L10 -50 L6 -24"), dangerRamp, 150)
		f.Fill(spoke.Path("M-6 -24 L-9 -36 L7 -36 L6 -24"), dangerRamp, 100)
		f.Fill(dot(spoke.Joint(0, 0, 30), 0, -62), ironRamp, 50)
	}
	f.Solid(p.Disc(0, 0, 25), brassRamp)
	f.Fill(p.Path("M-7 -12 L7 -12 L14 0 L7 12 L-7 12 L-14 0"), ironRamp, 50)
	return f.Canvas()
}
