package snowfall

import (
	"image"
	"sync"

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

const auroraHeight = 44

// auroraRay is the colour of a ray at each height above the hem. Its alpha is the ray's strength there.
var auroraRay = sync.OnceValue(func() []render.Color {
	ray := make([]render.Color, auroraHeight)
	for up := range ray {
		left := auroraHeight - up
		strength := 255 * left * left / (auroraHeight * auroraHeight) * min(up+1, 3) / 3
		ray[up] = auroraRamp.Color(4 - (up+5)/9).WithAlpha(uint8(strength))
	}
	return ray
})

// drawAurora draws a curtain of light whose hem ripples about row y.
func drawAurora(c *render.Canvas, y, tick int) {
	ray := auroraRay()
	for x := range c.W {
		hem := y + paint.Swing(4*x+tick, 900, 13) + paint.Swing(7*x+2*tick, 520, 4) - x/8
		brightness := 150 + paint.Swing(24*x+tick, 310, 28) + paint.Swing(9*x+3*tick, 830, 60)
		for up, light := range ray[:game.Clamp(hem+1, 0, auroraHeight)] {
			strength := brightness * int(light.Alpha()) >> 8
			pixel := &c.Pix[(hem-up)*c.W+x]
			*pixel = pixel.Mix(light, paint.Dither(x, hem-up, strength, 32))
		}
	}
}

// paintValley paints peaks that stand on the horizon, centred on column x, and the wooded
// slopes below them. A cabin stands in a clearing.
func paintValley(c *render.Canvas, x, horizon int, cabin image.Point) {
	peaks := faceSprite("peaks")
	paint.Tile(c, peaks, x-peaks.W/2, horizon-peaks.H)
	const mistDepth = 20
	for y := horizon - mistDepth; y < horizon; y++ {
		row := c.Row(y)
		for i, pixel := range row {
			if pixel != 0 {
				row[i] = pixel.Mix(valleyRamp.Color(4), paint.Dither(i, y, 255*(y-horizon+mistDepth)/mistDepth, 51))
			}
		}
	}
	c.Fill(image.Rect(0, horizon, c.W, c.H), valleyRamp.Color(4))
	clearing := render.Rect(cabin.X-24, cabin.Y-12, 48, 62)
	for nearness, y := 0, horizon+16; y < c.H+60; nearness++ {
		paintSlope(c, paint.Hills(nearness+4, y, 18, 56), nearness, clearing)
		y += 18 + 5*nearness
	}
	c.Oval(cabin.X, cabin.Y-1, 21, 3, valleyRamp.Color(4))
	c.Put(paint.Halo(22, render.RGB(0xf8a030).WithAlpha(110)), cabin.X, cabin.Y-3)
	paint.Stand(c, faceSprite("cabin"), cabin)
}

// paintSlope paints a bank of snow with a wood behind it. Nearer ones are darker, and
// have taller trees. No tree stands in the clearing.
func paintSlope(c *render.Canvas, skyline func(x int) int, nearness int, clearing image.Rectangle) {
	const depth = 70
	var pine *render.Canvas
	switch {
	case nearness < 3:
		pine = paint.Veil(faceSprite("far-pine"), valleyRamp.Color(3), uint8(140-70*nearness))
	case nearness < 5:
		pine = paint.Veil(faceSprite("pine"), valleyRamp.Color(1), uint8(290-60*nearness))
	default:
		pine = faceSprite("big-pine")
	}
	random := game.Rand(nearness)
	for x := 0; x < c.W; x += random.Between(pine.W/4, pine.W*2/3) {
		foot := image.Pt(x, skyline(x)+random.Between(3, 4+pine.H/4))
		if paint.Noise(nearness, x, 30) > 90 && !foot.In(clearing) {
			paint.Stand(c, pine, foot)
		}
	}
	for x := range c.W {
		top := skyline(x)
		for down := range depth {
			c.Plot(x, top+down, valleyRamp.Band(x, top+down, 250-14*nearness-240*down/(down+30)))
		}
	}
}
