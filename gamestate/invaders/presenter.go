package invaders

import (
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
	"upright/render"
)

// page is a show that is a function of time alone.
type page struct {
	tick, length int
	draw         func(c *render.Canvas, view *game.View, tick int)
}

func (p *page) Step() bool {
	p.tick++
	return p.tick < p.length
}

func (p *page) Draw(c *render.Canvas, view *game.View) { p.draw(c, view, p.tick) }

// Opening implements game.Presenter: the first player is called (A37).
func (m *machine) Opening() game.Show {
	return &page{length: m.rules.intervals.promptTicks, draw: func(c *render.Canvas, view *game.View, tick int) {
		c.Clear(render.Black)
		m.drawScores(c, view)
		for i := range m.player().Lives - 1 {
			art.Draw(c, art.Sprites["cannon"][0], sparesX+pitch*i, footerY)
		}
		m.drawPrompt(c, view, tick)
	}}
}

// Ending implements game.Presenter: "game over" is typed over the field (A39).
func (m *machine) Ending() game.Show {
	const text = "GAME  OVER"
	const holdTicks = 128
	start := 0
	if m.playerCount > 1 {
		start = m.rules.intervals.farewellTicks
	}
	return &page{length: start + len(text)*letterTicks + holdTicks, draw: func(c *render.Canvas, view *game.View, tick int) {
		m.Draw(c, view)
		if m.playerCount > 1 {
			m.drawFarewell(c, view, tick)
		}
		art.Print(c, view.Text, 72, 56, typed(text, tick-start))
	}}
}
