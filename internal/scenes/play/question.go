package play

import (
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

// question asks before a game that counts is made practice.
type question struct {
	scene.Base
	*Scenes
	game *play
	menu ui.Menu
}

// newQuestion starts on the answer that changes nothing, since fire may still be being tapped.
func newQuestion(halted *play, yes func()) *question {
	q := &question{Scenes: halted.Scenes, game: halted}
	agree := func() {
		q.Pop()
		yes()
	}
	q.menu = ui.Menu{Back: q.Pop, Focus: 1, Items: []ui.Item{ui.Button("Yes, rewind", agree), ui.Button("No", q.Pop)}}
	return q
}

func (q *question) Traits() scene.Traits {
	traits := q.game.over("rewind?")
	traits.Menu = &q.menu
	return traits
}

func (q *question) Update(frame *controls.Frame) { q.UpdateMenu(&q.menu, frame) }

func (q *question) Draw(c *render.Canvas) {
	q.game.drawGame(c, true)
	q.Theme.Veil(c)
	panel := render.Rect(c.W/2-92, c.H/2-62, 184, 80+q.menu.Height())
	q.Theme.Panel(c, panel)
	q.Theme.Title(c, panel.Min.Y+10, 2, "REWIND?")
	cost := "Its score will go on no table."
	if q.game.match.Options.Quiz.Questions != nil {
		cost = "It will go on no table, and its result will stay unfinished."
	}
	q.Theme.Paragraph(c, render.Rect(panel.Min.X+8, panel.Min.Y+34, panel.Dx()-16, 0), ui.Ink, "That makes this game practice. "+cost)
	q.menu.Draw(c, q.Theme, render.Rect(c.W/2-56, panel.Min.Y+72, 112, q.menu.Height()))
	q.DrawHints(c, &q.menu, "No")
}
