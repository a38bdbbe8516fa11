package play

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"upright/gamestate/game"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

const widestCard, narrowestPanel = 140, 218

func (g *gameOver) Draw(c *render.Canvas) {
	g.game.drawGame(c, true)
	g.Theme.Veil(c)
	heading := "GAME OVER"
	if g.match.Status().Won {
		heading = "YOU WIN!"
	} else if ranOutOfTime(g.match) {
		heading = "TIME UP"
	}
	const headingHeight, captionHeight = 24, 15
	players := g.match.Options.Players
	width := min(widestCard, (c.W-8)/players)
	cardHeight := 50 + ui.LineHeight*(max(len(g.progress(0)), 1)+len(g.figures(0)))
	cardTop := headingHeight
	if g.result.Exam != nil {
		cardTop += ui.LineHeight + 2
	}
	panelWidth := min(max(players*width+8, narrowestPanel, c.W*5/8), c.W-6)
	panel := render.Rect((c.W-panelWidth)/2, 0, panelWidth, cardTop+cardHeight+g.starsHeight()+captionHeight)
	menuHeight := min(g.menu.Height(), (c.H-ui.FooterHeight-panel.Dy()-9)/g.menu.Rows()*g.menu.Rows())
	panel = panel.Add(image.Pt(0, (c.H-ui.FooterHeight-panel.Dy()-menuHeight-3)/2))
	g.drawPanel(c, panel)

	drop := max(14-g.guard.ticks, 0)
	g.Theme.Title(c, panel.Min.Y+6-drop*drop/8, 2, heading)
	if g.result.Exam != nil {
		g.Theme.Text.In(ui.Amber).Center(c, c.W/2, panel.Min.Y+headingHeight, g.result.Exam.Verdict())
	}
	for player := range players {
		card := render.Rect(c.W/2-players*width/2+player*width, panel.Min.Y+cardTop, width, cardHeight)
		g.drawPlayer(c, card.Inset(1), player)
	}
	g.drawMedals(c, panel, render.Rect(c.W/2-players*width/2, panel.Min.Y+cardTop, players*width, cardHeight))
	g.drawStars(c, render.Rect(panel.Min.X+panelWidth/8, panel.Min.Y+cardTop+cardHeight, panelWidth*3/4, g.starsHeight()))
	g.Theme.Text.In(ui.Dim).Center(c, c.W/2, panel.Max.Y-captionHeight+3, g.Theme.Text.Fit(g.caption(), panel.Dx()-6))
	if g.showsMenu() {
		area := render.Rect(panel.Min.X+3, panel.Max.Y+2, panel.Dx()-6, menuHeight)
		g.drawPanel(c, area.Inset(-3))
		g.menu.Draw(c, g.Theme, area)
		g.DrawHints(c, &g.menu, "Leave")
	} else if g.guard.overdue() {
		g.Theme.Hints(c, ui.Hint{Control: "Let go of the buttons", Verb: "to go on"})
	}
}

// drawPanel is opaque, since the game's own score may lie beneath it.
func (g *gameOver) drawPanel(c *render.Canvas, r image.Rectangle) {
	palette := g.Theme.Palette()
	c.Gradient(r.Inset(1), palette.Dark.Mix(palette.Body, 80), palette.Dark)
	c.Frame(r, palette.Body)
}

// progress says where the game was played, and how far it got.
func (g *gameOver) progress(player int) (figures []game.Figure) {
	rules, reached := g.match.Rules, g.match.Status().Players[player].Level
	level := reached
	if rules.ProgressWord != "" {
		level = g.match.Options.Level
	}
	if rules.MaxLevel > 1 || rules.LevelNames != nil {
		figures = append(figures, game.Figure{Name: g.match.Title.LevelLabel(rules), Value: rules.LevelName(level)})
	}
	if rules.ProgressWord != "" {
		figures = append(figures, game.Figure{Name: rules.ProgressWord, Value: strconv.Itoa(reached)})
	}
	return figures
}

// figures is the rest of the card.
func (g *gameOver) figures(player int) []game.Figure {
	figures := slices.DeleteFunc(g.match.Report(player), func(f game.Figure) bool { return f.Name == g.match.Rules.ProgressWord })
	if reviewer, ok := g.match.Game.(game.Reviewer); ok {
		figures = append(figures, reviewer.Review(player).Headline)
	}
	return figures
}

// caption names the table, or offers another try.
func (g *gameOver) caption() string {
	switch {
	case g.rematch != nil && g.menu.Focused().Label == newGameLabel:
		verdict := g.rematch.Lost
		if g.match.Status().Won {
			verdict = g.rematch.Won
		}
		return verdict + " " + g.Labels.Fire + " to try again."
	case g.menu.Focused().Label == retryLabel && g.result.Ranked:
		return "As practice. This score is kept."
	case g.menu.Focused().Label == reviewLabel:
		return "What would help, and what hit you."
	case g.showsMenu() && g.menu.Focused().Label == g.nextLevelLabel():
		return "On to " + g.match.Rules.LevelName(g.result.Award.Next) + "."
	case g.game.session.IsRankedDaily():
		return fmt.Sprintf("Daily challenge played: a %d-day streak", max(g.Sessions.Streak(), 1))
	case g.match.Options.Practice && g.match.Options.Quiz.Questions != nil:
		return "Practice: no result is saved"
	case g.game.session.IsPractice():
		return "Practice: not ranked"
	case !g.result.Ranked:
		return "Not ranked"
	default:
		return g.result.Board.Label()
	}
}

func (g *gameOver) drawPlayer(c *render.Canvas, r image.Rectangle, player int) {
	standing := g.match.Status().Players[player]
	heading := "SCORE"
	if g.match.Options.Players > 1 {
		heading = fmt.Sprintf("PLAYER %d", player+1)
	}
	y := widget.DrawCard(c, g.Theme, r, heading)
	g.drawScore(c, r, y-1, standing.Score)
	if rank, ranked := g.result.Ranks[player]; ranked {
		g.Theme.Text.In(ui.Rose.Mix(ui.Ink, 90)).Center(c, (r.Min.X+r.Max.X)/2, y+17, fmt.Sprintf("High score, rank %d", rank))
	} else if g.result.OwnBests[player] {
		g.Theme.Text.In(ui.Amber).Center(c, (r.Min.X+r.Max.X)/2, y+17, "Your best yet")
	}
	if g.isDaily() && g.game.ghost != nil {
		rival := g.game.ghost.rival
		lead := standing.Score - rival.Replay.Result.Scores[rival.Player]
		g.Theme.Text.In(colorOf(lead)).Center(c, (r.Min.X+r.Max.X)/2, y+17, fmt.Sprintf("%s %+d", rival.Name, lead))
	}

	for i, figure := range append(g.progress(player), g.figures(player)...) {
		g.Theme.Text.In(ui.Dim).Left(c, r.Min.X+6, y+30+i*ui.LineHeight, g.Theme.Text.Fit(figure.Name, r.Dx()-14-g.Theme.Text.Width(figure.Value)))
		g.Theme.Text.Right(c, r.Max.X-6, y+30+i*ui.LineHeight, figure.Value)
	}
}

// drawScore counts up to the score, as large as fits.
func (g *gameOver) drawScore(c *render.Canvas, r image.Rectangle, y int, score int64) {
	const countTicks = restTicks * 2 / 3
	pen := g.Theme.Bold.In(render.White).Times(2)
	if pen.Width(strconv.FormatInt(score, 10)) > r.Dx()-6 {
		pen = pen.Times(1)
	}
	counted := score * int64(min(g.guard.ticks, countTicks)) / countTicks
	pen.Center(c, (r.Min.X+r.Max.X)/2, y, strconv.FormatInt(counted, 10))
}
