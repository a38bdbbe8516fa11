package setup

import (
	"fmt"

	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

// inputTestWait is how long it lasts with nothing pressed, since every button is under test.
const inputTestWait = 8 * scene.Second

type inputTest struct {
	scene.Base
	*Scenes
	held  controls.Actions
	coins int
	last  string
	left  int // ticks
}

// InputTest shows what each control is taken for.
func (s *Scenes) InputTest() scene.Scene { return &inputTest{Scenes: s, left: inputTestWait} }

func (*inputTest) Traits() scene.Traits {
	return scene.Traits{Name: "input test", Idle: scene.BlocksAttract, Raw: true}
}

func (t *inputTest) Update(frame *controls.Frame) {
	t.held = frame.Held
	t.coins += frame.Coins
	for _, tap := range frame.Taps {
		t.last = "Last pressed: " + t.Describe(tap)
		t.left = inputTestWait
		t.Audio.Play(ui.Moved)
	}
	t.left--
	if t.left == 0 || frame.Pressed.Has(controls.Escape|controls.Click) {
		t.Pop()
	}
}

func (t *inputTest) Draw(c *render.Canvas) {
	t.Theme.Backdrop(c)
	t.Theme.Heading(c, "INPUT TEST")
	top := c.H/2 - 76
	for player, start := range []controls.Actions{controls.Start1, controls.Start2} {
		panel := render.Rect(c.W/2-111+112*player, top, 110, 76)
		widget.DrawCard(c, t.Theme, panel, fmt.Sprintf("PLAYER %d", player+1))
		drawControlPanel(c, panel.Min.X+57, top+46, controls.Actions(t.held.Of(player))|t.held&start)
	}
	for i, lamp := range []struct {
		name   string
		action controls.Actions
	}{{"Start 1", controls.Start1}, {"Start 2", controls.Start2}, {"Coin", controls.Coin}, {"Pause", controls.Pause}, {"Service", controls.Service}} {
		cell, ink := render.Rect(c.W/2-112+45*i, top+82, 44, 15), ui.Dim
		t.Theme.Panel(c, cell)
		if t.held.Has(lamp.action) {
			c.Fill(cell.Inset(1), ui.Amber)
			ink = ui.Night
		}
		t.Theme.Text.In(ink).Center(c, cell.Min.X+22, ui.TextY(cell), lamp.name)
	}
	t.Theme.Text.Center(c, c.W/2, top+108, fmt.Sprintf("Coin pulses: %d", t.coins))
	t.Theme.Text.Center(c, c.W/2, top+121, t.last)
	t.Theme.Hints(c, ui.Hint{Control: "Touch nothing", Verb: fmt.Sprintf("Leave in %d", t.left/scene.Second+1)})
}
