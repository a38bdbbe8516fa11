package widget

import (
	"sync"

	"upright/gamestate/game"
	"upright/internal/ui"
	"upright/render"
)

// MedalRadius is that of a medal's disc, without its ribbon.
const MedalRadius = 13

// metal is the shades of a tier.
type metal struct{ light, body, shadow render.Color }

var metals = [...]metal{
	game.Bronze: {render.RGB(0xffc898), render.RGB(0xc8783c), render.RGB(0x6c341c)},
	game.Silver: {render.RGB(0xffffff), render.RGB(0xb8c4dc), render.RGB(0x586084)},
	game.Gold:   {render.RGB(0xfff8b8), render.RGB(0xf8c030), render.RGB(0x986010)},
}

var unearned = metal{render.RGB(0x585078), render.RGB(0x3c3458), render.RGB(0x241c3c)}

// teeth tells the tiers apart without colour: bronze is smooth, silver has lugs, and gold is a sunburst.
var teeth = [...]int{game.Bronze: 0, game.Silver: 4, game.Gold: 12}

// blanks has each tier's disc with no icon: not earned, and earned.
var blanks = sync.OnceValue(func() (discs [len(metals)][2]*render.Canvas) {
	for tier, shades := range metals {
		discs[tier] = [2]*render.Canvas{paintBlank(unearned, teeth[tier]), paintBlank(shades, teeth[tier])}
	}
	return discs
})

// paintBlank lights a disc from the top left.
func paintBlank(shades metal, teeth int) *render.Canvas {
	const middle = MedalRadius + 3
	c := render.NewCanvas(2*middle+1, 2*middle+1)
	for tooth := range teeth {
		x, y := game.Degrees(45 + 360*tooth/teeth).Times(game.Px(MedalRadius)).Pixel()
		c.Disc(middle+x, middle+y, 3-teeth/8, shades.shadow)
		c.Disc(middle+x, middle+y, 2-teeth/8, shades.body)
	}
	c.Disc(middle, middle, MedalRadius, shades.body)
	for y := range c.H {
		for x := range c.W {
			if slope := x + y - 2*middle; c.At(x, y) == shades.body && slope < -MedalRadius+2 {
				c.Plot(x, y, shades.light)
			} else if c.At(x, y) == shades.body && slope > MedalRadius {
				c.Plot(x, y, shades.body.Mix(shades.shadow, 150))
			}
		}
	}
	c.Disc(middle, middle, MedalRadius-2, shades.shadow)
	c.Disc(middle, middle, MedalRadius-3, ui.Night)
	return c.Outlined(render.Black)
}

// TierColor is that of a tier's metal.
func TierColor(tier game.Tier) render.Color { return metals[tier].body }

// DrawMedal centres a medal's disc on a place. One that is still to be earned is a dim shape.
func DrawMedal(c *render.Canvas, x, y int, medal *game.Medal, earned bool) {
	if earned {
		c.Put(blanks()[medal.Tier][1], x, y)
		c.Put(medal.Icon(), x, y)
	} else {
		c.Put(blanks()[medal.Tier][0], x, y)
		c.PutShape(medal.Icon(), x, y, unearned.light)
	}
}

// DrawRibbon hangs a title's colours from a line, down to a disc that is centred on y.
func DrawRibbon(c *render.Canvas, x, top, y int, palette game.Palette) {
	const halfWidth = 6
	ribbon := render.Rect(x-halfWidth, top, 2*halfWidth+1, y-top)
	c.Fill(ribbon.Inset(-1), render.Black)
	c.Fill(ribbon, palette.Highlight)
	c.Fill(render.Rect(x-1, top, 3, ribbon.Dy()), palette.Accent)
	for _, edge := range [...]int{x - halfWidth + 1, x + halfWidth - 1} {
		c.Fill(render.Rect(edge, top, 1, ribbon.Dy()), palette.Highlight.Mix(render.White, 110))
	}
	c.Shade(ribbon, render.Black, 0, 190)
}
