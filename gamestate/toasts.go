package gamestate

import (
	"upright/internal/scene"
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

func (t *toasts) add(notice string) {
	if len(t.waiting) < maxToasts {
		t.waiting = append(t.waiting, notice)
	}
}

// life is how many ticks the first one shows for, which is long enough to read it.
func (t *toasts) life() int { return min(2*scene.Second+3*len(t.waiting[0]), 10*scene.Second) }

func (t *toasts) update() {
	if len(t.waiting) == 0 {
		return
	}
	t.age++
	if t.age >= t.life() {
		t.waiting = t.waiting[1:]
		t.age = 0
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
	height := len(lines)*ui.LineHeight + 7
	hidden := max(slide-min(t.age, t.life()-t.age), 0)
	panel := render.Rect(ui.Margin, 6-(height+6)*hidden*hidden/(slide*slide), c.W-2*ui.Margin, height)
	c.Fill(panel.Inset(1), ui.Night)
	c.Frame(panel, ui.Amber)
	for i, line := range lines {
		theme.Text.Center(c, c.W/2, panel.Min.Y+5+i*ui.LineHeight, line)
	}
}
