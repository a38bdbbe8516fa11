package widget

import (
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

// instructions says how a rule set is played.
type instructions struct {
	scene.Base
	*scene.Stage
	title *game.Title
	rules *game.RuleSet
	menu  ui.Menu
}

// HowToPlay returns a button that leads to a rule set's instructions.
func HowToPlay(stage *scene.Stage, title *game.Title, rules *game.RuleSet) ui.Item {
	return Link(stage, "How to Play", "The goal and the controls.", func() scene.Scene {
		menu := ui.Menu{Items: []ui.Item{ui.Button("Back", stage.Pop)}, Back: stage.Pop}
		return &instructions{Stage: stage, title: title, rules: rules, menu: menu}
	})
}

func (i *instructions) Traits() scene.Traits {
	traits := scene.About("instructions", i.title)
	traits.Menu = &i.menu
	traits.Idle = scene.DelaysAttract
	return traits
}

func (i *instructions) Update(frame *controls.Frame) { i.UpdateMenu(&i.menu, frame) }

func (i *instructions) Draw(c *render.Canvas) {
	const width = 64
	button := render.Rect((c.W-width)/2, c.H-ui.FooterHeight, width, ui.RowHeight)
	DrawInstructions(c, i.Stage, i.title, i.rules, button.Min.Y)
	i.menu.Draw(c, i.Theme, button)
}
