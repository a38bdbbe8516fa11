package gamestate

import (
	"upright/gamestate/catalog"
	"upright/internal/controls"
	"upright/internal/settings"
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
	return ui.Item{Label: label, Help: help, Slider: &ui.Slider{Min: low, Max: high, Notch: 5, Get: get, Set: set}}
}

func list[T comparable](m *Machine, label string, field *T, choices []T, name func(T) string, help string) ui.Item {
	get, set := setting(m, field)
	return ui.List(label, choices, name, get, set).Explained(help)
}

func (m *Machine) openSettings() {
	m.push(m.newPage("SETTINGS",
		link(m, "Sound", "How loud the music and the effects are.", m.soundPage),
		link(m, "Picture", "Fullscreen, the tube, and flashing.", m.picturePage),
		link(m, "Controls", "The keyboard and the pads.", m.controlsPage),
		link(m, "Assists", "Autofire and a slower speed.", m.assistsPage),
	))
}

func (m *Machine) soundPage() *page {
	sound := &m.Settings.Sound
	return m.newPage("SOUND",
		m.slider("Master", &sound.Master, 0, 100, "Everything."),
		m.slider("Music", &sound.Music, 0, 100, "In the menus, and in games that have any."),
		m.slider("Effects", &sound.Effects, 0, 100, "Shots, bursts and buttons."),
	)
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
	p.preview = m.newDemo(catalog.Titles[0], catalog.Titles[0].RuleSets[0])
	return p
}

func (m *Machine) controlsPage() *page {
	chosen := &m.Settings.Controls
	names := map[controls.Preset]string{controls.Desktop: "Desktop", controls.MAME: "MAME, I-PAC", controls.Picade: "Picade"}
	return m.newPage("CONTROLS",
		list(m, "Keyboard", &chosen.Keyboard, controls.Presets, func(p controls.Preset) string { return names[p] },
			"The arrows, Space, Enter and Esc work in every layout."),
		m.slider("Dead zone", &chosen.DeadZone, 10, 90, "How far a stick must move before it counts."),
	)
}

func (m *Machine) assistsPage() *page {
	const apart = " Such games have a score table of their own."
	assists := &m.Settings.Assists
	return m.newPage("ASSISTS",
		m.toggle("Autofire", &assists.Autofire, "Hold fire to keep shooting."+apart),
		m.toggle("Slower speed", &assists.Slow, "Play at three quarters of the speed."+apart),
	)
}
