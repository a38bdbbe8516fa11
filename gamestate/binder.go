package gamestate

import (
	"fmt"
	"slices"

	"upright/internal/controls"
	"upright/internal/store/settings"
	"upright/internal/ui"
	"upright/render"
)

const (
	requiredWait = 12 * second
	optionalWait = 5 * second
	// stuckWait is how long a control may stay on before it is taken for a faulty one.
	stuckWait = 3 * second
	// bounceWait lets a switch stop chattering, and a coin finish its pulses.
	bounceWait = second / 4
)

// bindStep is one question. Giving no answer to a required one gives up; to the
// first of player 2's, it skips the rest.
type bindStep struct {
	action   controls.Actions
	player   int // 0 for the machine's own
	name     string
	required bool
}

var bindSteps = []bindStep{
	{controls.Up1, 1, "UP", true}, {controls.Down1, 1, "DOWN", true}, {controls.Left1, 1, "LEFT", true}, {controls.Right1, 1, "RIGHT", true},
	{controls.Fire1, 1, "FIRE", true}, {controls.Alt1, 1, "BUTTON 2", false}, {controls.Start1, 1, "START", false},
	{controls.Coin, 0, "COIN", false}, {controls.Start2, 0, "2-PLAYER START", false}, {controls.Pause, 0, "PAUSE", false}, {controls.Service, 0, "SERVICE", false},
	{controls.Up2, 2, "UP", false}, {controls.Down2, 2, "DOWN", false}, {controls.Left2, 2, "LEFT", false}, {controls.Right2, 2, "RIGHT", false},
	{controls.Fire2, 2, "FIRE", false}, {controls.Alt2, 2, "BUTTON 2", false}, {controls.Coin, 2, "COIN", false},
}

// binder asks for each control in turn. It reads the devices as they are wired, so
// it works however they are bound now. Nothing changes unless it is finished.
type binder struct {
	*Machine
	strangers []string
	done      func()

	step    int
	ticks   int
	answers map[controls.Touch]controls.Actions
	pending *controls.Touch // pressed, and not yet let go
	stuck   []controls.Touch
	last    string // what was just bound
}

func newBinder(m *Machine, strangers []string, done func()) *binder {
	return &binder{Machine: m, strangers: slices.Clone(strangers), done: done, answers: map[controls.Touch]controls.Actions{}}
}

func (*binder) traits() traits { return traits{busy: true, raw: true} }

func (b *binder) wait() int {
	if bindSteps[b.step].required {
		return requiredWait
	}
	return optionalWait
}

func (b *binder) update(frame *controls.Frame) {
	b.strangers = append(b.strangers, frame.Strangers...)
	b.ticks++
	switch {
	case frame.Pressed.Has(controls.Escape | controls.Click):
		b.finish(false)
	case b.pending != nil && !slices.Contains(frame.Touching, *b.pending):
		step := bindSteps[b.step]
		b.answers[*b.pending], b.last = step.action, fmt.Sprintf("%s is %s", step.name, b.Describe(*b.pending))
		b.next()
	case b.pending != nil && b.ticks > stuckWait:
		b.stuck, b.pending, b.ticks = append(b.stuck, *b.pending), nil, 0
		b.last = "That one stays on, and is left out"
	case b.pending != nil:
	case b.ticks > b.wait():
		b.skip()
	case b.ticks > bounceWait:
		b.listen(frame.Taps)
	}
}

func (b *binder) listen(taps []controls.Touch) {
	for _, tap := range taps {
		switch taken := b.answers[tap]; {
		case taken == controls.Fire1 && !bindSteps[b.step].required:
			b.skip()
			return
		case taken == 0 && !slices.Contains(b.stuck, tap):
			b.pending, b.ticks = &tap, 0
			b.sound(ui.Adjusted)
			return
		}
	}
}

func (b *binder) skip() {
	if step := bindSteps[b.step]; step.required || step.action == controls.Up2 {
		b.finish(!step.required)
	} else {
		b.last = step.name + " is left out"
		b.next()
	}
}

func (b *binder) next() {
	b.pending, b.ticks = nil, 0
	if b.step == len(bindSteps)-1 {
		b.finish(true)
	} else {
		b.step++
	}
}

// finish also notes the strangers that were not bound, so that they are not asked about again.
func (b *binder) finish(complete bool) {
	bindings := map[string]controls.Binding{}
	for touch, action := range b.answers {
		if bindings[touch.Device] == nil {
			bindings[touch.Device] = controls.Binding{}
		}
		bindings[touch.Device][touch.Control] = action
	}
	b.Settings.Change(func(s *settings.Settings) {
		for _, id := range b.strangers {
			s.Bindings[id] = ""
		}
		for id, binding := range bindings {
			if complete {
				s.Bindings[id] = binding.String()
			}
		}
	})
	if complete {
		b.sound(ui.Chosen)
	} else {
		b.Tell("The controls are as they were. To set them up, hold any button for 10 seconds.")
	}
	b.done()
}

func (b *binder) draw(c *render.Canvas) {
	step, top := bindSteps[b.step], c.H/2-76
	b.theme.Backdrop(c)
	b.theme.Heading(c, "CONTROLS")
	panel := render.Rect(c.W/2-104, top, 208, 124)
	who := [...]string{"THE MACHINE", "PLAYER 1", "PLAYER 2"}[step.player]
	drawCard(c, b.theme, panel, who)
	drawControlPanel(c, c.W/2, top+48, step.action)

	prompt := "PRESS " + step.name
	if b.pending != nil {
		prompt = "NOW LET GO"
	} else if step.action.Has(controls.Directions) {
		prompt = "PUSH " + step.name
	}
	b.theme.Bold.In(render.White).Center(c, c.W/2, top+84, prompt)
	track := render.Rect(panel.Min.X+24, top+97, panel.Dx()-48, 3)
	c.Fill(track, ui.Edge)
	c.Fill(render.Rect(track.Min.X, track.Min.Y, track.Dx()*max(b.wait()-b.ticks, 0)/b.wait(), 3), ui.Cyan)
	b.theme.Text.In(ui.Dim).Center(c, c.W/2, top+108, b.theme.Text.Fit(b.last, panel.Dx()-8))

	help := "If you have none, wait or press fire."
	if step.required {
		help = "Wait to leave the controls as they are."
	} else if step.action == controls.Up2 {
		help = "With no second stick, wait or press fire."
	}
	b.theme.Paragraph(c, render.Rect(ui.Margin, panel.Max.Y+8, c.W-2*ui.Margin, 0), ui.Ink, help)
}

// drawControlPanel paints a stick and its buttons, with some actions lit.
func drawControlPanel(c *render.Canvas, x, y int, lit controls.Actions) {
	stickX := x - 30
	c.Disc(stickX, y, 17, ui.Edge)
	c.Disc(stickX, y, 15, render.Black)
	lean := func(less, more controls.Actions) (pixels int) {
		if lit.Has(less) {
			pixels -= 11
		}
		if lit.Has(more) {
			pixels += 11
		}
		return pixels
	}
	dx, dy := lean(controls.Left, controls.Right), lean(controls.Up, controls.Down)
	c.Disc(stickX, y, 4, ui.Dim)
	knob := func(x, y, radius int, on bool) {
		color := ui.Rose.Mix(ui.Night, 110)
		if on {
			color = ui.Amber
		}
		c.Disc(x, y+1, radius+1, color.Mix(ui.Night, 150))
		c.Disc(x, y, radius, color)
		c.Disc(x-radius/3, y-radius/3, radius/4, color.Mix(render.White, 130))
	}
	knob(stickX+dx, y+dy, 9, lit.Has(controls.Directions))
	knob(x+12, y+8, 8, lit.Has(controls.Fire))
	knob(x+36, y+3, 8, lit.Has(controls.Alt))
	knob(x+20, y-14, 4, lit.Has(controls.Start|controls.Coin|controls.Pause|controls.Service))
}
