// Package trophies is the trophy room: each game's medals, and its lifetime figures.
package trophies

import (
	"slices"

	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/store/medals"
	"upright/internal/ui"
	"upright/render"
)

// tabsTop is just under the heading.
const tabsTop = ui.HeaderHeight - 2

// Scenes makes them.
type Scenes struct {
	*scene.Stage
	Lineup *lineup.Lineup
	Medals *medals.Store
	// Viewer shows a game, of which one player has this name.
	Viewer func(game *replay.Player, name string, player int) scene.Scene
}

// Titles lists the games on offer that have medals.
func (s *Scenes) Titles() []*game.Title {
	return slices.DeleteFunc(s.Lineup.Titles(), func(title *game.Title) bool { return title.Medals == nil })
}

// Count is how many medals have been earned, of how many.
func (s *Scenes) Count() (earned, all int) {
	for _, title := range s.Titles() {
		earned += s.Medals.Count(title)
		all += len(title.Medals)
	}
	return earned, all
}

// tabs is the first item of both pages.
func (s *Scenes) tabs(chosen *game.Title, choose func(*game.Title)) ui.Item {
	titles := s.Titles()
	if !slices.Contains(titles, chosen) {
		titles = append(titles, chosen)
	}
	var names []string
	for _, title := range titles {
		names = append(names, title.Name)
	}
	item := ui.Tabs(s.Theme, names, slices.Index(titles, chosen), func(i int) { choose(titles[i]) })
	item.Label = "Game"
	return item
}

// placeEnds puts the tabs at the top, and the last two items in a row at the bottom.
func (s *Scenes) placeEnds(menu *ui.Menu, tube render.Tube) {
	menu.Items[0].Area = render.Rect(ui.Margin, tabsTop, tube.W-2*ui.Margin, ui.RowHeight+2)
	s.Theme.PlaceRow(menu.Items[len(menu.Items)-2:], tube.W/2, buttonsTop(tube), tube.W-2*ui.Margin)
}

func buttonsTop(tube render.Tube) int { return tube.H - ui.FooterHeight - ui.RowHeight }

// drawFrame paints all that is behind a page's menu.
func (s *Scenes) drawFrame(c *render.Canvas, menu *ui.Menu, heading string) {
	s.Theme.Backdrop(c)
	s.Theme.Heading(c, heading)
	s.Theme.Panel(c, menu.Cell(0))
}
