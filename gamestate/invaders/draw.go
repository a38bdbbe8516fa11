package invaders

import (
	"image"
	"math/bits"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/invaders/art"
	"upright/render"
)

// Where the text goes (A4, A37, A39).
const (
	headingY = 8
	scoreY   = 24
	highX    = 88
	wipeTopY = 32
)

// letterTicks is the speed of typing (A39).
const letterTicks = 6

var (
	scoreXs   = [game.MaxPlayers]int{24, 168}
	headings  = [game.MaxPlayers]string{"PLAYER 1", "PLAYER 2"}
	prompts   = [game.MaxPlayers]string{"READY PLAYER 1", "READY PLAYER 2"}
	farewells = [game.MaxPlayers]string{"GAME OVER - PLAYER 1", "GAME OVER - PLAYER 2"}
)

// Draw implements game.Game.
func (m *machine) Draw(c *render.Canvas, view *game.View) { m.draw(c, view, view.Clock) }

// draw takes the clock apart from the view, which has none outside play.
func (m *machine) draw(c *render.Canvas, view *game.View, clock game.Clock) {
	c.Clear(render.Black)
	m.field.draw(c)
	m.drawTwists(c, view)
	c.Fill(image.Rect(0, wipeTopY, m.wipedWidth(), footerY), render.Black)
	m.drawScores(c, view, clock)
	switch m.stage {
	case stagePrompt:
		m.drawPrompt(c, view, m.stageTicks)
	case stageFarewell:
		m.drawFarewell(c, view, m.stageTicks)
	case stagePlay, stageSwap, stageOver, stageWaveWipe, stageTurnWipe:
	}
}

// wipedWidth is how far a wipe has crossed the field, from the left.
func (m *machine) wipedWidth() int {
	ticks := m.rules.wipe.turnPhases / phasesInTick
	switch {
	case m.stage == stageWaveWipe:
		return art.Width * m.stageTicks / ticks
	case m.stage == stageSwap && m.rules.wipe.takesTime():
		return art.Width * max(m.stageTicks+ticks-m.rules.intervals.swapTicks, 0) / ticks
	default:
		return 0
	}
}

func (f *field) draw(c *render.Canvas) {
	for x := range art.Width {
		for i := range art.Height / 64 {
			for lit := f.word(x, i); lit != 0; lit &= lit - 1 {
				y := 64*i + bits.TrailingZeros64(lit)
				c.Pix[y*art.Width+x] = art.Tint(x, y)
			}
		}
	}
}

// drawFrame writes the text that is on every page, in play or not.
func drawFrame(c *render.Canvas, view *game.View, high int64) {
	art.Print(c, view.Text, 8, headingY, headings[0])
	art.Print(c, view.Text, 152, headingY, headings[1])
	drawBest(c, view, high)
	drawCredits(c, view)
}

func drawBest(c *render.Canvas, view *game.View, high int64) {
	art.Print(c, view.Text, highX, headingY, "BEST")
	digits := max(len(fx.Digits(high)), 4) // unlike a player's score, it does not wrap
	art.PrintNumber(c, view.Text, highX-(digits-4)*art.Cell/2, scoreY, digits, high)
}

func drawCredits(c *render.Canvas, view *game.View) {
	if view.CoinsPerCredit == 0 {
		art.Print(c, view.Text, 136, footerY, "FREE PLAY")
		return
	}
	art.Print(c, view.Text, 136, footerY, "CREDIT")
	art.PrintNumber(c, view.Text, 192, footerY, 2, int64(view.Credits))
}

func (m *machine) drawScores(c *render.Canvas, view *game.View, clock game.Clock) {
	if m.rules.timed {
		m.drawTimedScores(c, view, clock)
		return
	}
	high := view.HighScore
	for i := range m.playerCount {
		p := &m.players[i]
		art.PrintNumber(c, view.Text, scoreXs[i], scoreY, 4, m.shownScore(p))
		if p.Lives == 0 {
			high = max(high, p.Score) // only a finished game counts (A35)
		}
	}
	drawFrame(c, view, high)
	if !m.demo {
		art.PrintNumber(c, view.Text, 8, footerY, 1, int64(m.player().Lives))
	}
}

func (m *machine) drawPrompt(c *render.Canvas, view *game.View, tick int) {
	art.Print(c, view.Text, 56, 112, prompts[m.active])
	if tick/4%2 == 1 && !view.Calm && !m.rules.timed {
		art.Print(c, view.Text, scoreXs[m.active], scoreY, "    ")
	}
}

func (m *machine) drawFarewell(c *render.Canvas, view *game.View, tick int) {
	art.Print(c, view.Text, 32, 224, typed(farewells[m.active], tick))
}

// typed returns as much of the text as shows after so many ticks (A39).
func typed(text string, ticks int) string {
	if ticks < 0 {
		return ""
	}
	return text[:min(ticks/letterTicks+1, len(text))]
}
