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
	for i := range 3 {
		age := paint.Wrap(tick+5*i, 15)
		c.Disc(at.X+3*i-3+paint.Swing(age, 12, 1), at.Y-4-age/2, 2-age/6, fireRamp.Color(3-age/6))
	}
	drawFireball(c, at, 6, tick)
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

// drawBlast paints an explosion at a time from 0 to 255. Rings of billows fly out from the middle,
// and cool to smoke and shrink away, the outermost first.
func drawBlast(c *render.Canvas, at image.Point, radius, time int) {
	spread := 256 - (255-time)*(255-time)*(255-time)/100000
	random := game.Rand(radius)
	for ring, count := range [...]int{13, 8, 4} {
		for i := range count {
			reach := game.Px(radius).Part(70-26*ring+random.Below(12), 100)
			x, y := game.Degrees(i*360/count+random.Below(20)).Times(reach).Part(spread, 256).Pixel()
			cooled := time * (270 - 25*ring + random.Below(50)) / 256
			size := radius * random.Between(22, 34) * min(190+2*cooled, 256, 3*(270-cooled)/2) / 25600
			heat := game.Clamp(5+ring-cooled/32, 0, 6)
			drawBillow(c, at.X+x, at.Y+y*5/6-radius*time*time/200000-ring*radius/12, size, heat)
		}
	}
}

// billowColors go from cold smoke to the heart of a fire.
var billowColors = paint.Ramp{0x302838, 0x484050, 0x686070, 0x783840, 0xc02c24, 0xf06420, 0xffa428, 0xffe058, 0xfffce0}

// drawBillow paints a ball of fire or smoke, given the step of billowColors for its edge.
func drawBillow(c *render.Canvas, x, y, radius, heat int) {
	if radius <= 0 {
		return
	}
	c.Disc(x, y, radius, billowColors.Color(heat))
	c.Disc(x-radius/8, y-radius/6, radius*5/6, billowColors.Color(heat+1))
	c.Disc(x-radius/4, y-radius/3, radius/2, billowColors.Color(heat+2))
}
