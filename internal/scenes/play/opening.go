package play

import (
	"upright/gamestate/game"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

// storyLeadIn is the ticks for the scene to fade in before a story starts.
const storyLeadIn = 10

// openingOf returns what is shown before a game's first tick.
func openingOf(match *game.Match, theme *ui.Theme) game.Show {
	switch g := match.Game.(type) {
	case game.Presenter:
		return g.Opening()
	case game.Storyteller:
		return &standstill{match: match, ticks: storyLeadIn}
	default:
		return getReady(match, theme, scene.Second)
	}
}

func getReady(match *game.Match, theme *ui.Theme, ticks int) game.Show {
	return &standstill{match: match, ticks: ticks, theme: theme, words: "GET READY"}
}

// endingOf returns what is shown before Game Over, or nil.
func endingOf(match *game.Match, theme *ui.Theme) game.Show {
	if ranOutOfTime(match) {
		return &standstill{match: match, ticks: 3 * scene.Second / 2, theme: theme, words: "TIME UP"}
	}
	if presenter, ok := match.Game.(game.Presenter); ok {
		return presenter.Ending()
	}
	return nil
}

func ranOutOfTime(match *game.Match) bool { return match.Rules.Timed && match.Clock().TicksLeft == 0 }

// standstill shows a game that is not moving, with any words across it.
type standstill struct {
	match *game.Match
	ticks int // left
	theme *ui.Theme
	words string
}

func (s *standstill) Step() bool {
	s.ticks--
	return s.ticks > 0
}

func (s *standstill) Draw(c *render.Canvas, view *game.View) {
	view.Paused = s.match.Tick() > 0 // so that a question cannot be read while its clock is stopped
	s.match.Draw(c, view)
	if s.words == "" {
		return
	}
	band := render.Rect(0, c.H/2+4, c.W, 30)
	c.Fill(band, ui.Night.WithAlpha(200))
	s.theme.Title(c, band.Min.Y+8, 2, s.words)
}
