// Package widget has the parts that several scenes are built from.
package widget

import (
	"image"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

// CardHeading is the height of a card with nothing on it.
const CardHeading = 20

// DrawCard paints a panel with a heading, and returns the y of its first line.
func DrawCard(c *render.Canvas, theme *ui.Theme, r image.Rectangle, heading string) int {
	theme.Panel(c, r)
	theme.Bold.Center(c, (r.Min.X+r.Max.X)/2, r.Min.Y+5, heading)
	return r.Min.Y + CardHeading - 3
}

func prizeHeight(prize game.Prize) int { return max(prize.Icon.H+1, ui.LineHeight) }

// PrizesHeight is the room that DrawPrizes needs.
func PrizesHeight(rules *game.RuleSet) int {
	height := CardHeading
	for _, prize := range rules.Prizes {
		height += prizeHeight(prize)
	}
	return height
}

// DrawPrizes paints a rule set's card of points.
func DrawPrizes(c *render.Canvas, theme *ui.Theme, r image.Rectangle, rules *game.RuleSet) {
	y := DrawCard(c, theme, r, "POINTS")
	for _, prize := range rules.Prizes {
		height := prizeHeight(prize)
		x, top := r.Min.X+16-prize.Icon.W/2, y+(height-prize.Icon.H)/2-1
		if prize.Tint != 0 {
			c.Stamp(prize.Icon, x, top, 1, prize.Tint)
		} else {
			c.Blit(prize.Icon, x, top)
		}
		theme.Text.Right(c, r.Max.X-6, y+(height-ui.LineHeight)/2, prize.Worth)
		y += height
	}
}

// controlHints lists a game's controls as one device has them.
func controlHints(title *game.Title, labels *controls.Labels) (hints []ui.Hint) {
	for _, control := range title.Controls {
		name := labels.For(control.Buttons)
		for _, shortcut := range title.AllShortcuts() {
			if shortcut.Preferred && shortcut.Buttons == control.Buttons && labels.AtDesktop() {
				name = shortcut.Key
			}
		}
		if control.Buttons.Has(game.Left) && control.Buttons.Has(game.Up) && !labels.Points {
			name += labels.Along
		}
		hints = append(hints, ui.Hint{Control: name, Verb: control.Verb})
	}
	hints = append(hints, ui.Hint{Control: labels.Pause, Verb: "Pause"})
	if !labels.Points && labels.Pause != controls.HoldDown {
		hints = append(hints, ui.Hint{Control: "or hold " + labels.Down})
	}
	return hints
}

// ControlsHeight is the room that DrawControls needs.
func ControlsHeight(title *game.Title) int {
	return CardHeading + ui.LineHeight*len(controlHints(title, &controls.Labels{}))
}

// DrawControls paints a title's card of controls, as one device has them.
func DrawControls(c *render.Canvas, theme *ui.Theme, r image.Rectangle, title *game.Title, labels *controls.Labels) {
	y := DrawCard(c, theme, r, "CONTROLS")
	for i, hint := range controlHints(title, labels) {
		theme.Text.Left(c, r.Min.X+6, y+i*ui.LineHeight, hint.Verb)
		theme.Text.In(ui.Cyan).Right(c, r.Max.X-6, y+i*ui.LineHeight, hint.Control)
	}
}
