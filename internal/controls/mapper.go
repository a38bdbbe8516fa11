package controls

import (
	"image"

	"upright/internal/host"
	"upright/render"
)

// How far an axis must move to count, and how far back to stop counting. The
// gap keeps a stick that rests on the line from chattering.
const (
	axisOn  = 14000
	axisOff = 10000
)

// local stands for the keyboard and the mouse where a device number is needed.
const local = -1

// source is one control on one device.
type source struct {
	device int
	control
}

// Mapper collects events and hands them out a tick at a time.
type Mapper struct {
	held  map[source]Actions
	seats map[int]int // by pad
	queue queue

	pointer     image.Point // in screen pixels
	device      Device
	interrupted bool
}

// NewMapper returns a mapper with no pads and nothing held.
func NewMapper() *Mapper { return &Mapper{held: map[source]Actions{}, seats: map[int]int{}} }

// Feed takes one event.
func (m *Mapper) Feed(e host.Event) {
	switch e.Kind {
	case host.KeyChanged:
		m.set(Keyboard, source{local, control{key, e.Code}}, e.Value != 0, desktopKeys[host.Key(e.Code)])
	case host.PointerMoved:
		m.pointer, m.device = e.At, Mouse
	case host.PointerButton:
		m.pointer = e.At
		m.set(Mouse, source{local, control{mouseButton, e.Code}}, e.Value != 0, mouseButtons[e.Code])
	case host.PadButton:
		m.setOnPad(e.Device, control{button, e.Code}, e.Value != 0)
	case host.PadAxis:
		m.tilt(e.Device, control{axisLow, e.Code}, -e.Value)
		m.tilt(e.Device, control{axisHigh, e.Code}, e.Value)
	case host.PadAdded:
		m.seats[e.Device] = m.emptiestSeat()
	case host.PadRemoved:
		delete(m.seats, e.Device)
		m.release(func(s source) bool { return s.device == e.Device })
	case host.FocusLost:
		// The releases will go to another window.
		m.release(func(source) bool { return true })
	case host.Quit:
	}
}

// Next returns the frame for one tick.
func (m *Mapper) Next(viewport render.Viewport) Frame {
	before := m.queue.current
	now := m.queue.advance(m.pointer)
	frame := Frame{
		Held: now.held, Pressed: now.held &^ before.held,
		Pointer: viewport.ToCanvas(now.pointer), PointerMoved: now.pointer != before.pointer,
		Interrupted: m.interrupted, Device: m.device,
	}
	m.interrupted = false
	return frame
}

func (m *Mapper) emptiestSeat() int {
	var taken [2]int
	for _, seat := range m.seats {
		taken[seat]++
	}
	if taken[1] < taken[0] {
		return 1
	}
	return 0
}

func (m *Mapper) tilt(pad int, c control, amount int) {
	if amount > axisOn || amount < axisOff {
		m.setOnPad(pad, c, amount > axisOn)
	}
}

func (m *Mapper) setOnPad(pad int, c control, on bool) {
	m.set(Pad, source{pad, c}, on, standardPad[c].seated(m.seats[pad]))
}

func (m *Mapper) set(device Device, s source, on bool, actions Actions) {
	if _, was := m.held[s]; was == on {
		return
	}
	if on {
		m.held[s], m.device = actions, device
	} else {
		delete(m.held, s)
	}
	m.publish()
}

func (m *Mapper) release(chosen func(source) bool) {
	for s := range m.held {
		if chosen(s) {
			delete(m.held, s)
		}
	}
	m.interrupted = true
	m.publish()
}

func (m *Mapper) publish() {
	var held Actions
	for _, actions := range m.held {
		held |= actions
	}
	m.queue.push(state{held: held, pointer: m.pointer})
}
