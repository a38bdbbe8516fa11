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

// banner names a medal as it is earned. It hides nothing of the field.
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

// draw is given the place of the game on the canvas.
func (b *banner) draw(c *render.Canvas, theme *ui.Theme, title *game.Title, field image.Rectangle) {
	if b.text == "" {
		return
	}
	if title.MedalArea.Empty() {
		b.drawWords(c, theme, render.Rect(field.Max.X-110, field.Min.Y+19, 104, 11))
		return
	}
	// The plate opens from its middle.
	plate := title.MedalArea.Add(field.Min)
	shut := plate.Dx() / 2 * max(bannerEase-min(b.age, bannerTicks-b.age), 0) / bannerEase
	plate.Min.X += shut
	plate.Max.X -= shut
	c.Fill(plate, ui.Night)
	c.Frame(plate, widget.TierColor(b.tier))
	if shut == 0 {
		b.drawWords(c, theme, plate)
	}
}

// drawWords centres a small medal and the name.
func (b *banner) drawWords(c *render.Canvas, theme *ui.Theme, area image.Rectangle) {
	const radius, iconWidth = 3, 9
	metal := widget.TierColor(b.tier)
	text := theme.Text.Fit(b.text, area.Dx()-iconWidth-2)
	x, y := (area.Min.X+area.Max.X-iconWidth-theme.Text.Width(text))/2, ui.TextY(area)
	c.Fill(render.Rect(x+radius-1, y-1, 3, 3), ui.Rose)
	c.Disc(x+radius, y+4, radius, metal)
	c.Plot(x+radius-1, y+3, render.White)
	theme.Text.In(metal.Mix(render.White, 130)).Left(c, x+iconWidth, y, text)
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
