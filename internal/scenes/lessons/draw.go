package lessons

import (
	"image"
	"strconv"
	"strings"

	"upright/gamestate/game"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

// A lesson writes over the game's scores and its row of lives, and so covers no play.
const (
	nameY     = 11
	stripTop  = 23
	stripEnd  = 36
	footerTop = 240
)

func (l *lesson) Draw(c *render.Canvas) {
	match, view := l.drill.Match, l.GameView(0)
	l.field.Paint(c, match, 0, render.Black, func(picture *render.Canvas) {
		match.Draw(picture, view)
		picture.Fill(render.Rect(0, 0, picture.W, stripTop), render.Black)
		l.Theme.Bold.Center(picture, picture.W/2, nameY, strings.ToUpper(l.drill.Lesson.Name))
	})
	if l.hasCoach() {
		l.field.DrawCoach(c, match, view, 0)
	}
	area := l.field.Area
	if l.mode == briefing {
		l.drawBriefing(c, area)
	} else {
		l.drawStrip(c, image.Rect(area.Min.X, stripTop, area.Max.X, stripEnd))
	}
	l.drawFooter(c, image.Rect(area.Min.X, footerTop, area.Max.X, c.H))
}

func (l *lesson) drawFooter(c *render.Canvas, r image.Rectangle) {
	const buttonWidth = 66
	c.Fill(r, ui.Night)
	if !l.showsMenu() {
		l.Theme.Text.In(ui.Dim).Center(c, c.W/2, r.Min.Y+4, l.hint())
		return
	}
	width := buttonWidth * len(l.menu.Items)
	l.menu.Draw(c, l.Theme, render.Rect((c.W-width)/2, r.Min.Y+1, width, ui.RowHeight))
}

// drawBriefing is set close, so that three lines and a goal stay above the highest rack.
func (l *lesson) drawBriefing(c *render.Canvas, area image.Rectangle) {
	const leading = ui.LineHeight - 1
	lesson, text := l.drill.Lesson, l.Theme.Text
	lines := text.Wrap(lesson.About, area.Dx()-ui.Margin)
	card := render.Rect(area.Min.X+1, 2, area.Dx()-2, 19+(len(lines)+1)*leading)
	c.Fill(image.Rect(area.Min.X, 0, area.Max.X, card.Max.Y), render.Black)
	y := widget.DrawCard(c, l.Theme, card, strings.ToUpper(lesson.Name)) - 1
	for i, line := range lines {
		text.Center(c, c.W/2, y+i*leading, line)
	}
	text.In(ui.Cyan).Center(c, c.W/2, y+len(lines)*leading+1, lesson.Goal)
}

func (l *lesson) drawStrip(c *render.Canvas, r image.Rectangle) {
	c.Fill(r, render.Black)
	l.Theme.Panel(c, image.Rect(r.Min.X+4, r.Min.Y, r.Max.X-4, r.Max.Y))
	progress, text := l.drill.Progress(), l.Theme.Text
	middle, y := (r.Min.X+r.Max.X)/2, ui.TextY(r)
	switch {
	case progress.Passed && l.mode == demonstrating:
		l.Theme.Bold.In(ui.Cyan).Center(c, middle, y, "NOW YOU TRY")
	case progress.Passed:
		end := l.Theme.Bold.In(passedColor).Left(c, middle-30, y, "PASSED ")
		text.In(passedColor).Left(c, end, y, "✓")
	case progress.Decided():
		text.In(ui.Rose.Mix(ui.Ink, 90)).Center(c, middle, y, progress.Failure)
	default:
		drawCount(c, text.Left(c, r.Min.X+10, y, progress.Task)+4, y, progress)
		text.In(ui.Cyan).Right(c, r.Max.X-10, y, limitsOf(progress))
	}
}

func limitsOf(progress game.Progress) string {
	var limits []string
	if progress.ShotsLeft >= 0 {
		limits = append(limits, "Shots left: "+strconv.Itoa(progress.ShotsLeft))
	}
	if progress.TicksLeft >= 0 {
		limits = append(limits, strconv.Itoa(game.Seconds(progress.TicksLeft))+" s")
	}
	return strings.Join(limits, " · ")
}

// drawCount is a box for each thing to be done, filled once it has been.
func drawCount(c *render.Canvas, x, y int, progress game.Progress) {
	for i := range progress.Need {
		box := render.Rect(x+9*i, y, 7, 7)
		c.Frame(box, ui.Dim)
		if i < progress.Done {
			c.Fill(box, passedColor)
		}
	}
}

func (l *lesson) hint() string {
	switch {
	case l.mode == trying && l.drill.Progress().Decided():
		return ""
	case l.mode == demonstrating:
		return "Demonstration. " + l.Labels.Confirm + " stops it."
	case l.ready > 0:
		return "Get ready"
	case l.Labels.Back != "": // there is a second button
		return l.Labels.Alt + " starts again"
	default:
		return ""
	}
}
