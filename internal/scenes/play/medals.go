package play

import (
	"fmt"
	"image"

	"upright/gamestate/game"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

const (
	soundMedal ui.Sound = "medal"

	bannerTicks = 3 * scene.Second
	bannerEase  = 10 // ticks to come and to go
)

// banner names a medal as it is earned. It lies on the game's own panel, and never on the field.
type banner struct {
	text string // "" while there is none
	tier game.Tier
	age  int
}

func (p *play) announceMedals() {
	b := &p.banner
	b.age++
	if b.text != "" && b.age < bannerTicks {
		return
	}
	*b = banner{}
	if medal := p.session.NextMedal(); medal != nil {
		*b = banner{text: medal.Name, tier: medal.Tier}
		p.Audio.Play(soundMedal)
	}
}

// draw opens the banner from its middle.
func (b *banner) draw(c *render.Canvas, theme *ui.Theme, area image.Rectangle) {
	const discRadius, padding = 3, 3
	if b.text == "" {
		return
	}
	metal := widget.TierColor(b.tier)
	text := theme.Text.Fit(b.text, area.Dx()-2*discRadius-3*padding)
	width := theme.Text.Width(text) + 2*discRadius + 3*padding
	open := min(b.age, bannerTicks-b.age, bannerEase)
	plate := area.Inset(0)
	plate.Min.X += area.Dx() * (bannerEase - open) / (2 * bannerEase)
	plate.Max.X -= area.Dx() * (bannerEase - open) / (2 * bannerEase)
	c.Fill(plate, ui.Night)
	c.Frame(plate, metal)
	if open < bannerEase {
		return
	}
	x, y := (area.Min.X+area.Max.X-width)/2+padding+discRadius, ui.TextY(area)
	c.Fill(render.Rect(x-1, y-1, 3, 3), ui.Rose)
	c.Disc(x, y+4, discRadius, metal)
	c.Plot(x-1, y+3, render.White)
	theme.Text.In(metal.Mix(render.White, 130)).Left(c, x+discRadius+padding, y, text)
}

// medalItems leads to the medals that the game has earned.
func (g *gameOver) medalItems() []ui.Item {
	if g.medals == nil {
		return nil
	}
	return []ui.Item{widget.Link(g.Stage, g.medalsLabel(), "", func() scene.Scene { return g.Trophies(g.match.Title, g.medals) })}
}

func (g *gameOver) medalsLabel() string {
	if len(g.medals) == 1 {
		return "New Medal: " + g.medals[0].Name
	}
	return fmt.Sprintf("%d New Medals", len(g.medals))
}

// drawMedals hangs as many as there is room for on each side of the cards, the hardest first.
func (g *gameOver) drawMedals(c *render.Canvas, panel, cards image.Rectangle) {
	const pitch = 2*widget.MedalRadius + 12
	margin := cards.Min.X - panel.Min.X
	if margin < 2*widget.MedalRadius+6 {
		return
	}
	for i := range min(len(g.medals), 2*(cards.Dy()/pitch)) {
		x := panel.Min.X + margin/2 + 1 + i%2*(panel.Dx()-margin-2)
		top := cards.Min.Y + 2 + i/2*pitch
		// They drop in one by one.
		drop := max(starTicks*(i+1)-g.guard.ticks, 0)
		if drop > bannerEase {
			return
		}
		y := top + pitch/2 + 2 - drop*drop/bannerEase
		widget.DrawRibbon(c, x, top, y, g.Theme.Palette())
		widget.DrawMedal(c, x, y, g.medals[len(g.medals)-1-i], true)
	}
}
