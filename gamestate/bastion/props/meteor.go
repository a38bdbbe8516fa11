package props

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// The ages at which a meteor lands, and at which nothing is left of it.
const MeteorFall, MeteorSteps = 24, 70

// Meteor paints the player's power: a star that falls onto a point, and then its blast.
func Meteor(c *render.Canvas, at image.Point, radius, age int) {
	switch {
	case age < 0 || age >= MeteorSteps:
	case age < MeteorFall:
		drawTarget(c, at, radius, age)
		drawFallingStar(c, at, age)
	default:
		drawImpact(c, at, radius, age-MeteorFall)
	}
}

func drawTarget(c *render.Canvas, at image.Point, radius, age int) {
	c.Oval(at.X, at.Y, 2+age/2, 1+age/4, shadow)
	c.Disc(at.X, at.Y, radius, paint.Faded(fireRamp.Color(2), 2*age))
	for i := range 16 {
		dash := game.Degrees(i*360/16 + 2*age)
		from := image.Pt(dash.Times(game.Px(radius)).Pixel())
		to := image.Pt((dash + game.Degrees(10)).Times(game.Px(radius)).Pixel())
		drawStreak(c, at.Add(from), at.Add(to), paint.Faded(fireRamp.Color(1), 8*age), paint.Faded(fireRamp.Color(4), 80+12*age))
	}
}

func drawFallingStar(c *render.Canvas, at image.Point, age int) {
	const tail = 32
	height := (at.Y + 16) * (MeteorFall - age) * (2*MeteorFall + age) / (2 * MeteorFall * MeteorFall)
	head := at.Add(image.Pt(height/2, -height))
	c.Glow(head.X, head.Y, 28, fireRamp.Color(3).WithAlpha(150))
	for heat := 1; heat <= 5; heat++ {
		for i := range tail {
			size := (tail-i)*10/tail - 2*heat + 2
			if size >= 0 {
				c.Disc(head.X+i+paint.Swing(i-3*age, 17, i/10), head.Y-2*i, size, fireRamp.Color(heat))
			}
		}
	}
	random := game.Rand(age / 2)
	for range 6 {
		back := random.Between(14, 70)
		paint.Sparkle(c, head.X+back/2+random.Between(-12, 12), head.Y-back, 2, fireRamp.Color(4))
	}
	c.Put(Icon("star"), head.X, head.Y)
}

func drawImpact(c *render.Canvas, at image.Point, radius, age int) {
	const life, burning, wave = MeteorSteps - MeteorFall, 32, 8
	drawScorch(c, at, radius, min(255, 16*(life-age)))
	if age < 2*wave {
		c.Glow(at.X, at.Y, radius*5/4, paint.Faded(fireRamp.Color(4), 220-13*age))
		for i := range 3 {
			c.Ring(at.X, at.Y, radius*min(age+3, wave)/wave-i, paint.Faded(fireRamp.Color(5-i), 32*(2*wave-age)))
		}
	}
	if age < burning {
		drawBlast(c, at, radius, 255*age/burning)
		drawDebris(c, at, radius, 255*age/burning, 18, fireRamp)
	}
}

// drawScorch paints a ragged burn with embers in it.
func drawScorch(c *render.Canvas, at image.Point, radius, opacity int) {
	const points = 36
	random := game.Rand(7)
	for layer := range 3 {
		var corners [2 * points]int
		for i := range points {
			reach := radius * (random.Between(60, 72) + i%2*random.Between(5, 28)) * (4 - layer) / 400
			x, y := game.Degrees(i * 360 / points).Times(game.Px(reach)).Pixel()
			corners[2*i], corners[2*i+1] = at.X+x, at.Y+y*3/4
		}
		c.Polygon(paint.Faded(ink, opacity/4), corners[:]...)
	}
	for i := range 22 {
		x, y := random.Angle().Times(game.Px(random.Below(1 + max(radius, 0)*3/5))).Pixel()
		c.Fill(render.Rect(at.X+x, at.Y+y*3/4, 1+i%2, 1), paint.Faded(fireRamp.Color(2+i%3), opacity))
	}
}
