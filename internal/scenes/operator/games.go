package operator

import (
	"fmt"
	"strings"

	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/settings"
	"upright/internal/ui"
)

func (s *Scenes) gamesPage() scene.Scene {
	var items []ui.Item
	for _, o := range lineup.All() {
		offered := func() bool { return !s.Settings.Withdrawn[o.ID()] }
		offer := func(on bool) {
			if on || o.Rules.Timed || len(lineup.Untimed(s.Lineup.Offerings())) > 1 {
				s.Settings.Change(func(saved *settings.Settings) { saved.Withdrawn[o.ID()] = !on })
			}
		}
		items = append(items, ui.Toggle(o.Caption(), offered, offer).Explained("One game at least stays on."))
	}
	page := widget.NewPage(s.Stage, "GAMES", items...)
	page.Menu.ControlWidth = 56
	return page
}

func (s *Scenes) switchesPage() scene.Scene {
	var games []ui.Item
	for _, o := range lineup.All() {
		items := s.switchItems(o)
		if items == nil {
			continue
		}
		open := func() scene.Scene { return widget.NewPage(s.Stage, strings.ToUpper(o.Caption()), items...) }
		games = append(games, widget.Link(s.Stage, o.Caption(), "", open))
	}
	return widget.NewPage(s.Stage, "LIVES AND BONUS", games...)
}

func (s *Scenes) switchItems(o lineup.Offering) (items []ui.Item) {
	for _, option := range o.Rules.Switches {
		if option.Practice {
			continue
		}
		get := func() int { return option.Position(s.Lineup.Options(o)) }
		set := func(value int) {
			s.Settings.Change(func(saved *settings.Settings) { saved.Switches[o.SwitchID(option)] = value })
		}
		help := fmt.Sprintf("Usually %s. Anything else has a score table of its own.", option.Caption(option.Values[0]))
		items = append(items, ui.List(option.Name, option.Values, option.Caption, get, set).Explained(help))
	}
	return items
}
