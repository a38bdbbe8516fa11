package atlas

import (
	"upright/gamestate/game"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

func (t *trial) Draw(c *render.Canvas) {
	t.drawGame(c, false)
	if t.ghost != nil && !t.hidesGhost && t.started() && !t.ghost.Done() {
		game.DrawGhost(c, t.ghost.Game, t.try.Game)
	}
	t.drawTags(c)
}

func (t *trial) drawGame(c *render.Canvas, paused bool) {
	view := t.GameView(0)
	view.Paused = paused
	t.try.Draw(c, view)
}

// drawTags keeps to the game's heading, and so off the field. Before the start it leaves a line of that for a hint.
func (t *trial) drawTags(c *render.Canvas) {
	const waitingY, runningY, promptY = 1, 7, 22
	color, text := t.timeToBeat()
	if t.started() {
		widget.DrawTag(c, t.Theme, runningY, color, text)
		return
	}
	widget.DrawTag(c, t.Theme, waitingY, color, text)
	if !t.retried {
		widget.DrawTag(c, t.Theme, promptY, ui.Ink, t.prompt())
	}
}

func (t *trial) timeToBeat() (color render.Color, text string) {
	switch {
	case t.assists().Slow:
		return ui.Dim, "Slow, untimed"
	case t.level.Ticks > 0:
		return ui.Cyan, "Best " + game.Stopwatch(t.level.Ticks)
	default:
		return t.nextTarget()
	}
}

// nextTarget names the first medal that has not been won, and its time.
func (t *trial) nextTarget() (color render.Color, text string) {
	if t.level.medal() == gold {
		return gold.color(), "Gold is won"
	}
	next := t.level.medal() + 1
	return next.color(), next.String() + " " + game.Stopwatch(next.target(t.level.Trial))
}

func (t *trial) prompt() string {
	if t.Labels.Points {
		return "Click to start"
	}
	return "Move to start"
}
