package tables

import (
	"image"
	"slices"
	"strconv"

	"upright/gamestate/game/skill"
	"upright/internal/background"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

// table is a page of one board's rows as they are drawn. It checks each against its replay, in
// the background and one at a time.
type table struct {
	theme        *ui.Theme
	store        *scores.Store
	rows         []scores.Entry
	above        int            // how many rows come before this page
	lit          []scores.Entry // the game that has just been played
	remote       bool           // the rows are the league's, which has checked them
	timed        bool           // the time is shown in place of the level
	levelHeading string

	verified map[scores.Entry]bool
	checked  scores.Entry
	checking *background.Task[bool]
}

func (s *Scenes) newTable(lit []scores.Entry) table {
	return table{theme: s.Theme, store: s.Scores, lit: lit, verified: map[scores.Entry]bool{}}
}

// setColumns suits them to a board.
func (t *table) setColumns(board scores.Board) {
	t.timed, t.levelHeading = board.RanksByTime(), board.LevelHeading()
}

// setPage takes so many of a board's rows, below so many others. The last page overlaps the one before, to be full.
func (t *table) setPage(all []scores.Entry, above, count int) {
	t.above = max(min(above, len(all)-count), 0)
	t.rows = all[t.above:min(t.above+count, len(all))]
}

func (t *table) isLit(entry scores.Entry) bool { return slices.ContainsFunc(t.lit, entry.Same) }

// check moves the checking on. Call it on every tick.
func (t *table) check() {
	if t.checking != nil {
		verdict, ready := t.checking.Poll()
		if !ready {
			return
		}
		t.verified[t.checked] = verdict
		t.checking = nil
	}
	for _, entry := range t.rows {
		if _, known := t.verified[entry]; !known && !t.remote {
			t.checked = entry
			t.checking = background.Start(func() bool { return t.store.Verified(entry) })
			return
		}
	}
}

// drawFrame paints the heading and a panel for so many lines, and returns its inside.
func (t *table) drawFrame(c *render.Canvas, lines int) image.Rectangle {
	t.theme.Backdrop(c)
	t.theme.Heading(c, "HIGH SCORES")
	width := min(c.W-2*ui.Margin, 260)
	height := min(c.H-ui.HeaderHeight-ui.FooterHeight-4, lines*(ui.RowHeight+2))
	area := render.Rect((c.W-width)/2, (c.H+ui.HeaderHeight-ui.FooterHeight-height)/2, width, height/lines*lines)
	t.theme.Panel(c, area.Inset(-3))
	return area
}

// columns is where a row's cells go, in percent of its width. A dateEnd of 0 leaves out the date and the mark.
type columns struct{ scoreEnd, levelEnd, dateEnd int }

const (
	nameStart = 12 // percent
	nameGap   = 4  // pixels before the score
)

// columnsFor gives up the date if a name needs its room, as the league's of 16 letters do.
func (t *table) columnsFor(width int) columns {
	usual := columns{47, 61, 93}
	if t.timed {
		usual = columns{43, 63, 93}
	}
	room := width*usual.scoreEnd/100 - width*nameStart/100 - nameGap
	cut := func(e scores.Entry) bool {
		return t.theme.Text.Width(scores.Printable(e.Name))+t.theme.Text.Width(strconv.FormatInt(e.Score, 10)) > room
	}
	if t.remote && slices.ContainsFunc(t.rows, cut) {
		return columns{scoreEnd: 78, levelEnd: 98}
	}
	return usual
}

// drawCells writes rank, name, score, level or time, date and mark.
func (t *table) drawCells(c *render.Canvas, pen render.Pen, r image.Rectangle, cells [6]string) {
	at := func(percent int) int { return r.Min.X + r.Dx()*percent/100 }
	y := ui.TextY(r)
	layout := t.columnsFor(r.Dx())
	pen.Right(c, at(8), y, cells[0])
	pen.Left(c, at(nameStart), y, pen.Fit(cells[1], at(layout.scoreEnd)-at(nameStart)-pen.Width(cells[2])-nameGap))
	pen.Right(c, at(layout.scoreEnd), y, cells[2])
	pen.Right(c, at(layout.levelEnd), y, cells[3])
	if layout.dateEnd > 0 {
		pen.Right(c, at(layout.dateEnd), y, pen.Fit(cells[4], r.Dx()*30/100))
		pen.Center(c, at(97), y, cells[5])
	}
}

func (t *table) drawHeads(c *render.Canvas, r image.Rectangle) {
	level := t.levelHeading
	if t.timed {
		level = "Time"
	}
	t.drawCells(c, t.theme.Text.In(ui.Dim), r, [...]string{"#", "Name", "Score", level, "Date", "✓"})
	c.Fill(render.Rect(r.Min.X+2, r.Max.Y-1, r.Dx()-4, 1), t.theme.Palette().Body)
}

func (t *table) drawRow(c *render.Canvas, r image.Rectangle, row int) {
	if t.remote && len(t.rows) == 0 {
		return
	}
	rank := strconv.Itoa(t.above + row + 1)
	if row >= len(t.rows) {
		t.drawCells(c, t.theme.Text.In(t.theme.Palette().Body), r, [...]string{rank, "···", "", "", "", ""})
		return
	}
	entry := t.rows[row]
	pen, mark := t.theme.Text, ""
	if entry.Pilot != skill.None && t.store.IsFactory(entry) {
		// People's rows stand out from the pilots', which have no date worth showing.
		pen = pen.In(ui.Dim.Mix(ui.Ink, 70))
		entry.Date = string(entry.Pilot)
	}
	if t.isLit(entry) {
		c.Fill(r.Inset(1), t.theme.Palette().Accent)
		pen = pen.In(ui.Night)
	}
	switch verified, known := t.verified[entry]; {
	case verified, t.remote:
		mark = "✓"
	case known:
		mark, entry.Date = "×", "unverified"
	}
	level := strconv.Itoa(entry.Level)
	if t.timed {
		level = scores.Time(entry.Ticks)
	}
	t.drawCells(c, pen, r, [...]string{
		rank, scores.Printable(entry.Name), strconv.FormatInt(entry.Score, 10), level, entry.Date, mark,
	})
}
