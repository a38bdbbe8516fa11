package paint

import (
	"math/bits"

	"upright/gamestate/game"
	"upright/render"
)

// Sqrt is the square root, rounded down. It is 0 for a negative number.
func Sqrt(n int) int {
	if n <= 0 {
		return 0
	}
	root := 1 << ((bits.Len(uint(n)) + 1) / 2)
	for {
		next := (root + n/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

// Distance is the length of dx, dy to within about 3%, for a fraction of the cost of Sqrt.
func Distance(dx, dy int) int {
	long, short := max(game.Abs(dx), game.Abs(dy)), min(game.Abs(dx), game.Abs(dy))
	return max(long+short*5/32, (27*long+18*short)/32)
}

// Halo returns a translucent sprite of a light, which fades from the colour's opacity in dithered rings.
func Halo(radius int, color render.Color) *render.Canvas {
	halo := render.NewCanvas(2*radius+1, 2*radius+1)
	for y := range halo.H {
		for x := range halo.W {
			dx, dy := x-radius, y-radius
			if near := 255 - 255*(dx*dx+dy*dy)/(radius*radius); near > 0 {
				strength := int(Dither(x, y, near*near*near>>16, 42))
				halo.Pix[y*halo.W+x] = color.WithAlpha(uint8(strength * int(color.Alpha()) / 255))
			}
		}
	}
	return halo
}

// Sparkle paints a star of four points, which fade towards their tips.
func Sparkle(c *render.Canvas, x, y, reach int, color render.Color) {
	c.Plot(x, y, color)
	for i := 1; i <= reach; i++ {
		arm := color.WithAlpha(uint8(int(color.Alpha()) * (reach + 1 - i) / (reach + 1)))
		c.Plot(x-i, y, arm)
		c.Plot(x+i, y, arm)
		c.Plot(x, y-i, arm)
		c.Plot(x, y+i, arm)
	}
}

// Stars scatters stars over the canvas. Most are faint, and a few sparkle.
func Stars(c *render.Canvas, seed, count int, color render.Color) {
	random := game.Rand(seed)
	for i := range count {
		x, y := random.Below(c.W), random.Below(c.H)
		if i%16 == 0 {
			Sparkle(c, x, y, 1+i/16%2, color)
		} else {
			c.Plot(x, y, color.WithAlpha(uint8(int(color.Alpha())*random.Between(1, 4)/5)))
		}
	}
}

// Veil lays one colour over every visible pixel of a sprite, as distance or shadow does.
func Veil(sprite *render.Canvas, color render.Color, amount uint8) *render.Canvas {
	return sprite.Recolored(func(pixel render.Color) render.Color {
		return pixel.Mix(color, amount).WithAlpha(pixel.Alpha())
	})
}

// Faded returns a colour at an opacity, which is held between 0 and 255.
func Faded(color render.Color, alpha int) render.Color {
	return color.WithAlpha(uint8(min(max(alpha, 0), 255)))
}
