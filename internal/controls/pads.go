package controls

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"upright/internal/host"
)

// pad is a joystick that is plugged in.
type pad struct {
	host.PadInfo
	device int
	seat   int // for a pad with no binding of its own
	twin   int // its place among those of its model

	// These follow from the settings.
	id      string
	binding Binding
	raw     bool // the binding is of its wiring, and SDL's mapping is ignored
}

func (m *Mapper) findPad(device int) *pad {
	if i := slices.IndexFunc(m.pads, func(p *pad) bool { return p.device == device }); i >= 0 {
		return m.pads[i]
	}
	return nil
}

func (m *Mapper) plug(device int, info host.PadInfo) {
	added, seated := &pad{PadInfo: info, device: device}, [2]int{}
	for slices.ContainsFunc(m.pads, func(p *pad) bool { return p.Model == info.Model && p.twin == added.twin }) {
		added.twin++
	}
	for _, p := range m.pads {
		seated[p.seat]++
	}
	if seated[1] < seated[0] {
		added.seat = 1
	}
	m.pads = append(m.pads, added)
	m.bindPads()
	if _, known := m.config.Bindings[padID(info.Model, 0)]; !known && !info.Mapped {
		m.unknownPads = append(m.unknownPads, padID(info.Model, 0))
	}
}

func (m *Mapper) unplug(device int) {
	m.pads = slices.DeleteFunc(m.pads, func(p *pad) bool { return p.device == device })
	m.bindPads()
	m.release(func(s source) bool { return s.device == device })
	m.interrupted = true
}

func padID(model string, twin int) string { return fmt.Sprintf("%s-%d", model, twin+1) }

// bindPads gives each pad the binding that the settings have for it, or else its
// twin's, or else the usual one.
func (m *Mapper) bindPads() {
	for _, p := range m.pads {
		twin, seat, swap := p.twin, p.seat, m.config.Swap
		// Twins can come up in either order, and each has its own wiring, so they swap bindings.
		if swap && twin < 2 && slices.ContainsFunc(m.pads, func(other *pad) bool { return other.Model == p.Model && other.twin == 1-twin }) {
			twin, seat, swap = 1-twin, 1-seat, false
		}
		p.id = padID(p.Model, twin)
		own, first := m.stored(p.id), m.stored(padID(p.Model, 0))
		switch {
		case len(own) > 0:
			p.binding, p.raw, seat = asPad(own), true, 0
		case len(first) > 0:
			p.binding, p.raw, seat = asPad(first), true, twin%2
		case p.Mapped:
			p.binding, p.raw = standardPad, false
		default:
			p.binding, p.raw = plainStick, true
		}
		if (seat == 1) != swap {
			p.binding = p.binding.swapped()
		}
	}
}

func (m *Mapper) stored(id string) Binding {
	binding, _ := ParseBinding(m.config.Bindings[id]) // the settings have checked it
	return binding
}

// asPad gives a bound stick a pad's habits: its coin is Select, and Start pauses
// if nothing else does.
func asPad(b Binding) Binding {
	pauses := b.all().Has(Pause)
	for control, actions := range b {
		if actions.Has(Coin) {
			b[control] |= Select
		}
		if actions.Has(Start) && !pauses {
			b[control] |= Pause
		}
	}
	return b
}

// swapped returns the binding with the players changed over.
func (b Binding) swapped() Binding {
	swapped := Binding{}
	for control, a := range b {
		swapped[control] = a&^(player1|player2|Start) | a&player1<<playerShift | a&player2>>playerShift | a&Start1<<1 | a&Start2>>1
	}
	return swapped
}

func (m *Mapper) feedPad(p *pad, e host.Event) {
	switch e.Kind {
	case host.PadButton:
		m.setOnPad(p, Control{padButton, e.Code}, e.Value != 0)
	case host.PadAxis:
		m.tilt(p, Control{padAxisLow, e.Code}, -e.Value)
		m.tilt(p, Control{padAxisHigh, e.Code}, e.Value)
	case host.StickButton:
		m.setOnPad(p, Control{button, e.Code}, e.Value != 0)
	case host.StickAxis:
		// A trigger rests at one end, and its travel is the whole axis.
		value := e.Value
		if max(e.Rest, -e.Rest) > math.MaxInt16*3/4 {
			e.Value = (value - e.Rest) / 2
		}
		m.tilt(p, Control{axisLow, e.Code}, -e.Value)
		m.tilt(p, Control{axisHigh, e.Code}, e.Value)
	case host.StickHat:
		for bit := range controlKind(4) {
			m.setOnPad(p, Control{hatUp + bit, e.Code}, e.Value>>bit&1 != 0)
		}
	default:
	}
}

// tilt lets go a little inside the dead zone, so that a stick that rests on the
// line does not chatter.
func (m *Mapper) tilt(p *pad, c Control, amount int) {
	if on := math.MaxInt16 * m.config.DeadZone / 100; amount > on || amount < on*3/4 {
		m.setOnPad(p, c, amount > on)
	}
}

func (m *Mapper) setOnPad(p *pad, c Control, on bool) {
	raw := c.kind >= button
	if raw {
		m.touch(p.device, Touch{p.id, c}, on)
	}
	// A mapped pad reports everything twice, and only one way may count. An axis
	// with no job may be a sensor, so it does not count as "any button".
	actions := p.binding[c]
	if c.kind == button || c.kind == padButton {
		actions = cmp.Or(actions, Other)
	}
	if on && (raw != p.raw || actions == 0) {
		return
	}
	m.set(Pad, source{p.device, c}, on, actions)
	if on {
		m.lastPad = p
	}
}
