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

// drawTags writes where the title has notices go, since that covers least.
func (t *trial) drawTags(c *render.Canvas) {
	y := widget.TagTop
	if area := t.try.Title.NoticeArea; !area.Empty() {
		y = area.Min.Y + 3
	}
	color, text := t.timeToBeat()
	y = widget.DrawTag(c, t.Theme, y, color, text)
	if !t.started() && !t.retried {
		widget.DrawTag(c, t.Theme, y, ui.Ink, t.prompt())
	}
}

func (t *trial) timeToBeat() (color render.Color, text string) {
	switch {
	case t.assists().Slow:
		return ui.Dim, "Slow: no time is kept"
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
