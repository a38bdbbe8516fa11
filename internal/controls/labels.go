package controls

import "upright/gamestate/game"

// Labels are the names of one device's controls, for prompts.
type Labels struct {
	Across, Along    string // left and right; up and down
	Fire, Alt, Pause string
	Confirm, Back    string
	Adjust           string // a list or a slider
	Types            bool   // it has letter keys
}

var (
	presetLabels = map[Preset]*Labels{
		Desktop: {"←→", "↑↓", "Space", "Shift", "Esc", "Enter", "Esc", "←→", true},
		MAME:    {"←→", "↑↓", "Button 1", "Button 2", "P", "Button 1", "Button 2", "←→", false},
		Picade:  {"←→", "↑↓", "Button 1", "Button 2", "Start", "Button 1", "Button 2", "←→", false},
	}
	padLabels   = &Labels{"←→", "↑↓", "A", "B", "Start", "A", "B", "←→", false}
	mouseLabels = &Labels{"Point", "Point", "Click", "Shift", "Right click", "Click", "Right click", "Click", false}
)

// For names the control that holds some of a game's buttons.
func (l *Labels) For(buttons game.Buttons) string {
	switch {
	case buttons.Has(game.Fire):
		return l.Fire
	case buttons.Has(game.Alt):
		return l.Alt
	case buttons.Has(game.Left | game.Right):
		return l.Across
	default:
		return l.Along
	}
}
