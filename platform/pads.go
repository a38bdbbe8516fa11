package platform

import (
	"github.com/veandco/go-sdl2/sdl"

	"upright/internal/host"
)

// pads holds the open pads. SDL announces those that were plugged in before the
// start like any other, so there is only one way in.
type pads map[sdl.JoystickID]*sdl.GameController

func (p pads) translate(raw sdl.Event) host.Event {
	switch e := raw.(type) {
	case *sdl.ControllerButtonEvent:
		return host.Event{Kind: host.PadButton, Device: int(e.Which), Code: int(e.Button), Value: int(e.State)}
	case *sdl.ControllerAxisEvent:
		return host.Event{Kind: host.PadAxis, Device: int(e.Which), Code: int(e.Axis), Value: int(e.Value)}
	case *sdl.ControllerDeviceEvent:
		switch e.Type {
		case sdl.CONTROLLERDEVICEADDED:
			return p.open(int(e.Which)) // an index here, but an instance ID everywhere else
		case sdl.CONTROLLERDEVICEREMOVED:
			return p.close(e.Which)
		}
	}
	return host.Event{}
}

func (p pads) open(index int) host.Event {
	id := sdl.JoystickGetDeviceInstanceID(index)
	if p[id] != nil {
		return host.Event{}
	}
	pad := sdl.GameControllerOpen(index)
	if pad == nil {
		return host.Event{} // it was unplugged again
	}
	p[id] = pad
	return host.Event{Kind: host.PadAdded, Device: int(id)}
}

func (p pads) close(id sdl.JoystickID) host.Event {
	if p[id] == nil {
		return host.Event{}
	}
	p[id].Close()
	delete(p, id)
	return host.Event{Kind: host.PadRemoved, Device: int(id)}
}
