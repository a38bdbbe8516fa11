package setup

import (
	"slices"

	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/settings"
	"upright/internal/ui"
	"upright/render"
)

const (
	turnTicks = 4 * scene.Second
	// The last page shows for between these two times.
	allSetLeast = 2 * scene.Second
	allSetMost  = 30 * scene.Second
)

// pressedAButton reports a press of any key or button, however it is bound.
func pressedAButton(frame *controls.Frame) bool {
	return frame.Pressed.Has(controls.Click) || slices.ContainsFunc(frame.Taps, func(t controls.Touch) bool { return t.Control.IsButton() })
}

// whichWayUp is the first thing that a new cabinet asks. Nobody knows yet which
// way the stick points, so it turns by itself until a button is pressed.
type whichWayUp struct {
	scene.Base
	*Scenes
	ticks       int
	unknownPads []string
}

// FirstBoot asks which way is up, sets up the controls, and says how to reach the operator's menu.
func (s *Scenes) FirstBoot() scene.Scene { return &whichWayUp{Scenes: s} }

func (w *whichWayUp) turn() int { return w.ticks / turnTicks % 4 * 90 }

func (w *whichWayUp) Traits() scene.Traits {
	return scene.Traits{Name: "which way up", Idle: scene.DelaysAttract, Raw: true, Engaged: true, Turn: w.turn()}
}

func (w *whichWayUp) Update(frame *controls.Frame) {
	w.unknownPads = append(w.unknownPads, frame.UnknownPads...)
	if !pressedAButton(frame) {
		w.ticks++
		return
	}
	w.Audio.Play(ui.Chosen)
	w.Settings.Change(func(s *settings.Settings) { s.Screen.Rotation = (s.Screen.Rotation + w.turn()) % 360 })
	w.Replace(w.newBinder(w.unknownPads, func() { w.Replace(&allSet{Scenes: w.Scenes}) }))
}

func (w *whichWayUp) Draw(c *render.Canvas) {
	w.Theme.Backdrop(c)
	x, y := c.W/2, c.H/2-84
	for shadow, color := range []render.Color{ui.Rose, ui.Amber} {
		x, y := x-2*shadow, y-2*shadow
		c.Polygon(color, x, y, x+36, y+36, x+13, y+36, x+13, y+70, x-13, y+70, x-13, y+36, x-36, y+36)
	}
	w.Theme.Title(c, y+84, 2, "THIS WAY UP?")
	w.Theme.Paragraph(c, render.Rect(x-100, y+110, 200, 0), ui.Ink, "If it is, press any button. If not, wait, and the picture will turn.")
	c.Fill(render.Rect(x-60, y+142, 120, 3), ui.Edge)
	c.Fill(render.Rect(x-60, y+142, 120-120*(w.ticks%turnTicks)/turnTicks, 3), ui.Cyan)
}

// allSet ends the first boot by saying how to get back in.
type allSet struct {
	scene.Base
	*Scenes
	ticks int
}

func (*allSet) Traits() scene.Traits {
	return scene.Traits{Name: "all set", Idle: scene.BlocksAttract, Raw: true}
}

func (a *allSet) Enter() { a.Settings.Change(func(s *settings.Settings) { s.Cabinet.SetUp = true }) }

func (a *allSet) Update(frame *controls.Frame) {
	a.ticks++
	if a.ticks > allSetLeast && pressedAButton(frame) || a.ticks > allSetMost {
		a.Replace(a.Attract())
	}
}

func (a *allSet) Draw(c *render.Canvas) {
	a.Theme.Backdrop(c)
	a.Theme.Heading(c, "ALL SET")
	top := c.H/2 - 76
	y := widget.DrawCard(c, a.Theme, render.Rect(c.W/2-108, top, 216, 132), "THE OPERATOR'S MENU")
	drawControlPanel(c, c.W/2, y+26, controls.Fire|controls.Alt)
	a.Theme.Paragraph(c, render.Rect(c.W/2-102, y+54, 204, 0), ui.Ink,
		"Between games, hold both buttons for 5 seconds, or press the service button. With one button, hold it with the stick up.")
	a.Theme.Paragraph(c, render.Rect(c.W/2-102, y+100, 204, 0), ui.Amber, "The machine is on free play.")
	if a.ticks > allSetLeast {
		a.Theme.Hints(c, ui.Hint{Control: "Any button", Verb: "Begin"})
	}
}
