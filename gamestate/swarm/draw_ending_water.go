package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// endingReflect paints the sea below the horizon, as a rippled mirror of what is above it.
// The water's own colour goes from far to near.
func endingReflect(c *render.Canvas, horizon, tick int, far, near render.Color) {
	for down := range c.H - horizon {
		swell := 900*down/(down+50) - tick
		shift := paint.Swing(2*swell+down%2*20, 90, 1+down/18)
		from := c.Row(max(horizon-1-down*5/4-game.Abs(paint.Swing(swell, 70, down/8)), 0))
		row := c.Row(horizon + down)
		copy(row, from)
		copy(row[max(shift, 0):], from[max(-shift, 0):])
		water := far.Mix(near, uint8(min(6*down, 255)))
		c.Fill(render.Rect(0, horizon+down, c.W, 1), water.WithAlpha(uint8(min(70+down+paint.Swing(swell, 45, 14), 230))))
	}
}

// endingDrawGlitter paints the path of a low light over the sea, and the crests of the waves beside it.
func endingDrawGlitter(c *render.Canvas, x, horizon, tick int, color render.Color) {
	random := game.Rand(8)
	for i := range 130 {
		down := random.Below(c.H-horizon) * random.Between(4, 10) / 10
		half := paint.Swing(tick+random.Below(200), 110+i, 3+down/12)
		at, alpha := random.Below(c.W), uint8(50)
		if i%2 == 0 {
			at, alpha = x+(at-c.W/2)*(20+down/2)/c.W, uint8(230-down)
		}
		c.Fill(render.Rect(at-half, horizon+1+down, 2*max(half, 0), 1), color.WithAlpha(alpha))
	}
}

// endingDrawSplash paints a crown of water that rises and falls back, and the drops that fly from it.
func endingDrawSplash(c *render.Canvas, x, age int) {
	const y, crownTicks = endingSplashY, 96
	if age < 0 {
		return
	}
	air := endingAbove(c, y+4)
	tall := max(age*(crownTicks-age)/54, 0)
	foam := uint8(min(8*max(crownTicks+20-age, 0), 255))
	c.Oval(x, y+1, 20+age/5, 5, azureRamp.Color(2).WithAlpha(foam))
	c.Oval(x, y+1, 17+age/5, 3, azureRamp.Color(4).WithAlpha(foam))
	for layer, color := range [...]render.Color{azureRamp.Color(2), azureRamp.Color(3), azureRamp.Color(4), render.White} {
		for jet := -4; jet <= 4; jet++ {
			foot, half := x+jet*(14+age/5)/4, 5-layer*3/4
			up := tall * [...]int{5, 7, 12, 16, 10}[game.Abs(jet)] * (9 - 2*layer) / 144
			base, lean := y+4-jet*jet/4, jet*up/22
			if up > 0 {
				air.Polygon(color, foot-half, base, foot+lean-half/2, y-up*2/3, foot+3*lean, y-up, foot+lean+half/2, y-up/2, foot+half, base)
			}
		}
	}
	random := game.Rand(x)
	for i := range 90 {
		across, up := random.Between(-20, 20), random.Between(24, 50)
		flown := age - random.Below(40)
		if flown < 0 {
			continue
		}
		atX, atY := x+across*(30+flown)/36, y-up*flown/16+flown*flown/36
		size := 1 + i%3/2
		air.Fill(render.Rect(atX, atY, size, size+1), azureRamp.Color(3+i%2))
		air.Plot(atX, atY, render.White)
	}
}

// endingDrawRipples paints rings of foam that spread as far as reach.
func endingDrawRipples(c *render.Canvas, x, y, age, reach int) {
	for ring := range 3 {
		radius := age/2 + 4 - ring*reach/5
		if radius < 0 || radius > reach {
			continue
		}
		color := seaRamp.Color(9).WithAlpha(uint8(220 - 220*radius/reach))
		points := 8 + 2*radius
		for i := range points {
			c.Fill(render.Rect(x+paint.Swing(i, points, radius), y+paint.Swing(i+points/4, points, radius/5+1), 2, 1), color)
		}
	}
}

// endingDrawLeapers paints fish that leap towards home.
func endingDrawLeapers(c *render.Canvas, count, age int) {
	const leapTicks, period = 60, 110
	shoals := &endingShared().shoals
	random := game.Rand(4)
	for i := range count {
		x, y := (100+67*i)%(width-30), random.Between(204, 246)
		flown := (age - 23*i%period) % period
		if flown < 0 {
			continue
		}
		endingDrawRipples(c, x+2, y, flown, 12)
		if flown >= leapTicks {
			endingDrawRipples(c, x+28, y, flown-leapTicks, 12)
			continue
		}
		endingAbove(c, y).Put(shoals[i%3][flown/6%2][1+flown*10/leapTicks], x+flown/2, y+7-flown*(leapTicks-flown)/28)
	}
}
