package menu

import (
	"upright/internal/controls"
	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

// instructions says how a rule set is played.
type instructions struct {
	scene.Base
	*scene.Stage
	offering lineup.Offering
	menu     ui.Menu
}

func (w *welcome) openInstructions() scene.Scene {
	return &instructions{Stage: w.Stage, offering: w.offering, menu: ui.Menu{Items: []ui.Item{ui.Button("Back", w.Pop)}, Back: w.Pop}}
}

func (i *instructions) Traits() scene.Traits {
	traits := scene.About("instructions", i.offering.Title)
	traits.Menu = &i.menu
	traits.Idle = scene.DelaysAttract
	return traits
}

func (i *instructions) Update(frame *controls.Frame) { i.UpdateMenu(&i.menu, frame) }

func (i *instructions) Draw(c *render.Canvas) {
	const width = 64
	button := render.Rect((c.W-width)/2, c.H-ui.FooterHeight, width, ui.RowHeight)
	widget.DrawInstructions(c, i.Stage, i.offering.Title, i.offering.Rules, button.Min.Y)
	i.menu.Draw(c, i.Theme, button)
}
