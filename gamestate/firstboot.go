package gamestate

import (
	"slices"

	"upright/internal/controls"
	"upright/internal/store/settings"
	"upright/internal/ui"
	"upright/render"
)

const turnTicks = 4 * second

// pressedAButton does not depend on any binding.
func pressedAButton(frame *controls.Frame) bool {
	return frame.Pressed.Has(controls.Click) || slices.ContainsFunc(frame.Taps, func(t controls.Touch) bool { return t.Control.IsButton() })
}

// whichWayUp is the first thing that a new cabinet asks. Nobody knows yet which
// way the stick points, so it turns by itself until a button is pressed.
type whichWayUp struct {
	*Machine
	ticks     int
	strangers []string
}

func (w *whichWayUp) turn() int { return w.ticks / turnTicks % 4 * 90 }

func (w *whichWayUp) traits() traits { return traits{patient: true, raw: true, turn: w.turn()} }

func (w *whichWayUp) update(frame *controls.Frame) {
	w.strangers = append(w.strangers, frame.Strangers...)
	if !pressedAButton(frame) {
		w.ticks++
		return
	}
	w.sound(ui.Chosen)
	w.Settings.Change(func(s *settings.Settings) { s.Screen.Rotation = (s.Screen.Rotation + w.turn()) % 360 })
	w.replace(newBinder(w.Machine, w.strangers, func() { w.replace(&allSet{Machine: w.Machine}) }))
}

func (w *whichWayUp) draw(c *render.Canvas) {
	w.theme.Backdrop(c)
	x, y := c.W/2, c.H/2-84
	for shadow, color := range []render.Color{ui.Rose, ui.Amber} {
		x, y := x-2*shadow, y-2*shadow
		c.Polygon(color, x, y, x+36, y+36, x+13, y+36, x+13, y+70, x-13, y+70, x-13, y+36, x-36, y+36)
	}
	w.theme.Title(c, y+84, 2, "THIS WAY UP?")
	w.theme.Paragraph(c, render.Rect(x-100, y+110, 200, 0), ui.Ink, "If it is, press any button. If not, wait, and the picture will turn.")
	c.Fill(render.Rect(x-60, y+142, 120, 3), ui.Edge)
	c.Fill(render.Rect(x-60, y+142, 120-120*(w.ticks%turnTicks)/turnTicks, 3), ui.Cyan)
}

// allSet ends the first boot by saying how to get back in.
type allSet struct {
	*Machine
	ticks int
}

func (*allSet) traits() traits { return traits{busy: true, raw: true} }

func (a *allSet) update(frame *controls.Frame) {
	if a.ticks == 0 {
		a.Settings.Change(func(s *settings.Settings) { s.Cabinet.SetUp = true })
	}
	a.ticks++
	if a.ticks > 2*second && pressedAButton(frame) || a.ticks > attractWait {
		a.replace(newAttract(a.Machine))
	}
}

func (a *allSet) draw(c *render.Canvas) {
	a.theme.Backdrop(c)
	a.theme.Heading(c, "ALL SET")
	top := c.H/2 - 76
	y := drawCard(c, a.theme, render.Rect(c.W/2-108, top, 216, 132), "THE OPERATOR'S MENU")
	drawControlPanel(c, c.W/2, y+26, controls.Fire|controls.Alt)
	a.theme.Paragraph(c, render.Rect(c.W/2-102, y+54, 204, 0), ui.Ink,
		"Between games, hold both buttons for 5 seconds, or press the service button. With one button, hold it with the stick up.")
	a.theme.Paragraph(c, render.Rect(c.W/2-102, y+100, 204, 0), ui.Amber, "The machine is on free play.")
	if a.ticks > 2*second {
		a.theme.Hints(c, ui.Hint{Control: "Any button", Verb: "Begin"})
	}
}
