package scene

import (
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

// Stage is what every scene is given. It reaches no store.
type Stage struct {
	Navigator
	Notifier
	Audio *Audio
	Theme *ui.Theme
	// CreditFigure writes the credits, with any part of one.
	CreditFigure func() string
	// ButtonPanel is set where the keys are really a cabinet's buttons.
	ButtonPanel bool

	// The machine keeps these up to date.
	MayRewind bool
	Labels    *controls.Labels // of the device used last
	View      game.View

	lent game.View
}

// GameView returns what a game is lent for drawing. It is valid until the next call.
func (s *Stage) GameView(highScore int64) *game.View {
	s.lent = s.View
	s.lent.HighScore = highScore
	return &s.lent
}

// CardLabels returns the labels for a card of controls, which leaves out Rewind where that is not allowed.
func (s *Stage) CardLabels() *controls.Labels {
	labels := *s.Labels
	if !s.MayRewind {
		labels.Rewind = ""
	}
	return &labels
}

// UpdateMenu has a menu act on the input, and plays its sound.
func (s *Stage) UpdateMenu(menu *ui.Menu, frame *controls.Frame) { s.Audio.Play(menu.Update(frame)) }

// CanType reports whether the player has letter keys.
func (s *Stage) CanType() bool { return s.Labels.Types && !s.ButtonPanel }

// PlayersAskedFor reads the start buttons, and is 0 if neither was pressed. A
// pad's own Start only confirms, unless it is part of a panel.
func (s *Stage) PlayersAskedFor(frame *controls.Frame, rules *game.RuleSet) int {
	switch pressed := frame.Pressed; {
	case pressed.Has(controls.Start2):
		return rules.MaxPlayers
	case pressed.Has(controls.Start1) && (s.ButtonPanel || !pressed.Has(controls.Pause)):
		return 1
	default:
		return 0
	}
}

// DrawHints says how to work a menu with the device in use. back is what the back
// button does there, if anything.
func (s *Stage) DrawHints(c *render.Canvas, menu *ui.Menu, back string) {
	hints := []ui.Hint{{Control: s.Labels.Along, Verb: "Move"}, {Control: s.Labels.Confirm, Verb: "Choose"}, {Control: s.Labels.Back, Verb: back}}
	switch {
	case menu.Focused().Do == nil:
		hints[1] = ui.Hint{Control: s.Labels.Adjust, Verb: "Change"}
	case menu.IsPlaced() && !s.Labels.Points:
		hints[0].Control = s.Labels.Across + " " + s.Labels.Along
	case menu.Columns > 1:
		hints[0].Control = s.Labels.Across
	}
	if menu.Back == nil {
		hints = hints[:2]
	}
	if s.View.CoinsPerCredit > 0 {
		hints[0] = ui.Hint{Control: "Credit", Verb: s.CreditFigure()}
	}
	s.Theme.Hints(c, slices.DeleteFunc(hints, func(h ui.Hint) bool { return h.Verb == "" })...)
}

// DrawTypingHints says how to work a grid of letters.
func (s *Stage) DrawTypingHints(c *render.Canvas, back string) {
	first := ui.Hint{Control: s.Labels.Across, Verb: "Move"}
	if s.CanType() {
		first = ui.Hint{Control: "A-Z", Verb: "Type"}
	}
	s.Theme.Hints(c, first, ui.Hint{Control: s.Labels.Confirm, Verb: "Choose"}, ui.Hint{Control: s.Labels.Back, Verb: back})
}
