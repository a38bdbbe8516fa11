package ui

import (
	"math"

	"upright/gamestate/game"
	"upright/render"
)

const starCount = 70

// Backdrop paints what is behind a screen: the night, or dimly the illustration of the title that is worn.
func (t *Theme) Backdrop(c *render.Canvas) {
	switch {
	case t.face == nil:
		t.drawNight(c)
	case max(c.W, c.H) == Width && min(c.W, c.H) == Height:
		t.face.Illustrate(c, t.Tick, t.Calm)
		c.Fill(c.Bounds(), t.face.Palette.Dark.WithAlpha(175))
	default:
		c.Gradient(c.Bounds(), t.face.Palette.Dark, t.face.Palette.Dark.Mix(t.face.Palette.Body, 90))
	}
}

func (t *Theme) drawNight(c *render.Canvas) {
	if t.sky.W != c.W || t.sky.H != c.H {
		t.sky.Resize(c.W, c.H)
		paintSky(&t.sky)
	}
	copy(c.Pix, t.sky.Pix)

	random := game.Rand(1978)
	for range starCount {
		depth := random.Between(1, 3)
		x := (random.Below(c.W*48) + t.Tick*depth) / 48 % c.W
		y, phase := random.Below(c.H-2*FooterHeight), random.Below(200)
		twinkle := (t.Tick + phase) % 200
		c.Plot(x, y, Ink.WithAlpha(uint8(25*depth+min(twinkle, 200-twinkle)*depth/4)))
	}
}

// paintSky paints a glow on the horizon, with two ridges of hills before it.
// The nearer is the ground for the hints.
func paintSky(c *render.Canvas) {
	for y := range c.H {
		height := float64(y) / float64(c.H)
		glow := Night.Mix(Dusk, uint8(255*height*height)).Mix(Rose, uint8(60*math.Pow(height, 9)))
		c.Fill(render.Rect(0, y, c.W, 1), glow)
	}
	for x := range c.W {
		ridge := func(wave float64) float64 { return math.Abs(math.Mod(float64(x)/wave+wave, 2) - 1) }
		far, near := int(14*ridge(37)+7*ridge(13)), int(4*ridge(53)+2*ridge(11))
		c.Fill(render.Rect(x, c.H-FooterHeight-far, 1, c.H), Night.Mix(Dusk, 120))
		c.Fill(render.Rect(x, c.H-FooterHeight+3-near, 1, c.H), Night.Mix(render.Black, 90))
	}
}
