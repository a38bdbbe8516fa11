// Package widget has the parts that several scenes are built from.
package widget

import (
	"image"
	"slices"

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

// ControlHints lists every control of a game as one device has them. A hint with no verb is
// another way to do the one before it. To leave Rewind out, give labels that have none.
func ControlHints(title *game.Title, rules *game.RuleSet, labels *controls.Labels) (hints []ui.Hint) {
	var shortcuts []game.Shortcut
	if labels.AtDesktop() {
		shortcuts = title.AllShortcuts()
	}
	inGame := labels.InGame(shortcuts).InRules(rules)
	labels = &inGame
	listed := title.Controls
	if rules.Controls != nil {
		listed = rules.Controls
	}
	for _, control := range listed {
		if control.Buttons == game.Alt && labels.OneButton && !rules.DownIsAlt {
			continue
		}
		names := controlNames(control.Buttons, labels, shortcuts)
		hints = append(hints, ui.Hint{Control: names[0], Verb: control.Verb})
		for _, name := range names[1:] {
			hints = append(hints, ui.Hint{Control: "or " + name})
		}
	}
	if rules.Together && labels.Types {
		hints = append(hints, ui.Hint{Control: "A D F", Verb: "Player 2"})
	}
	if rules.Commands && labels.AtDesktop() {
		hints = append(hints, ui.Hint{Control: "1 to 9", Verb: "Answer"})
	}
	hints = append(hints, ui.Hint{Control: labels.Pause, Verb: "Pause"})
	if !labels.Points && labels.Pause != controls.HoldDown {
		hints = append(hints, ui.Hint{Control: "or hold " + labels.Down})
	}
	if labels.Rewind != "" && !title.IsTwist(rules) { // a ranked try at one cannot be rewound
		hints = append(hints, ui.Hint{Control: labels.Rewind, Verb: "Rewind"})
	}
	for _, shortcut := range shortcuts {
		if shortcut.Quits {
			hints = append(hints, ui.Hint{Control: shortcut.Key, Verb: "Quit"})
		}
	}
	return hints
}

// controlNames names all that holds some buttons, the preferred one first.
func controlNames(buttons game.Buttons, labels *controls.Labels, shortcuts []game.Shortcut) []string {
	usual := labels.For(buttons)
	if buttons.Has(game.Left) && buttons.Has(game.Up) && !labels.Points {
		usual += labels.Along
	}
	names := []string{usual}
	for _, shortcut := range shortcuts {
		switch {
		case shortcut.Buttons != buttons || shortcut.Key == usual:
		case shortcut.Key == game.RightClick: // it is only the mouse's
		case shortcut.Preferred:
			names = slices.Insert(names, 0, shortcut.Key)
		default:
			names = append(names, shortcut.Key)
		}
	}
	return names
}

// ControlsHeight is the room that DrawControls needs for a keyboard, which has the most to list.
func ControlsHeight(title *game.Title, rules *game.RuleSet) int {
	keyboard := &controls.Labels{Types: true, Rewind: "Backspace"}
	return CardHeading + ui.LineHeight*len(ControlHints(title, rules, keyboard))
}

// DrawControls paints a title's card of controls, as one device has them.
func DrawControls(c *render.Canvas, theme *ui.Theme, r image.Rectangle, title *game.Title, rules *game.RuleSet, labels *controls.Labels) {
	y := DrawCard(c, theme, r, "CONTROLS")
	for i, hint := range ControlHints(title, rules, labels) {
		theme.Text.Left(c, r.Min.X+6, y+i*ui.LineHeight, hint.Verb)
		theme.Text.In(ui.Cyan).Right(c, r.Max.X-6, y+i*ui.LineHeight, hint.Control)
	}
}
