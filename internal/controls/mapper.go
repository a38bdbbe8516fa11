package controls

import (
	"cmp"
	"image"
	"math"

	"upright/internal/host"
	"upright/render"
)

// A held direction repeats in menus after a while, in ticks.
const (
	repeatDelay    = 22
	repeatInterval = 5
)

// local stands for the keyboard and the mouse where a device number is needed.
const local = -1

// source is one control on one device.
type source struct {
	device int
	control
}

// Config is what the player and the scene ask of the controls.
type Config struct {
	Keyboard Preset
	DeadZone int // percent of a stick's travel
	// Typing frees the letter keys of a real keyboard from their actions.
	Typing bool
}

// Mapper collects events and hands them out a tick at a time.
type Mapper struct {
	Config
	held  map[source]Actions
	seats map[int]int // by pad
	queue queue

	pointer      image.Point // in screen pixels
	pointerKnown bool
	device       Device
	interrupted  bool
	heldFor      int // ticks since a direction was last pressed
}

// NewMapper returns a mapper with no pads and nothing held.
func NewMapper(config Config) *Mapper {
	return &Mapper{Config: config, held: map[source]Actions{}, seats: map[int]int{}}
}

// Feed takes one event.
func (m *Mapper) Feed(e host.Event) {
	switch e.Kind {
	case host.KeyChanged:
		m.set(Keyboard, source{local, control{key, e.Code}}, e.Value != 0, m.keyActions(host.Key(e.Code)))
	case host.Typed:
		if m.typing() {
			m.publish(rune(e.Code))
		}
	case host.PointerMoved:
		// The first report only says where the pointer lay when the window opened.
		if m.pointer = e.At; m.pointerKnown {
			m.device = Mouse
		}
		m.pointerKnown = true
	case host.PointerButton:
		m.pointer = e.At
		m.set(Mouse, source{local, control{mouseButton, e.Code}}, e.Value != 0, cmp.Or(mouseButtons[e.Code], Other))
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
		Held: now.held, Pressed: now.held &^ before.held, Typed: now.typed,
		Pointer: viewport.ToCanvas(now.pointer), PointerMoved: now.pointer != before.pointer,
		Interrupted: m.interrupted, Device: m.device, Labels: m.labels(),
	}
	m.interrupted = false

	const directions = Left | Right | Up | Down
	frame.Repeated = frame.Pressed
	if m.heldFor++; frame.Pressed.Has(directions) {
		m.heldFor = 0
	} else if m.heldFor >= repeatDelay && (m.heldFor-repeatDelay)%repeatInterval == 0 {
		frame.Repeated |= frame.Held & directions
	}
	return frame
}

func (m *Mapper) labels() *Labels {
	return [...]*Labels{Keyboard: presetLabels[m.Keyboard], Pad: padLabels, Mouse: mouseLabels}[m.device]
}

// typing is never true of an encoder, whose buttons would type letters.
func (m *Mapper) typing() bool { return m.Typing && m.Keyboard == Desktop }

func (m *Mapper) keyActions(k host.Key) Actions {
	if m.typing() {
		return cmp.Or(commonKeys[k], Other)
	}
	return cmp.Or(commonKeys[k], presetKeys[m.Keyboard][k], Other)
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

// tilt lets go a little inside the dead zone, so that a stick that rests on the
// line does not chatter.
func (m *Mapper) tilt(pad int, c control, amount int) {
	if on := math.MaxInt16 * m.DeadZone / 100; amount > on || amount < on*3/4 {
		m.setOnPad(pad, c, amount > on)
	}
}

func (m *Mapper) setOnPad(pad int, c control, on bool) {
	m.set(Pad, source{pad, c}, on, cmp.Or(standardPad[c].seated(m.seats[pad]), Other))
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
	m.publish(0)
}

func (m *Mapper) release(chosen func(source) bool) {
	for s := range m.held {
		if chosen(s) {
			delete(m.held, s)
		}
	}
	m.interrupted = true
	m.publish(0)
}

func (m *Mapper) publish(typed rune) {
	var held Actions
	for _, actions := range m.held {
		held |= actions
	}
	m.queue.push(state{held: held, pointer: m.pointer, typed: typed})
}
