package atlas

import (
	"image"
	"strings"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/internal/ui"
	"upright/render"
)

// drawPanel describes the chosen level.
func (m *levelMap) drawPanel(c *render.Canvas, r image.Rectangle) {
	const leading = 14
	l := m.level(m.chosen)
	drawPanelGround(c, m.Theme, r)
	line := render.Rect(ui.Margin, r.Min.Y+6, c.W-2*ui.Margin, 7)
	m.drawName(c, line, l)
	line = line.Add(image.Pt(0, leading))
	drawTargets(c, m.Theme, line, l)
	line = line.Add(image.Pt(0, leading+1))
	if m.isOpen(l.number) {
		m.drawPrize(c, line.Min, l.Prize)
		return
	}
	drawLock(c, m.Theme, line.Min, "Clear "+strings.ToLower(m.level(l.number-1).label)+" first")
}

func (m *levelMap) drawName(c *render.Canvas, line image.Rectangle, l *level) {
	const gap = 6
	text, y := m.Theme.Text, line.Min.Y
	best := ""
	switch {
	case l.Ticks > 0:
		best = "Best " + game.Stopwatch(l.Ticks)
	case l.cleared:
		best = "Cleared"
	}
	text.In(ui.Cyan).Right(c, line.Max.X, y, best)
	x := m.Theme.Bold.Left(c, line.Min.X, y, fx.Digits(int64(l.number))) + gap
	text.In(render.White).Left(c, x, y, text.Fit(l.Name, line.Max.X-text.Width(best)-gap-x))
}

// drawTargets spreads the three along a line, and ticks those that have been met.
func drawTargets(c *render.Canvas, theme *ui.Theme, line image.Rectangle, l *level) {
	pitch := min(line.Dx()/len(medals), 76)
	for i, medal := range medals {
		x, y := line.Min.X+i*pitch, line.Min.Y
		c.Put(medal.icon(), x+4, y+3)
		if medal > l.medal() {
			theme.Text.In(ui.Dim).Left(c, x+13, y, game.Stopwatch(medal.target(l.Trial)))
			continue
		}
		pen := theme.Text.In(medal.color())
		end := pen.Left(c, x+13, y, game.Stopwatch(medal.target(l.Trial)))
		pen.Left(c, end+2, y, "✓")
	}
}

// drawPrize starts a line with the prize, or with its shadow if it has not been won.
func (p *progress) drawPrize(c *render.Canvas, at image.Point, won bool) {
	icon, name := p.atlas.Prize, ui.Capitalized(p.atlas.PrizeName)
	if won {
		c.Put(icon, at.X+4, at.Y+3)
		p.Theme.Text.In(p.Theme.Palette().Accent).Left(c, at.X+13, at.Y, name+" won")
		return
	}
	c.PutTinted(icon, at.X+4, at.Y+3, p.Theme.Palette().Body)
	p.Theme.Text.In(ui.Dim).Left(c, at.X+13, at.Y, name+" not won yet")
}
