package viewer

import (
	"image"
	"slices"

	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

const (
	// A held control moves the replay twice as fast after each hastenTicks.
	hastenTicks = scene.Second / 2
	// A held step button repeats after a while.
	repeatDelay = scene.Second / 3
	// markLead starts a jump to a death a little before it.
	markLead = 2 * scene.Second

	stepBack, stepOn = "Step back", "Step on"
	pauseButton      = 2 // its place in the menu
)

func (v *viewer) buildMenu(offersPlay bool) {
	button := func(label, icon string, do func()) ui.Item {
		return ui.Item{Label: label, Do: do, Paint: func(c *render.Canvas, r image.Rectangle, focused bool) { v.drawIcon(c, r, icon, focused) }}
	}
	items := []ui.Item{
		button("Previous mark", "previous", func() { v.jump(-1) }),
		button(stepBack, "step-back", func() { v.step(-1) }),
		button("Pause", "pause", v.togglePause),
		button(stepOn, "step-on", func() { v.step(1) }),
		button("Next mark", "next", func() { v.jump(1) }),
		button("Slower", "slower", func() { v.changeSpeed(-1) }),
		button("Faster", "faster", func() { v.changeSpeed(1) }),
	}
	if v.player.Rules.Coach != nil {
		items = append(items, button("Coach", "whistle", func() { v.coached = !v.coached }))
	}
	if offersPlay && v.AllowsPractice() {
		items = append(items, button("Take over", "stick", v.takeOver))
	}
	if offersPlay {
		items = append(items, button("Race this game", "ghost", func() { v.Games.Race(v.rival) }))
	}
	items = append(items, button("Save a clip", "film", func() { v.Push(newClipMenu(v)) }), button("Leave", "leave", v.Pop))
	v.menu = ui.Menu{Items: items, Columns: len(items), Focus: pauseButton, Back: v.Pop}
}

func (v *viewer) labelButtons() {
	pause := &v.menu.Items[pauseButton]
	switch {
	case v.player.Done():
		pause.Label = "Again"
	case v.paused:
		pause.Label = "Play"
	default:
		pause.Label = "Pause"
	}
}

// steer acts on the input, and reports whether it has moved the replay or left it.
func (v *viewer) steer(frame *controls.Frame) (acted bool) {
	v.heldFor++
	if frame.Pressed != 0 {
		v.heldFor = 0
	}
	if frame.PointerMoved {
		v.onTimeline = frame.Pointer.In(v.timeline.reach())
	}
	if tick, dragged := v.timeline.drag(frame, v.player.End()); dragged {
		v.seek(tick)
		return true
	}
	pressed, across := frame.Pressed, frame.Held.Buttons().Across()
	switch {
	case frame.Held.Has(controls.Rewind):
		v.wind(-1)
	case v.onTimeline && across != 0:
		v.wind(across)
	case pressed.Has(controls.Up | controls.Down):
		v.onTimeline = !v.onTimeline
		return false
	case pressed.Has(controls.Pause) && !pressed.Has(controls.Escape), v.onTimeline && pressed.Has(controls.Confirm),
		pressed.Has(controls.Click) && frame.Pointer.In(v.field.Area):
		v.togglePause()
	case v.heldFor > repeatDelay && !v.onTimeline && frame.Held.Has(controls.Confirm|controls.Click) && v.isStep():
		v.menu.Focused().Do()
	default:
		frame.Repeated &^= controls.Up | controls.Down
		sound := v.menu.Update(frame)
		v.Audio.Play(sound)
		return sound != ui.Silent && sound != ui.Moved
	}
	return true
}

func (v *viewer) isStep() bool {
	return v.menu.Focused().Label == stepBack || v.menu.Focused().Label == stepOn
}

// wind moves a second for a tap, and when held ever faster, until the whole replay takes a few seconds.
func (v *viewer) wind(direction int) {
	ticks := min(4<<min(v.heldFor/hastenTicks, 16), max(v.player.End()/(3*scene.Second), 4))
	if v.heldFor == 0 {
		ticks = scene.Second
	}
	v.seek(v.target + direction*ticks)
	v.backwards = direction < 0 && v.target > 0
}

func (v *viewer) togglePause() {
	v.Audio.Hush()
	v.paused = !v.paused
	if v.player.Done() {
		v.seek(0)
		v.paused = false
	}
}

func (v *viewer) step(by int) {
	v.paused = true
	v.seek(v.target + by)
}

func (v *viewer) changeSpeed(by int) {
	v.Audio.Hush()
	v.speed = speeds[min(max(slices.Index(speeds, v.speed)+by, 0), len(speeds)-1)]
	v.paused = false
}

// jump goes to the next mark either way, or else to that end. Going back passes over
// one that has only just been played, or it could never be got past.
func (v *viewer) jump(direction int) {
	previous, next, justPlayed := 0, v.player.End(), scene.Second
	if v.paused {
		justPlayed = 0
	}
	for _, mark := range v.survey.Marks {
		tick := mark.Tick
		if mark.Level == 0 {
			tick -= markLead
		}
		if tick < v.target-justPlayed {
			previous = max(previous, tick)
		} else if tick > v.target {
			next = min(next, tick)
		}
	}
	if direction < 0 {
		next = previous
	}
	v.seek(next)
}

func (v *viewer) takeOver() {
	if v.player.Over() {
		v.Tell("The game is over here. Go back a little first.")
		return
	}
	v.Games.TakeOver(v.player)
}
