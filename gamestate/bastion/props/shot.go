package props

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// ShotSteps is how long a shot lasts, with its impact.
const ShotSteps = 10

// mortarRadius is how far a mortar's shell bursts.
const mortarRadius = 26

// Shot paints a tower's shot at an age from 0 to ShotSteps-1. A freeze tower's is only a flash at
// from, and a wall's is only a scratch at to.
func Shot(c *render.Canvas, kind string, grade int, from, to image.Point, age int) {
	k, grade, known := towerOf(kind, grade)
	if !known || age < 0 || age >= ShotSteps {
		return
	}
	switch {
	case k == freeze:
		drawChill(c, from, frostRamps[grade], age)
	case k == defense:
		drawHit(c, to, 7, 255*age/ShotSteps, steelRamp)
	case k == basic && grade == mortar:
		drawShell(c, from, to, age)
	case k == basic:
		drawCannonball(c, from, to, grade, age)
	case grade == ballista:
		drawBolt(c, from, to, age)
	case grade == beacon:
		drawRay(c, from, to, fireRamp, age)
	default:
		drawRay(c, from, to, violetRamp, age)
	}
}

// between returns the point that is so many parts of the way from one to another.
func between(from, to image.Point, n, of int) image.Point {
	return from.Add(to.Sub(from).Mul(n).Div(of))
}

// towards returns the point that is so many pixels from one in the direction of another.
func towards(from, to image.Point, pixels int) image.Point {
	return between(from, to, pixels, max(paint.Distance(to.X-from.X, to.Y-from.Y), 1))
}

func drawCannonball(c *render.Canvas, from, to image.Point, grade, age int) {
	const flight = 5
	mouth := towards(from, to, 12)
	mouth.Y = from.Y - 2 + (mouth.Y-from.Y)*2/3
	drawMuzzleFlash(c, mouth, age)
	if age >= flight {
		drawHit(c, to, 8+2*paint.Bit(grade == 1), 255*(age-flight)/(ShotSteps-flight), fireRamp)
		return
	}
	if grade == volley {
		for i := range min(3, age+1) {
			at := between(mouth, to, 2*age+2-i*2, 2*flight).Add(image.Pt(i%2*4-2, 2*i-2))
			c.Disc(at.X, at.Y, 2, fireRamp.Color(1))
			c.Disc(at.X, at.Y, 1, fireRamp.Color(5))
		}
		return
	}
	for i := range 3 {
		at := between(mouth, to, max(4*age+1+i, 0), 4*flight)
		c.Disc(at.X, at.Y, (i+1)/2, paint.Faded(fireRamp.Color(2+i), 150+50*i))
	}
	drawBall(c, between(mouth, to, age+1, flight), 2+grade)
}

func drawMuzzleFlash(c *render.Canvas, at image.Point, age int) {
	if age >= 3 {
		c.Disc(at.X, at.Y-age+3, 2+age/4, paint.Faded(smokeRamp.Color(5), 24*(ShotSteps-age)))
		return
	}
	drawFireball(c, at, 4-age, 3*age)
	paint.Sparkle(c, at.X, at.Y, 8-2*age, fireRamp.Color(5))
}

func drawBall(c *render.Canvas, at image.Point, radius int) {
	c.Disc(at.X, at.Y, radius, ironRamp.Color(0))
	c.Disc(at.X, at.Y, radius-1, ironRamp.Color(3))
	c.Plot(at.X-1, at.Y-1, render.White)
}

func drawShell(c *render.Canvas, from, to image.Point, age int) {
	const flight, rise = 4, 30
	from.Y -= 8
	drawMuzzleFlash(c, from, age)
	if age >= flight {
		time := 20 + 225*(age-flight)/(ShotSteps-flight)
		c.Ring(to.X, to.Y, mortarRadius, paint.Faded(fireRamp.Color(4), 255-time))
		drawBlast(c, to, mortarRadius, time)
		return
	}
	const parts = 4 * (flight + 1)
	for back := 5; back >= 0; back-- {
		n := max(4*age+4-back, 0)
		at := between(from, to, n, parts)
		at.Y -= 4 * rise * n * (parts - n) / (parts * parts)
		if back > 0 {
			c.Disc(at.X, at.Y, 2-back/3, paint.Faded(fireRamp.Color(5-back*2/3), 280-35*back))
			continue
		}
		drawBall(c, at, 4)
	}
}

func drawBolt(c *render.Canvas, from, to image.Point, age int) {
	const flight = 4
	if age >= flight {
		drawHit(c, to, 14, 255*(age-flight)/(ShotSteps-flight), violetRamp)
		return
	}
	tip := between(from, to, age+1, flight)
	neck, tail := towards(tip, from, 4), towards(tip, from, 16)
	c.Line(from.X, from.Y, tail.X, tail.Y, violetRamp.Color(4).WithAlpha(120))
	drawStreak(c, tail, tip, woodRamp.Color(0), goldRamp.Color(4))
	c.Disc(tail.X, tail.Y, 2, purpleRamp.Color(3))
	c.Disc(neck.X, neck.Y, 2, steelRamp.Color(1))
	drawStreak(c, neck, tip, steelRamp.Color(3), render.White)
}

func drawRay(c *render.Canvas, from, to image.Point, ramp paint.Ramp, age int) {
	start := between(from, to, max(age-2, 0), ShotSteps-2)
	drawStreak(c, start, to, paint.Faded(ramp.Color(1), 255-40*age), paint.Faded(ramp.Color(5), 400-45*age))
	if age < 4 {
		paint.Sparkle(c, from.X, from.Y, 8-2*age, render.White)
	}
	drawHit(c, to, 10, 255*age/ShotSteps, ramp)
}

// drawStreak paints a line with an edge on each side, so that it shows on any ground.
func drawStreak(c *render.Canvas, from, to image.Point, edge, core render.Color) {
	dx := paint.Bit(game.Abs(to.Y-from.Y) > game.Abs(to.X-from.X))
	dy := 1 - dx
	c.Line(from.X-dx, from.Y-dy, to.X-dx, to.Y-dy, edge)
	c.Line(from.X+dx, from.Y+dy, to.X+dx, to.Y+dy, edge)
	c.Line(from.X, from.Y, to.X, to.Y, core)
}

func drawChill(c *render.Canvas, at image.Point, ramp paint.Ramp, age int) {
	left := ShotSteps - age
	c.Glow(at.X, at.Y, 16, paint.Faded(ramp.Color(4), 20*left))
	paint.Sparkle(c, at.X, at.Y, 4+left, paint.Faded(render.White, 40*left))
	for i := range 6 {
		x, y := game.Degrees(60*i + 30).Times(game.Px(7 + age*3/2)).Pixel()
		c.Disc(at.X+x, at.Y+y, 1, paint.Faded(ramp.Color(2), 50*left))
		paint.Sparkle(c, at.X+x, at.Y+y, 2, paint.Faded(render.White, 50*left))
	}
}

// drawHit paints a flash that breaks into sparks, at a time from 0 to 255.
func drawHit(c *render.Canvas, at image.Point, radius, time int, ramp paint.Ramp) {
	drawDebris(c, at, radius, time, 7, ramp)
	if time >= 128 {
		return
	}
	for layer := range 3 {
		var corners [2 * 12]int
		for i := range 12 {
			reach := game.Px(radius).Part((1+i%2)*(3-layer)*(256-time), 6*256)
			x, y := game.Degrees(30*i + time/4).Times(reach).Pixel()
			corners[2*i], corners[2*i+1] = at.X+x+1, at.Y+y+1
		}
		c.Polygon(ramp.Color([...]int{2, 4, 5}[layer]), corners[:]...)
	}
}

// drawDebris paints sparks that are thrown out and fall, at a time from 0 to 255.
func drawDebris(c *render.Canvas, at image.Point, radius, time, count int, ramp paint.Ramp) {
	random := game.Rand(at.X + 480*at.Y)
	for i := range count {
		flight := game.Degrees(i*360/count + random.Below(30)).Times(game.Px(radius).Part(random.Between(90, 140), 100))
		x, y := flight.Part(100+paint.Sqrt(time*95), 256).Pixel()
		size := 2 - paint.Bit(time > 180)
		c.Fill(render.Rect(at.X+x, at.Y+y+time*time/16000, size, size), ramp.Color(5-time/70))
	}
}
