// Package controls turns the events of keyboards, pads and the mouse into one
// Frame for each tick.
package controls

import (
	"image"

	"upright/gamestate/game"
)

// Actions is a set of things that the players ask for.
type Actions uint32

// The actions. Each player's six are in the order of game.Buttons.
const (
	Left1 Actions = 1 << iota
	Right1
	Up1
	Down1
	Fire1
	Alt1
	Left2
	Right2
	Up2
	Down2
	Fire2
	Alt2

	Start1
	Start2
	Pause
	Coin
	Select // quits, with Start
	Service
	Rewind
	Enter  // confirms in menus, and does not fire
	Escape // goes back in menus
	Erase
	Click
	Fullscreen
	Screenshot
	Stats
	Quit  // a game's shortcut for ending the program
	Other // any key or button that has no job
)

// playerShift takes the first player's action to the second's.
const playerShift = 6

const (
	player1 = Left2 - 1
	player2 = player1 << playerShift
)

// The actions as menus see them, where it does not matter who asks.
const (
	Left       = Left1 | Left2
	Right      = Right1 | Right2
	Up         = Up1 | Up2
	Down       = Down1 | Down2
	Fire       = Fire1 | Fire2
	Alt        = Alt1 | Alt2
	Start      = Start1 | Start2
	Directions = Left | Right | Up | Down
	Confirm    = Fire | Enter
	Back       = Alt | Escape
)

// Has reports whether any of the given actions is in the set.
func (a Actions) Has(actions Actions) bool { return a&actions != 0 }

// Device is a kind of controller, for showing the right prompts.
type Device int

// The devices.
const (
	Keyboard Device = iota
	Pad
	Mouse
)

// Frame is all that the players did in one tick.
type Frame struct {
	Held    Actions
	Pressed Actions // held now, and not on the tick before
	// Repeated is Pressed, and every so often a direction that is still held.
	Repeated Actions
	Typed    rune // 0 for none
	Coins    int  // pulses since the last tick
	// Command is a notch of the wheel or, with Config.Commands, a number key.
	Command game.Command

	// Taps and Touching are the keys and joystick controls that have been pressed
	// since the last tick, and that are held, whatever they are bound to.
	Taps, Touching []Touch
	// Steering is set while a stick, a D-pad or an arrow key is held over.
	Steering bool
	// UnknownPads are joysticks with no mapping or binding, whose first button has just been pressed.
	UnknownPads []string

	Pointer      image.Point // in canvas pixels
	PointerMoved bool

	// Interrupted is set when the window lost the keyboard or a pad was pulled
	// out: the player is no longer in control.
	Interrupted bool
	Device      Device  // the one used last
	Labels      *Labels // of that device
}

// Buttons is the set as a game sees it. Every controller works for whoever is playing.
func (a Actions) Buttons() game.Buttons { return game.Buttons((a | a>>playerShift) & player1) }

// Of is the set as a game sees it, from one player's controller alone.
func (a Actions) Of(player int) game.Buttons {
	return game.Buttons(a >> (player * playerShift) & player1)
}

// Without returns the set less one player's stick and buttons.
func (a Actions) Without(player int) Actions { return a &^ (player1 << (player * playerShift)) }

// Active reports whether anyone did anything.
func (f *Frame) Active() bool { return f.Pressed != 0 || f.PointerMoved || f.Command != game.NoCommand }
