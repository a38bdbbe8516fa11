package bastion

import (
	"image"
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/render"
)

var sprites = func() render.Sheet {
	sheet := render.MustParseSheet(assets.BastionSprites)
	for _, frames := range sheet {
		for i, frame := range frames {
			frames[i] = frame.Outlined(ink)
		}
	}
	return sheet
}()

// leftward holds the frames of each sprite facing the other way.
var leftward = sync.OnceValue(func() render.Sheet {
	flipped := render.Sheet{}
	for name, frames := range sprites {
		for _, frame := range frames {
			flipped[name] = append(flipped[name], frame.Flipped())
		}
	}
	return flipped
})

// climate is the look of a map.
type climate struct {
	ground, road, water, flower uint32
	tree                        int // a frame of the sprite
}

func paintLandscape(t *terrain, look climate) *render.Canvas {
	c, random := render.NewCanvas(width, height), game.Rand(1)
	ground, road, water := render.RGB(look.ground), render.RGB(look.road), render.RGB(look.water)
	c.Clear(ground)
	for i := range 90 {
		c.Oval(random.Below(width), random.Below(height), random.Between(14, 44), random.Between(6, 16), [...]render.Color{ink, render.White}[i%2].WithAlpha(9))
	}
	for i := range 520 {
		x, y := random.Below(width), random.Below(height)
		c.Polygon(ground.Mix(ink, 45), x-2, y-2, x, y+1, x+3, y-3, x+1, y+2, x-1, y+2)
		if i%8 == 0 {
			c.Line(x-1, y-3, x+1, y-3, render.RGB(look.flower))
			c.Line(x, y-4, x, y-2, render.RGB(look.flower))
			c.Plot(x, y-3, render.RGB(look.flower).Mix(ember, 130))
		}
	}
	isWater := func(p image.Point) bool { return t.At(p) == '~' }
	paintPatches(c, isWater, 14, ground.Mix(render.White, 70))
	paintPatches(c, isWater, 12, water.Mix(ink, 60))
	paintPatches(c, isWater, 10, water)
	for radius, color := range [...]render.Color{ground.Mix(ink, 70), road.Mix(ink, 50), road} {
		for distance := game.Fixed(0); distance < t.Roads[0].Length(); distance += game.Px(3) {
			x, y := t.Roads[0].Along(distance).Pixel()
			c.Disc(x, y, 12-radius-random.Below(5)/4, color)
		}
	}
	for range 260 {
		x, y := t.Roads[0].Along(game.Fixed(random.Below(int(t.Roads[0].Length())))).Add(game.At(random.Between(-7, 6), random.Between(-7, 7))).Pixel()
		c.Fill(render.Rect(x, y, 2, 1), road.Mix(render.White, 60))
		c.Fill(render.Rect(x, y+1, 2, 1), road.Mix(ink, 50))
	}
	for place := range cell(len(t.Ground)) {
		x, y := place.middle().Add(game.At(random.Between(-3, 3), random.Between(-3, 3))).Pixel()
		switch t.Ground[place] {
		case 'T':
			stand(c, sprites["tree"][look.tree], x, y+9)
		case 'o':
			stand(c, sprites["rock"][0], x, y+4)
		case '~':
			c.Fill(render.Rect(x-4, y, 7, 1), water.Mix(render.White, 110))
			c.Fill(render.Rect(x+1, y+4, 4, 1), water.Mix(render.White, 70))
		}
	}
	return c
}

// paintPatches paints cells as blobs that run into each other.
func paintPatches(c *render.Canvas, is func(image.Point) bool, radius int, color render.Color) {
	for place := range cell(columns * rows) {
		x, y := place.middle().Pixel()
		for _, step := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			p := place.point()
			if is(p) && is(p.Add(step)) && is(p.Add(image.Pt(step.X, 0))) && is(p.Add(image.Pt(0, step.Y))) {
				for part := range 4 {
					c.Disc(x+step.X*part*cellSize/4, y+step.Y*part*cellSize/4, radius, color)
				}
			}
		}
	}
}

// stand paints a sprite with its feet, and its shadow, at x, y.
func stand(c *render.Canvas, sprite *render.Canvas, x, y int) {
	c.Oval(x+1, y-1, sprite.W*2/5, 3, ink.WithAlpha(70))
	c.Blit(sprite, x-sprite.W/2, y-sprite.H)
}
