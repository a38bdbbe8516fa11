package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// horizonY is where the sky is lightest.
const horizonY = 205

// paintAir paints the bare sky and its faint stars.
func paintAir(c *render.Canvas, p palette) {
	for y := range c.H {
		low := min(y, horizonY)
		amount := 255 * low * low / (horizonY * horizonY) * low / horizonY
		for x := range c.W {
			c.Plot(x, y, p.zenith.Mix(p.horizon, paint.Dither(x, y, amount, 17)))
		}
	}
	random := game.Rand(p.horizon)
	for range 110 {
		x, y := random.Below(c.W), random.Below(170)
		c.Plot(x, y, slate.WithAlpha(uint8(random.Between(20, 120)*(190-y)/190)))
	}
}

// paintGround paints the strip that bombs burst on.
func paintGround(c *render.Canvas, p palette) {
	const top = groundY - 7
	c.Gradient(render.Rect(0, top, c.W, c.H-top), p.haze(50), render.Black)
	c.Fill(render.Rect(0, top, c.W, 1), p.haze(110))
	random := game.Rand(p.land)
	for range 40 {
		x, y := random.Below(c.W), random.Between(top+2, groundY-1)
		c.Fill(render.Rect(x, y, random.Between(2, 6), 1), p.haze(uint8(random.Between(10, 90))))
	}
	c.Fill(render.Rect(0, groundY, c.W, 1), p.haze(200))
}

// paintOrb paints a moon or a planet, with a halo.
func paintOrb(c *render.Canvas, x, y, radius int, lit, dark render.Color, pattern func(dx, dy int) int) {
	c.Glow(x, y, 2*radius+8, lit.WithAlpha(50))
	paintSphere(c, x, y, radius, lit, dark, pattern)
}

// paintSphere lights a ball from the upper left. Its pattern says how much darker
// each spot is, given its distance from the middle.
func paintSphere(c *render.Canvas, x, y, radius int, lit, dark render.Color, pattern func(dx, dy int) int) {
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			if dx*dx+dy*dy > radius*radius+radius {
				continue
			}
			across, down := dx+radius/2, dy+radius/2
			shade := 100*(across*across+down*down)/(radius*radius) + pattern(dx, dy)
			c.Plot(x+dx, y+dy, lit.Mix(dark, paint.Dither(dx, dy, shade, 36)))
		}
	}
}

// seas is the pattern of a moon.
func seas(dx, dy int) int {
	if paint.Noise(1, dx+100+paint.Noise(2, dy+100, 5)/40, 6)+paint.Noise(3, dy+100+dx/2, 5) > 290 {
		return 55
	}
	return 0
}

// bands is the pattern of a gas giant.
func bands(dx, dy int) int { return paint.Noise(4, dy+100+dx/4, 3) / 3 }

// paintClouds paints long flat clouds that are lit from below.
func paintClouds(c *render.Canvas, p palette, seed, count, top, bottom int) {
	random := game.Rand(seed)
	for i := range count {
		x, y := random.Below(c.W), top+(bottom-top)*i/count
		body := p.zenith.Mix(p.horizon, uint8(y*y/260))
		for range 4 {
			width := random.Between(12, 30)
			puffX, puffY := x+random.Between(-20, 20), y+random.Between(-3, 3)
			c.Oval(puffX, puffY+1, width, 2, body.Mix(p.light, uint8(y/3)))
			c.Oval(puffX-2, puffY, width, 2, body)
		}
	}
}

// paintRidge fills all below a skyline. Its top catches the light, and its foot is lost in mist.
func paintRidge(c *render.Canvas, p palette, distance uint8, skyline func(x int) int) {
	color := p.haze(distance)
	mist := p.haze(distance + distance/3)
	for x := range c.W {
		top := skyline(x)
		for y := top; y < groundY; y++ {
			c.Plot(x, y, color.Mix(mist, paint.Dither(x, y, 8*(y-top), 85)))
		}
		c.Plot(x, top, color.Mix(p.light, 45))
	}
}

// paintPeak paints a mountain with a lit left face, and a cap of another colour.
func paintPeak(c *render.Canvas, peakX, peakY int, rock, top render.Color, capHeight int) {
	for y := peakY; y < groundY; y++ {
		down := y - peakY
		rough := min(down, 10)
		left := peakX - down + (paint.Noise(peakX, y, 5)-128)*rough/500
		right := peakX + down + (paint.Noise(peakX+1, y, 6)-128)*rough/500
		spine := peakX + (paint.Noise(peakX+2, y, 7)-100)*rough/200
		for x := max(left, 0); x <= min(right, c.W-1); x++ {
			color := rock
			if down < capHeight+(paint.Noise(peakY, x, 3)-128)/22 {
				color = top
			}
			if x > spine {
				color = color.Mix(ink, 100)
			}
			c.Plot(x, y, color.Mix(rock, paint.Dither(x, y, 3*down, 64)))
		}
	}
}

// paintPine paints a tree of drooping boughs, given its foot.
func paintPine(c *render.Canvas, x, y, height int, color, rim render.Color) {
	bough := 3 + height/16
	for down := range height {
		half := down/5 + down%bough*min(down, 12)/16
		c.Fill(render.Rect(x-half, y-height+down, 2*half+1, 1), color)
		c.Plot(x-half, y-height+down, rim)
	}
}

// paintTower paints a building with some of its windows lit.
func paintTower(c *render.Canvas, random *game.Rand, x, width, top int, wall, window render.Color) {
	c.Fill(render.Rect(x, top, width, groundY-top), wall)
	c.Fill(render.Rect(x, top, 1, groundY-top), wall.Mix(slate, 24))
	switch random.Below(3) {
	case 0:
		c.Fill(render.Rect(x+3, top-4, width-6, 4), wall)
		c.Fill(render.Rect(x+width/2, top-12, 1, 8), wall)
	case 1:
		c.Polygon(wall, x, top, x+width, top-5, x+width, top)
	}
	for y := top + 3; y < cannonY-6; y += 4 {
		for column := x + 2; column < x+width-2; column += 3 {
			if random.OneIn(3) {
				c.Fill(render.Rect(column, y, 1, 2), wall.Mix(window, uint8(random.Between(70, 255))))
			}
		}
	}
}
