package setup

import (
	"fmt"
	"slices"

	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/settings"
	"upright/internal/ui"
	"upright/render"
)

const (
	requiredWait = 12 * scene.Second
	optionalWait = 5 * scene.Second
	// stuckWait is how long a control may stay on before it is taken for a faulty one.
	stuckWait = 3 * scene.Second
	// bounceWait lets a switch stop chattering, and a coin finish its pulses.
	bounceWait = scene.Second / 4
)

// bindStep is one question. If a required one gets no answer, nothing is bound. If the
// first of player 2's gets none, the rest are skipped.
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
	{controls.Rewind, 0, "REWIND", false},
	{controls.Up2, 2, "UP", false}, {controls.Down2, 2, "DOWN", false}, {controls.Left2, 2, "LEFT", false}, {controls.Right2, 2, "RIGHT", false},
	{controls.Fire2, 2, "FIRE", false}, {controls.Alt2, 2, "BUTTON 2", false}, {controls.Coin, 2, "COIN", false},
}

// binder asks for each control in turn. It reads the devices as they are wired, so
// it works however they are bound now. Nothing changes unless it is finished.
type binder struct {
	scene.Base
	*Scenes
	unknownPads []string
	done        func()

	step    int
	ticks   int
	answers map[controls.Touch]controls.Actions
	pending *controls.Touch // pressed, and not yet let go
	stuck   []controls.Touch
	last    string // what was just bound
}

// Binder asks for each control. The pads are those that it was opened for, if any.
func (s *Scenes) Binder(unknownPads []string) scene.Scene { return s.newBinder(unknownPads, s.Pop) }

func (s *Scenes) newBinder(unknownPads []string, done func()) *binder {
	return &binder{Scenes: s, unknownPads: slices.Clone(unknownPads), done: done, answers: map[controls.Touch]controls.Actions{}}
}

func (b *binder) Traits() scene.Traits {
	return scene.Traits{Name: "binder", Prompt: bindSteps[b.step].name, Idle: scene.BlocksAttract, Raw: true, Engaged: true}
}

func (b *binder) timeout() int {
	if bindSteps[b.step].required {
		return requiredWait
	}
	return optionalWait
}

func (b *binder) Update(frame *controls.Frame) {
	b.unknownPads = append(b.unknownPads, frame.UnknownPads...)
	b.ticks++
	switch {
	case frame.Pressed.Has(controls.Escape | controls.Click):
		b.finish(false)
	case b.pending != nil && !slices.Contains(frame.Touching, *b.pending):
		step := bindSteps[b.step]
		b.answers[*b.pending] = step.action
		b.last = fmt.Sprintf("%s is %s", step.name, b.Describe(*b.pending))
		b.next()
	case b.pending != nil && b.ticks > stuckWait:
		b.stuck = append(b.stuck, *b.pending)
		b.pending, b.ticks = nil, 0
		b.last = "That one stays on, and is left out"
	case b.pending != nil:
	case b.ticks > b.timeout():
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
			b.Audio.Play(ui.Adjusted)
			return
		case taken != 0:
			b.last = b.Describe(tap) + " is in use. Try another"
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

// finish also notes the unknown pads that were not bound, so that they are not asked about again.
func (b *binder) finish(complete bool) {
	bindings := map[string]controls.Binding{}
	for touch, action := range b.answers {
		if bindings[touch.Device] == nil {
			bindings[touch.Device] = controls.Binding{}
		}
		bindings[touch.Device][touch.Control] = action
	}
	b.Settings.Change(func(s *settings.Settings) {
		for _, id := range b.unknownPads {
			s.Bindings[id] = ""
		}
		for id, binding := range bindings {
			if complete {
				s.Bindings[id] = binding.String()
			}
		}
	})
	if complete {
		b.Audio.Play(ui.Chosen)
	} else {
		b.Tell("The controls are as they were. To set them up, hold any button for 10 seconds.")
	}
	b.done()
}

func (b *binder) Draw(c *render.Canvas) {
	step, top := bindSteps[b.step], c.H/2-76
	b.Theme.Backdrop(c)
	b.Theme.Heading(c, "CONTROLS")
	panel := render.Rect(c.W/2-104, top, 208, 124)
	who := [...]string{"THE MACHINE", "PLAYER 1", "PLAYER 2"}[step.player]
	widget.DrawCard(c, b.Theme, panel, who)
	drawControlPanel(c, c.W/2, top+48, step.action)

	prompt := "PRESS " + step.name
	if b.pending != nil {
		prompt = "NOW LET GO"
	} else if step.action.Has(controls.Directions) {
		prompt = "PUSH " + step.name
	}
	b.Theme.Bold.In(render.White).Center(c, c.W/2, top+84, prompt)
	track := render.Rect(panel.Min.X+24, top+97, panel.Dx()-48, 3)
	c.Fill(track, ui.Edge)
	c.Fill(render.Rect(track.Min.X, track.Min.Y, track.Dx()*max(b.timeout()-b.ticks, 0)/b.timeout(), 3), ui.Cyan)
	b.Theme.Text.In(ui.Dim).Center(c, c.W/2, top+108, b.Theme.Text.Fit(b.last, panel.Dx()-8))

	help := "If you have none, wait or press fire."
	if step.required {
		help = "Wait to leave the controls as they are."
	} else if step.action == controls.Up2 {
		help = "With no second stick, wait or press fire."
	}
	b.Theme.Paragraph(c, render.Rect(ui.Margin, panel.Max.Y+8, c.W-2*ui.Margin, 0), ui.Ink, help)
}
