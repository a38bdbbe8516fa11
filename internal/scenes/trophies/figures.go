package trophies

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/store/medals"
	"upright/internal/ui"
	"upright/render"
)

// figures shows a game's lifetime totals, and a graph of one rule set's recent scores.
type figures struct {
	scene.Base
	*Scenes
	room     *room // which is kept on the same game
	offering lineup.Offering
	menu     ui.Menu
}

func (r *room) openFigures() scene.Scene {
	f := &figures{Scenes: r.Scenes, room: r}
	f.turnTo(r.title)
	return f
}

// turnTo starts on the rule set that has been played most.
func (f *figures) turnTo(title *game.Title) {
	if title != f.room.title {
		f.room.turnTo(title)
	}
	var choices []lineup.Offering
	for _, rules := range title.RuleSets {
		if o := (lineup.Offering{Title: title, Rules: rules}); rules.After == "" || f.Medals.Recent[o.ID()] != nil {
			choices = append(choices, o)
		}
	}
	f.offering = slices.MaxFunc(choices, func(a, b lineup.Offering) int { return len(f.Medals.Recent[a.ID()]) - len(f.Medals.Recent[b.ID()]) })
	rules := ui.List("", choices, lineup.Offering.Caption, func() lineup.Offering { return f.offering }, func(o lineup.Offering) { f.offering = o })
	f.menu = ui.Menu{Back: f.Pop, Items: []ui.Item{f.tabs(title, f.turnTo), rules, ui.Button("Medals", f.Pop), ui.Button("Back", f.leave)}}
	f.place(scene.Traits{}.Tube(false))
}

// leave closes the trophy room too.
func (f *figures) leave() {
	f.Pop()
	f.Pop()
}

func (f *figures) Traits() scene.Traits {
	traits := scene.About("figures", f.offering.Title)
	traits.Menu = &f.menu
	return traits
}

func (f *figures) Update(frame *controls.Frame) { f.UpdateMenu(&f.menu, frame) }

// totalsOn has room for two columns of figures, or in portrait for one.
func totalsOn(tube render.Tube) (area image.Rectangle, rows int) {
	rows = 4
	if tube.H > tube.W {
		rows = 8
	}
	return render.Rect(ui.Margin, caseTop, tube.W-2*ui.Margin, rows*ui.LineHeight+7), rows
}

func (f *figures) place(tube render.Tube) {
	f.placeEnds(&f.menu, tube)
	totals, _ := totalsOn(tube)
	f.menu.Items[1].Area = render.Rect(totals.Min.X+2, totals.Max.Y+5, totals.Dx()-4, ui.RowHeight)
}

func (f *figures) Draw(c *render.Canvas) {
	tube := render.Tube{W: c.W, H: c.H}
	f.place(tube)
	f.drawFrame(c, &f.menu, "FIGURES")
	totals, rows := totalsOn(tube)
	f.drawTotals(c, totals, rows)
	panel := image.Rect(totals.Min.X, totals.Max.Y+3, totals.Max.X, buttonsTop(tube)-2)
	f.Theme.Panel(c, panel)
	f.drawGraph(c, image.Rect(panel.Min.X+6, f.menu.Cell(1).Max.Y+4, panel.Max.X-6, panel.Max.Y-4), f.Medals.Recent[f.offering.ID()])
	f.menu.Draw(c, f.Theme, c.Bounds())
	f.DrawHints(c, &f.menu, "Back")
}

// listTotals leaves out what a game has none of, such as shots.
func (f *figures) listTotals() []game.Figure {
	title := f.offering.Title
	totals := f.Medals.Totals[title.ID]
	const minute = 60 * scene.Second
	minutes := (totals.Ticks + minute - 1) / minute
	list := []game.Figure{
		{Name: "Games", Value: strconv.Itoa(totals.Games)},
		{Name: "Time played", Value: fmt.Sprintf("%d h %02d min", minutes/60, minutes%60)},
		{Name: "Points", Value: strconv.FormatInt(totals.Points, 10)},
		{Name: "Medals", Value: fmt.Sprintf("%d of %d", f.Medals.Count(title), len(title.Medals))},
	}
	more := []game.Figure{
		{Name: cmp.Or(title.LevelWord, "Level") + "s cleared", Value: strconv.Itoa(totals.LevelsCleared)},
		{Name: "Wins", Value: strconv.Itoa(totals.Wins)},
		{Name: "Shots", Value: strconv.FormatInt(totals.Shots, 10)},
		{Name: "Lives lost", Value: strconv.Itoa(totals.LivesLost)},
	}
	return append(list, slices.DeleteFunc(more, func(figure game.Figure) bool { return figure.Value == "0" })...)
}

func (f *figures) drawTotals(c *render.Canvas, panel image.Rectangle, rows int) {
	f.Theme.Panel(c, panel)
	width := panel.Dx() * rows / 8
	for i, figure := range f.listTotals() {
		x, y := panel.Min.X+i/rows*width, panel.Min.Y+5+i%rows*ui.LineHeight
		f.Theme.Text.In(ui.Dim).Left(c, x+6, y, figure.Name)
		f.Theme.Text.Right(c, x+width-6, y, figure.Value)
	}
}

// drawGraph has a bar for each score, with the oldest on the left, and a dotted line at their mean.
func (f *figures) drawGraph(c *render.Canvas, area image.Rectangle, scores []medals.Score) {
	if len(scores) == 0 {
		f.Theme.Text.In(ui.Dim).Center(c, c.W/2, ui.TextY(area), "Finish a game, and its score is drawn here.")
		return
	}
	var best, sum int64
	for _, score := range scores {
		best = max(best, score.Points)
		sum += score.Points
	}
	mean := sum / int64(len(scores))
	palette, plot := f.Theme.Palette(), area
	plot.Max.Y -= ui.LineHeight + 1
	heightOf := func(points int64) int { return max(int(points*int64(plot.Dy())/max(best, 1)), 1) }
	pitch := plot.Dx() / max(len(scores), medals.RecentScores/2)
	left := (plot.Min.X + plot.Max.X - pitch*len(scores)) / 2
	for i, score := range scores {
		bar := image.Rect(left+i*pitch+1, plot.Max.Y-heightOf(score.Points), left+(i+1)*pitch-1, plot.Max.Y)
		color := palette.Highlight
		if score.Points == best {
			color = palette.Accent
		}
		c.Gradient(bar, color, color.Mix(palette.Dark, 130))
		c.Fill(render.Rect(bar.Min.X, bar.Min.Y, bar.Dx(), 1), color.Mix(render.White, 150))
	}
	for x := plot.Min.X; x < plot.Max.X; x += 3 {
		c.Plot(x, plot.Max.Y-heightOf(mean), ui.Ink)
	}
	c.Fill(render.Rect(plot.Min.X, plot.Max.Y, plot.Dx(), 1), palette.Body)
	y := plot.Max.Y + 4
	f.Theme.Text.In(palette.Accent).Left(c, area.Min.X, y, fmt.Sprint("Best ", best))
	f.Theme.Text.In(ui.Dim).Center(c, c.W/2, y, fmt.Sprint("Mean ", mean))
	f.Theme.Text.Right(c, area.Max.X, y, fmt.Sprint("Last ", scores[len(scores)-1].Points))
}
