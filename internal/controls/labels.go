package controls

import (
	"cmp"

	"upright/gamestate/game"
	"upright/internal/host"
)

// Labels are the names of one device's controls, for prompts.
type Labels struct {
	Across, Along    string // left and right; up and down
	Up, Down         string
	Fire, Alt, Pause string
	Rewind           string // "" if it has no such control
	Confirm, Back    string // Back is "" on a panel with one button
	Adjust           string // a list or a slider
	Types            bool   // it has letter keys
	Points           bool   // it is a mouse
	OneButton        bool   // it has no second
}

// HoldDown is the Pause of a panel that has no button for it.
const HoldDown = "Hold ↓"

// X is prompted rather than Shift, since five taps of Shift open Sticky Keys on Windows.
var (
	presetLabels = map[Preset]*Labels{
		Desktop: {
			Across: "←→", Along: "↑↓", Up: "↑", Down: "↓", Adjust: "←→", Fire: "Space", Alt: "X", Pause: "Esc", Rewind: "Backspace",
			Confirm: "Enter", Back: "Esc", Types: true,
		},
		MAME:   stickLabels("Button 1", "Button 2", "P"),
		Picade: stickLabels("Button 1", "Button 2", "Start"),
	}
	padLabels = stickLabels("A", "B", "Start").withRewind("LB")
)

// mouseLabelsBeside takes the second button from the keyboard, unless a game gives it to the mouse.
func mouseLabelsBeside(keyboard *Labels) *Labels {
	return &Labels{
		Across: "Point", Along: "Point", Up: "Point", Down: keyboard.Down, Adjust: "Click", Fire: "Click", Alt: keyboard.Alt,
		Pause: "Right click", Confirm: "Click", Back: "Right click", Points: true,
	}
}

func stickLabels(fire, alt, pause string) *Labels {
	return &Labels{Across: "←→", Along: "↑↓", Up: "↑", Down: "↓", Adjust: "←→", Fire: fire, Alt: alt, Pause: pause, Confirm: fire, Back: alt}
}

func (l Labels) withRewind(name string) *Labels {
	l.Rewind = name
	return &l
}

// labelsOf names a pad's controls by the jobs that they were given.
func labelsOf(p *pad) *Labels {
	if !p.raw {
		return padLabels
	}
	labels := stickLabels("Button 1", "Button 2", HoldDown)
	if !p.binding.all().Has(Alt) {
		labels.Back, labels.OneButton = "", true
	}
	if p.binding.all().Has(Rewind) {
		labels.Rewind = "Rewind"
	}
	for _, actions := range p.binding {
		if actions.Has(Pause) && actions.Has(Start) {
			labels.Pause = "Start"
		} else if actions.Has(Pause) {
			labels.Pause = "Pause"
		}
	}
	return labels
}

var arrows = map[host.Key]string{host.KeyLeft: "←", host.KeyRight: "→", host.KeyUp: "↑", host.KeyDown: "↓"}

// keyboardLabels starts from the preset's, and names each key that has been bound instead.
func (m *Mapper) keyboardLabels() *Labels {
	name := func(action Actions, usual string) string {
		control, bound := m.keys.find(action)
		if !bound {
			return usual
		}
		return cmp.Or(arrows[host.Key(control.code)], m.Describe(Touch{KeyboardID, control}))
	}
	labels := *presetLabels[m.config.Keyboard]
	if labels.Alt == "X" && m.keys[Control{key, int(host.KeyX)}] != 0 {
		labels.Alt = "Shift"
	}
	if m.keys[Control{key, int(host.KeyBackspace)}] != 0 {
		labels.Rewind = ""
	}
	// A panel that has been set up has no keys but those.
	if bound := m.keys.all(); m.config.Panel && bound.Has(Fire1) {
		labels = Labels{Up: "↑", Down: "↓", Alt: "Button 2", Pause: HoldDown, OneButton: !bound.Has(Alt1)}
	}
	labels.Fire, labels.Confirm = name(Fire1, labels.Fire), name(Fire1, labels.Confirm)
	labels.Alt, labels.Back = name(Alt1, labels.Alt), name(Alt1, labels.Back)
	labels.Pause = name(Pause, labels.Pause)
	labels.Rewind = name(Rewind, labels.Rewind)
	labels.Up = name(Up1, labels.Up)
	labels.Down = name(Down1, labels.Down)
	labels.Along = pair(labels.Up, labels.Down)
	labels.Across = pair(name(Left1, "←"), name(Right1, "→"))
	labels.Adjust = labels.Across
	return &labels
}

// pair names two opposite keys.
func pair(a, b string) string {
	if both := a + b; both == "←→" || both == "↑↓" {
		return both
	}
	return a + "/" + b
}

// AtDesktop reports whether a desktop's keyboard is within reach.
func (l *Labels) AtDesktop() bool { return l.Types || l.Points }

// InRules gives the second button's job to the stick, if there is no such button and the rules allow that.
func (l Labels) InRules(rules *game.RuleSet) Labels {
	if l.OneButton && rules != nil && rules.DownIsAlt {
		l.Alt = l.Down
	}
	return l
}

// For names the control that holds some of a game's buttons.
func (l *Labels) For(buttons game.Buttons) string {
	switch {
	case buttons.Has(game.Fire):
		return l.Fire
	case buttons.Has(game.Alt):
		return l.Alt
	case buttons.Has(game.Left | game.Right):
		return l.Across
	case buttons == game.Up:
		return l.Up
	case buttons == game.Down:
		return l.Down
	default:
		return l.Along
	}
}
