package gamestate

import (
	"slices"

	"upright/internal/controls"
	"upright/internal/lineup"
	"upright/internal/policy"
	"upright/internal/scene"
	"upright/internal/store/settings"
)

// How long things take when nobody does anything, or keeps on doing one thing.
const (
	attractWait = 30 * scene.Second
	delayedWait = 3 * 60 * scene.Second
	dimWait     = 10 * 60 * scene.Second
	serviceHold = 5 * scene.Second
	rebindHold  = 10 * scene.Second
)

// watchdog deals with what can happen in any scene: idleness, held buttons and new pads.
type watchdog struct {
	stack    *stack
	scenes   *scenes
	lineup   *lineup.Lineup
	policy   *policy.Policy
	settings *settings.Store

	untouched       int // ticks since any control was used
	combinationHeld int // ticks of the operator's combination
	buttonHeld      int // ticks of one button, whatever it is bound to

	stuck       *controls.Touch // has opened the binder, and not been let go since
	serviceSeen bool
	device      controls.Device // the one used last
}

// update takes out of the frame whatever it has acted on.
func (w *watchdog) update(frame *controls.Frame) {
	traits := w.stack.traits()
	w.checkIdleness(frame, traits.Idle)
	if traits.Raw {
		w.buttonHeld, w.combinationHeld = 0, 0
		return
	}
	if frame.Pressed.Has(controls.Fullscreen) && w.policy.Windowed {
		w.settings.Change(func(s *settings.Settings) { s.Picture.Fullscreen = !s.Picture.Fullscreen })
		frame.Pressed &^= controls.Fullscreen
	}
	heldButtonsCount := !traits.Playing && w.policy.AllowsHeldButtons()
	rebind := w.asksToRebind(frame, heldButtonsCount)
	switch {
	case asksToQuit(frame) && w.policy.AllowsQuit():
		w.stack.Quit()
	case len(frame.UnknownPads) > 0 || rebind:
		w.interrupt(frame, w.scenes.setup.Binder(frame.UnknownPads))
	case w.policy.HasOperator && w.asksForOperator(frame, heldButtonsCount):
		w.stack.StandBy()
		w.interrupt(frame, w.scenes.operator.Menu())
	}
}

func (w *watchdog) checkIdleness(frame *controls.Frame, kind scene.Idle) {
	w.untouched++
	w.device = frame.Device
	// Only changes count, so that a stuck switch cannot keep a cabinet awake.
	if frame.Active() || len(frame.Taps) > 0 {
		w.untouched = 0
	}
	if !w.hasTimedOut(kind) {
		return
	}
	if w.policy.Unattended {
		w.stack.StandBy()
	}
	w.stack.Push(w.scenes.attract.Loop())
}

func (w *watchdog) hasTimedOut(kind scene.Idle) bool {
	idle := min(w.untouched, w.stack.age)
	switch kind {
	case scene.YieldsToAttract:
		return idle >= attractWait && !w.lineup.IsHandOut()
	case scene.DelaysAttract:
		return idle >= delayedWait && w.policy.Unattended
	default:
		return false
	}
}

func (w *watchdog) padInUse() bool { return w.device == controls.Pad && w.untouched < attractWait }

func (w *watchdog) dimmed() bool { return w.policy.Unattended && w.untouched >= dimWait }

func asksToQuit(frame *controls.Frame) bool {
	return frame.Pressed.Has(controls.Quit) || frame.Held.Has(controls.Select) && frame.Held.Has(controls.Start)
}

// asksToRebind takes one button, held for long. It is the way out of bindings so bad
// that no menu can be worked.
func (w *watchdog) asksToRebind(frame *controls.Frame, allowed bool) bool {
	if w.stuck != nil && !slices.Contains(frame.Touching, *w.stuck) {
		w.stuck = nil
	}
	button, alone := loneButton(frame.Touching)
	if !alone || frame.Steering || !allowed || w.stuck != nil {
		w.buttonHeld = 0
		return false
	}
	w.buttonHeld++
	if w.buttonHeld < rebindHold {
		return false
	}
	w.stuck = new(button)
	return true
}

// loneButton passes over the axes, since one of them may be stuck.
func loneButton(touching []controls.Touch) (button controls.Touch, alone bool) {
	count := 0
	for _, touch := range touching {
		if touch.Control.IsButton() {
			button = touch
			count++
		}
	}
	return button, count == 1
}

// asksForOperator takes the service button, or fire held with the second button.
// A panel with one button can hold the stick up instead.
func (w *watchdog) asksForOperator(frame *controls.Frame, combinationAllowed bool) bool {
	if combinationAllowed && frame.Held.Has(controls.Fire) && frame.Held.Has(controls.Alt|controls.Up) {
		w.combinationHeld++
		frame.Pressed, frame.Repeated = 0, 0
	} else {
		w.combinationHeld = 0
	}
	w.serviceSeen = w.serviceSeen || frame.Pressed.Has(controls.Service)
	return frame.Pressed.Has(controls.Service) || w.combinationHeld == serviceHold
}

// interrupt puts a scene on top of whatever is going on. That is first told that the
// player has lost control, so that a game pauses.
func (w *watchdog) interrupt(frame *controls.Frame, next scene.Scene) {
	w.stack.Forward(&controls.Frame{Labels: frame.Labels, Interrupted: true})
	w.stack.Push(next)
	*frame = controls.Frame{Labels: frame.Labels}
}
