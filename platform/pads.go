package platform

import (
	"encoding/hex"
	"regexp"
	"strings"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"upright/internal/host"
)

// pad is an open joystick. If SDL has a mapping for it, it is open as a
// controller too, and then reports everything in both ways.
type pad struct {
	stick      *sdl.Joystick
	controller *sdl.GameController
}

// pads holds the open pads. SDL announces those that were plugged in before the
// start with the same event as later ones, so only that event opens a pad.
type pads map[sdl.JoystickID]*pad

// checksummedGUID finds the checksum of a name that newer tools put in a GUID.
// SDL 2.26 matches no pad to a mapping that has one.
var checksummedGUID = regexp.MustCompile(`^([[:xdigit:]]{2}00)[[:xdigit:]]{4}([[:xdigit:]]{24},)`)

// addMappings takes the lines of a gamecontrollerdb.txt. SDL's own reader would
// skip those that name no platform.
func addMappings(text string) {
	ours := "platform:" + sdl.GetPlatform()
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' && (strings.Contains(line, ours) || !strings.Contains(line, "platform:")) {
			sdl.GameControllerAddMapping(checksummedGUID.ReplaceAllString(line, "${1}0000${2}"))
		}
	}
}

// translate appends the events that an SDL event stands for.
func (p pads) translate(raw sdl.Event, events []host.Event) []host.Event {
	switch e := raw.(type) {
	case *sdl.ControllerButtonEvent:
		return append(events, host.Event{Kind: host.PadButton, Device: int(e.Which), Code: int(e.Button), Value: int(e.State)})
	case *sdl.ControllerAxisEvent:
		return append(events, host.Event{Kind: host.PadAxis, Device: int(e.Which), Code: int(e.Axis), Value: int(e.Value)})
	case *sdl.JoyButtonEvent:
		return append(events, host.Event{Kind: host.StickButton, Device: int(e.Which), Code: int(e.Button), Value: int(e.State)})
	case *sdl.JoyAxisEvent:
		if pad := p[e.Which]; pad != nil {
			rest, _ := pad.stick.AxisInitialState(int(e.Axis)) // 0 if it is not known
			return append(events, host.Event{Kind: host.StickAxis, Device: int(e.Which), Code: int(e.Axis), Value: int(e.Value), Rest: int(rest)})
		}
	case *sdl.JoyHatEvent:
		return append(events, host.Event{Kind: host.StickHat, Device: int(e.Which), Code: int(e.Hat), Value: int(e.Value)})
	case *sdl.JoyDeviceAddedEvent:
		return p.open(int(e.Which), events) // an index here, but an instance ID everywhere else
	case *sdl.JoyDeviceRemovedEvent:
		return p.close(e.Which, events)
	}
	return events
}

func (p pads) open(index int, events []host.Event) []host.Event {
	id := sdl.JoystickGetDeviceInstanceID(index)
	if p[id] != nil {
		return events
	}
	stick := sdl.JoystickOpen(index)
	if stick == nil {
		return events // it was unplugged again
	}
	p[id] = &pad{stick: stick}
	if sdl.IsGameController(index) {
		p[id].controller = sdl.GameControllerOpen(index)
	}
	// The binding's own GUID strings are cut short.
	guid := stick.GUID()
	model := hex.EncodeToString((*[16]byte)(unsafe.Pointer(&guid))[:])
	info := host.PadInfo{Name: stick.Name(), Model: model, Mapped: p[id].controller != nil, Buttonless: stick.NumButtons()+stick.NumHats() == 0}
	return append(events, host.Event{Kind: host.PadAdded, Device: int(id), Pad: info})
}

func (p pads) close(id sdl.JoystickID, events []host.Event) []host.Event {
	pad := p[id]
	if pad == nil {
		return events
	}
	if pad.controller != nil {
		pad.controller.Close()
	}
	pad.stick.Close()
	delete(p, id)
	return append(events, host.Event{Kind: host.PadRemoved, Device: int(id)})
}

func (w *window) Rumble(device int, length time.Duration) {
	if pad := w.pads[sdl.JoystickID(device)]; pad != nil {
		_ = pad.stick.Rumble(0xc000, 0x6000, uint32(length.Milliseconds())) // many have no motor
	}
}
