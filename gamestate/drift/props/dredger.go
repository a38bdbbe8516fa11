package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	dredgerHeadings = 64
	dredgerJaws     = 4
	dredgerStrides  = 3
	boilerBehind    = 12 // pixels from the middle
)

var legFrames = frames(dredgerStrides, dredgerHeadings, func(stride, heading int) *render.Canvas {
	f, p := easel(24, 360*heading/dredgerHeadings)
	paintDredgerLegs(f, p, stride)
	return f.Canvas()
})

// The second half of the poses are the stalled ones.
var dredgerFrames = frames(2*dredgerJaws, dredgerHeadings, func(pose, heading int) *render.Canvas {
	f, p := easel(24, 360*heading/dredgerHeadings)
	stalled := pose >= dredgerJaws
	paintDredgerHull(f, p)
	paintBoiler(f, p, stalled)
	paintBucket(f, p, 26*(pose%dredgerJaws)/(dredgerJaws-1))
	paintDredgerBrow(f, p, stalled)
	return f.Canvas()
})

// Dredger paints the first boss, of radius 20. Its jaws go from 0, shut, to 100.
// The boiler at its stern is its weak spot.
func Dredger(c *render.Canvas, x, y int, heading game.Angle, jaws int, stalled bool, tint render.Color, tick int) {
	sector := heading.Sector(dredgerHeadings)
	heading = nthOf(sector, dredgerHeadings)
	pose := poseFor(jaws, dredgerJaws) + dredgerJaws*paint.Bit(stalled)
	boilerX, boilerY := toward(x, y, heading, -boilerBehind)
	steam := plume{puffs: 2, length: 10, size: 2, ticks: 44, color: ironRamp.Color(3).WithAlpha(170)}
	stride := paint.Pose(tick, 36, dredgerStrides)
	if stalled {
		stride = 1
		steam = plume{puffs: 3, length: 17, size: 3, ticks: 36, color: render.White.WithAlpha(220)}
		c.Glow(boilerX, boilerY, 15, paint.Faded(ember, 220+paint.Swing(tick, 40, 30)))
	}
	legFrames(stride, sector).putTinted(c, x, y, tint)
	dredgerFrames(pose, sector).putTinted(c, x, y, tint)
	c.Glow(boilerX, boilerY, 8, paint.Faded(fireRamp.Color(4), 70+paint.Swing(tick, 40, 60)))
	for _, side := range [...]int{-1, 1} {
		funnelX, funnelY := toward(x, y, heading+game.Degrees(side*138), 14)
		steam.draw(c, funnelX, funnelY, heading+game.Degrees(side*140), tick+side*5)
	}
}

// paintDredgerLegs paints three legs to each side, which row in turn.
func paintDredgerLegs(f *paint.Figure, p paint.Pen, stride int) {
	for i, side := range p.Sides() {
		for leg := range 3 {
			swing := (stride - 1) * (10*((leg+i)%2) - 5)
			hip := side.Joint(0, 0, 6+22*leg+swing)
			shin := hip.Path("M40 -6 L68 -10 Q84 -4 84 14 L70 2 L40 6")
			f.Outline(shin, rustRamp)
			f.Round(shin, rustRamp[1:])
		}
	}
}

func paintDredgerHull(f *paint.Figure, p paint.Pen) {
	hull := p.Symmetric("M0 -20 L56 -20 L56 22 Q52 52 30 62 L0 62")
	f.Solid(hull, rustRamp)
	for _, side := range p.Sides() {
		f.Fill(side.Disc(40, 40, 10), ironRamp, 160)
		f.Fill(side.Disc(40, 40, 6), ironRamp, 0)
	}
}

// paintBoiler paints a ball of fire behind a grate, which is burst open in a stall.
func paintBoiler(f *paint.Figure, p paint.Pen, stalled bool) {
	const middle = 4 * boilerBehind
	f.Solid(p.Disc(0, middle, 31), brassRamp[:5])
	heat := 50 * paint.Bit(stalled)
	for i, radius := range [...]int{26, 22, 16, 9} {
		f.Fill(p.Disc(0, middle+1, radius), fireRamp, 50+50*i+heat)
	}
	if !stalled {
		f.Fill(p.Disc(0, middle, 27).Within(p.Line("M-30 38 L30 38 M-30 60 L30 60")), fireRamp, 30)
	}
}

// paintBucket paints the two halves of the grab. They swing about the middle, so that the
// outline stays round however far they open.
func paintBucket(f *paint.Figure, p paint.Pen, degrees int) {
	throat := p.Path("M-50 0 L-42 -54 Q0 -80 42 -54 L50 0")
	f.Fill(throat, dangerRamp, 20)
	if degrees > 0 {
		f.Fill(p.Oval(0, -28, 34, 36), dangerRamp, 60)
		f.Fill(p.Oval(0, -26, 24, 26), dangerRamp, 100)
	}
	for i, side := range p.Sides() {
		jaw := side.Joint(0, 0, degrees)
		for _, tooth := range dredgerTeeth[i] {
			f.Fill(jaw.Path(tooth), steelRamp, 255)
		}
		shell := jaw.Path("M12 -83 Q64 -76 80 -28 L60 -14 L26 -22 Q30 -60 12 -83")
		f.Round(shell, steelRamp)
		f.Fill(shell.Within(jaw.Path("M0 -90 L20 -90 Q38 -60 32 -20 L0 -20")), dangerRamp, 150)
		f.Shade(jaw.Line("M58 -58 L38 -42").Within(shell), -70)
		f.Fill(dot(jaw, 42, -60).Plus(dot(jaw, 62, -40)), steelRamp, 50)
	}
}

// dredgerTeeth are those of each half, which mesh.
var dredgerTeeth = [2][]string{
	{"M20 -83 L-10 -76 L24 -66", "M28 -60 L-8 -50 L30 -42"},
	{"M16 -83 L4 -82 L20 -76", "M24 -73 L-8 -63 L28 -55", "M30 -47 L-6 -37 L30 -29"},
}

// paintDredgerBrow paints the armoured deck and its headlamps, which go out in a stall.
func paintDredgerBrow(f *paint.Figure, p paint.Pen, stalled bool) {
	for _, tooth := range [...]int{-18, 0, 18} {
		dx, dy := p.Pixel(tooth, 0)
		f.Fill(p.Path("M-8 -26 L0 -42 L8 -26").Moved(dx-p.X, dy-p.Y), steelRamp, 255)
	}
	deck := p.Symmetric("M0 -27 L24 -30 L48 -24 L60 -4 L56 17 L34 23 L20 16 L0 14")
	f.Solid(deck, steelRamp)
	f.Dye(p.Symmetric("M0 6 L30 12 L70 4 L70 30 L0 30").Within(deck), rustRamp)
	for _, side := range p.Sides() {
		lid := side.Path("M2 -13 L50 10 L50 24 L2 24")
		f.Fill(side.Disc(27, -8, 19).Minus(lid), ironRamp, 0)
		lamp := side.Disc(27, -8, 15).Minus(lid)
		if stalled {
			f.Fill(lamp, ironRamp, 170)
			f.Fill(side.Line("M20 -20 L36 -4 M36 -20 L20 -4"), ironRamp, 0)
		} else {
			f.Fill(lamp, dangerRamp, 150)
			f.Fill(side.Disc(27, -8, 11).Minus(lid), fireRamp, 240)
		}
		f.Fill(side.Stroke("M6 -11 L46 9", 6, 6), ironRamp, 0)
	}
}
