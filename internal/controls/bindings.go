package controls

import "upright/internal/host"

// Preset names a layout of the keyboard.
type Preset string

// The presets. The last two are for arcade controls that pose as a keyboard.
const (
	Desktop Preset = "desktop"
	MAME    Preset = "mame"
	Picade  Preset = "picade"
)

// Presets lists them all.
var Presets = []Preset{Desktop, MAME, Picade}

// commonKeys are the same in every preset, so no choice can lock a player out.
var commonKeys = map[host.Key]Actions{
	host.KeyLeft: Left1, host.KeyRight: Right1, host.KeyUp: Up1, host.KeyDown: Down1, host.KeySpace: Fire1,
	host.KeyEnter: Enter, host.KeyPadEnter: Enter, host.KeyEscape: Escape | Pause, host.KeyBackspace: Erase,
	host.KeyF3: Stats, host.KeyF11: Fullscreen, host.KeyF12: Screenshot,
}

var presetKeys = map[Preset]map[host.Key]Actions{
	Desktop: {
		host.KeyLeftShift: Alt1, host.KeyRightShift: Alt1, host.KeyX: Alt1,
		host.KeyA: Left2, host.KeyD: Right2, host.KeyW: Up2, host.KeyS: Down2, host.KeyF: Fire2, host.KeyG: Alt2,
		host.Key1: Start1, host.Key2: Start2, host.KeyP: Pause,
	},
	MAME: {
		host.KeyLeftCtrl: Fire1, host.KeyLeftAlt: Alt1,
		host.KeyD: Left2, host.KeyG: Right2, host.KeyR: Up2, host.KeyF: Down2, host.KeyA: Fire2, host.KeyS: Alt2,
		host.Key1: Start1, host.Key2: Start2, host.KeyP: Pause,
	},
	Picade: {
		host.KeyLeftCtrl: Fire1, host.KeyLeftAlt: Alt1, host.KeyO: Start1 | Pause,
	},
}

// control is one thing on a device that is either on or off.
type control struct {
	kind controlKind
	code int
}

type controlKind uint8

const (
	key controlKind = iota
	mouseButton
	button
	axisLow // an axis pushed to its negative end
	axisHigh
)

// standardPad is written for the first player, and moved to the pad's seat.
var standardPad = map[control]Actions{
	{button, host.ButtonLeft}: Left1, {axisLow, host.AxisLeftX}: Left1,
	{button, host.ButtonRight}: Right1, {axisHigh, host.AxisLeftX}: Right1,
	{button, host.ButtonUp}: Up1, {axisLow, host.AxisLeftY}: Up1,
	{button, host.ButtonDown}: Down1, {axisHigh, host.AxisLeftY}: Down1,
	{button, host.ButtonA}: Fire1, {axisHigh, host.AxisRightTrigger}: Fire1,
	{button, host.ButtonB}: Alt1, {axisHigh, host.AxisLeftTrigger}: Alt1,
	{button, host.ButtonStart}: Start1 | Pause,
}

var mouseButtons = map[int]Actions{1: Click, 3: Escape | Pause}

// seated moves the first player's actions to another seat.
func (a Actions) seated(seat int) Actions {
	if seat == 0 {
		return a
	}
	return a&^(player1|Start1) | a&player1<<playerShift | a&Start1<<1
}
