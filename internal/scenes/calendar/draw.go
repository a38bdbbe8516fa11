package calendar

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"upright/gamestate/game"
	"upright/internal/daily"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

const (
	dayHeight   = 17
	weeks       = 6
	daysTop     = ui.RowHeight + ui.LineHeight + 4 // below the month and the weekdays
	monthHeight = daysTop + weeks*dayHeight + 3
	monthWidth  = 7*20 + 4
	streakLines = 2
)

// layout is where the panels are.
type layout struct{ card, month, streak image.Rectangle }

// layoutOn puts the card beside the month or, in portrait, above it.
func layoutOn(tube render.Tube) layout {
	const gap = 3
	page := image.Rect(ui.Margin, ui.HeaderHeight, tube.W-ui.Margin, buttonsTop(tube)-gap)
	side := page
	card := image.Rect(page.Min.X, page.Min.Y, page.Max.X-monthWidth-gap, page.Max.Y)
	if tube.H > tube.W {
		side.Min.Y = page.Max.Y - monthHeight - gap - ui.RowHeight - 2
		card = image.Rect(page.Min.X, page.Min.Y, page.Max.X, side.Min.Y-gap)
	} else {
		side.Min.X = card.Max.X + gap
	}
	month := render.Rect(side.Min.X, side.Min.Y, side.Dx(), monthHeight)
	return layout{card, month, image.Rect(side.Min.X, month.Max.Y+gap, side.Max.X, side.Max.Y)}
}

func buttonsTop(tube render.Tube) int { return tube.H - ui.FooterHeight - ui.RowHeight }

// cellOf is a date's place in the month, whose weeks start on Monday.
func (c *calendar) cellOf(date daily.Date, month image.Rectangle) image.Rectangle {
	place := (int(c.month.Time().Weekday())+6)%7 + int(date-c.month)
	width := (month.Dx() - 4) / 7
	left := (month.Min.X + month.Max.X - 7*width) / 2
	return render.Rect(left+place%7*width, month.Min.Y+daysTop+place/7*dayHeight, width, dayHeight)
}

func (c *calendar) place(tube render.Tube) {
	month := layoutOn(tube).month
	c.menu.Items[0].Area = render.Rect(month.Min.X+2, month.Min.Y+2, month.Dx()-4, ui.RowHeight)
	for i, date := range c.dates {
		c.menu.Items[1+i].Area = c.cellOf(date, month)
	}
	c.Theme.PlaceRow(c.menu.Items[1+len(c.dates):], tube.W/2, buttonsTop(tube), tube.W-2*ui.Margin)
}

func (c *calendar) Draw(canvas *render.Canvas) {
	tube := render.Tube{W: canvas.W, H: canvas.H}
	c.place(tube)
	panels := layoutOn(tube)
	c.Theme.Backdrop(canvas)
	heading := "DAILY CHALLENGE"
	if tube.H > tube.W {
		heading = "DAILY"
	}
	c.Theme.Heading(canvas, heading)
	for _, panel := range [...]image.Rectangle{panels.card, panels.month, panels.streak} {
		c.Theme.Panel(canvas, panel)
	}
	c.menu.Draw(canvas, c.Theme, canvas.Bounds())
	c.drawCard(canvas, panels.card, c.shown())
	c.drawMonth(canvas, panels.month)
	c.drawStreak(canvas, panels.streak)
	c.DrawHints(canvas, &c.menu, "Back")
}

// drawCard stacks the marquee over the names or, if the card is wide, puts it beside them.
func (c *calendar) drawCard(canvas *render.Canvas, card image.Rectangle, challenge daily.Challenge) {
	inside, palette := card.Inset(5), ui.PaletteOf(challenge.Title)
	middle := (card.Min.X + card.Max.X) / 2
	marquee := render.Rect(middle-game.MarqueeWidth/2, inside.Min.Y+ui.LineHeight+2, game.MarqueeWidth, game.MarqueeHeight)
	date, name := image.Pt(middle, inside.Min.Y+1), image.Pt(middle, marquee.Max.Y+6)
	if card.Dx() > card.Dy() {
		marquee = render.Rect(inside.Min.X+1, inside.Min.Y+1, game.MarqueeWidth, game.MarqueeHeight)
		date.X = (marquee.Max.X + card.Max.X) / 2
		name = date.Add(image.Pt(0, ui.LineHeight+4))
	}
	c.Theme.Text.In(ui.Dim).Center(canvas, date.X, date.Y, c.nameOf(challenge.Date))
	canvas.Frame(marquee.Inset(-1), palette.Body)
	if face := challenge.Title.Face; face != nil {
		canvas.Blit(face.Marquee(), marquee.Min.X, marquee.Min.Y)
	}
	c.Theme.Bold.In(palette.Accent).Center(canvas, name.X, name.Y, strings.ToUpper(challenge.Twist.Name))
	c.Theme.Paragraph(canvas, render.Rect(inside.Min.X, name.Y+ui.LineHeight+3, inside.Dx(), 0), ui.Ink, challenge.Twist.About)

	headline, detail := c.standing(challenge)
	if c.warning != "" && challenge.Date == c.today {
		detail = c.warning
	}
	y := card.Max.Y - 2 - (1+len(c.Theme.Text.Wrap(detail, inside.Dx())))*ui.LineHeight
	canvas.Fill(render.Rect(inside.Min.X, y-4, inside.Dx(), 1), c.Theme.Palette().Body)
	c.Theme.Text.In(ui.Amber).Center(canvas, middle, y, headline)
	c.Theme.Paragraph(canvas, render.Rect(inside.Min.X, y+ui.LineHeight, inside.Dx(), 0), ui.Dim, detail)
}

func (c *calendar) nameOf(date daily.Date) string {
	if date == c.today {
		return date.Time().Format("Today, 2 January")
	}
	return date.Time().Format("Mon 2 January")
}

func (c *calendar) drawMonth(canvas *render.Canvas, month image.Rectangle) {
	const weekdays = "MTWTFSS"
	for day := range daily.Date(len(weekdays)) {
		cell := c.cellOf(c.month+day, month)
		weekday := (cell.Min.X - month.Min.X) / cell.Dx()
		c.Theme.Text.In(ui.Dim).Center(canvas, (cell.Min.X+cell.Max.X)/2, month.Min.Y+daysTop-ui.LineHeight+1, weekdays[weekday:weekday+1])
	}
	for date := c.month; date < firstOfMonth(c.month, 1); date++ {
		c.drawDay(canvas, c.cellOf(date, month), date)
	}
}

// drawDay stamps one that has been played with its game's colour, and a tick mark.
func (c *calendar) drawDay(canvas *render.Canvas, cell image.Rectangle, date daily.Date) {
	pen, middle, y := c.Theme.Text, (cell.Min.X+cell.Max.X)/2, ui.TextY(cell)
	_, played := c.Days.Find(date)
	switch {
	case played:
		canvas.Fill(cell.Inset(2), ui.PaletteOf(daily.On(date).Title).Accent)
		pen, y = pen.In(ui.Night), cell.Min.Y+3
		canvas.Line(middle-2, cell.Max.Y-5, middle-1, cell.Max.Y-4, ui.Night)
		canvas.Line(middle-1, cell.Max.Y-4, middle+1, cell.Max.Y-6, ui.Night)
	case date > c.today:
		pen = pen.In(ui.Dim.Mix(ui.Night, 140))
	}
	pen.Center(canvas, middle, y, strconv.Itoa(date.Time().Day()))
	switch date {
	case c.chosen.Date:
		canvas.Frame(cell, render.White)
	case c.today:
		canvas.Frame(cell, ui.Dim)
	}
}

// drawStreak has two lines or, if there is no room, both parts on one.
func (c *calendar) drawStreak(canvas *render.Canvas, panel image.Rectangle) {
	now, longest := "No streak yet", fmt.Sprint("Longest: ", c.longestStreak)
	if c.streak > 0 {
		now = fmt.Sprintf("%d-day streak", c.streak)
	}
	middle, y := (panel.Min.X+panel.Max.X)/2, ui.TextY(panel)
	first, second := image.Pt(middle, y-ui.LineHeight/2), image.Pt(middle, y+ui.LineHeight/2+1)
	if c.longestStreak == 0 {
		longest = "Play today to start"
	}
	if panel.Dy() < streakLines*ui.LineHeight {
		first, second = image.Pt(middle-panel.Dx()/4, y), image.Pt(middle+panel.Dx()/4, y)
	}
	if c.streak > 0 {
		first.X += widget.FlameWidth / 2
		widget.DrawFlame(canvas, c.Theme, first.X-c.Theme.Text.Width(now)/2-widget.FlameWidth, first.Y)
	}
	c.Theme.Text.In(ui.Amber).Center(canvas, first.X, first.Y, now)
	c.Theme.Text.In(ui.Dim).Center(canvas, second.X, second.Y, longest)
}
