package controls

import "upright/gamestate/game"

// Labels are the names of one device's controls, for prompts.
type Labels struct {
	Across, Along    string // left and right; up and down
	Fire, Alt, Pause string
	Confirm, Back    string
	Adjust           string // a list or a slider
	Types            bool   // it has letter keys
	Points           bool   // it is a mouse
}

var (
	presetLabels = map[Preset]*Labels{
		Desktop: {
			Across: "←→", Along: "↑↓", Adjust: "←→", Fire: "Space", Alt: "Shift", Pause: "Esc", Confirm: "Enter", Back: "Esc", Types: true,
		},
		MAME:   stickLabels("Button 1", "Button 2", "P"),
		Picade: stickLabels("Button 1", "Button 2", "Start"),
	}
	padLabels     = stickLabels("A", "B", "Start")
	encoderLabels = presetLabels[Picade]
	mouseLabels   = &Labels{
		Across: "Point", Along: "Point", Adjust: "Click", Fire: "Click", Alt: "Shift", Pause: "Right click",
		Confirm: "Click", Back: "Right click", Points: true,
	}
)

func stickLabels(fire, alt, pause string) *Labels {
	return &Labels{Across: "←→", Along: "↑↓", Adjust: "←→", Fire: fire, Alt: alt, Pause: pause, Confirm: fire, Back: alt}
}

// AtDesktop reports whether a desktop's keyboard is within reach.
func (l *Labels) AtDesktop() bool { return l.Types || l.Points }

// For names the control that holds some of a game's buttons.
func (l *Labels) For(buttons game.Buttons) string {
	switch {
	case buttons.Has(game.Fire):
		return l.Fire
	case buttons.Has(game.Alt):
		return l.Alt
	case buttons.Has(game.Left | game.Right):
		return l.Across
	case buttons == game.Up && !l.Points:
		return "↑"
	default:
		return l.Along
	}
}
