package controls

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"upright/internal/host"
)

// pad is a joystick that is plugged in.
type pad struct {
	host.PadInfo
	device int
	twin   int // its place among those of its model
	axes   map[int]*axis

	// A pad does nothing until it is awake, because sensors and some keyboards pose as joysticks.
	awake    bool
	seat     int              // for an awake pad with no binding of its own
	lastUsed int              // the tick
	early    map[Control]bool // what is held while it is not awake

	// These follow from the settings.
	id       string
	switchID string // its name among those that are switched off
	off      bool
	binding  Binding
	raw      bool // the binding is of its wiring, and SDL's mapping is ignored
	placed   bool // the settings say which player it is
	labels   *Labels
}

// Joystick describes a pad that is plugged in, for the settings.
type Joystick struct {
	ID, Name string
	InHand   bool // it was the last thing to be used
}

// Joysticks lists the pads that are plugged in, with those that are switched off.
func (m *Mapper) Joysticks() (list []Joystick) {
	for _, p := range m.pads {
		list = append(list, Joystick{ID: p.switchID, Name: p.Name, InHand: m.device == Pad && m.lastPad == p})
	}
	return list
}

func (m *Mapper) findPad(device int) *pad {
	if i := slices.IndexFunc(m.pads, func(p *pad) bool { return p.device == device }); i >= 0 {
		return m.pads[i]
	}
	return nil
}

func (m *Mapper) findTwin(model string, twin int) *pad {
	if i := slices.IndexFunc(m.pads, func(p *pad) bool { return p.Model == model && p.twin == twin }); i >= 0 {
		return m.pads[i]
	}
	return nil
}

func (m *Mapper) plug(device int, info host.PadInfo) {
	if info.Buttonless {
		return
	}
	added := &pad{PadInfo: info, device: device, axes: map[int]*axis{}, early: map[Control]bool{}}
	for m.findTwin(info.Model, added.twin) != nil {
		added.twin++
	}
	m.pads = append(m.pads, added)
	m.bindPads()
}

func (m *Mapper) unplug(device int) {
	gone := m.findPad(device)
	if gone == nil {
		return
	}
	m.pads = slices.DeleteFunc(m.pads, func(p *pad) bool { return p == gone })
	m.bindPads()
	m.release(func(s source) bool { return s.device == device })
	m.interrupted = m.interrupted || gone.awake
}

// wake seats a pad on its first button, and asks for the binder if nothing is known of it.
func (m *Mapper) wake(p *pad) {
	m.seat(p)
	m.bindPads()
	for control, held := range p.early {
		m.setOnPad(p, control, held)
	}
	clear(p.early)
	first := PadID(p.Model, 0)
	if _, known := Saved(meantFor(m, p, m.config.Bindings), first); !known && !p.Mapped {
		m.unknownPads = append(m.unknownPads, first)
	}
}

// bindPads gives each pad the binding that the settings have for it, or else its
// twin's, or else the usual one.
func (m *Mapper) bindPads() {
	for _, p := range m.pads {
		p.switchID = m.switchID(p)
		p.off, _ = Saved(meantFor(m, p, m.config.Ignored), p.switchID)
	}
	for _, p := range m.pads {
		twin, swap := p.twin, m.config.Swap
		// Twins can come up in either order, and each has its own wiring, so they swap bindings.
		other := m.findTwin(p.Model, 1-twin)
		paired := other != nil && !other.off
		if swap && paired {
			twin = 1 - twin
		}
		p.id = PadID(p.Model, twin)
		bindings := meantFor(m, p, m.config.Bindings)
		own, first := stored(bindings, p.id), stored(bindings, PadID(p.Model, 0))
		p.raw = len(own) > 0 || len(first) > 0 || !p.Mapped
		p.placed = len(own) > 0 || len(first) > 0 && paired

		// Whoever set a pad up has pressed its buttons already.
		if p.off {
			p.awake = false
		} else if !p.awake && len(own)+len(first) > 0 {
			m.seat(p)
		}
		second := (p.seat == 1) != swap
		switch {
		case len(own) > 0:
			p.binding, second = asPad(own), swap && !paired
		case len(first) > 0 && paired:
			p.binding, second = asPad(first), twin == 1
		case len(first) > 0:
			p.binding = asPad(first)
		case p.Mapped:
			p.binding = standardPad
		default:
			p.binding = plainStick
		}
		if second {
			p.binding = p.binding.swapped()
		}
		p.labels = labelsOf(p)
	}
}

// switchID counts a pad's twins too. If one is taken away, the other must not be off in its place.
func (m *Mapper) switchID(p *pad) string {
	twins := 0
	for _, other := range m.pads {
		if other.Model == p.Model {
			twins++
		}
	}
	if twins == 1 {
		return PadID(p.Model, 0)
	}
	return fmt.Sprintf("%s-of-%d", PadID(p.Model, p.twin), twins)
}

// meantFor leaves out of a table what belongs to other models that are plugged in, since
// unrelated devices may differ by no more than a checksum.
func meantFor[T any](m *Mapper, p *pad, table map[string]T) map[string]T {
	table = maps.Clone(table)
	maps.DeleteFunc(table, func(id string, _ T) bool {
		return slices.ContainsFunc(m.pads, func(other *pad) bool { return other.Model != p.Model && strings.HasPrefix(id, other.Model+"-") })
	})
	return table
}

func stored(bindings map[string]string, id string) Binding {
	text, _ := Saved(bindings, id)
	binding, _ := ParseBinding(text) // the settings have checked it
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
	if !p.awake && isPress(e) {
		m.wake(p)
	}
	switch e.Kind {
	case host.PadButton:
		m.setOnPad(p, Control{padButton, e.Code}, e.Value != 0)
	case host.PadAxis:
		m.tilt(p, Control{padAxisLow, e.Code}, -e.Value)
		m.tilt(p, Control{padAxisHigh, e.Code}, e.Value)
	case host.StickButton:
		m.setWired(p, Control{button, e.Code}, e.Value != 0)
	case host.StickAxis:
		m.moveAxis(p, e)
	case host.StickHat:
		for bit := range controlKind(4) {
			m.setWired(p, Control{hatUp + bit, e.Code}, e.Value>>bit&1 != 0)
		}
	default:
	}
}

// isPress reports whether a person must have done it. A D-pad and a trigger are buttons too.
func isPress(e host.Event) bool {
	switch e.Kind {
	case host.PadButton, host.StickButton, host.StickHat:
		return e.Value != 0
	case host.PadAxis:
		return e.Code >= host.AxisLeftTrigger && e.Value > math.MaxInt16*3/4
	default:
		return false
	}
}

func (m *Mapper) setWired(p *pad, c Control, on bool) {
	m.touch(p.device, Touch{p.id, c}, on)
	m.setOnPad(p, c, on)
}

func (m *Mapper) setOnPad(p *pad, c Control, on bool) {
	// A mapped pad reports everything twice, and only one way may count. An axis
	// with no job may be a sensor, so it does not count as "any button".
	raw := c.kind >= button
	actions := p.binding[c]
	if c.kind == button || c.kind == padButton {
		actions = cmp.Or(actions, Other)
	}
	if !p.awake {
		p.early[c] = on
	}
	if on && (!p.awake || raw != p.raw || actions == 0) {
		return
	}
	if on && actions.Has(Start2) && m.moveToFirstSeat(p) {
		actions = p.binding[c]
	}
	m.set(Pad, source{p.device, c}, on, actions)
	if on {
		m.lastPad, p.lastUsed = p, m.tick
	}
}
