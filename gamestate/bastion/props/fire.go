package props

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const blazeFrames = 8

var blazes = paint.Frames(2, blazeFrames, func(large, frame int) paint.Cutout {
	return paint.Cut(func(f *paint.Figure, p paint.Pen) { drawTongues(f, p.Scaled(20+6*large), frame) }, 18, paint.Pen{})
})

// drawTongues paints a fire that stands on the origin, from its coolest layer to its hottest.
func drawTongues(f *paint.Figure, p paint.Pen, frame int) {
	for heat := 1; heat <= 5; heat++ {
		q := p.Scaled(118 - 17*heat)
		for i, x := range [...]int{-12, 12, 0} {
			height := 36 + 16*paint.Bit(x == 0) + paint.Swing(frame+3*i, blazeFrames, 9)
			lean := paint.Swing(frame+2+5*i, blazeFrames, 8)
			f.Fill(q.Stroke(curve(x/2, -14, 2*x-lean, -height*2/3, x+lean, -height), 32, 3), fireRamp, heat*shade)
		}
	}
}

// drawBlaze paints a fire that stands at a point, and a spark that rises from it.
func drawBlaze(c *render.Canvas, at image.Point, tick int, large bool) {
	blazes(paint.Bit(large), cycle(tick, 4, blazeFrames)).Draw(c, at.X, at.Y)
	age := paint.Wrap(tick, 30)
	c.Plot(at.X+paint.Swing(tick, 47, 4), at.Y-10-age/3, fireRamp.Color(5-age/8))
}

// drawSmoke paints puffs that rise from a point and swell to a radius.
func drawSmoke(c *render.Canvas, at image.Point, tick, radius int) {
	const puffs, life = 4, 72
	for i := range puffs {
		age := paint.Wrap(tick+i*life/puffs, life)
		x, y := at.X+age*age/700+i%2, at.Y-age/3
		size := 1 + radius*age/life
		c.Disc(x, y, size, paint.Faded(smokeRamp.Color(1), 5*(life-age)))
		c.Disc(x-1, y-1, size-1, paint.Faded(smokeRamp.Color(3), 4*(life-age)))
	}
}

// Flame paints the Chicken's fireball, which is about 12 pixels wide, about a point.
func Flame(c *render.Canvas, at image.Point, tick int) {
	c.Glow(at.X, at.Y, 13, fireRamp.Color(3).WithAlpha(130))
	drawFireball(c, at, 5, tick)
}

// drawFireball paints a ball with tongues that whirl round it, so it suits any direction of flight.
func drawFireball(c *render.Canvas, at image.Point, radius, tick int) {
	for heat := range 5 {
		size := radius - heat*radius/5
		color := fireRamp.Color(heat + 1)
		c.Disc(at.X, at.Y, size, color)
		for i := range 5 {
			x, y := game.Degrees(72*i + 13*tick - 12*heat).Times(game.Px(size)).Pixel()
			c.Disc(at.X+x, at.Y+y, size/3, color)
		}
	}
}

// drawBlast paints an explosion at a time from 0 to 255. Billows fly out from the middle, and
// each cools from its edge inwards until only smoke is left.
func drawBlast(c *render.Canvas, at image.Point, radius, time int) {
	const billows = 15
	spread := 256 - (255-time)*(255-time)*(255-time)>>16
	for layer := range 6 {
		random := game.Rand(radius)
		for i := range billows {
			reach := [...]int{68, 44, 70, 16, 56}[i%5] + random.Below(10)
			x, y := game.Degrees(i*360/billows+random.Below(20)).Times(game.Px(radius*reach/100)).Part(spread, 256).Pixel()
			cooled := time * (170 + reach + random.Below(40)) / 256
			full := radius * random.Between(24, 36) * min(110+2*time, 256, 2*(290-cooled)) / 25600
			color, size := billowLayer(layer, full, cooled)
			if size > 0 {
				lift := (full - size) / 3
				c.Disc(at.X+x-lift/2, at.Y+y*5/6-radius*time*time/220000-lift, size, color)
			}
		}
	}
}

// billowLayer gives the colour and the radius of one layer of a billow: two of smoke, then four of fire.
func billowLayer(layer, radius, cooled int) (render.Color, int) {
	if layer < 2 {
		return smokeRamp.Color(1 + layer + paint.Bit(cooled > 170)), radius - layer*(1+radius/6)
	}
	return fireRamp.Color([...]int{1, 3, 4, 5}[layer-2]), radius * min(420-55*layer-cooled*3/2, 300-22*layer) / 256
}
