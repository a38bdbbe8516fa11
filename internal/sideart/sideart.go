// Package sideart paints the cabinet's sides, which show beside the tube on a wide screen.
package sideart

import (
	"image"
	"strings"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

const (
	usualHeight  = 360
	narrowestBar = 126 // that has room for a card
)

// Cards is the game whose instructions stand beside the tube.
type Cards struct {
	Title  *game.Title // nil for no cards
	Rules  *game.RuleSet
	Labels *controls.Labels
}

// Paint paints a screen of this width over height, with a bar of this share of its width at each side.
func Paint(theme *ui.Theme, cards Cards, aspect, bar float64) *render.Canvas {
	width := min(max(usualHeight*aspect, narrowestBar/bar), 2048)
	c := render.NewCanvas(int(width), int(width/aspect))
	left := render.Rect(0, 0, int(width*bar), c.H)
	right := left.Add(image.Pt(c.W-left.Dx(), 0))
	paintOuterSpace(c, left, right)

	if title := cards.Title; title != nil && left.Dx() >= narrowestBar-1 {
		rules := cards.Rules
		cardWidth := min(left.Dx()-14, 140)
		about := theme.Text.Wrap(rules.About, cardWidth-10)
		card := render.Rect((left.Dx()-4-cardWidth)/2, c.H*2/5-30, cardWidth, widget.CardHeading+ui.LineHeight*len(about))
		y := widget.DrawCard(c, theme, card, strings.ToUpper(title.Name))
		theme.Paragraph(c, render.Rect(card.Min.X+5, y, cardWidth-10, 0), ui.Ink, rules.About)

		card = render.Rect(right.Max.X-card.Max.X, card.Min.Y, cardWidth, widget.ControlsHeight(title))
		widget.DrawControls(c, theme, card, title, cards.Labels)
		widget.DrawPrizes(c, theme, render.Rect(card.Min.X, card.Max.Y+6, cardWidth, widget.PrizesHeight(rules)), rules)
	}
	// It is paint, and must not outshine the tube.
	c.Fill(c.Bounds(), render.Black.WithAlpha(70))
	return c
}

// paintOuterSpace paints a ringed planet on the left and a moon on the right,
// over mountains, with a strip of trim against the glass.
func paintOuterSpace(c *render.Canvas, left, right image.Rectangle) {
	c.Gradient(c.Bounds(), ui.Night, ui.Dusk.Mix(ui.Rose, 60))
	random := game.Rand(4)
	for range c.W * c.H / 500 {
		c.Plot(random.Below(c.W), random.Below(c.H*4/5), ui.Ink.WithAlpha(uint8(random.Between(30, 200))))
	}
	x, y, radius := left.Dx()/2-2, c.H/7, min(left.Dx()/4, c.H/11)
	paintRing(c, x, y, radius, -1)
	paintGlobe(c, x, y, radius, ui.Amber, ui.Rose.Mix(ui.Dusk, 90))
	paintRing(c, x, y, radius, 1)
	paintGlobe(c, right.Max.X-x, y, radius/2, ui.Cyan, ui.Edge)

	for layer, color := range []render.Color{ui.Dusk.Mix(ui.Edge, 90), ui.Dusk.Mix(ui.Night, 90), ui.Night} {
		for x := -20; x < c.W+20; x += random.Between(18, 40) {
			height := random.Between(30, 75) * (4 - layer) / 4 * c.H / usualHeight
			c.Polygon(color, x-height, c.H, x, c.H-height, x+height, c.H)
			c.Polygon(color.Mix(ui.Rose, 45), x-height, c.H, x, c.H-height, x-height/3, c.H)
		}
	}
	for i, color := range []render.Color{render.Black, ui.Night, ui.Rose.Mix(ui.Night, 90), ui.Night} {
		c.Fill(render.Rect(left.Max.X-1-i, 0, 1, c.H), color)
		c.Fill(render.Rect(right.Min.X+i, 0, 1, c.H), color)
	}
}

// paintGlobe paints a banded planet, lit from the upper left.
func paintGlobe(c *render.Canvas, x, y, radius int, day, dusk render.Color) {
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			if dx*dx+dy*dy <= radius*radius+radius/2 {
				sunX, sunY := dx+radius/2, dy+radius/2
				dark := (sunX*sunX+sunY*sunY)*100/(radius*radius) + (dy+dx/4+2*radius)*9/radius%3*14
				c.Plot(x+dx, y+dy, day.Mix(dusk, uint8(min(dark/32*48, 255))).Mix(ui.Night, uint8(min(max(dark/32*32-130, 0), 200))))
			}
		}
	}
}

// paintRing paints the far (-1) or the near (1) half of a planet's ring.
func paintRing(c *render.Canvas, x, y, radius, half int) {
	for dx := -2 * radius; dx <= 2*radius; dx++ {
		for dy := range radius {
			if out := (dx*dx + 16*dy*dy) * 100 / (radius * radius); out > 170 && out < 320 && out/25 != 10 {
				c.Plot(x+dx, y+half*dy-dx/4, ui.Ink.Mix(ui.Rose, uint8(out/2)))
			}
		}
	}
}
