package gamestate

import (
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/store/settings"
)

// How long things take when nobody does anything, or keeps on doing one thing.
const (
	attractWait = 30 * second
	patientWait = 3 * 60 * second
	dimWait     = 10 * 60 * second
	serviceHold = 5 * second
	rebindHold  = 10 * second
)

// watchdog counts the ticks of what can happen in any scene.
type watchdog struct {
	idle      int // in this scene
	untouched int
	combining int // the operator's combination
	pressing  int // one button, whatever it is bound to

	jammed      *controls.Touch // has asked for the binder, and not been let go since
	serviceSeen bool
}

// leaver is a scene that has something to finish when its player walks away.
type leaver interface{ walkAway() }

// watch deals with whatever cuts across the scenes, and takes it out of the frame.
func (m *Machine) watch(frame *controls.Frame) {
	now := m.top().traits()
	m.watchIdleness(frame, now)
	if now.raw {
		m.pressing, m.combining = 0, 0
		return
	}
	if frame.Pressed.Has(controls.Fullscreen) && !m.Cabinet {
		m.Settings.Change(func(s *settings.Settings) { s.Picture.Fullscreen = !s.Picture.Fullscreen })
		frame.Pressed &^= controls.Fullscreen
	}
	// This is the way out of bindings so bad that no menu can be worked.
	oneButton := len(frame.Touching) == 1 && frame.Touching[0].Control.IsButton() && !frame.Held.Has(controls.Directions)
	if m.jammed != nil && !slices.Contains(frame.Touching, *m.jammed) {
		m.jammed = nil
	}
	m.pressing++
	if m.pressing == rebindHold && oneButton {
		m.jammed = new(frame.Touching[0])
	} else if !oneButton || m.jammed != nil || now.playing || m.Cabinet && m.Settings.Cabinet.Locked {
		m.pressing = 0
	}
	switch {
	case m.quitAskedFor(frame) && (!m.Cabinet || m.Settings.Cabinet.AllowQuit):
		m.Close()
	case len(frame.Strangers) > 0 || m.pressing == rebindHold:
		m.interrupt(frame, newBinder(m, frame.Strangers, m.pop))
	case m.Cabinet && m.operatorAskedFor(frame, now):
		m.standBy()
		m.interrupt(frame, m.operatorMenu())
	}
}

func (m *Machine) quitAskedFor(frame *controls.Frame) bool {
	takesQ := func(s scene) bool {
		p, ok := s.(*play)
		return ok && p.match.Title.Keys&game.QQuits != 0
	}
	return frame.Held.Has(controls.Select) && frame.Held.Has(controls.Start) ||
		frame.Pressed.Has(controls.KeyQ) && m.Title() != nil && slices.ContainsFunc(m.stack, takesQ)
}

func (m *Machine) watchIdleness(frame *controls.Frame, now traits) {
	// Only changes count, so that a stuck switch cannot keep a cabinet awake.
	m.idle, m.untouched = m.idle+1, m.untouched+1
	if frame.Active() || len(frame.Taps) > 0 {
		m.idle, m.untouched = 0, 0
	}
	switch {
	case now.busy, now.patient && (!m.Cabinet || m.idle < patientWait), m.idle < attractWait:
	case m.Cabinet:
		m.standBy()
		m.push(newAttract(m))
	default:
		m.push(newAttract(m))
	}
}

// operatorAskedFor takes the service button, or fire held with the second button.
// A panel with one button can hold the stick up instead.
func (m *Machine) operatorAskedFor(frame *controls.Frame, now traits) bool {
	combined := frame.Held.Has(controls.Fire) && frame.Held.Has(controls.Alt|controls.Up)
	m.combining++
	if !combined || now.playing || m.Settings.Cabinet.Locked {
		m.combining = 0
	} else {
		frame.Pressed, frame.Repeated = 0, 0
	}
	m.serviceSeen = m.serviceSeen || frame.Pressed.Has(controls.Service)
	return frame.Pressed.Has(controls.Service) || m.combining == serviceHold
}

// interrupt puts a scene on top of whatever is going on.
func (m *Machine) interrupt(frame *controls.Frame, s scene) {
	if p, playing := m.top().(*play); playing && p.result == nil {
		p.pause()
	}
	m.push(s)
	*frame = controls.Frame{Labels: frame.Labels}
}

// standBy leaves the cabinet ready for the next player.
func (m *Machine) standBy() {
	for _, s := range slices.Backward(m.stack) {
		if l, ok := s.(leaver); ok {
			l.walkAway()
		}
	}
	m.Speaker.Hush()
	m.show(m.home())
}

// Dimmed reports whether the picture is turned down, to spare the screen.
func (m *Machine) Dimmed() bool { return m.Cabinet && m.untouched >= dimWait }
