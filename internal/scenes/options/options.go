// Package options is the pages of settings.
package options

import (
	"strconv"

	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/settings"
	"upright/internal/ui"
)

// Scenes makes the pages. The operator's menu shares them, and adds rows of its own to some.
type Scenes struct {
	*scene.Stage
	Settings *settings.Store
	// Windowed is false where the picture always fills the screen.
	Windowed     bool
	SoundOutputs func() []host.SoundOutput
	SoundTrouble func() string
	Joysticks    func() []controls.Joystick
	Modes        []host.Mode // nil where the desktop sets the mode
	// LeagueState says why scores are waiting, if any are.
	LeagueState func() string
	Demo        func() *widget.Demo

	// The scenes that these lead to.
	Binder, InputTest, Pattern func() scene.Scene
}

// Menu returns the player's list of the pages.
func (s *Scenes) Menu() scene.Scene {
	return widget.NewTiles(widget.NewPage(s.Stage, "SETTINGS",
		widget.Link(s.Stage, "Sound", "How loud the music and the effects are.", func() scene.Scene { return s.Sound() }),
		widget.Link(s.Stage, "Picture", "Fullscreen, the tube, and flashing.", s.Picture),
		widget.Link(s.Stage, "Screen", "Rotation, margins and test patterns.", func() scene.Scene { return s.Screen() }),
		widget.Link(s.Stage, "Controls", "The keyboard and the pads.", func() scene.Scene { return s.Controls() }),
		widget.Link(s.Stage, "Assists", "Autofire, a slower speed and a coach.", s.Assists),
		widget.Link(s.Stage, "League", "Compare scores with other cabinets.", s.League),
	))
}

// Screen returns the page about how the screen is built in.
func (s *Scenes) Screen(extra ...ui.Item) scene.Scene {
	screen := &s.Settings.Screen
	items := []ui.Item{
		widget.List(s.Settings, "Rotation", &screen.Rotation, settings.Rotations, strconv.Itoa, "Turns the picture clockwise, in degrees."),
		widget.Slider(s.Settings, "Margin across", &screen.MarginX, 0, settings.MaxMargin, "For a tube that hides the edges of the picture."),
		widget.Slider(s.Settings, "Margin down", &screen.MarginY, 0, settings.MaxMargin, "The grid pattern's red border should just show."),
		widget.List(s.Settings, "Shape", &screen.Aspect, settings.Aspects, ui.Capitalized, "Choose 4:3 for a composite tube, whose pixels are not square."),
		widget.Link(s.Stage, "Test patterns", "Left and right change the pattern. Fire comes back.", s.Pattern),
	}
	if s.Modes != nil {
		names := []string{host.AutoMode, host.SystemMode}
		for _, mode := range s.Modes {
			names = append(names, mode.String())
		}
		items = append(items, widget.List(s.Settings, "Mode", &screen.Mode, names, ui.Capitalized, "From the next start. Auto takes 60 Hz, and 1080 lines at the most."))
	}
	return widget.NewPage(s.Stage, "SCREEN", append(items, extra...)...)
}

// Picture returns the page about the tube, with a game to show it on.
func (s *Scenes) Picture() scene.Scene {
	picture := &s.Settings.Picture
	p := widget.NewPage(s.Stage, "PICTURE",
		widget.Toggle(s.Settings, "Fullscreen", &picture.Fullscreen, "F11 does this anywhere."),
		widget.List(s.Settings, "Tube", &picture.CRT, settings.Tiers, ui.Capitalized, "How much of a picture tube to imitate. Auto is the best that this machine keeps up with."),
		widget.Slider(s.Settings, "Scanlines", &picture.Scanlines, 0, 100, "They need a screen with over two pixels for each line."),
		widget.Slider(s.Settings, "Glow", &picture.Glow, 0, 100, "Light spills round what is bright. For Tube and Full."),
		widget.Slider(s.Settings, "Curvature", &picture.Curvature, 0, 100, "The bulge of the glass. For Tube and Full."),
		widget.Slider(s.Settings, "Fade", &picture.Fade, 0, 100, "How long the phosphor stays lit. For Tube and Full."),
		widget.Toggle(s.Settings, "Level lines", &picture.Horizontal, "Scanlines run across even where the tube lay on its side."),
		widget.Toggle(s.Settings, "Side art", &picture.SideArt, "Art and instructions beside the picture, on a wide screen."),
		widget.Toggle(s.Settings, "Exact speed", &picture.ExactRate, "Keep the game's own rate, not the display's. It will hitch now and then."),
		widget.Toggle(s.Settings, "Reduce flashing", &picture.Calm, "Nothing flashes, and the picture never shakes."),
	)
	p.Preview = s.Demo()
	if !s.Windowed {
		p.Menu.Items = p.Menu.Items[1:]
	}
	return p
}

// Assists returns the page of aids.
func (s *Scenes) Assists() scene.Scene {
	const apart = " Such games have a score table of their own."
	assists := &s.Settings.Assists
	return widget.NewPage(s.Stage, "ASSISTS",
		widget.Toggle(s.Settings, "Autofire", &assists.Autofire, "Hold fire to keep shooting."+apart),
		widget.Toggle(s.Settings, "Slower speed", &assists.Slow, "Play at three quarters of the speed."+apart),
		widget.Toggle(s.Settings, "Coach", &assists.Coach, "For Invaders 1978: see what experts count."+apart),
	)
}
