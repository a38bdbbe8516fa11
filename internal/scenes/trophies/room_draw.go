package trophies

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"upright/gamestate/game"
	"upright/internal/scenes/widget"
	"upright/internal/store/medals"
	"upright/internal/ui"
	"upright/render"
)

const (
	caseTop                 = tabsTop + ui.RowHeight + 5
	cellWidth, cellHeight   = 52, 46
	plaqueHeight            = 55
	railHeight, caseBorder  = 3, 3
	landscapeRows, tallRows = 2, 3
)

var (
	wood     = render.RGB(0x6c3c24)
	woodEdge = render.RGB(0xa86838)
)

func rowsOn(tube render.Tube) int {
	if tube.H > tube.W {
		return tallRows
	}
	return landscapeRows
}

// caseOn is where the medals hang.
func caseOn(tube render.Tube) image.Rectangle {
	return render.Rect(ui.Margin, caseTop, tube.W-2*ui.Margin, rowsOn(tube)*cellHeight+2*caseBorder)
}

func (r *room) place(tube render.Tube) {
	r.placeEnds(&r.menu, tube)
	count, inside := len(r.title.Medals), caseOn(tube).Inset(caseBorder)
	perRow := (count + rowsOn(tube) - 1) / rowsOn(tube)
	width := min(cellWidth, inside.Dx()/perRow)
	for i := range count {
		row, column := i/perRow, i%perRow
		inRow := min(count-row*perRow, perRow)
		r.menu.Items[1+i].Area = render.Rect((tube.W-inRow*width)/2+column*width, inside.Min.Y+row*cellHeight, width, cellHeight)
	}
}

func (r *room) Draw(c *render.Canvas) {
	tube := render.Tube{W: c.W, H: c.H}
	r.place(tube)
	r.drawFrame(c, &r.menu, "TROPHIES")
	showcase := caseOn(tube)
	r.drawCase(c, showcase)
	r.menu.Unlit = r.focused() != nil
	if r.menu.Unlit {
		r.drawSpotlight(c, r.menu.Cell(r.menu.Focus))
	}
	r.menu.Draw(c, r.Theme, c.Bounds())
	plaque := image.Rect(showcase.Min.X, showcase.Max.Y+3, showcase.Max.X, buttonsTop(tube)-2)
	r.Theme.Panel(c, plaque)
	words := plaque.Inset(6)
	words.Min.Y += (plaque.Dy() - plaqueHeight) / 2
	words.Max.Y -= (plaque.Dy() - plaqueHeight) / 2
	if medal := r.focused(); medal != nil {
		r.describe(c, words, medal)
	} else {
		r.summarize(c, words)
	}
	r.drawHints(c)
}

// drawCase paints a wooden frame round a lining in the game's colours, with a rail for each row.
func (r *room) drawCase(c *render.Canvas, showcase image.Rectangle) {
	palette, inside := r.Theme.Palette(), showcase.Inset(caseBorder)
	c.Fill(showcase.Inset(1), wood)
	c.Frame(showcase, woodEdge)
	c.Fill(inside.Inset(-1), wood.Mix(render.Black, 150))
	for y := inside.Min.Y; y < inside.Max.Y; y += cellHeight {
		c.Gradient(render.Rect(inside.Min.X, y, inside.Dx(), cellHeight), palette.Dark.Mix(palette.Body, 130), palette.Dark)
		c.Fill(render.Rect(inside.Min.X, y, inside.Dx(), railHeight), wood)
		c.Fill(render.Rect(inside.Min.X, y, inside.Dx(), 1), woodEdge)
		c.Shade(render.Rect(inside.Min.X, y+railHeight, inside.Dx(), 4), render.Black, 130, 0)
	}
}

// drawSpotlight takes the place of the menu's bar, which would hide the lining.
func (r *room) drawSpotlight(c *render.Canvas, cell image.Rectangle) {
	accent := r.Theme.Palette().Accent
	cell.Min.Y += railHeight
	c.Shade(cell.Inset(1), accent, 110, 20)
	c.Frame(cell, accent)
}

func (r *room) drawMedal(c *render.Canvas, cell image.Rectangle, medal *game.Medal) {
	record := r.Medals.Of(r.title, medal)
	x, y := (cell.Min.X+cell.Max.X)/2, cell.Min.Y+cellHeight/2+2
	if record.Earned == nil {
		widget.DrawMedal(c, x, y-3, medal, false)
		if record.Best > 0 {
			r.drawProgress(c, render.Rect(x-widget.MedalRadius, cell.Max.Y-6, 2*widget.MedalRadius+1, 3), record.Best, medal.Need)
		}
		return
	}
	widget.DrawRibbon(c, x, cell.Min.Y+2, y, r.Theme.Palette())
	widget.DrawMedal(c, x, y+1, medal, true)
	if slices.Contains(r.fresh, medal) && r.Theme.Blink() {
		c.Fill(render.Rect(x-11, cell.Min.Y+2, 23, 9), ui.Amber)
		r.Theme.Text.In(ui.Night).Center(c, x+1, cell.Min.Y+3, "New")
	}
}

func (r *room) drawProgress(c *render.Canvas, bar image.Rectangle, done, need int) {
	c.Fill(bar.Inset(-1), render.Black)
	c.Fill(bar, r.Theme.Palette().Body)
	bar.Max.X = bar.Min.X + bar.Dx()*min(done, need)/need
	c.Fill(bar, r.Theme.Palette().Accent)
}

func (r *room) describe(c *render.Canvas, area image.Rectangle, medal *game.Medal) {
	record := r.Medals.Of(r.title, medal)
	r.Theme.Bold.In(render.White).Left(c, area.Min.X, area.Min.Y, strings.ToUpper(medal.Name))
	r.Theme.Text.In(widget.TierColor(medal.Tier)).Right(c, area.Max.X, area.Min.Y, medal.Tier.String())
	for i, line := range r.Theme.Text.Wrap(medal.About, area.Dx()) {
		r.Theme.Text.Left(c, area.Min.X, area.Min.Y+(i+1)*ui.LineHeight+1, line)
	}
	pen, y := r.Theme.Text.In(ui.Dim), area.Max.Y-7
	if c.H > c.W {
		y += ui.LineHeight // the sentence may take a third line
	}
	switch {
	case record.Earned != nil:
		pen.In(r.Theme.Palette().Accent).Left(c, area.Min.X, y, pen.Fit(earnedLine(record.Earned), area.Dx()))
	case medal.Need > 1:
		end := pen.Left(c, area.Min.X, y, fmt.Sprint("Best so far: ", record.Best))
		r.drawProgress(c, image.Rect(end+6, y+2, area.Max.X, y+5), record.Best, medal.Need)
	default:
		pen.Left(c, area.Min.X, y, "Not earned yet")
	}
}

func earnedLine(earned *medals.Earned) string {
	line := strings.TrimSpace("Earned " + earned.Date)
	if earned.Assists != nil {
		line += ", with " + strings.Join(earned.Assists, " and ")
	}
	return line
}

// summarize counts the medals, and points at the next one to go for.
func (r *room) summarize(c *render.Canvas, area image.Rectangle) {
	middle := (area.Min.X + area.Max.X) / 2
	earned, all := r.Count()
	r.Theme.Bold.Center(c, middle, area.Min.Y+2, fmt.Sprintf("%d OF %d MEDALS", r.Medals.Count(r.title), len(r.title.Medals)))
	advice := "You have them all."
	if i := slices.IndexFunc(r.title.Medals, func(m *game.Medal) bool { return r.Medals.Of(r.title, m).Earned == nil }); i >= 0 {
		advice = "Next to try: " + r.title.Medals[i].Name
	}
	r.Theme.Text.Center(c, middle, area.Min.Y+18, advice)
	r.Theme.Text.In(ui.Dim).Center(c, middle, area.Min.Y+32, fmt.Sprintf("%d of %d in all. Practice earns none.", earned, all))
}

func (r *room) drawHints(c *render.Canvas) {
	medal := r.focused()
	if medal == nil {
		r.DrawHints(c, &r.menu, "Back")
		return
	}
	watch := ui.Hint{}
	if r.Medals.Of(r.title, medal).Earned != nil {
		watch = ui.Hint{Control: r.Labels.Confirm, Verb: "Watch"}
	}
	move := ui.Hint{Control: r.Labels.Along, Verb: "Move"}
	if !r.Labels.Points {
		move.Control = r.Labels.Across + " " + r.Labels.Along
	}
	r.Theme.Hints(c, move, watch, ui.Hint{Control: r.Labels.Back, Verb: "Back"})
}
