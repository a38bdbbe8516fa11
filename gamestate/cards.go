package gamestate

import (
	"image"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

// cardHeading is the height of a card with nothing on it.
const cardHeading = 20

// drawCard paints a panel with a heading, and returns the y of its first line.
func drawCard(c *render.Canvas, theme *ui.Theme, r image.Rectangle, heading string) int {
	theme.Panel(c, r)
	theme.Bold.Center(c, (r.Min.X+r.Max.X)/2, r.Min.Y+5, heading)
	return r.Min.Y + cardHeading - 3
}

func prizeHeight(prize game.Prize) int { return max(prize.Icon.H+1, ui.LineHeight) }

func prizesHeight(rules *game.RuleSet) int {
	height := cardHeading
	for _, prize := range rules.Prizes {
		height += prizeHeight(prize)
	}
	return height
}

func drawPrizes(c *render.Canvas, theme *ui.Theme, r image.Rectangle, rules *game.RuleSet) {
	y := drawCard(c, theme, r, "POINTS")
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
		if control.Buttons == game.Alt && title.Keys&game.RIsAlt != 0 && (labels.Types || labels.Points) {
			name = "R"
		}
		if control.Buttons.Has(game.Left) && control.Buttons.Has(game.Up) && !labels.Points {
			name += labels.Along
		}
		hints = append(hints, ui.Hint{Control: name, Verb: control.Verb})
	}
	hints = append(hints, ui.Hint{Control: labels.Pause, Verb: "Pause"})
	if !labels.Points {
		hints = append(hints, ui.Hint{Control: "or hold ↓"})
	}
	return hints
}

func controlsHeight(title *game.Title) int {
	return cardHeading + ui.LineHeight*len(controlHints(title, &controls.Labels{}))
}

func drawControls(c *render.Canvas, theme *ui.Theme, r image.Rectangle, title *game.Title, labels *controls.Labels) {
	y := drawCard(c, theme, r, "CONTROLS")
	for i, hint := range controlHints(title, labels) {
		theme.Text.Left(c, r.Min.X+6, y+i*ui.LineHeight, hint.Verb)
		theme.Text.In(ui.Cyan).Right(c, r.Max.X-6, y+i*ui.LineHeight, hint.Control)
	}
}
