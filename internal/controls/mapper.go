package controls

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"upright/gamestate/game"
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
	Control
}

// Config is what the player and the scene ask of the controls.
type Config struct {
	Keyboard Preset
	DeadZone int // percent of a stick's travel
	// Bindings holds what ParseBinding reads, by Touch.Device. An empty one leaves
	// the device with its usual controls.
	Bindings map[string]string
	// Ignored holds the joysticks that are switched off.
	Ignored map[string]bool
	// Swap changes the two players' pads over.
	Swap bool
	// Panel prompts for a stick that has been set up, until something else is used, and for no key that is unbound.
	Panel bool
	// KeepSeats is set while two are playing, so that neither becomes the other.
	KeepSeats bool
	// Typing frees the letter keys of a real keyboard from their actions.
	Typing bool
	// Shortcuts are the keys that a game gives jobs of its own.
	Shortcuts []game.Shortcut
	// Commands gives the number keys to the game.
	Commands bool
}

// Mapper collects events and hands them out a tick at a time.
type Mapper struct {
	config      Config
	keyName     func(host.Key) string
	keys        Binding
	keyLabels   *Labels
	mouseLabels *Labels
	gameLabels  Labels // the mouse's, with the shortcuts that are in force
	pads        []*pad

	tick    int
	held    map[source]Actions
	queue   queue
	notches []game.Command // of the wheel, apart from the queue so that a spin delays no key
	heldFor int            // ticks since a direction was last pressed

	pointer      image.Point // in screen pixels
	pointerKnown bool
	device       Device
	lastPad      *pad
	used         bool // some control has been

	// These wait for the next frame.
	coins       int
	interrupted bool
	unknownPads []string
	taps        []Touch
	touching    []Touch
	touchingOn  []int // the device number of each
}

// NewMapper returns a mapper with no pads and nothing held. keyName says what is
// printed on a key, which depends on the layout.
func NewMapper(config Config, keyName func(host.Key) string) *Mapper {
	m := &Mapper{keyName: keyName, held: map[source]Actions{}}
	m.Configure(config)
	return m
}

// Configure takes the settings as they are now. Call it on every frame.
func (m *Mapper) Configure(config Config) {
	was := m.config
	m.config.DeadZone = config.DeadZone
	m.config.KeepSeats = config.KeepSeats
	m.config.Typing = config.Typing
	m.config.Shortcuts = config.Shortcuts
	m.config.Commands = config.Commands
	sameTables := maps.Equal(config.Bindings, was.Bindings) && maps.Equal(config.Ignored, was.Ignored)
	if sameTables && config.Keyboard == was.Keyboard && config.Swap == was.Swap && config.Panel == was.Panel {
		return
	}
	m.config = config
	m.config.Bindings = maps.Clone(config.Bindings)
	m.config.Ignored = maps.Clone(config.Ignored)
	m.bindPads()
	m.release(func(s source) bool { return s.device != local && m.findPad(s.device).off })
	m.keys = stored(config.Bindings, KeyboardID)
	m.keyLabels = m.keyboardLabels()
	m.mouseLabels = mouseLabelsBeside(m.keyLabels)
}

// Describe names a control for a person.
func (m *Mapper) Describe(t Touch) string {
	if t.Control.kind == key {
		return cmp.Or(m.keyName(host.Key(t.Control.code)), t.Control.String())
	}
	return t.Control.String()
}

// PadInHand returns the device number of the pad that was used last, unless
// something else has been used since.
func (m *Mapper) PadInHand() (device int, ok bool) {
	if m.device != Pad {
		return 0, false
	}
	return m.lastPad.device, true
}

// Feed takes one event.
func (m *Mapper) Feed(e host.Event) {
	switch e.Kind {
	case host.KeyChanged:
		m.feedKey(host.Key(e.Code), e.Value != 0)
	case host.WheelTurned:
		m.turnWheel(e.Value)
	case host.Typed:
		if m.Typing() {
			m.publish(state{typed: rune(e.Code)})
		}
	case host.PointerMoved:
		// The first report only says where the pointer lay when the window opened.
		m.pointer = e.At
		if m.pointerKnown {
			m.device = Mouse
		} else {
			m.queue.current.pointer = e.At
		}
		m.pointerKnown = true
	case host.PointerButton:
		m.pointer = e.At
		m.set(Mouse, source{local, Control{mouseButton, e.Code}}, e.Value != 0, mouseActions(m.config.Shortcuts, e.Code))
	case host.PadAdded:
		m.plug(e.Device, e.Pad)
	case host.PadRemoved:
		m.unplug(e.Device)
	case host.FocusLost:
		// The releases will go to another window.
		m.release(func(source) bool { return true })
		m.interrupted = true
	default:
		if p := m.findPad(e.Device); p != nil && !p.off {
			m.feedPad(p, e)
		}
	}
}

func (m *Mapper) feedKey(k host.Key, down bool) {
	control := Control{key, int(k)}
	actions := m.keyActions(k)
	command := m.keyCommand(k, actions)
	if command != game.NoCommand {
		actions = Other
	}
	m.touch(local, Touch{KeyboardID, control}, down)
	m.set(Keyboard, source{local, control}, down, actions)
	if down && command != game.NoCommand {
		m.publish(state{command: command})
	}
}

// Next returns the frame for one tick. Its slices are valid until the next Feed.
func (m *Mapper) Next(viewport render.Viewport) Frame {
	m.tick++
	before := m.queue.current
	now := m.queue.advance(m.pointer)
	frame := Frame{
		Held: now.held, Pressed: now.held &^ before.held, Typed: now.typed, Coins: m.coins, Command: m.takeCommand(now),
		Pointer: viewport.ToCanvas(now.pointer), PointerMoved: now.pointer != before.pointer,
		Interrupted: m.interrupted, Device: m.device, Labels: m.labels(),
		Taps: m.taps, Touching: m.touching, UnknownPads: m.unknownPads, Steering: m.steering(),
	}
	m.interrupted, m.coins, m.taps, m.unknownPads = false, 0, m.taps[:0], nil

	frame.Repeated = frame.Pressed
	m.heldFor++
	if frame.Pressed.Has(Directions) {
		m.heldFor = 0
	} else if m.heldFor >= repeatDelay && (m.heldFor-repeatDelay)%repeatInterval == 0 {
		frame.Repeated |= frame.Held & Directions
	}
	return frame
}

func (m *Mapper) labels() *Labels {
	if i := slices.IndexFunc(m.pads, func(p *pad) bool { return p.awake }); i >= 0 && m.config.Panel && !m.used {
		return m.pads[i].labels
	}
	switch m.device {
	case Keyboard:
		return m.keyLabels
	case Mouse:
		m.gameLabels = m.mouseLabels.InGame(m.config.Shortcuts)
		return &m.gameLabels
	default:
		return m.lastPad.labels
	}
}

// steering reports whether a control is held that is a direction by nature, and not only by its binding.
func (m *Mapper) steering() bool {
	for s, actions := range m.held {
		byNature := s.kind != button
		k := host.Key(s.code)
		if s.kind == key {
			byNature = commonKeys[k].Has(Directions) || m.keys[s.Control] == 0
		}
		if byNature && actions.Has(Directions) {
			return true
		}
	}
	return false
}

// Typing reports whether text is wanted. It never is from an encoder, whose buttons would type letters.
func (m *Mapper) Typing() bool {
	return m.config.Typing && m.config.Keyboard == Desktop && len(m.keys) == 0
}

func (m *Mapper) keyActions(k host.Key) Actions {
	if m.Typing() {
		return cmp.Or(commonKeys[k], Other)
	}
	if bound := m.keys[Control{key, int(k)}]; bound != 0 {
		return bound
	}
	if common := commonKeys[k]; common != 0 {
		return common | shortcutActions(m.config.Shortcuts, k)
	}
	// A preset's key gives up a job that a bound key has taken over.
	actions := presetKeys[m.config.Keyboard][k] &^ m.keys.all()
	// On an encoder, letters are buttons.
	if actions == 0 && m.config.Keyboard == Desktop {
		actions = shortcutActions(m.config.Shortcuts, k)
	}
	return cmp.Or(actions, Other)
}

// touch keeps track of the controls themselves, for binding and testing them.
func (m *Mapper) touch(device int, t Touch, on bool) {
	switch i := slices.Index(m.touching, t); {
	case on && i < 0:
		m.taps, m.touching, m.touchingOn = append(m.taps, t), append(m.touching, t), append(m.touchingOn, device)
	case !on && i >= 0:
		m.touching, m.touchingOn = slices.Delete(m.touching, i, i+1), slices.Delete(m.touchingOn, i, i+1)
	}
}

func (m *Mapper) set(device Device, s source, on bool, actions Actions) {
	if _, was := m.held[s]; was == on {
		return
	}
	if on {
		m.held[s], m.device, m.used = actions, device, true
	} else {
		delete(m.held, s)
	}
	// Coins are counted, since pulses can come faster than ticks and overlap.
	if on && actions.Has(Coin) {
		m.coins++
	}
	m.publish(state{})
}

func (m *Mapper) release(chosen func(source) bool) {
	maps.DeleteFunc(m.held, func(s source, _ Actions) bool { return chosen(s) })
	for i, t := range slices.Backward(m.touching) {
		if chosen(source{m.touchingOn[i], t.Control}) {
			m.touch(m.touchingOn[i], t, false)
		}
	}
	m.publish(state{})
}

// publish queues a state, with what is held now and where the pointer is.
func (m *Mapper) publish(s state) {
	for _, actions := range m.held {
		s.held |= actions
	}
	s.pointer = m.pointer
	m.queue.push(s)
}
