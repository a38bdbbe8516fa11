// Package operator is the menu of whoever runs a cabinet.
package operator

import (
	"slices"

	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/ledger"
	"upright/internal/store/settings"
	"upright/internal/ui"
)

// SharedPages are the pages that a desktop has too.
type SharedPages interface {
	Sound(extra ...ui.Item) scene.Scene
	Screen(extra ...ui.Item) scene.Scene
	Controls(extra ...ui.Item) scene.Scene
	Picture() scene.Scene
	Assists() scene.Scene
	League() scene.Scene
}

// Scenes makes the operator's pages.
type Scenes struct {
	*scene.Stage
	Settings    *settings.Store
	Ledger      *ledger.Store
	Lineup      *lineup.Lineup
	Shared      SharedPages
	ClearScores func()
	PowerOff    func()
	LoginPrompt func() // nil where there is none to be had
	// HasServiceButton reports whether one has been pressed since the start.
	HasServiceButton func() bool
}

// Menu returns the list of the pages.
func (s *Scenes) Menu() scene.Scene {
	p := widget.NewPage(s.Stage, "OPERATOR",
		widget.Link(s.Stage, "Coins", "The price of a game, and the counts.", s.coinsPage),
		widget.Link(s.Stage, "Games", "Which are offered. One alone makes a machine with no menu.", s.gamesPage),
		widget.Link(s.Stage, "Lives", "Lives, extra lives and each game's other switches.", s.switchesPage),
		widget.Link(s.Stage, "Sound", "Volume, attract sound and the output.", s.soundPage),
		widget.Link(s.Stage, "Screen", "Rotation, margins and test patterns.", s.screenPage),
		widget.Link(s.Stage, "Picture", "The tube, and flashing.", s.Shared.Picture),
		widget.Link(s.Stage, "Controls", "Set them up, and test them.", s.controlsPage),
		widget.Link(s.Stage, "Assists", "Autofire, a slower speed and a coach.", s.Shared.Assists),
		widget.Link(s.Stage, "League", "Compare scores with other cabinets.", s.Shared.League),
		widget.Link(s.Stage, "Clear scores", "Empties every table. You are asked first.", s.confirmClearing),
		widget.Link(s.Stage, "Shut down", "Switches the machine off.", s.confirmShutDown),
	)
	if s.LoginPrompt != nil {
		login := widget.Link(s.Stage, "Login prompt", "Ends the games until the next boot. It needs a keyboard.", s.confirmLoginPrompt)
		p.Menu.Items = slices.Insert(p.Menu.Items, p.Menu.Find("Shut down"), login)
	}
	// What is offered may have changed, so the way out is a fresh start.
	p.Menu.Back = s.StandBy
	p.Menu.Items[len(p.Menu.Items)-1] = ui.Button("Leave", s.StandBy)
	return widget.NewTiles(p)
}

func (s *Scenes) confirmClearing() scene.Scene {
	return widget.Confirm(s.Stage, "CLEAR SCORES?", "Yes, clear every table", func() {
		s.ClearScores()
		s.Tell("The scores have been cleared.")
	})
}

func (s *Scenes) confirmShutDown() scene.Scene {
	return widget.Confirm(s.Stage, "SHUT DOWN?", "Yes, switch off", s.PowerOff)
}

func (s *Scenes) confirmLoginPrompt() scene.Scene {
	return widget.Confirm(s.Stage, "LOGIN PROMPT?", "Yes, end the games", s.LoginPrompt)
}

func (s *Scenes) soundPage() scene.Scene {
	return s.Shared.Sound(widget.Toggle(s.Settings, "Attract sound", &s.Settings.Cabinet.AttractSound, "Let the demos be heard between games."))
}

func (s *Scenes) screenPage() scene.Scene {
	return s.Shared.Screen(widget.Toggle(s.Settings, "Cocktail", &s.Settings.Cabinet.Cocktail, "Turns the picture round on player 2's turn."))
}

func (s *Scenes) controlsPage() scene.Scene {
	return s.Shared.Controls(
		widget.Toggle(s.Settings, "Allow quitting", &s.Settings.Cabinet.AllowQuit, "Select and Start together end the program."),
		s.lockToggle(),
	)
}

// lockToggle can only be turned on by someone who has a service button to get back in with.
func (s *Scenes) lockToggle() ui.Item {
	get, set := widget.Bind(s.Settings, &s.Settings.Cabinet.Locked)
	return ui.Toggle("Service key only", get, func(on bool) {
		if on && !s.HasServiceButton() {
			s.Tell("First open this menu with the service button, to show that there is one.")
			return
		}
		set(on)
	}).Explained("Held buttons no longer open this menu, or set up the controls.")
}
