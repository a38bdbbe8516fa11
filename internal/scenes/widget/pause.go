package widget

import (
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

// QuitKeys returns those of a game's shortcuts that hold while it is paused. The others would work the menu.
func QuitKeys(shortcuts []game.Shortcut) []game.Shortcut {
	return slices.DeleteFunc(slices.Clone(shortcuts), func(s game.Shortcut) bool { return !s.Quits })
}

// UpdatePause has a pause menu act on the input. The pause button closes it.
func UpdatePause(stage *scene.Stage, menu *ui.Menu, frame *controls.Frame) {
	if frame.Pressed.Has(controls.Pause) {
		stage.Pop()
		return
	}
	// The pull on the stick that paused the game must not run down the menu.
	frame.Repeated = frame.Pressed
	stage.UpdateMenu(menu, frame)
}

// DrawPause paints a pause menu over the picture of a game.
func DrawPause(c *render.Canvas, stage *scene.Stage, menu *ui.Menu) {
	theme := stage.Theme
	theme.Veil(c)
	panel := render.Rect(c.W/2-76, (c.H-ui.FooterHeight-58-menu.Height())/2, 152, 58+menu.Height())
	theme.Panel(c, panel)
	theme.Title(c, panel.Min.Y+10, 2, "PAUSED")
	y := menu.Draw(c, theme, render.Rect(c.W/2-56, panel.Min.Y+34, 112, menu.Height()))
	theme.Text.In(ui.Dim).Center(c, c.W/2, y+7, menu.Focused().Help)
	stage.DrawHints(c, menu, "Resume")
}
