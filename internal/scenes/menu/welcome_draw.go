package menu

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"upright/gamestate/game/fx"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

const (
	starterWidth, starterHeight = 104, 17
	rulesWidth                  = 170
	studentHeight               = 19
	mostAside                   = 5 // buttons in one row
)

// place lays the menu out upwards from the hints, and returns its top.
func (w *welcome) place(tube render.Tube) (top int) {
	items := w.menu.Items
	aside := items[w.starters:]
	hasRules := aside[0].Label == rulesLabel
	if hasRules {
		aside = aside[1:]
	}
	top = tube.H - ui.FooterHeight + 1 - ui.RowHeight
	if len(aside) > mostAside {
		half := len(aside) / 2
		w.Theme.PlaceRow(aside[half:], tube.W/2, top, tube.W-ui.Margin)
		aside = aside[:half]
		top -= ui.RowHeight
	}
	w.Theme.PlaceRow(aside, tube.W/2, top, tube.W-ui.Margin)
	if hasRules {
		top -= ui.RowHeight + 1
		items[w.starters].Area = render.Rect((tube.W-rulesWidth)/2, top, rulesWidth, ui.RowHeight)
	}
	return placeStarters(items[:w.starters], tube, top)
}

// placeStarters lays them out above a line, in as many rows as they need, and returns their top.
func placeStarters(starters []ui.Item, tube render.Tube, bottom int) (top int) {
	rows := slices.Collect(slices.Chunk(starters, tube.W/starterWidth))
	top = bottom
	for _, row := range slices.Backward(rows) {
		top -= starterHeight + 1
		width := min(starterWidth, (tube.W-ui.Margin)/len(row))
		for i := range row {
			row[i].Area = render.Rect((tube.W-len(row)*width)/2+i*width, top, width, starterHeight)
		}
	}
	return top
}

func (w *welcome) boldLabel(label string) func(*render.Canvas, image.Rectangle, bool) {
	capitals := strings.ToUpper(label)
	return func(c *render.Canvas, r image.Rectangle, focused bool) {
		pen := w.Theme.Bold
		if focused {
			pen = pen.In(render.White)
		}
		fx.Centered(c, pen, (r.Min.X+r.Max.X)/2, ui.TextY(r), capitals)
	}
}

func (w *welcome) Draw(c *render.Canvas) {
	width := c.W - 2*ui.Margin
	blurb := w.Theme.Text.Wrap(w.offering.Rules.Blurb, width)
	note := w.Theme.Text.Wrap(w.note(), width)
	top := w.place(render.Tube{W: c.W, H: c.H}) - (len(blurb)+max(len(note), 1))*ui.LineHeight - 1
	if w.Lineup.IsHandOut() {
		widget.DrawPoster(c, w.Theme, w.offering.Title, top-studentHeight)
		w.drawStudent(c, top-studentHeight, width)
	} else {
		widget.DrawPoster(c, w.Theme, w.offering.Title, top)
	}
	for i, line := range slices.Concat(blurb, note) {
		pen := w.Theme.Text
		if i >= len(blurb) {
			pen = pen.In(w.Theme.Palette().Accent)
		}
		fx.Centered(c, pen, c.W/2, top+i*ui.LineHeight, line)
	}
	w.menu.Draw(c, w.Theme, c.Bounds())
	w.DrawHints(c, &w.menu, "Back")
}

// drawStudent uses the face that has every script.
func (w *welcome) drawStudent(c *render.Canvas, y, width int) {
	text := "No name is given yet"
	if w.student != "" {
		text = "Playing as " + w.student
	}
	pen := render.Pen{Face: w.View.Prose, Color: ui.Cyan}
	pen.Center(c, c.W/2, y, pen.Fit(text, width))
}

// note is the focused item's help, or else what Start Game would start.
func (w *welcome) note() string {
	if help := w.menu.Focused().Help; help != "" {
		return help
	}
	if w.suggestsLessons() {
		return "New to this? Try the Lessons."
	}
	var parts []string
	if w.picker != nil {
		parts = append(parts, w.picker.Caption())
	}
	chosen := w.chosen()
	if w.offering.Rules.Campaign != nil {
		parts = append(parts, w.offering.Rules.LevelName(chosen.Level))
	}
	if chosen.Players > 1 {
		parts = append(parts, "2 players")
	}
	if w.offering.Rules.HasDifficulty {
		parts = append(parts, ui.Capitalized(chosen.Difficulty))
	}
	// It may be a pilot's, unlike the best under the game's cabinet.
	if best := w.Lineup.Best(w.offering.Title, chosen); best > 0 {
		parts = append(parts, "To\u00a0beat\u00a0"+strconv.FormatInt(best, 10)) // no-break spaces
	}
	return strings.Join(parts, " · ")
}
