package controls

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Control is one thing on a device that is either on or off.
type Control struct {
	kind controlKind
	code int
}

type controlKind uint8

const (
	key controlKind = iota
	mouseButton
	// On a pad that SDL has a mapping for. An axis is low when it is pushed to its negative end.
	padButton
	padAxisLow
	padAxisHigh
	// On any joystick, as it is wired. The hat's are in the order of SDL's bits.
	button
	axisLow
	axisHigh
	hatUp
	hatRight
	hatDown
	hatLeft
)

// controlForms is how the controls that can be bound are written.
var controlForms = map[controlKind]string{
	key: "key%d", button: "button%d", axisLow: "axis%d-", axisHigh: "axis%d+",
	hatUp: "hat%d-up", hatRight: "hat%d-right", hatDown: "hat%d-down", hatLeft: "hat%d-left",
}

func (c Control) String() string { return fmt.Sprintf(controlForms[c.kind], c.code) }

// IsButton reports whether it is a key or a button, and not a direction.
func (c Control) IsButton() bool { return c.kind == key || c.kind == button }

func parseControl(text string) (c Control, ok bool) {
	for kind, form := range controlForms {
		c.kind = kind
		if _, err := fmt.Sscanf(text, form, &c.code); err == nil && c.String() == text {
			return c, true
		}
	}
	return c, false
}

// KeyboardID is the keyboard's name among the devices.
const KeyboardID = "keyboard"

// Touch is one control of one device, whatever it is bound to.
type Touch struct {
	// Device is KeyboardID, or a joystick's model and its place among its twins.
	Device  string
	Control Control
}

// Binding is what each of one device's controls does.
type Binding map[Control]Actions

var actionNames = map[string]Actions{
	"up": Up1, "down": Down1, "left": Left1, "right": Right1, "fire": Fire1, "alt": Alt1, "start": Start1,
	"p2-up": Up2, "p2-down": Down2, "p2-left": Left2, "p2-right": Right2, "p2-fire": Fire2, "p2-alt": Alt2, "p2-start": Start2,
	"coin": Coin, "pause": Pause, "service": Service, "rewind": Rewind,
}

// ParseBinding reads words such as "fire=button0 p2-left=axis2-".
func ParseBinding(text string) (Binding, error) {
	binding := Binding{}
	for word := range strings.FieldsSeq(text) {
		name, written, _ := strings.Cut(word, "=")
		control, ok := parseControl(written)
		if actionNames[name] == 0 || !ok {
			return nil, fmt.Errorf("%q is not like fire=button0, up=hat0-up or p2-left=axis2-", word)
		}
		binding[control] |= actionNames[name]
	}
	return binding, nil
}

func (b Binding) String() string {
	var words []string
	for control, actions := range b {
		for name, action := range actionNames {
			if actions.Has(action) {
				words = append(words, name+"="+control.String())
			}
		}
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

// all is every action that the binding has a control for.
func (b Binding) all() (actions Actions) {
	for action := range maps.Values(b) {
		actions |= action
	}
	return actions
}

// find returns the first control for an action.
func (b Binding) find(action Actions) (Control, bool) {
	byCode := func(a, b Control) int { return a.code - b.code }
	for _, control := range slices.SortedFunc(maps.Keys(b), byCode) {
		if b[control].Has(action) {
			return control, true
		}
	}
	return Control{}, false
}
