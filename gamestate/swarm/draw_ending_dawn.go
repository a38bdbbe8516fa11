package swarm

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
	"upright/render/cache"
)

const (
	endingHorizon, endingSunX = 176, 52
	endingIslandX             = 162
	// The ship breaks the surface at this height, and so long into the picture.
	endingSplashY, endingBreachTick = 236, endingFadeTicks
)

var endingDawnRamp = paint.Ramp{0x0c0c34, 0x1c1850, 0x34246c, 0x583480, 0x8c4488, 0xc85880, 0xf07c6c, 0xffa860, 0xffd478, 0xfff4b8}

var endingFarSea, endingNearSea = render.RGB(0xc04860), render.RGB(0x182888)

// endingDawn holds the parts of the third picture, in which the ship reaches the air.
type endingDawn struct {
	sky, sun       *render.Canvas
	clouds, island *render.Layer
	poses          [10]endingShip // from the water towards home
}

var endingDawnArt = cache.Value(func() *endingDawn {
	scene := &endingDawn{sky: endingPaintDawnSky(), clouds: render.NewLayer(endingPaintClouds())}
	scene.sun = paint.Halo(36, goldRamp.Color(4).WithAlpha(230))
	scene.sun.Disc(36, 36, 15, goldRamp.Color(5))
	scene.sun.Disc(36, 36, 13, render.White)
	f := paint.NewFigure(width, endingHorizon)
	endingPaintIsland(f, paint.Pen{X: endingIslandX, Y: endingHorizon, Percent: 90})
	scene.island = render.NewLayer(f.Canvas())
	for i := range scene.poses {
		scene.poses[i] = endingNewShip(105-4*i, 4*i)
	}
	return scene
})

// endingGrandSky is the sky after the last voyage, with all of its stars back, wound into a galaxy.
var endingGrandSky = cache.Value(func() *render.Canvas {
	sky := endingPaintDawnSky()
	galaxy := render.NewCanvas(width, endingHorizon)
	paintWhirlpool(galaxy, 140, 44)
	for y := range sky.H {
		for x, pixel := range galaxy.Row(y) {
			near := 330 - 2*paint.Distance(x-140, 2*(y-44))
			_, green, _, _ := pixel.Channels()
			sky.Plot(x, y, pixel.WithAlpha(paint.Dither(x, y, game.Clamp(near, 0, 255)*min(2*int(green), 255)/255, 51)))
		}
	}
	return sky
})

func endingPaintDawnSky() *render.Canvas {
	sky := render.NewCanvas(width, endingHorizon)
	endingDawnRamp.Wash(sky, func(x, y int) int {
		return 10 + y*y/330 + y/2 + max(64-paint.Distance((x-endingSunX)/2, y-endingHorizon), 0)
	})
	paint.Stars(endingAbove(sky, 80), 12, 70, endingCream)
	return sky
}

// endingPaintClouds paints long clouds, which the sun lights from below.
func endingPaintClouds() *render.Canvas {
	f := paint.NewFigure(width+80, endingHorizon)
	for i, cloud := range [...][3]int{{30, 78, 100}, {216, 96, 120}, {120, 118, 70}, {20, 134, 65}, {262, 132, 80}, {92, 156, 50}} {
		p := paint.Pen{X: cloud[0], Y: cloud[1], Percent: cloud[2], Flip: i%2 == 1}
		shape := p.Oval(0, 0, 52, 3).Plus(p.Oval(-16, -4, 20, 5), p.Oval(-4, -8, 11, 7), p.Oval(11, -5, 11, 6), p.Oval(26, -2, 14, 4), p.Oval(24, 5, 34, 2))
		level := 36 + cloud[1]*2/3
		f.Fill(shape, endingDawnRamp, level)
		f.Shade(shape.Edge(-2, 4), 30)
		f.Shade(shape.Edge(-1, 2), 30)
		f.Shade(shape.Edge(0, 1), 30)
	}
	return f.Canvas()
}

func (w *world) drawEndingDawn(c *render.Canvas, age int, calm bool) {
	w.drawEndingSeascape(c, age)
	leapers := 5
	if w.isLastStage() {
		leapers = 15
	}
	endingDrawLeapers(c, leapers, age-endingBreachTick-second)
	// The ships fly on, out of the way of the tally.
	past := max(age-w.rules.ending.pictureTicks, 0)
	gone := min(past*past/8, 2*width)
	pilots, count := w.endingPilots()
	for i, player := range pilots[:count] {
		x, flown := 62+50*i-24*(count-1), age-endingBreachTick-i*second/4
		endingDrawRipples(c, x, endingSplashY, flown, 70)
		endingDawnArt().drawClimb(c, player, image.Pt(x+gone*3/4, endingSplashY+8*i-gone), flown, calm)
		endingDrawSplash(c, x, flown)
	}
}

// drawEndingSeascape paints the sky, home and the sea.
func (w *world) drawEndingSeascape(c *render.Canvas, age int) {
	scene := endingDawnArt()
	if w.isLastStage() {
		copy(c.Pix, endingGrandSky().Pix)
	} else {
		copy(c.Pix, scene.sky.Pix)
	}
	c.Put(scene.sun, endingSunX, endingHorizon+6-endingSettle(age, 8*second, 22))
	c.BlitLayer(scene.clouds, -min(age/14, 80), 0)
	if w.isLastStage() {
		endingDrawFireworks(c, age)
	}
	c.BlitLayer(scene.island, 0, 0)
	endingDrawBeam(c, endingIslandX+endingLampX*9/10, endingHorizon+endingLampY*9/10, age+3*second)
	endingDrawGulls(c, age)
	endingReflect(c, endingHorizon, age, endingFarSea, endingNearSea)
	endingDrawGlitter(c, endingSunX, endingHorizon, age, goldRamp.Color(5))
}

// drawClimb paints a ship that began to climb from a point of the sea so many ticks ago.
func (d *endingDawn) drawClimb(c *render.Canvas, player int, from image.Point, age int, calm bool) {
	const climbTicks = 7 * second / 2
	if age < 0 {
		return
	}
	pose := &d.poses[endingEase(age, climbTicks, len(d.poses)-1)]
	x := from.X + endingEase(age, climbTicks, 16)
	y := from.Y + 30 - endingSettle(age, climbTicks, 178) + paint.Swing(age, 200, 2)
	pose.draw(endingAbove(c, endingSplashY), player, x, y, age, calm)
}

func endingDrawGulls(c *render.Canvas, age int) {
	for i, at := range [...]image.Point{{190, 78}, {204, 86}, {178, 90}} {
		x, y := at.X-age/9, at.Y+paint.Swing(age+50*i, 190, 2)
		tip := y - 1 + paint.Swing(age+17*i, 50, 2)
		c.Line(x-3, tip, x, y, endingCream)
		c.Line(x+3, tip, x, y, endingCream)
	}
}

// endingDrawFireworks paints rockets over the town. They swell and fade, and never flash.
func endingDrawFireworks(c *render.Canvas, age int) {
	const riseTicks, bloomTicks, rays = 30, 90, 14
	colors := [...]render.Color{gold, orchid, mint, ice, coral}
	for i, at := range [...]image.Point{{192, 80}, {112, 84}, {34, 40}, {160, 98}, {74, 62}} {
		flown := (age + 47*i) % (riseTicks + bloomTicks)
		if flown < riseTicks {
			y := at.Y + 70 - endingSettle(flown, riseTicks, 70)
			c.Line(at.X, y, at.X, y+5, endingCream.WithAlpha(170))
			continue
		}
		flown -= riseTicks
		radius, sag := 2+endingSettle(flown, bloomTicks, 30), flown*flown/900
		alpha := uint8(min(6*(bloomTicks-flown), 255))
		c.Glow(at.X, at.Y, radius*2/3, colors[i].WithAlpha(uint8(max(160-3*flown, 0))))
		for ray := range 2 * rays {
			length := radius * (5 - ray%2*2) / 5
			dx, dy := paint.Swing(ray, 2*rays, length), paint.Swing(ray+rays/2, 2*rays, length)
			c.Line(at.X+dx*2/3, at.Y+dy*2/3+sag/2, at.X+dx, at.Y+dy+sag, colors[i].WithAlpha(alpha))
			paint.Sparkle(c, at.X+dx, at.Y+dy+sag, 2-ray%2, colors[i].Mix(render.White, 130).WithAlpha(alpha))
		}
	}
}
