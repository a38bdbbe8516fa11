package gamestate

import (
	"upright/internal/ui"
	"upright/render"
)

const (
	maxToasts     = 8
	maxToastLines = 6
)

// toasts are notices that show over any scene, one after another.
type toasts struct {
	waiting []string
	age     int // of the first
}

// Tell shows the player a notice.
func (m *Machine) Tell(notice string) {
	if len(m.toasts.waiting) < maxToasts {
		m.toasts.waiting = append(m.toasts.waiting, notice)
	}
}

// life is long enough to read the first.
func (t *toasts) life() int { return min(2*second+3*len(t.waiting[0]), 10*second) }

func (t *toasts) update() {
	if len(t.waiting) == 0 {
		return
	}
	t.age++
	if t.age >= t.life() {
		t.waiting, t.age = t.waiting[1:], 0
	}
}

func (t *toasts) draw(c *render.Canvas, theme *ui.Theme) {
	if len(t.waiting) == 0 {
		return
	}
	const slide = 10 // ticks
	lines := theme.Text.Wrap(t.waiting[0], c.W-2*ui.Margin-12)
	if len(lines) > maxToastLines {
		lines = append(lines[:maxToastLines-1], "…")
	}
	height, hidden := len(lines)*ui.LineHeight+7, max(slide-min(t.age, t.life()-t.age), 0)
	panel := render.Rect(ui.Margin, 6-(height+6)*hidden*hidden/(slide*slide), c.W-2*ui.Margin, height)
	c.Fill(panel.Inset(1), ui.Night)
	c.Frame(panel, ui.Amber)
	for i, line := range lines {
		theme.Text.Center(c, c.W/2, panel.Min.Y+5+i*ui.LineHeight, line)
	}
}
