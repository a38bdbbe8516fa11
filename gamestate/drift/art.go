package drift

import (
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

var sprites = render.MustParseSheet(assets.DriftSprites)

var (
	amber = render.RGB(0xffe060)
	ember = render.RGB(0xff8830)
	coral = render.RGB(0xf04858)
	ice   = render.RGB(0x68d8ff)
	mint  = render.RGB(0x88f070)
	slate = render.RGB(0x98a0c8)
	night = render.RGB(0x0c0c24)
)

// tints colours each kind's explosion.
var tints = [kindCount]render.Color{
	rubble: stone[3], shard: frost[2], spore: moss[3], gyre: steel[3], gazer: flesh[3],
	beetle: mint, magpie: ice, saucer: flesh[4], egg: chalk[2], platform: slate,
	dredger: ember, rime: frost[3], creeper: moss[3], bud: flesh[3], hulk: ember,
}

// skies has one for each chapter.
var skies = [...]fx.Nebula{
	{render.RGB(0x101c4c), render.RGB(0x0c3450)},
	{render.RGB(0x08302c), render.RGB(0x1c2c48)},
	{render.RGB(0x3c1c14), render.RGB(0x281838)},
	{render.RGB(0x280c40), render.RGB(0x380c28)},
}

const shipDirections = 64

var (
	// The ship has a dark border, so that it shows against anything.
	shipTurns = sync.OnceValue(func() []*render.Canvas {
		turns := sprites["ship"][0].Turns(shipDirections)
		for i, turn := range turns {
			turns[i] = turn.Outlined(night)
		}
		return turns
	})
	beetleTurns = sync.OnceValue(func() [2][]*render.Canvas {
		return [...][]*render.Canvas{sprites["beetle"][0].Turns(spinFrames), sprites["beetle"][1].Turns(spinFrames)}
	})
)

func crop(sprite *render.Canvas, x, y, w, h int) *render.Canvas {
	part := render.NewCanvas(w, h)
	part.Blit(sprite, -x, -y)
	return part
}

// paintSky paints the whole canvas with gas and stars, the near stars sliding furthest.
func paintSky(c *render.Canvas, chapter, slide int) {
	skies[chapter].Draw(c, 130*chapter+slide/8, 90*chapter)
	random := game.Rand(chapter)
	for i := range 90 {
		depth := 1 + i%3
		c.Plot((random.Below(width)+width-slide*depth/4%width)%width, random.Below(height), chalk[2].WithAlpha(uint8(50*depth)))
	}
}

// paintWings paints the Magpie's wings, raised by so many degrees.
func paintWings(c *render.Canvas, x, y, scale, raised int) {
	for _, side := range [...]int{-1, 1} {
		shoulder := game.At(x+side*10*scale, y-2*scale)
		for feather := 5; feather >= 0; feather-- {
			direction := game.Degrees(side * (62 + 15*feather - raised*(8-feather)/8))
			reach := func(along, across int) (x, y int) {
				return shoulder.Add(direction.Times(game.Px(along * scale))).Add((direction + game.East).Times(game.Px(side * across * scale))).Pixel()
			}
			length := 32 - 3*feather
			rootX, rootY := reach(0, 0)
			tipX, tipY := reach(length, 0)
			topX, topY := reach(length*2/3, -4)
			underX, underY := reach(length*2/3, 3)
			c.Polygon(frost[1-feather%2], rootX, rootY, topX, topY, tipX, tipY, underX, underY)
			bandX, bandY := reach(length*3/5, 0)
			c.Polygon(chalk[2], bandX, bandY, topX, topY, tipX, tipY)
			c.Line(rootX, rootY, tipX, tipY, frost[2])
		}
	}
}
