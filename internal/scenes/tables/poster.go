package tables

import (
	"image"

	"upright/gamestate/game"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

// poster is one table as attract mode shows it, with nothing to choose.
type poster struct {
	table
	caption string
}

// Poster returns a show of one table, which goes on for as long as it is stepped.
func (s *Scenes) Poster(board scores.Board) game.Show {
	p := &poster{table: s.newTable(nil), caption: board.Label()}
	p.setColumns(board)
	p.setPage(s.Scores.Board(board), 0, scores.Rows)
	return p
}

func (p *poster) Step() bool {
	p.check()
	return true
}

func (p *poster) Draw(c *render.Canvas, _ *game.View) {
	const headLines = 2 // the board's name, and the column heads
	area := p.drawFrame(c, headLines+scores.Rows)
	height := area.Dy() / (headLines + scores.Rows)
	line := func(i int) image.Rectangle { return render.Rect(area.Min.X, area.Min.Y+i*height, area.Dx(), height) }
	p.theme.Text.In(ui.Amber).Center(c, c.W/2, area.Min.Y+4, p.caption)
	p.drawHeads(c, line(1))
	for row := range scores.Rows {
		p.drawRow(c, line(headLines+row), row)
	}
}
