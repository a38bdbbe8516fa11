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

// The strip that says how a try stands takes the place of the game's scores.
const (
	stripTop    = 9
	stripHeight = 24
)

func (l *lesson) Draw(c *render.Canvas) {
	match, view := l.drill.Match, l.GameView(0)
	l.field.Paint(c, match, 0, render.Black, func(picture *render.Canvas) { match.Draw(picture, view) })
	if match.Rules.Coach != nil {
		l.field.DrawCoach(c, match, view, 0)
	}
	area := l.field.Area
	if l.mode == briefing {
		l.drawBriefing(c, area)
	} else {
		l.drawStrip(c, render.Rect(area.Min.X, stripTop, area.Dx(), stripHeight))
	}
	if l.showsMenu() {
		const buttonWidth = 66
		width := buttonWidth * len(l.menu.Items)
		c.Fill(image.Rect(area.Min.X, c.H-ui.RowHeight-3, area.Max.X, c.H), ui.Night)
		l.menu.Draw(c, l.Theme, render.Rect((c.W-width)/2, c.H-ui.RowHeight-2, width, ui.RowHeight))
	}
}

func (l *lesson) drawBriefing(c *render.Canvas, area image.Rectangle) {
	lesson := l.drill.Lesson
	width := area.Dx() - 2*ui.Margin
	lines := len(l.Theme.Text.Wrap(lesson.About, width)) + len(l.Theme.Text.Wrap(lesson.Goal, width))
	card := render.Rect(area.Min.X+4, stripTop, area.Dx()-8, widget.CardHeading+4+lines*ui.LineHeight)
	c.Fill(image.Rect(area.Min.X, stripTop, area.Max.X, card.Max.Y), render.Black)
	y := widget.DrawCard(c, l.Theme, card, strings.ToUpper(lesson.Name))
	y = l.Theme.Paragraph(c, render.Rect(area.Min.X+ui.Margin, y, width, 0), ui.Ink, lesson.About)
	l.Theme.Paragraph(c, render.Rect(area.Min.X+ui.Margin, y+4, width, 0), ui.Cyan, lesson.Goal)
}

func (l *lesson) drawStrip(c *render.Canvas, r image.Rectangle) {
	c.Fill(r, render.Black)
	l.Theme.Panel(c, image.Rect(r.Min.X+4, r.Min.Y, r.Max.X-4, r.Max.Y))
	progress, text := l.drill.Progress(), l.Theme.Text
	left, right, middle := r.Min.X+10, r.Max.X-10, (r.Min.X+r.Max.X)/2
	upper, lower := r.Min.Y+3, r.Min.Y+13
	switch {
	case progress.Passed && l.mode == demonstrating:
		l.Theme.Bold.In(ui.Cyan).Center(c, middle, r.Min.Y+8, "NOW YOU TRY")
	case progress.Passed:
		end := l.Theme.Bold.In(passedColor).Left(c, middle-30, r.Min.Y+8, "PASSED ")
		text.In(passedColor).Left(c, end, r.Min.Y+8, "✓")
	case progress.Decided():
		l.Theme.Bold.In(ui.Rose).Center(c, middle, upper, "NOT YET")
		text.Center(c, middle, lower, progress.Failure)
	default:
		drawCount(c, text.In(ui.Amber).Left(c, left, upper, progress.Task)+4, upper, progress)
		if progress.ShotsLeft >= 0 {
			text.In(ui.Cyan).Right(c, right, upper, "Shots left: "+strconv.Itoa(progress.ShotsLeft))
		}
		if progress.TicksLeft >= 0 {
			text.In(ui.Cyan).Right(c, right, lower, strconv.Itoa(game.Seconds(progress.TicksLeft))+" s")
		}
		text.In(ui.Dim).Left(c, left, lower, l.hint())
	}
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
