package options

import (
	"slices"

	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/settings"
	"upright/internal/ui"
)

// Controls returns the page about the keyboard and the pads.
func (s *Scenes) Controls(extra ...ui.Item) scene.Scene {
	chosen := &s.Settings.Controls
	names := map[controls.Preset]string{controls.Desktop: "Desktop", controls.MAME: "MAME, I-PAC", controls.Picade: "Picade"}
	reset := func() {
		s.Settings.Change(func(saved *settings.Settings) {
			for device := range saved.Bindings {
				saved.Bindings[device] = ""
			}
			for device := range saved.Ignored {
				saved.Ignored[device] = false
			}
			saved.Controls.Swap = false
		})
		s.Tell("Every device has its usual controls again.")
	}
	items := []ui.Item{
		widget.Link(s.Stage, "Set up controls", "Press each in turn, on any stick, pad or keyboard.", s.Binder),
		widget.Link(s.Stage, "Input test", "See what each control is taken for.", s.InputTest),
		widget.Link(s.Stage, "Pads and sticks", "Switch off one that gets in the way.", s.joysticks),
		ui.Button("Reset controls", reset).Explained("Forgets all that was set up."),
		widget.Toggle(s.Settings, "Swap players", &chosen.Swap, "For two sticks that came up the wrong way round."),
		widget.List(s.Settings, "Keyboard", &chosen.Keyboard, controls.Presets, func(p controls.Preset) string { return names[p] },
			"The arrows, Space, Enter and Esc work in every layout."),
		widget.Slider(s.Settings, "Dead zone", &chosen.DeadZone, 10, 90, "How far a stick must move before it counts."),
		widget.Toggle(s.Settings, "Rumble", &chosen.Rumble, "A pad shakes when you are hit."),
	}
	return widget.NewPage(s.Stage, "CONTROLS", append(items, extra...)...)
}

// joysticks lists those that are plugged in.
func (s *Scenes) joysticks() scene.Scene {
	const heading, room, nameWidth = "PADS AND STICKS", 10, 98
	var items []ui.Item
	for _, stick := range s.Joysticks() {
		isOn := func() bool {
			ignored, _ := controls.Saved(s.Settings.Ignored, stick.ID)
			return !ignored
		}
		item := ui.Toggle(s.Theme.Text.Fit(stick.Name, nameWidth), isOn, func(on bool) { s.switchJoystick(stick.ID, on) })
		items = append(items, item.Explained(stick.Name))
	}
	p := widget.NewPage(s.Stage, heading, items[:min(len(items), room)]...)
	if items == nil {
		p.Warning = func() string { return "None is plugged in." }
	}
	return p
}

func (s *Scenes) switchJoystick(id string, on bool) {
	inHand := func(stick controls.Joystick) bool { return stick.InHand && controls.SameDevice(stick.ID, id) }
	if !on && slices.ContainsFunc(s.Joysticks(), inHand) {
		s.Tell("You are using that one. Switch it off with another, or with the keyboard.")
		return
	}
	s.Settings.Change(func(saved *settings.Settings) {
		saved.Ignored[id] = !on
		for other := range saved.Ignored {
			if controls.SameDevice(other, id) {
				saved.Ignored[other] = !on
			}
		}
	})
}
