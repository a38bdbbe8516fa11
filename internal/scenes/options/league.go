package options

import (
	"cmp"

	"upright/internal/league/api"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/settings"
	"upright/internal/ui"
	"upright/render"
)

const (
	blankAddress = "http://"
	maxAddress   = 200
)

// League returns the page on which a league is joined and left.
func (s *Scenes) League() scene.Scene {
	line := func(color render.Color, text func() string) ui.Item {
		return ui.Item{Inert: true, Paint: s.Theme.Line(color, text)}
	}
	return widget.NewPage(s.Stage, "LEAGUE",
		widget.Link(s.Stage, "Set the address", "Ranked one-player games are then sent there, with their initials and replays.", s.addressEntry),
		ui.Button("Turn off", func() { s.setAddress("") }).Explained("The game then contacts nothing."),
		line(ui.Cyan, func() string { return cmp.Or(s.Settings.League.Address, "Not in a league") }),
		line(ui.Amber, s.LeagueState),
	)
}

func (s *Scenes) addressEntry() scene.Scene {
	return widget.NewTextEntry(s.Stage, widget.Prompt{
		Heading: "LEAGUE", Caption: "Its address, or nothing for none.",
		Text: cmp.Or(s.Settings.League.Address, blankAddress), Limit: maxAddress, Accept: s.acceptAddress,
	})
}

func (s *Scenes) acceptAddress(text string) {
	if text == blankAddress {
		text = ""
	}
	address, err := api.ParseAddress(text)
	if err != nil {
		s.Tell(ui.Capitalized(err.Error()) + ".")
		return
	}
	s.setAddress(address)
	s.Pop()
}

func (s *Scenes) setAddress(address string) {
	s.Settings.Change(func(saved *settings.Settings) { saved.League.Address = address })
}
