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

// panel is as high as the goals need.
func (m *campaignMap) panel(tube render.Tube) image.Rectangle {
	height := panelHeight + m.placeGoals(tube.W)[game.MaxStars-1].Y
	return render.Rect(0, tube.H-height, tube.W, height)
}

func (m *campaignMap) Draw(c *render.Canvas) {
	m.place(render.Tube{W: c.W, H: c.H})
	m.offering.Rules.Campaign.Paint(c, m.Theme.Tick)
	drawBanner(c, m.Theme, campaignBannerHeight, "Campaign")
	m.drawTotal(c)
	m.drawPanel(c, m.panel(render.Tube{W: c.W, H: c.H}))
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
	widget.DrawGoal(c, m.Theme, c.W-ui.Margin-widget.GoalIndent-m.Theme.Text.Width(total), 4, total, true)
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

// drawPanel describes the chosen level.
func (m *campaignMap) drawPanel(c *render.Canvas, r image.Rectangle) {
	rules, text := m.offering.Rules, m.Theme.Text
	drawPanelGround(c, m.Theme, r)
	y := r.Min.Y + 5
	x := m.Theme.Bold.Left(c, ui.Margin, y, fx.Digits(int64(m.chosen)))
	text.In(render.White).Left(c, x+6, y, rules.LevelName(m.chosen))
	if m.isOpen(m.chosen) {
		for i, line := range text.Wrap(rules.Campaign.Blurbs[m.chosen-1], c.W-2*ui.Margin) {
			text.In(ui.Cyan).Left(c, ui.Margin, y+11+i*9, line)
		}
	} else {
		drawLock(c, m.Theme, image.Pt(ui.Margin, y+14), "Win "+rules.LevelName(m.chosen-1)+" first")
	}
	m.drawGoals(c, y+32)
}

// placeGoals puts as many on a line as fit. The first line is at 0.
func (m *campaignMap) placeGoals(tubeWidth int) (places [game.MaxStars]image.Point) {
	const gap = 12
	at := image.Pt(ui.Margin, 0)
	for i, goal := range m.offering.Rules.Campaign.Goals {
		width := widget.GoalIndent + m.Theme.Text.Width(goal)
		if at.X+width > tubeWidth-ui.Margin {
			at = image.Pt(ui.Margin, at.Y+ui.LineHeight)
		}
		places[i] = at
		at.X += width + gap
	}
	return places
}

func (m *campaignMap) drawGoals(c *render.Canvas, y int) {
	won := m.Campaigns.Stars(m.offering, m.chosen)
	for i, at := range m.placeGoals(c.W) {
		widget.DrawGoal(c, m.Theme, at.X, y+at.Y, m.offering.Rules.Campaign.Goals[i], won[i])
	}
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
