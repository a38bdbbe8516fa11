package attract

import (
	"fmt"

	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

// anyButton is the longest invitation.
const anyButton = "PRESS ANY BUTTON"

// page is one screen of attract mode.
type page struct {
	title *game.Title // whose tube it is on; nil for the cabinet's
	ticks int         // at the most
	step  func() (more bool)
	draw  func(*render.Canvas)
}

func (s *Scenes) playSound(match *game.Match) {
	if s.Policy.AttractSound() && !s.Dimmed() {
		s.Audio.PlayGame(match)
	}
}

// invitation is what to ask of a passer-by. A cabinet shows its credits half of the time.
func (s *Scenes) invitation() string {
	switch {
	case !s.Policy.TakesCoins:
		return anyButton
	case s.Theme.Tick/(2*scene.Second)%2 == 1:
		return s.Credits.Caption()
	case !s.Credits.Enough(1):
		return "INSERT COIN"
	case s.Labels.OneButton:
		return anyButton
	default:
		return "PRESS START"
	}
}

func (s *Scenes) drawInvitation(c *render.Canvas) { s.drawInvitationAt(c, c.H-ui.FooterHeight+5) }

func (s *Scenes) drawInvitationAt(c *render.Canvas, y int) {
	if s.Theme.Blink() {
		s.Theme.Bold.In(render.White).Center(c, c.W/2, y, s.invitation())
	}
}

// drawCaption says across a game who is playing it. It keeps off the top and the bottom, where the
// score and the lives are, and off the formation of a game on a tall tube.
func (s *Scenes) drawCaption(c *render.Canvas, text string) {
	const height = 2*ui.LineHeight + 6
	top := c.H / 4
	if c.H > c.W {
		top = c.H * 5 / 8
	}
	width := max(s.Theme.Text.Width(text), s.Theme.Bold.Width(anyButton)) + ui.Margin
	s.Theme.Plate(c, render.Rect((c.W-width)/2, top, width, height))
	s.Theme.Text.In(ui.Amber).Center(c, c.W/2, top+4, text)
	s.drawInvitationAt(c, top+5+ui.LineHeight)
}

func (s *Scenes) titlePage(o lineup.Offering) page {
	return page{ticks: 5 * scene.Second, draw: func(c *render.Canvas) {
		top := c.H - ui.FooterHeight - 2*ui.LineHeight - 2
		widget.DrawPoster(c, s.Theme, o.Title, top)
		s.Theme.Paragraph(c, render.Rect(ui.Margin, top, c.W-2*ui.Margin, 0), ui.Ink, o.Rules.Blurb)
		s.drawInvitation(c)
	}}
}

func (s *Scenes) instructionsPage(o lineup.Offering) page {
	return page{ticks: 6 * scene.Second, draw: func(c *render.Canvas) {
		widget.DrawInstructions(c, s.Stage, o.Title, o.Rules, c.H-ui.FooterHeight)
		s.drawInvitation(c)
	}}
}

// ownPage shows what a rule set supplies itself.
func (s *Scenes) ownPage(title *game.Title, show game.Show, best int64) page {
	draw := func(c *render.Canvas) { show.Draw(c, s.GameView(best)) }
	return page{title: title, ticks: 120 * scene.Second, step: show.Step, draw: draw}
}

func (s *Scenes) tablePage(board scores.Board) page {
	poster := s.Poster(board)
	return page{ticks: 6 * scene.Second, step: poster.Step, draw: func(c *render.Canvas) {
		poster.Draw(c, s.GameView(0))
		s.drawInvitation(c)
	}}
}

func (s *Scenes) demoPage(demo *widget.Demo) page {
	step := func() bool {
		demo.Step()
		s.playSound(demo.Match)
		return !demo.Match.Over()
	}
	return page{title: demo.Match.Title, ticks: 20 * scene.Second, step: step, draw: func(c *render.Canvas) {
		demo.Match.Draw(c, s.GameView(demo.Best))
		s.drawCaption(c, "The autopilot plays")
	}}
}

// championPage shows the best game that was played on this machine.
func (s *Scenes) championPage(title *game.Title, champion scores.Entry) page {
	loading := widget.LoadReplay(func() (*replay.Replay, error) { return s.Scores.Replay(champion) })
	// The pages before this one give it time to load, so waiting costs nothing.
	player := func() (*replay.Player, bool) {
		loaded := loading.Wait()
		return loaded.Player, loaded.Err == nil && loaded.Player.Title == title
	}
	step := func() bool {
		played, ok := player()
		if !ok || played.Done() || played.Advance() != nil {
			return false
		}
		s.playSound(played.Match)
		return true
	}
	caption := fmt.Sprintf("Our champion: %.8s, %d points", scores.Printable(champion.Name), champion.Score)
	return page{title: title, ticks: 30 * scene.Second, step: step, draw: func(c *render.Canvas) {
		if played, ok := player(); ok {
			played.Draw(c, s.GameView(champion.Score))
			s.drawCaption(c, caption)
		} else {
			c.Clear(render.Black)
		}
	}}
}
