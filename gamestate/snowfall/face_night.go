package snowfall

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	nightSkyRamp = paint.Ramp{0x080c28, 0x0c1438, 0x141c4c, 0x1c2c64, 0x24407c, 0x305894, 0x4478ac, 0x68a0c8}
	valleyRamp   = paint.Ramp{0x1c2458, 0x283470, 0x344488, 0x485ca0, 0x6078b8}
	auroraRamp   = paint.Ramp{0x4860d0, 0x2890c0, 0x20c0a8, 0x48e8a0, 0xb0ffd0}
)

// paintNightSky paints a sky that pales towards the horizon and around the moon.
func paintNightSky(c *render.Canvas, horizon int, moon image.Point) {
	nightSkyRamp.Wash(c, func(x, y int) int {
		near := max(110-paint.Distance(x-moon.X, y-moon.Y), 0)
		return 170*y/horizon + near*near/34
	})
	paint.Stars(c, 7, c.W*c.H/420, render.RGB(0xd0e0f8))
}

// drawAurora draws a curtain of light whose hem ripples about row y.
func drawAurora(c *render.Canvas, y, tick int) {
	const height = 44
	for x := range c.W {
		hem := y + paint.Swing(4*x+tick, 900, 13) + paint.Swing(7*x+2*tick, 520, 4) - x/8
		ray := 150 + paint.Swing(24*x+tick, 310, 28) + paint.Swing(9*x+3*tick, 830, 60)
		for up := range min(height, hem+1) {
			strength := ray * (height - up) * (height - up) / (height * height)
			if up < 2 {
				strength = strength * (up + 1) / 3
			}
			pixel := &c.Pix[(hem-up)*c.W+x]
			*pixel = pixel.Mix(auroraRamp.Color(4-(up+5)/9), paint.Dither(x, hem-up, strength, 32))
		}
	}
}

// paintValley paints peaks that stand on the horizon, and the wooded slopes below them.
// The peaks are centred on column x.
func paintValley(c *render.Canvas, x, horizon int) {
	peaks := faceSprite("peaks")
	paint.Tile(c, peaks, x-peaks.W/2, horizon-peaks.H)
	const mistDepth = 26
	for y := horizon - mistDepth; y < horizon; y++ {
		row := c.Row(y)
		for i, pixel := range row {
			row[i] = pixel.Mix(valleyRamp.Color(4), paint.Dither(i, y, 255*(y-horizon+mistDepth)/mistDepth, 51))
		}
	}
	c.Fill(image.Rect(0, horizon, c.W, c.H), valleyRamp.Color(4))
	for i := 0; horizon+22*i < c.H; i++ {
		paintSlope(c, paint.Hills(i+4, horizon+16+22*i, 20, 56), i)
	}
}

// paintSlope paints a bank of snow with a wood behind it. Nearer ones are darker.
func paintSlope(c *render.Canvas, skyline func(x int) int, nearness int) {
	const depth = 44
	pine := faceSprite("pine")
	gap := 30
	if nearness < 3 {
		pine = paint.Veil(faceSprite("far-pine"), valleyRamp.Color(3), uint8(140-70*nearness))
		gap = 7
	}
	random := game.Rand(nearness)
	for x := 0; x < c.W; x += random.Between(gap/2, gap) {
		if paint.Noise(nearness, x, 24) > 70 {
			paint.Stand(c, pine, image.Pt(x, skyline(x)+random.Between(3, 8)))
		}
	}
	for x := range c.W {
		top := skyline(x)
		for down := range depth {
			c.Plot(x, top+down, valleyRamp.Band(x, top+down, 240-22*min(nearness, 4)-5*down))
		}
	}
}

// paintCabin paints a cabin in the light of its own windows.
func paintCabin(c *render.Canvas, foot image.Point) {
	c.Put(paint.Halo(22, render.RGB(0xf8a030).WithAlpha(110)), foot.X, foot.Y-3)
	paint.Stand(c, faceSprite("cabin"), foot)
}
