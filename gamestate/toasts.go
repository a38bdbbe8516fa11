package gamestate

import (
	"image"

	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

const (
	maxToasts     = 8
	maxToastLines = 6
	toastEase     = 10 // ticks to come and to go
	stripLeading  = 10
	stripMargin   = 4
	// stripPadding is the height of a strip with no text.
	stripPadding = 3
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

// hidden counts down from toastEase as the first one comes, and back up as it goes.
func (t *toasts) hidden() int { return max(toastEase-min(t.age, t.life()-t.age), 0) }

func (t *toasts) lines(theme *ui.Theme, width int) []string {
	lines := theme.Text.Wrap(t.waiting[0], width)
	if len(lines) > maxToastLines {
		lines = append(lines[:maxToastLines-1], "…")
	}
	return lines
}

// draw slides the whole notice down over one of the cabinet's own screens.
func (t *toasts) draw(c *render.Canvas, theme *ui.Theme) {
	if len(t.waiting) == 0 {
		return
	}
	lines := t.lines(theme, c.W-2*ui.Margin-12)
	height := len(lines)*ui.LineHeight + 7
	hidden := t.hidden()
	panel := render.Rect(ui.Margin, 6-(height+6)*hidden*hidden/(toastEase*toastEase), c.W-2*ui.Margin, height)
	c.Fill(panel.Inset(1), ui.Night)
	c.Frame(panel, ui.Amber)
	for i, line := range lines {
		theme.Text.Center(c, c.W/2, panel.Min.Y+5+i*ui.LineHeight, line)
	}
}

// drawWithin shows as many lines at a time as an area holds. It fades in, since sliding would cross the score.
func (t *toasts) drawWithin(c *render.Canvas, theme *ui.Theme, area noticeArea) {
	if len(t.waiting) == 0 || t.waiting[0] == "" {
		return
	}
	lines := t.lines(theme, area.Dx()-2*stripMargin-theme.Text.Width("…")-1)
	perPage := max((area.Dy()-stripPadding)/stripLeading, 1)
	pages := (len(lines) + perPage - 1) / perPage
	first := t.age * pages / t.life() * perPage
	last := min(first+perPage, len(lines)) - 1
	if last < len(lines)-1 {
		lines[last] += "…"
	}
	alpha := uint8(255 * (toastEase - t.hidden()) / toastEase)
	area.drawStrip(c, theme.Text.In(ui.Ink.WithAlpha(alpha)), lines[first:last+1]...)
}

// noticeArea is where notices go on a game's tube.
type noticeArea struct {
	image.Rectangle
	overPlay bool // what lies beneath must show through
}

// drawStrip writes lines on a ground that is as faint as the pen, and over play no larger than they need.
func (a noticeArea) drawStrip(c *render.Canvas, pen render.Pen, lines ...string) {
	alpha := pen.Color.Alpha()
	middle := (a.Min.X + a.Max.X) / 2
	strip := render.Rect(a.Min.X, a.Min.Y, a.Dx(), stripPadding+stripLeading*len(lines))
	ground := ui.Night.WithAlpha(alpha)
	if a.overPlay {
		width := 0
		for _, line := range lines {
			width = max(width, pen.Width(line)+2*stripMargin)
		}
		strip = render.Rect(middle-width/2, strip.Min.Y, width, strip.Dy())
		ground = ui.Night.WithAlpha(alpha / 3 * 2)
	}
	c.Fill(strip.Inset(1), ground)
	c.Frame(strip, ui.Amber.WithAlpha(alpha/2))
	for i, line := range lines {
		pen.Center(c, middle, strip.Min.Y+stripPadding+i*stripLeading, line)
	}
}
