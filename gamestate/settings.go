package gamestate

import (
	"cmp"
	"slices"
	"strconv"

	"upright/internal/controls"
	"upright/internal/store/settings"
	"upright/internal/ui"
)

// setting binds a field of the settings to a menu item. Setting it takes effect
// at once, and is saved.
func setting[T any](m *Machine, field *T) (get func() T, set func(T)) {
	return func() T { return *field }, func(value T) { m.Settings.Change(func(*settings.Settings) { *field = value }) }
}

func (m *Machine) toggle(label string, field *bool, help string) ui.Item {
	get, set := setting(m, field)
	return ui.Toggle(label, get, set).Explained(help)
}

func (m *Machine) slider(label string, field *int, low, high int, help string) ui.Item {
	get, set := setting(m, field)
	return ui.Item{Label: label, Help: help, Slider: &ui.Slider{Min: low, Max: high, Notch: max(high/18, 1), Get: get, Set: set}}
}

func list[T comparable](m *Machine, label string, field *T, choices []T, name func(T) string, help string) ui.Item {
	get, set := setting(m, field)
	return ui.List(label, choices, name, get, set).Explained(help)
}

func (m *Machine) openSettings() {
	m.push(m.newPage("SETTINGS",
		link(m, "Sound", "How loud the music and the effects are.", m.soundPage),
		link(m, "Picture", "Fullscreen, the tube, and flashing.", m.picturePage),
		link(m, "Screen", "Rotation, margins and test patterns.", m.screenPage),
		link(m, "Controls", "The keyboard and the pads.", m.controlsPage),
		link(m, "Assists", "Autofire and a slower speed.", m.assistsPage),
		link(m, "League", "Compare scores with other cabinets.", m.leaguePage),
	))
}

func (m *Machine) soundPage() *page {
	sound := &m.Settings.Sound
	ids, names := []string{""}, map[string]string{"": "Automatic"}
	for _, output := range m.SoundOutputs() {
		ids, names[output.ID] = append(ids, output.ID), output.Name
	}
	items := []ui.Item{
		m.slider("Master", &sound.Master, 0, 100, "Everything."),
		m.slider("Music", &sound.Music, 0, 100, "In the menus, and in games that have any."),
		m.slider("Effects", &sound.Effects, 0, 100, "Shots, bursts and buttons."),
		list(m, "Output", &sound.Output, ids, func(id string) string { return cmp.Or(names[id], id) }, "Where the sound goes."),
		list(m, "Buffer", &sound.Buffer, settings.Buffers, strconv.Itoa, "Make it larger if the sound crackles, as it may over HDMI."),
		ui.Button("Test tone", func() { m.sound("tone") }).Explained("A steady second of 440 Hz."),
	}
	if m.Cabinet {
		items = append(items, m.toggle("Attract sound", &m.Settings.Cabinet.AttractSound, "Let the demos be heard between games."))
	}
	return m.newPage("SOUND", items...)
}

func (m *Machine) screenPage() *page {
	screen := &m.Settings.Screen
	items := []ui.Item{
		list(m, "Rotation", &screen.Rotation, settings.Rotations, strconv.Itoa, "Turns the picture clockwise, in degrees."),
		m.slider("Margin across", &screen.MarginX, 0, settings.MaxMargin, "For a tube that hides the edges of the picture."),
		m.slider("Margin down", &screen.MarginY, 0, settings.MaxMargin, "The grid pattern's red border should just show."),
		list(m, "Shape", &screen.Aspect, settings.Aspects, capitalized, "Choose 4:3 for a composite tube, whose pixels are not square."),
		link(m, "Test patterns", "Left and right change the pattern. Fire comes back.", func() scene {
			return &pattern{Machine: m, index: slices.Index(Patterns, "grid")}
		}),
	}
	if m.Cabinet {
		items = append(items, m.toggle("Cocktail", &m.Settings.Cabinet.Cocktail, "Turns the picture round on player 2's turn."))
	}
	return m.newPage("SCREEN", items...)
}

func (m *Machine) picturePage() *page {
	picture := &m.Settings.Picture
	p := m.newPage("PICTURE",
		m.toggle("Fullscreen", &picture.Fullscreen, "F11 does this anywhere."),
		list(m, "Tube", &picture.CRT, settings.Tiers, capitalized, "How much of a picture tube to imitate. Auto is Tube, until frames are missed."),
		m.slider("Scanlines", &picture.Scanlines, 0, 100, "They need a screen with over two pixels for each line."),
		m.slider("Glow", &picture.Glow, 0, 100, "Light spills round what is bright. For Tube and Full."),
		m.slider("Curvature", &picture.Curvature, 0, 100, "The bulge of the glass. For Tube and Full."),
		m.slider("Fade", &picture.Fade, 0, 100, "How long the phosphor stays lit. For Tube and Full."),
		m.toggle("Level lines", &picture.Horizontal, "Scanlines run across even where the tube lay on its side."),
		m.toggle("Side art", &picture.SideArt, "Art and instructions beside the picture, on a wide screen."),
		m.toggle("Exact speed", &picture.ExactRate, "Keep the game's own rate, not the display's. It will hitch now and then."),
		m.toggle("Reduce flashing", &picture.Calm, "Nothing flashes, and the picture never shakes."),
	)
	p.preview = m.newDemo(m.offerings()[0])
	if m.Cabinet {
		p.menu.Items = p.menu.Items[1:] // it is always fullscreen
	}
	return p
}

func (m *Machine) controlsPage() *page {
	chosen := &m.Settings.Controls
	names := map[controls.Preset]string{controls.Desktop: "Desktop", controls.MAME: "MAME, I-PAC", controls.Picade: "Picade"}
	reset := func() {
		m.Settings.Change(func(s *settings.Settings) {
			for device := range s.Bindings {
				s.Bindings[device] = ""
			}
			s.Controls.Swap = false
		})
		m.Tell("Every device has its usual controls again.")
	}
	items := []ui.Item{
		link(m, "Set up controls", "Press each in turn, on any stick, pad or keyboard.", func() scene { return newBinder(m, nil, m.pop) }),
		link(m, "Input test", "See what each control is taken for.", m.newInputTest),
		ui.Button("Reset controls", reset).Explained("Forgets all that was set up."),
		m.toggle("Swap players", &chosen.Swap, "For two sticks that came up the wrong way round."),
		list(m, "Keyboard", &chosen.Keyboard, controls.Presets, func(p controls.Preset) string { return names[p] },
			"The arrows, Space, Enter and Esc work in every layout."),
		m.slider("Dead zone", &chosen.DeadZone, 10, 90, "How far a stick must move before it counts."),
		m.toggle("Rumble", &chosen.Rumble, "A pad shakes when you are hit."),
	}
	if m.Cabinet {
		items = append(items,
			m.toggle("Allow quitting", &m.Settings.Cabinet.AllowQuit, "Select and Start together end the program."),
			m.lockToggle())
	}
	return m.newPage("CONTROLS", items...)
}

func (m *Machine) assistsPage() *page {
	const apart = " Such games have a score table of their own."
	assists := &m.Settings.Assists
	return m.newPage("ASSISTS",
		m.toggle("Autofire", &assists.Autofire, "Hold fire to keep shooting."+apart),
		m.toggle("Slower speed", &assists.Slow, "Play at three quarters of the speed."+apart),
	)
}
