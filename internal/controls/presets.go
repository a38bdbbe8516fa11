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
	host.KeyEnter: Enter, host.KeyPadEnter: Enter, host.KeyEscape: Escape | Pause, host.KeyBackspace: Erase | Rewind,
	host.KeyF3: Stats, host.KeyF11: Fullscreen, host.KeyF12: Screenshot,
}

var presetKeys = map[Preset]map[host.Key]Actions{
	Desktop: {
		host.KeyLeftShift: Alt1, host.KeyRightShift: Alt1, host.KeyX: Alt1,
		host.KeyA: Left2, host.KeyD: Right2, host.KeyW: Up2, host.KeyS: Down2, host.KeyF: Fire2, host.KeyG: Alt2,
		host.Key1: Start1, host.Key2: Start2, host.KeyP: Pause, host.Key5: Coin, host.Key9: Service, host.KeyTab: Service,
	},
	MAME: {
		host.KeyLeftCtrl: Fire1, host.KeyLeftAlt: Alt1,
		host.KeyD: Left2, host.KeyG: Right2, host.KeyR: Up2, host.KeyF: Down2, host.KeyA: Fire2, host.KeyS: Alt2,
		host.Key1: Start1, host.Key2: Start2, host.KeyP: Pause,
		host.Key5: Coin, host.Key6: Coin, host.Key9: Service, host.KeyTab: Service,
	},
	Picade: {
		host.KeyLeftCtrl: Fire1, host.KeyLeftAlt: Alt1, host.KeyO: Start1 | Pause, host.KeyI: Coin, host.KeyTab: Service,
	},
}

// standardPad and plainStick are written for the first player.
var standardPad = Binding{
	{padButton, host.ButtonLeft}: Left1, {padAxisLow, host.AxisLeftX}: Left1,
	{padButton, host.ButtonRight}: Right1, {padAxisHigh, host.AxisLeftX}: Right1,
	{padButton, host.ButtonUp}: Up1, {padAxisLow, host.AxisLeftY}: Up1,
	{padButton, host.ButtonDown}: Down1, {padAxisHigh, host.AxisLeftY}: Down1,
	{padButton, host.ButtonA}: Fire1, {padAxisHigh, host.AxisRightTrigger}: Fire1,
	{padButton, host.ButtonB}: Alt1, {padAxisHigh, host.AxisLeftTrigger}: Alt1,
	{padButton, host.ButtonStart}: Start1 | Pause, {padButton, host.ButtonSelect}: Coin | Select,
	{padButton, host.ButtonLeftShoulder}: Rewind,
}

// plainStick is a guess at an encoder that has not been bound. Its stick may be axes or a hat.
var plainStick = Binding{
	{hatLeft, 0}: Left1, {axisLow, 0}: Left1, {hatRight, 0}: Right1, {axisHigh, 0}: Right1,
	{hatUp, 0}: Up1, {axisLow, 1}: Up1, {hatDown, 0}: Down1, {axisHigh, 1}: Down1,
	{button, 0}: Fire1, {button, 1}: Alt1, {button, 8}: Coin | Select, {button, 9}: Start1 | Pause,
}

const rightButton = 3

var mouseButtons = map[int]Actions{1: Click, 2: Pause, rightButton: Escape | Pause}
