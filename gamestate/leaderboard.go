package gamestate

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"upright/assets"
	"upright/internal/background"
	"upright/internal/controls"
	"upright/internal/replay"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

// firstRow is the item of the best score, after the board's name and the column heads.
// With a league, its tabs come before those.
const firstRow = 2

// leaderboard shows one table at a time. Choosing a row plays its replay.
type leaderboard struct {
	*Machine
	board scores.Board
	rows  []scores.Entry
	lit   []scores.Entry
	menu  ui.Menu
	leagueTab

	// Replays are played in the background, one at a time.
	verified map[scores.Entry]bool
	checked  scores.Entry
	checking *background.Task[bool]
	wanted   scores.Entry
	loading  *background.Task[loadedReplay]
}

type loadedReplay struct {
	*replay.Player
	err error
}

func newLeaderboard(m *Machine, board scores.Board, lit []scores.Entry) *leaderboard {
	l := &leaderboard{Machine: m, lit: lit, verified: map[scores.Entry]bool{}}
	l.turnTo(board)
	if lit != nil {
		l.menu.Focus = len(l.menu.Items) - 1
	}
	return l
}

func (*leaderboard) traits() traits { return traits{music: assets.MenuMusic} }

func (l *leaderboard) turnTo(board scores.Board) {
	l.board, l.rows = board, l.Scores.Board(board)
	if l.remote {
		l.rows = l.leagueRows()
	}
	picker := ui.List("", l.boards(), scores.Board.Caption, func() scores.Board { return l.board }, l.turnTo)
	items := []ui.Item{picker, {Inert: true, Paint: l.drawHeads}}
	for row := range scores.Rows {
		items = append(items, ui.Item{
			Inert: row >= len(l.rows), Step: picker.Step, Do: func() { l.load(row) },
			Paint: func(c *render.Canvas, r image.Rectangle, _ bool) { l.drawRow(c, r, row) },
		})
	}
	items = append(items, ui.Item{Label: "Back", Do: l.pop, Step: picker.Step})
	if l.League.Address() != "" {
		items = slices.Insert(items, 0, ui.Tabs(l.theme, "Local", "League", l.remote, func() {
			l.remote, l.fetched = !l.remote, fetchedBoard{}
			l.turnTo(l.board)
		}))
	}
	l.menu.Items, l.menu.Back = items, l.pop
	if l.menu.Focused().Inert {
		l.menu.Focus = 0
	}
}

// boards lists the tables of the games that are offered.
func (l *leaderboard) boards() []scores.Board {
	return slices.DeleteFunc(l.Scores.Boards(), func(b scores.Board) bool {
		id, rules, _, _ := b.Parts()
		return l.Cabinet && !slices.ContainsFunc(l.offerings(), func(o offering) bool { return o.title.ID == id && o.rules.ID == rules })
	})
}

func (l *leaderboard) load(row int) {
	if l.loading != nil {
		return
	}
	l.wanted = l.rows[row]
	if !l.remote {
		l.loading = l.loadReplay(l.wanted)
		return
	}
	id := l.fetched.entries[row].ID
	l.loading = startLoading(func() (*replay.Replay, error) { return l.League.Replay(id) })
}

// loadReplay works in the background, because a factory game must be played first.
func (m *Machine) loadReplay(entry scores.Entry) *background.Task[loadedReplay] {
	return startLoading(func() (*replay.Replay, error) { return m.Scores.Replay(entry) })
}

func startLoading(load func() (*replay.Replay, error)) *background.Task[loadedReplay] {
	return background.Start(func() loadedReplay {
		recording, err := load()
		if err != nil {
			return loadedReplay{err: err}
		}
		player, err := replay.NewPlayer(recording)
		return loadedReplay{player, err}
	})
}

func (l *leaderboard) update(frame *controls.Frame) {
	l.check()
	l.fetch()
	if l.loading != nil {
		if loaded, ready := l.loading.Poll(); ready {
			l.loading = nil
			l.watch(loaded)
			return
		}
	}
	l.sound(l.menu.Update(frame))
}

func (l *leaderboard) watch(loaded loadedReplay) {
	if loaded.err != nil {
		l.Tell(fmt.Sprintf("That game cannot be watched: %v.", loaded.err))
		return
	}
	l.push(newWatch(l.Machine, loaded.Player, scores.Printable(l.wanted.Name)))
}

func (l *leaderboard) check() {
	if l.checking != nil {
		verdict, ready := l.checking.Poll()
		if !ready {
			return
		}
		l.verified[l.checked], l.checking = verdict, nil
	}
	for _, entry := range l.rows {
		if _, known := l.verified[entry]; !known && !l.remote {
			l.checked, l.checking = entry, background.Start(func() bool { return l.Scores.Verified(entry) })
			return
		}
	}
}

func (l *leaderboard) draw(c *render.Canvas) {
	area := l.drawTable(c, len(l.menu.Items))
	if l.remote && len(l.rows) == 0 {
		l.theme.Paragraph(c, image.Rect(area.Min.X+8, area.Min.Y+70, area.Max.X-8, area.Max.Y), ui.Dim, l.leagueNews())
	}
	hints := []ui.Hint{{Control: l.labels.Adjust, Verb: "Table"}, {Control: l.labels.Confirm, Verb: "Watch"}, {Control: l.labels.Back, Verb: "Back"}}
	if item := l.menu.Focused(); item.Paint == nil || item.Do == nil {
		hints[1] = ui.Hint{Control: l.labels.Along, Verb: "Move"}
	}
	l.theme.Hints(c, hints...)
}

// drawTable paints the heading and a panel for so many items, and returns its inside.
func (l *leaderboard) drawTable(c *render.Canvas, items int) image.Rectangle {
	l.theme.Backdrop(c)
	l.theme.Heading(c, "HIGH SCORES")
	width, height := min(c.W-2*ui.Margin, 260), min(c.H-ui.HeaderHeight-ui.FooterHeight-4, items*(ui.RowHeight+2))
	area := render.Rect((c.W-width)/2, (c.H+ui.HeaderHeight-ui.FooterHeight-height)/2, width, height/items*items)
	l.theme.Panel(c, area.Inset(-3))
	if items == len(l.menu.Items) {
		l.menu.Draw(c, l.theme, area)
	}
	return area
}

// drawCells writes rank, name, score, level, date and mark.
func drawCells(c *render.Canvas, pen render.Pen, r image.Rectangle, cells [6]string) {
	at := func(percent int) int { return r.Min.X + r.Dx()*percent/100 }
	y := ui.TextY(r)
	pen.Right(c, at(8), y, cells[0])
	pen.Left(c, at(12), y, pen.Fit(cells[1], r.Dx()*14/100))
	pen.Right(c, at(47), y, cells[2])
	pen.Right(c, at(61), y, cells[3])
	pen.Right(c, at(93), y, pen.Fit(cells[4], r.Dx()*30/100))
	pen.Center(c, at(97), y, cells[5])
}

func (l *leaderboard) drawHeads(c *render.Canvas, r image.Rectangle, _ bool) {
	drawCells(c, l.theme.Text.In(ui.Dim), r, [...]string{"#", "Name", "Score", "Level", "Date", "✓"})
	c.Fill(render.Rect(r.Min.X+2, r.Max.Y-1, r.Dx()-4, 1), ui.Edge)
}

func (l *leaderboard) drawRow(c *render.Canvas, r image.Rectangle, row int) {
	if l.remote && len(l.rows) == 0 {
		return
	}
	if row >= len(l.rows) {
		drawCells(c, l.theme.Text.In(ui.Edge), r, [...]string{strconv.Itoa(row + 1), "···", "", "", "", ""})
		return
	}
	entry, pen, mark := l.rows[row], l.theme.Text, ""
	if slices.ContainsFunc(l.lit, entry.Same) {
		c.Fill(r.Inset(1), ui.Amber)
		pen = pen.In(ui.Night)
	}
	switch verified, known := l.verified[entry]; {
	case verified, l.remote:
		mark = "✓"
	case known:
		mark, entry.Date = "×", "unverified"
	}
	drawCells(c, pen, r, [...]string{
		strconv.Itoa(row + 1), scores.Printable(entry.Name), strconv.FormatInt(entry.Score, 10), strconv.Itoa(entry.Level), entry.Date, mark,
	})
}
