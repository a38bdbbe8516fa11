// Package tables shows the high scores, this machine's and the league's.
package tables

import (
	"fmt"
	"image"
	"slices"

	"upright/assets"
	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/league/client"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

// Scenes makes the screens of scores.
type Scenes struct {
	*scene.Stage
	Scores *scores.Store
	League *client.League
	// Offers reports whether a rule set, named as GAME/RULES, can be played here.
	Offers func(id string) bool
	// Viewer shows a game, of which one player has this name.
	Viewer func(game *replay.Player, name string, player int) scene.Scene
}

// pageRows has room for the player's best under ten of the factory's.
const pageRows = scores.Rows + 1

// leaderboard shows one table at a time, chosen by its game and then among that game's. Choosing a row plays its replay.
type leaderboard struct {
	scene.Base
	*Scenes
	table
	board     scores.Board
	league    leagueTab
	alone     bool // there is no way to another table
	menu      ui.Menu
	screening widget.Screening
}

// Leaderboard opens on one table. With rows to light, it starts on the page of the first, with Back in focus.
func (s *Scenes) Leaderboard(board scores.Board, lit []scores.Entry) scene.Scene {
	l := &leaderboard{Scenes: s, table: s.newTable(lit), league: leagueTab{league: s.League, top: s.League.Top}}
	row := slices.IndexFunc(s.Scores.Board(board), l.isLit)
	l.show(board, max(row, 0)/pageRows*pageRows)
	if lit != nil {
		l.menu.Focus = len(l.menu.Items) - 1
	}
	return l
}

func (l *leaderboard) Traits() scene.Traits {
	title, _, _ := catalog.Find(gameOf(l.board), "") // nil for a game of a later version
	return scene.Traits{Name: "leaderboard", Menu: &l.menu, Decor: title, Music: assets.MenuMusic}
}

func (l *leaderboard) turnTo(board scores.Board) { l.show(board, 0) }

// show puts up one page of a table, below so many of its rows.
func (l *leaderboard) show(board scores.Board, above int) {
	l.board = board
	l.setColumns(board)
	all := l.Scores.Board(board)
	if l.remote {
		all = l.league.rows(board)
	}
	l.setPage(all, above, pageRows)

	items := l.tabs()
	picker := ui.List("", l.boardsOf(gameOf(board)), scores.Board.Label, func() scores.Board { return l.board }, l.turnTo)
	heads := ui.Item{Inert: true, Paint: func(c *render.Canvas, r image.Rectangle, _ bool) { l.drawHeads(c, r) }}
	pickerRow := len(items)
	items = append(items, picker, heads)
	for row := range max(len(l.rows), scores.Rows) {
		items = append(items, l.rowItem(row, picker.Step))
	}
	if len(all) > pageRows {
		items = append(items, l.pageItem(len(all), picker.Step))
	}
	items = append(items, ui.Item{Label: "Back", Do: l.Pop, Step: picker.Step})
	if wasOnBack := l.menu.Focus == len(l.menu.Items)-1; wasOnBack {
		l.menu.Focus = len(items) - 1
	}
	l.menu.Items = items
	l.menu.Back = l.Pop
	if l.menu.Focused().Inert {
		l.menu.Focus = pickerRow // where left and right go on doing the same
	}
}

// rowItem has a row's name and score as its label. Left and right turn its game's tables from any row.
func (l *leaderboard) rowItem(row int, turn func(by int)) ui.Item {
	item := ui.Item{Inert: true, Paint: func(c *render.Canvas, r image.Rectangle, _ bool) { l.drawRow(c, r, row) }}
	if row < len(l.rows) {
		item.Label = fmt.Sprint(l.rows[row].Name, " ", l.rows[row].Score)
		item.Inert = false
		item.Step = turn
		item.Do = func() { l.load(row) }
	}
	return item
}

// pageItem leads to the player's scores that the factory's have pushed off the table, and back again.
func (l *leaderboard) pageItem(rows int, turn func(by int)) ui.Item {
	label, above := "Top Scores", 0
	if next := l.above + pageRows; next < rows {
		label, above = "More Scores", next
	}
	return ui.Item{Label: label, Step: turn, Do: func() { l.show(l.board, above) }}
}

func (l *leaderboard) tabs() []ui.Item {
	switch {
	case l.alone:
		return nil
	case l.League.Address() == "":
		return []ui.Item{l.gameTabs()}
	default:
		return []ui.Item{l.placeTabs(), l.gameTabs()}
	}
}

func (l *leaderboard) placeTabs() ui.Item {
	chosen := 0
	if l.remote {
		chosen = 1
	}
	return ui.Tabs(l.Theme, []string{"Local", "League"}, chosen, func(i int) {
		l.remote = i == 1
		l.league.forget()
		l.turnTo(l.board)
	})
}

func gameOf(board scores.Board) string {
	id, _, _, _ := board.Parts()
	return id
}

// gameTabs goes to a game's usual table.
func (l *leaderboard) gameTabs() ui.Item {
	var ids, names []string
	for _, board := range append(l.boards(), l.board) {
		id := gameOf(board)
		if slices.Contains(ids, id) {
			continue
		}
		name := scores.Printable(id)
		if title, _, err := catalog.Find(id, ""); err == nil {
			name = title.Name
		}
		ids, names = append(ids, id), append(names, name)
	}
	item := ui.Tabs(l.Theme, names, slices.Index(ids, gameOf(l.board)), func(i int) { l.turnTo(usualOf(l.boardsOf(ids[i]))) })
	item.Label = "Game"
	return item
}

// usualOf picks the first board that is on normal.
func usualOf(boards []scores.Board) scores.Board {
	return boards[max(slices.IndexFunc(boards, func(b scores.Board) bool {
		_, _, difficulty, _ := b.Parts()
		return difficulty == game.Normal
	}), 0)]
}

// boardsOf lists one game's tables. The one that is shown is among them, even if it has no score.
func (l *leaderboard) boardsOf(id string) []scores.Board {
	if l.alone {
		return []scores.Board{l.board}
	}
	boards := l.boards()
	if !slices.Contains(boards, l.board) {
		boards = append(boards, l.board)
	}
	return slices.DeleteFunc(boards, func(b scores.Board) bool { return gameOf(b) != id })
}

// boards lists the tables of the games that are offered.
func (l *leaderboard) boards() []scores.Board {
	return slices.DeleteFunc(l.Scores.Boards(), func(b scores.Board) bool {
		id, rules, _, _ := b.Parts()
		return !l.Offers(id + "/" + rules)
	})
}

func (l *leaderboard) load(row int) {
	entry := l.rows[row]
	load := func() (*replay.Replay, error) { return l.Scores.Replay(entry) }
	if l.remote {
		load = l.league.replayOf(row)
	}
	l.screening.Start(load, 0, func(player *replay.Player) scene.Scene {
		return l.Viewer(player, scores.Printable(entry.Name), entry.Player)
	})
}

func (l *leaderboard) Update(frame *controls.Frame) {
	l.check()
	if l.remote && l.league.fetch(l.board) {
		l.turnTo(l.board)
	}
	if !l.screening.Update(l.Stage) {
		l.UpdateMenu(&l.menu, frame)
	}
}

func (l *leaderboard) Draw(c *render.Canvas) {
	area := l.drawFrame(c, len(l.menu.Items))
	l.menu.Draw(c, l.Theme, area)
	if l.remote && len(l.rows) == 0 {
		l.Theme.Paragraph(c, image.Rect(area.Min.X+8, area.Min.Y+70, area.Max.X-8, area.Max.Y), ui.Dim, l.league.status(l.board))
	}
	turns := "Table"
	if l.menu.Focused().Click != nil {
		turns = "Change"
	}
	hints := []ui.Hint{{Control: l.Labels.Adjust, Verb: turns}, {Control: l.Labels.Confirm, Verb: "Watch"}, {Control: l.Labels.Back, Verb: "Back"}}
	if item := l.menu.Focused(); item.Paint == nil || item.Do == nil {
		hints[1] = ui.Hint{Control: l.Labels.Along, Verb: "Move"}
	}
	l.Theme.Hints(c, hints...)
}
