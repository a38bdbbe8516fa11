// Package virtualpad plugs make-believe pads into SDL, so that tests can drive
// the real input path. It is a package of its own because a test file cannot
// use cgo, and the game does not link it.
package virtualpad

/*
#cgo pkg-config: sdl2
#include <SDL.h>
*/
import "C"

import "errors"

// Pad is a joystick that exists only inside this process.
type Pad struct{ joystick *C.SDL_Joystick }

// PlugStandard attaches a pad that SDL has a mapping for. Its buttons and axes
// are numbered like the constants in package host.
func PlugStandard() (*Pad, error) { return plug(C.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0) }

func plug(kind C.SDL_JoystickType, axes, buttons, hats C.int) (*Pad, error) {
	index := C.SDL_JoystickAttachVirtual(kind, axes, buttons, hats)
	if index < 0 {
		return nil, errors.New(C.GoString(C.SDL_GetError()))
	}
	return &Pad{C.SDL_JoystickOpen(index)}, nil
}

// SetButton presses or releases a button. SDL notices at its next poll.
func (p *Pad) SetButton(button int, down bool) {
	var state C.Uint8
	if down {
		state = 1
	}
	C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), state)
}

// SetAxis moves an axis.
func (p *Pad) SetAxis(axis int, value int16) {
	C.SDL_JoystickSetVirtualAxis(p.joystick, C.int(axis), C.Sint16(value))
}

// Unplug detaches the pad.
func (p *Pad) Unplug() {
	for index := range C.SDL_NumJoysticks() {
		if C.SDL_JoystickGetDeviceInstanceID(index) == C.SDL_JoystickInstanceID(p.joystick) {
			C.SDL_JoystickClose(p.joystick)
			C.SDL_JoystickDetachVirtual(index)
			return
		}
	}
}

// SDLIsRunning reports whether any part of SDL has been started and not shut down.
func SDLIsRunning() bool { return C.SDL_WasInit(0) != 0 }
