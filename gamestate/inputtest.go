package gamestate

import (
	"fmt"

	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

// inputTestWait is how long it lasts with nothing pressed, since every button is under test.
const inputTestWait = 8 * second

// inputTest shows what each control is taken for.
type inputTest struct {
	*Machine
	held  controls.Actions
	coins int
	last  string
	left  int // ticks
}

func (m *Machine) newInputTest() *inputTest { return &inputTest{Machine: m, left: inputTestWait} }

func (*inputTest) traits() traits { return traits{busy: true, raw: true} }

func (t *inputTest) update(frame *controls.Frame) {
	t.held, t.coins = frame.Held, t.coins+frame.Coins
	for _, tap := range frame.Taps {
		t.last, t.left = "Last pressed: "+t.Describe(tap), inputTestWait
		t.sound(ui.Moved)
	}
	t.left--
	if t.left == 0 || frame.Pressed.Has(controls.Escape|controls.Click) {
		t.pop()
	}
}

func (t *inputTest) draw(c *render.Canvas) {
	t.theme.Backdrop(c)
	t.theme.Heading(c, "INPUT TEST")
	top := c.H/2 - 76
	for player, start := range []controls.Actions{controls.Start1, controls.Start2} {
		panel := render.Rect(c.W/2-111+112*player, top, 110, 76)
		drawCard(c, t.theme, panel, fmt.Sprintf("PLAYER %d", player+1))
		drawControlPanel(c, panel.Min.X+57, top+46, controls.Actions(t.held.Of(player))|t.held&start)
	}
	for i, lamp := range []struct {
		name   string
		action controls.Actions
	}{{"Start 1", controls.Start1}, {"Start 2", controls.Start2}, {"Coin", controls.Coin}, {"Pause", controls.Pause}, {"Service", controls.Service}} {
		cell, ink := render.Rect(c.W/2-112+45*i, top+82, 44, 15), ui.Dim
		t.theme.Panel(c, cell)
		if t.held.Has(lamp.action) {
			c.Fill(cell.Inset(1), ui.Amber)
			ink = ui.Night
		}
		t.theme.Text.In(ink).Center(c, cell.Min.X+22, ui.TextY(cell), lamp.name)
	}
	t.theme.Text.Center(c, c.W/2, top+108, fmt.Sprintf("Coin pulses: %d", t.coins))
	t.theme.Text.Center(c, c.W/2, top+121, t.last)
	t.theme.Hints(c, ui.Hint{Control: "Touch nothing", Verb: fmt.Sprintf("Leave in %d", t.left/second+1)})
}
