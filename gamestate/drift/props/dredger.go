package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	dredgerHeadings = 64
	dredgerJaws     = 4
	boilerBehind    = 12 // pixels from the middle
)

// The last pose is the stalled one, whose jaws hang slack.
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
	pose := poseFor(jaws, dredgerJaws) + dredgerJaws*indexOf(stalled)
	boilerX, boilerY := toward(x, y, heading, -boilerBehind)
	steam := plume{puffs: 2, length: 10, size: 2, ticks: 44, color: ironRamp.Color(3).WithAlpha(170)}
	if stalled {
		steam = plume{puffs: 4, length: 17, size: 3, ticks: 36, color: render.White.WithAlpha(220)}
		c.Glow(boilerX, boilerY, 17, faded(ember, 220+paint.Swing(tick, 40, 30)))
	}
	dredgerFrames(pose, sector).putTinted(c, x, y, tint)
	c.Glow(boilerX, boilerY, 8, faded(fireRamp.Color(4), 70+paint.Swing(tick, 40, 60)))
	for _, side := range [...]int{-1, 1} {
		funnelX, funnelY := toward(x, y, heading+game.Degrees(side*136), 17)
		steam.draw(c, funnelX, funnelY, heading+game.Degrees(side*140), tick+side*5)
	}
}

func paintDredgerHull(f *paint.Figure, p paint.Pen) {
	for _, side := range p.Sides() {
		f.Solid(side.Stroke("M50 8 L76 14 L76 32", 14, 5), rustRamp)
	}
	hull := p.Symmetric("M0 -20 L62 -20 L66 24 Q62 56 34 66 L0 66")
	f.Solid(hull, rustRamp)
	for _, side := range p.Sides() {
		f.Solid(side.Disc(48, 48, 11), brassRamp)
		f.Fill(side.Disc(48, 48, 5), ironRamp, 0)
	}
}

// paintBoiler paints a ball of fire behind a grate, which is burst open in a stall.
func paintBoiler(f *paint.Figure, p paint.Pen, stalled bool) {
	const middle = 4 * boilerBehind
	f.Solid(p.Disc(0, middle, 33), brassRamp)
	heat := 50 * indexOf(stalled)
	for i, radius := range [...]int{27, 23, 17, 9} {
		f.Fill(p.Disc(0, middle+1, radius), fireRamp, 50+50*i+heat)
	}
	if !stalled {
		f.Shade(p.Line("M-10 24 Q-15 48 -10 74 M10 24 Q15 48 10 74"), -110)
	}
}

// paintBucket paints the two halves of the grab. They swing about the middle, so that the
// outline stays round however far they open.
func paintBucket(f *paint.Figure, p paint.Pen, degrees int) {
	f.Fill(p.Path("M-50 0 L-44 -58 Q0 -84 44 -58 L50 0"), dangerRamp, 50)
	f.Fill(p.Oval(0, -30, 26, 26), dangerRamp, 100)
	f.Fill(p.Oval(0, -26, 16, 18), dangerRamp, 150)
	for _, side := range p.Sides() {
		jaw := side.Joint(0, 0, degrees)
		for _, tooth := range [...]string{"M20 -80 L-4 -72 L20 -62", "M24 -64 L0 -54 L24 -46", "M26 -48 L4 -38 L26 -30"} {
			f.Fill(jaw.Path(tooth), steelRamp, 255)
		}
		shell := jaw.Path("M14 -80 Q62 -72 78 -22 L56 -10 L24 -24 Q26 -56 14 -80")
		f.Round(shell, steelRamp)
		f.Fill(shell.Within(jaw.Path("M0 -90 L22 -90 Q36 -56 32 -16 L0 -16")), dangerRamp, 150)
		f.Shade(jaw.Line("M50 -60 L38 -40").Within(shell), -60)
		f.Fill(dot(jaw, 42, -58).Plus(dot(jaw, 58, -38)), steelRamp, 50)
	}
}

// paintDredgerBrow paints the armoured deck and its headlamps, which go dull in a stall.
func paintDredgerBrow(f *paint.Figure, p paint.Pen, stalled bool) {
	deck := p.Symmetric("M0 -26 L20 -30 L50 -22 L66 -4 L60 18 L34 24 L20 16 L0 14")
	f.Solid(deck, steelRamp)
	f.Dye(p.Symmetric("M0 8 L30 10 L70 2 L70 30 L0 30").Within(deck), rustRamp)
	for _, side := range p.Sides() {
		lid := side.Path("M4 -14 L48 10 L48 20 L4 20")
		socket := side.Disc(27, -10, 18).Minus(lid)
		f.Fill(socket, dangerRamp, 0)
		lamp := side.Disc(27, -10, 14).Minus(lid)
		if stalled {
			f.Fill(lamp, dangerRamp, 60)
			f.Fill(side.Line("M18 -14 L38 -10"), dangerRamp, 150)
		} else {
			f.Fill(lamp, dangerRamp, 150)
			f.Fill(side.Disc(27, -11, 9).Minus(lid), fireRamp, 220)
		}
		f.Fill(side.Stroke("M6 -12 L46 9", 6, 6), ironRamp, 30)
	}
}
