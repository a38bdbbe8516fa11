package controls

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"upright/gamestate/game"
	"upright/internal/host"
	"upright/render"
)

var viewport = render.Fit(render.Tube{W: 320, H: 240}, image.Pt(640, 480), render.Mount{})

var config = Config{Keyboard: Desktop, DeadZone: 40}

func keyEvent(key host.Key, value int) host.Event {
	return host.Event{Kind: host.KeyChanged, Code: int(key), Value: value}
}

func padEvent(kind host.EventKind, pad, code, value int) host.Event {
	return host.Event{Kind: kind, Device: pad, Code: code, Value: value, Pad: host.PadInfo{Mapped: true}}
}

func after(m *Mapper, events ...host.Event) Frame {
	for _, e := range events {
		m.Feed(e)
	}
	return m.Next(viewport)
}

func TestTapsShorterThanATickAreNeverLost(t *testing.T) {
	keys := []host.Key{host.KeySpace, host.KeyLeft, host.KeyEnter}
	rapid.Check(t, func(t *rapid.T) {
		m := NewMapper(config, nil)
		var sent, seen []Actions
		note := func(f Frame) {
			for _, key := range keys {
				if f.Pressed.Has(commonKeys[key]) {
					seen = append(seen, commonKeys[key])
				}
			}
		}
		for _, key := range rapid.SliceOfN(rapid.SampledFrom(keys), 1, 12).Draw(t, "taps") {
			m.Feed(keyEvent(key, 1))
			m.Feed(keyEvent(key, 0))
			sent = append(sent, commonKeys[key])
			if rapid.Bool().Draw(t, "tick") {
				note(after(m))
			}
		}
		for range 30 {
			note(after(m))
		}
		if !slices.Equal(sent, seen) || after(m).Held != 0 {
			t.Fatalf("sent %v, saw %v", sent, seen)
		}
	})
}

func TestPressReachesTheNextTick(t *testing.T) {
	f := after(NewMapper(config, nil), keyEvent(host.KeyA, 1), keyEvent(host.KeySpace, 1))
	if got := f.Held.Buttons(); got != game.Left|game.Fire {
		t.Errorf("input is %v", got)
	}
}

func TestActionLastsWhileAnyOfItsKeysIsHeld(t *testing.T) {
	m := NewMapper(config, nil)
	after(m, keyEvent(host.KeyX, 1), keyEvent(host.KeyLeftShift, 1))
	if f := after(m, keyEvent(host.KeyX, 0)); f.Held != Alt1 || f.Pressed != 0 {
		t.Errorf("frame is %+v", f)
	}
}

func TestStickHasADeadZoneAndDoesNotChatter(t *testing.T) {
	m := NewMapper(config, nil)
	after(m, padEvent(host.PadAdded, 7, 0, 0))
	tap(m, host.PadButton, 7, host.ButtonA)
	for _, step := range []struct {
		value int
		held  Actions
	}{{3000, 0}, {12000, 0}, {20000, Right1}, {12000, Right1}, {-32768, Left1}, {-500, 0}} {
		if f := after(m, padEvent(host.PadAxis, 7, host.AxisLeftX, step.value)); f.Held != step.held {
			t.Errorf("at %d, %b is held", step.value, f.Held)
		}
	}
}

func TestLosingControlReleasesAndInterrupts(t *testing.T) {
	for kind, left := range map[host.EventKind]Actions{host.PadRemoved: Fire1, host.FocusLost: 0} {
		m := NewMapper(config, nil)
		after(m, padEvent(host.PadAdded, 0, 0, 0), padEvent(host.PadButton, 0, host.ButtonLeft, 1), keyEvent(host.KeySpace, 1))
		if f := after(m, host.Event{Kind: kind}); f.Held != left || !f.Interrupted {
			t.Errorf("frame is %+v", f)
		}
		if after(m).Interrupted {
			t.Error("still interrupted a tick later")
		}
	}
}

func TestClickStaysWhereItWasMade(t *testing.T) {
	f := after(NewMapper(config, nil),
		host.Event{Kind: host.PointerButton, Code: 1, Value: 1, At: image.Pt(100, 50)},
		host.Event{Kind: host.PointerMoved, At: image.Pt(600, 400)})
	if f.Pressed != Click || f.Pointer != image.Pt(50, 25) {
		t.Errorf("frame is %+v", f)
	}
}

func TestTypingFreesTheLettersOfARealKeyboardOnly(t *testing.T) {
	for preset, want := range map[Preset]Frame{Desktop: {Pressed: Other, Typed: 'a'}, MAME: {Pressed: Fire2}} {
		m := NewMapper(Config{Keyboard: preset, Typing: true}, nil)
		f := after(m, keyEvent(host.KeyA, 1), host.Event{Kind: host.Typed, Code: 'a'}, host.Event{Kind: host.Typed, Code: 'b'})
		if f.Pressed != want.Pressed || f.Typed != want.Typed {
			t.Errorf("%s: frame is %+v", preset, f)
		}
		if next := after(m).Typed; (next == 'b') != (preset == Desktop) {
			t.Errorf("%s: then %q was typed", preset, next)
		}
	}
}

func TestHeldDirectionRepeats(t *testing.T) {
	m := NewMapper(config, nil)
	m.Feed(keyEvent(host.KeyDown, 1))
	m.Feed(keyEvent(host.KeySpace, 1))
	var ticks []int
	for tick := range 35 {
		if f := after(m); f.Repeated.Has(Down) && (tick == 0) == f.Repeated.Has(Fire) {
			ticks = append(ticks, tick)
		}
	}
	if !slices.Equal(ticks, []int{0, 22, 27, 32}) {
		t.Errorf("repeated on %v", ticks)
	}
}

func TestPresetsGoByScancode(t *testing.T) {
	for preset, keys := range map[Preset]map[host.Key]Actions{
		Desktop: {host.KeyD: Right2, host.Key5: Coin, host.KeyLeftCtrl: Other},
		MAME:    {host.KeyD: Left2, host.KeyR: Up2, host.KeyLeftCtrl: Fire1, host.KeyLeftAlt: Alt1, host.Key6: Coin, host.KeyI: Other},
		Picade:  {host.KeyI: Coin, host.KeyO: Start1 | Pause, host.KeyLeftCtrl: Fire1},
	} {
		for key, want := range keys {
			if got := after(NewMapper(Config{Keyboard: preset}, nil), keyEvent(key, 1)).Pressed; got != want {
				t.Errorf("%s: key %d is %b", preset, key, got)
			}
		}
	}
}

func TestEveryCoinPulseCounts(t *testing.T) {
	m := NewMapper(Config{Keyboard: MAME}, nil)
	for range 100 { // two slots at once, all during one stall
		for _, e := range []host.Event{keyEvent(host.Key5, 1), keyEvent(host.Key6, 1), keyEvent(host.Key5, 0), keyEvent(host.Key6, 0)} {
			m.Feed(e)
		}
	}
	if first, second := after(m).Coins, after(m).Coins; first != 200 || second != 0 {
		t.Errorf("counted %d and then %d", first, second)
	}
}

func TestBoundKeysTakeOverAndAreLabelledByTheLayout(t *testing.T) {
	m := NewMapper(Config{Keyboard: Desktop, Bindings: map[string]string{KeyboardID: "fire=key4 alt=key22"}}, func(host.Key) string { return "Q" })
	if f := after(m, keyEvent(host.KeyA, 1), keyEvent(host.KeyLeftShift, 1)); f.Held != Fire1|Other || f.Labels.Fire != "Q" {
		t.Errorf("frame is %+v", f)
	}
}

func TestBindingsSurviveBeingWritten(t *testing.T) {
	const text = "coin=button8 left=hat0-left p2-fire=axis5+ p2-up=axis3- service=key38"
	if b, err := ParseBinding(text); err != nil || b.String() != text {
		t.Errorf("got %q, error %v", b, err)
	}
	for _, bad := range []string{"fire", "jump=button0", "fire=button", "fire=axis1", "fire=button1x"} {
		if _, err := ParseBinding(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestPromptsFollowTheBindings(t *testing.T) {
	names := map[host.Key]string{host.KeyP: "P", host.KeyA: "A", host.KeyD: "D", host.KeyW: "W", host.KeyS: "S", host.KeyX: "X"}
	for binding, want := range map[string][5]string{
		"":                              {"←→", "↑", "Space", "X", "Esc"},
		"pause=key19":                   {"←→", "↑", "Space", "X", "P"},
		"fire=key27 left=key80":         {"←→", "↑", "X", "Shift", "Esc"},
		"left=key4 right=key7 up=key26": {"A/D", "W", "Space", "X", "Esc"},
	} {
		m := NewMapper(Config{Keyboard: Desktop, Bindings: map[string]string{KeyboardID: binding}}, func(k host.Key) string { return names[k] })
		l := after(m).Labels
		if got := [5]string{l.For(game.Left | game.Right), l.For(game.Up), l.Fire, l.Alt, l.Pause}; got != want {
			t.Errorf("%q is prompted as %q", binding, got)
		}
	}
}

func TestWhereThePointerLayAtFirstIsNoMove(t *testing.T) {
	m := withBindings(nil)
	if f := after(m, host.Event{Kind: host.PointerMoved, At: image.Pt(40, 30)}); f.Active() {
		t.Error("the first report would end attract mode")
	}
	if f := after(m, host.Event{Kind: host.PointerMoved, At: image.Pt(50, 30)}); !f.Active() {
		t.Error("the second is not noticed")
	}
}
