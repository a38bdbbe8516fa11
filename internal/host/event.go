package host

import "image"

// Event is one thing that happened. Its kind says which fields are set.
type Event struct {
	Kind   EventKind
	Device int // a pad's number, never reused while the program runs
	Code   int
	Value  int
	Rest   int         // where a raw axis was when its joystick was opened
	At     image.Point // in screen pixels
	Pad    PadInfo
	Path   string
}

// PadInfo describes a joystick.
type PadInfo struct {
	Name  string
	Model string // the same for two of a kind
	// Mapped is set if it sends PadButton and PadAxis as well as the Stick events.
	Mapped bool
	// Buttonless is set for a sensor that poses as a joystick.
	Buttonless bool
}

// EventKind tells events apart.
type EventKind uint8

// The kinds of event. For keys and buttons, Value is 1 for down and 0 for up.
const (
	Quit          EventKind = iota + 1 // the window was closed
	FocusLost                          // the window no longer has the keyboard
	KeyChanged                         // Code is a Key; repeats are left out
	Typed                              // Code is a character
	PointerMoved                       // At
	PointerButton                      // At; Code is 1 for the main button and 3 for the other
	FileDropped                        // Path
	PadAdded                           // Device, Pad
	PadRemoved                         // Device
	PadButton                          // Device; Code is a Button constant
	PadAxis                            // Device; Code is an Axis constant; Value is from -32768 to 32767
	StickButton                        // Device; Code is the number that it is wired to
	StickAxis                          // Device, Code, Value, Rest
	StickHat                           // Device, Code; the bits of Value are up, right, down and left
	SoundAdded                         // a sound output has appeared
	SoundLost                          // the open one has gone
	WheelTurned                        // Value is the notches, positive to scroll up
)

// Key is a place on the keyboard, whatever the layout prints on it. The numbers
// are USB's, which SDL calls scancodes.
type Key int

// The keys that something is bound to.
const (
	KeyA          Key = 4
	KeyD          Key = 7
	KeyF          Key = 9
	KeyG          Key = 10
	KeyI          Key = 12
	KeyO          Key = 18
	KeyP          Key = 19
	KeyQ          Key = 20
	KeyR          Key = 21
	KeyS          Key = 22
	KeyW          Key = 26
	KeyX          Key = 27
	Key1          Key = 30
	Key2          Key = 31
	Key5          Key = 34
	Key6          Key = 35
	Key9          Key = 38
	KeyEnter      Key = 40
	KeyEscape     Key = 41
	KeyBackspace  Key = 42
	KeyTab        Key = 43
	KeySpace      Key = 44
	KeyF3         Key = 60
	KeyF11        Key = 68
	KeyF12        Key = 69
	KeyRight      Key = 79
	KeyLeft       Key = 80
	KeyDown       Key = 81
	KeyUp         Key = 82
	KeyPadEnter   Key = 88
	KeyPad1       Key = 89
	KeyPad9       Key = 97
	KeyLeftCtrl   Key = 224
	KeyLeftShift  Key = 225
	KeyLeftAlt    Key = 226
	KeyRightShift Key = 229
)

// The buttons of a standard pad, numbered as in SDL.
const (
	ButtonA            = 0
	ButtonB            = 1
	ButtonSelect       = 4
	ButtonStart        = 6
	ButtonLeftShoulder = 9
	ButtonUp           = 11
	ButtonDown         = 12
	ButtonLeft         = 13
	ButtonRight        = 14
)

// The axes of a standard pad, numbered as in SDL.
const (
	AxisLeftX        = 0
	AxisLeftY        = 1
	AxisLeftTrigger  = 4
	AxisRightTrigger = 5
)
