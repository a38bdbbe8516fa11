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
		m.drawScores(c, view, game.Clock{Running: true, TicksLeft: game.TimedTicks})
		for i := range m.spareCannons() {
			art.Draw(c, art.Sprites["cannon"][0], sparesX+pitch*i, footerY)
		}
		m.drawPrompt(c, view, tick)
	}}
}

// Ending implements game.Presenter: "game over" is typed over the field (A39).
func (m *machine) Ending() game.Show {
	const holdTicks = 128
	text := "GAME  OVER"
	if m.rules.timed {
		text = "TIME IS UP"
	}
	start := 0
	if m.playerCount > 1 {
		start = m.rules.intervals.farewellTicks
	}
	return &page{length: start + len(text)*letterTicks + holdTicks, draw: func(c *render.Canvas, view *game.View, tick int) {
		m.draw(c, view, game.Clock{Running: true})
		if m.playerCount > 1 {
			m.drawFarewell(c, view, tick)
		}
		art.Print(c, view.Text, 72, 56, typed(text, tick-start))
	}}
}
