package atlas

import (
	"fmt"
	"image"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

const campaignBannerHeight = 14

func (m *campaignMap) Draw(c *render.Canvas) {
	m.place(render.Tube{W: c.W, H: c.H})
	m.offering.Rules.Campaign.Paint(c, m.Theme.Tick)
	drawBanner(c, m.Theme, campaignBannerHeight, "Campaign")
	m.drawTotal(c)
	m.drawPanel(c)
	if m.menu.Focus < m.back() {
		drawCursor(c, m.Theme, m.cursor().Add(m.glide))
	}
	for i := range m.back() {
		m.drawStop(c, middleOf(m.menu.Cell(i)), i+1)
	}
	drawButton(c, m.Theme, m.menu.Items[m.back()], m.menu.Focus == m.back(), true)
	m.drawHints(c)
}

func (m *campaignMap) drawTotal(c *render.Canvas) {
	if !m.Campaigns.KeepsStars() {
		return
	}
	won, all := m.Campaigns.Total(m.offering)
	total := fmt.Sprintf("%d/%d", won, all)
	widget.DrawGoal(c, m.Theme, c.W-ui.Margin-13-m.Theme.Text.Width(total), 4, total, true)
}

func (m *campaignMap) drawStop(c *render.Canvas, at image.Point, level int) {
	if !m.isOpen(level) {
		c.Disc(at.X, at.Y, 8, ui.Night.WithAlpha(190))
		c.Put(sprites["Locked"][0], at.X, at.Y)
		return
	}
	drawOpenStop(c, m.Theme, at, level)
	if !m.Campaigns.KeepsStars() {
		return
	}
	for i, won := range m.Campaigns.Stars(m.offering, level) {
		widget.DrawStar(c, at.X+(i-game.MaxStars/2)*widget.StarPitch, at.Y+13, won)
	}
}

// drawPanel describes the chosen level. Its goals are beside its name, or on a narrow canvas beneath.
func (m *campaignMap) drawPanel(c *render.Canvas) {
	const leading, wideHeight, narrowHeight = 10, 66, 88
	panel := render.Rect(0, c.H-wideHeight, c.W, wideHeight)
	about := render.Rect(ui.Margin, panel.Min.Y+5, c.W-3*ui.Margin-13-m.goalsWidth(), 0)
	goals := image.Pt(about.Max.X+ui.Margin, about.Min.Y)
	if c.H > c.W {
		panel = render.Rect(0, c.H-narrowHeight, c.W, narrowHeight)
		about = render.Rect(ui.Margin, panel.Min.Y+5, c.W-2*ui.Margin, 0)
		goals = image.Pt(ui.Margin, about.Min.Y+3*leading+4)
	}
	drawPanelGround(c, m.Theme, panel)

	rules, text := m.offering.Rules, m.Theme.Text
	x := m.Theme.Bold.Left(c, about.Min.X, about.Min.Y, fx.Digits(int64(m.chosen)))
	text.In(render.White).Left(c, x+6, about.Min.Y, rules.LevelName(m.chosen))
	if m.isOpen(m.chosen) {
		for i, line := range text.Wrap(rules.Campaign.Blurbs[m.chosen-1], about.Dx()) {
			text.In(ui.Cyan).Left(c, about.Min.X, about.Min.Y+(i+1)*leading+1, line)
		}
	} else {
		drawLock(c, m.Theme, about.Min.Add(image.Pt(0, leading+3)), "Win "+rules.LevelName(m.chosen-1)+" first")
	}
	for i, won := range m.Campaigns.Stars(m.offering, m.chosen) {
		widget.DrawGoal(c, m.Theme, goals.X, goals.Y+i*leading, rules.Campaign.Goals[i], won)
	}
}

func (m *campaignMap) goalsWidth() (width int) {
	for _, goal := range m.offering.Rules.Campaign.Goals {
		width = max(width, m.Theme.Text.Width(goal))
	}
	return width
}

func (m *campaignMap) drawHints(c *render.Canvas) {
	var hints []ui.Hint
	if !m.Labels.Points {
		hints = append(hints, ui.Hint{Control: m.Labels.Across, Verb: m.offering.Title.LevelLabel(m.offering.Rules)})
	}
	if m.menu.Focus == m.back() {
		hints = append(hints, ui.Hint{Control: m.Labels.Confirm, Verb: "Choose"})
	} else if m.isOpen(m.chosen) {
		hints = append(hints, ui.Hint{Control: m.Labels.Confirm, Verb: "Play"})
	}
	m.Theme.Hints(c, append(hints, ui.Hint{Control: m.Labels.Back, Verb: "Back"})...)
}
