// Package virtualpad plugs simulated pads into SDL, so that tests can drive
// the real input path. It is a package of its own because a test file cannot
// use cgo, and the game does not link it.
package virtualpad

/*
#cgo pkg-config: sdl2
#include <SDL.h>

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int rumbles;

static int rumble(void *unused, Uint16 low, Uint16 high) {
    rumbles += low > 0;
    return 0;
}

static int attach(SDL_JoystickType type, int axes, int buttons, int hats) {
    SDL_VirtualJoystickDesc pad = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = type, .naxes = axes, .nbuttons = buttons, .nhats = hats, .Rumble = rumble,
    };
    return SDL_JoystickAttachVirtualEx(&pad);
}
#else
static int rumbles = -1;

static int attach(SDL_JoystickType type, int axes, int buttons, int hats) {
    return SDL_JoystickAttachVirtual(type, axes, buttons, hats);
}
#endif

static void pushText(const char *text, int length) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_memcpy(event.text.text, text, SDL_min(length, SDL_TEXTINPUTEVENT_TEXT_SIZE - 1));
    SDL_PushEvent(&event);
}

static int countRumbles(void) { return rumbles; }
*/
import "C"

import (
	"errors"
	"unsafe"
)

// Pad is a joystick that exists only inside this process.
type Pad struct{ joystick *C.SDL_Joystick }

// PlugStandard attaches a pad that SDL has a mapping for. Its buttons and axes
// are numbered like the constants in package host.
func PlugStandard() (*Pad, error) { return plug(C.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0) }

// PlugEncoder attaches a joystick that SDL has no mapping for. All are of one model.
func PlugEncoder() (*Pad, error) { return plug(C.SDL_JOYSTICK_TYPE_ARCADE_STICK, 6, 24, 1) }

// Model is the GUID that a mapping for the pad begins with.
func (p *Pad) Model() string {
	var text [33]C.char
	C.SDL_JoystickGetGUIDString(C.SDL_JoystickGetGUID(p.joystick), &text[0], C.int(len(text)))
	return C.GoString(&text[0])
}

// SetHat takes the bits up, right, down and left.
func (p *Pad) SetHat(bits int) { C.SDL_JoystickSetVirtualHat(p.joystick, 0, C.Uint8(bits)) }

// Rumbles counts the times that any pad has been made to shake. It is -1 if this SDL cannot tell.
func Rumbles() int { return int(C.countRumbles()) }

func plug(kind C.SDL_JoystickType, axes, buttons, hats C.int) (*Pad, error) {
	index := C.attach(kind, axes, buttons, hats)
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

// Type sends a short text as one event.
func Type(text string) {
	bytes := []byte(text)
	C.pushText((*C.char)(unsafe.Pointer(&bytes[0])), C.int(len(bytes)))
}

// TextInputIsOn reports whether SDL is asking for text.
func TextInputIsOn() bool { return C.SDL_IsTextInputActive() != 0 }

// SDLIsRunning reports whether any part of SDL has been started and not shut down.
func SDLIsRunning() bool { return C.SDL_WasInit(0) != 0 }
