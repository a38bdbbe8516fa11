package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// chainTop is where the strip under the ships begins, in which the chain is shown.
const chainTop = 269

// chainColors is by multiplier, from 1.
var chainColors = [...]render.Color{slate, ice, ice, mint, mint, gold, gold, orchid}

// drawChain paints the time left as a line right under the ships, and below it the multiplier and its links.
func (w *world) drawChain(c *render.Canvas, view *game.View) {
	const changeTicks = 40
	rules, multiplier := &w.rules.chain, w.multiplier()
	color := chainColors[min(multiplier, len(chainColors))-1]
	age := w.tick - w.chain.changedAt
	changed := w.chain.changedAt > 0 && age < changeTicks
	fading := uint8(255 * max(changeTicks-age, 0) / changeTicks)

	c.Fill(render.Rect(8, chainTop, width-16, 1), slate.WithAlpha(50))
	if w.chain.links > 0 {
		half, line := (width/2-8)*w.chain.ticks/rules.ticks, color
		if 3*w.chain.ticks < rules.ticks {
			line = coral
		}
		c.Fill(render.Rect(width/2-half, chainTop, 2*half, 2), line.WithAlpha(210))
	}

	x, y := width/2, chainTop+3
	switch {
	case changed && multiplier > 1:
		c.Glow(x-12, y+7, 20, color.WithAlpha(fading/2))
		for _, way := range [...]int{-1, 1} {
			c.Fill(render.Rect(x+way*5*age-8, chainTop-1, 16, 4), color.WithAlpha(fading))
		}
		if !view.Calm {
			color = color.Mix(render.White, fading)
			y -= max(age*(12-age), 0) / 12
		}
	case changed:
		color = color.Mix(coral, fading)
		drawBrokenChain(c, age, coral.WithAlpha(fading))
		if !view.Calm && age < changeTicks/2 {
			x += age/2%2*2 - 1
		}
	}
	pen := render.Pen{Face: view.Bold, Color: color}
	digits := fx.Digits(int64(multiplier))
	pen.Right(c, x-16, y+6, "×")
	pen.Times(2).Right(c, x-1, y, digits)
	w.drawLinks(c, view, x+3, color, changed && multiplier == 1)
}

// drawLinks paints a word, and under it the links that lead to the next multiplier.
func (w *world) drawLinks(c *render.Canvas, view *game.View, x int, color render.Color, lost bool) {
	const room = 26
	rules := &w.rules.chain
	word, links := "CHAIN", w.chain.links%rules.linksPerStep
	if lost {
		word = "LOST"
	} else if w.multiplier() == rules.most {
		word, links = "MAX", rules.linksPerStep
	}
	render.Pen{Face: view.Text, Color: color}.Left(c, x, chainTop+3, word)
	pitch := max((room+4)/rules.linksPerStep, 2)
	for i := range rules.linksPerStep {
		link := render.Rect(x+i*pitch, chainTop+12, pitch-1, 4)
		if i < links {
			c.Fill(link, color.Mix(render.White, 80))
		} else {
			c.Frame(link, color.WithAlpha(110))
		}
	}
}

// drawBrokenChain paints the line of time in falling pieces.
func drawBrokenChain(c *render.Canvas, age int, color render.Color) {
	for i := range 16 {
		x, fall := 9+13*i, age*age*(2+i*5%4)/300
		c.Line(x, chainTop+fall, x+8, chainTop+fall+(i%3-1)*age/8, color)
	}
}
