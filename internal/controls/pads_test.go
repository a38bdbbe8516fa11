package controls

import (
	"testing"

	"upright/internal/host"
)

// One encoder, as Debian 12's SDL and Debian 13's know it.
const (
	encoderOn12 = "0300f020790000000600000010010000"
	encoderOn13 = "03006ce8790000000600000010010000"
)

const allBound = "up=axis1- down=axis1+ left=axis0- right=axis0+ fire=button2 start=button3"

func withBindings(bindings map[string]string) *Mapper {
	chosen := config
	chosen.Bindings = bindings
	return NewMapper(chosen, nil)
}

func plugStick(m *Mapper, device int, model string) {
	after(m, host.Event{Kind: host.PadAdded, Device: device, Pad: host.PadInfo{Model: model}})
}

func plugPads(m *Mapper, devices ...int) {
	for _, device := range devices {
		after(m, padEvent(host.PadAdded, device, 0, 0))
	}
}

// tap returns the frame in which the button is down.
func tap(m *Mapper, kind host.EventKind, device, code int) Frame {
	down := after(m, padEvent(kind, device, code, 1))
	after(m, padEvent(kind, device, code, 0))
	return down
}

func starts(m *Mapper, device int) Actions {
	return tap(m, host.PadButton, device, host.ButtonStart).Held & Start
}

func tilted(m *Mapper, code, value, rest int) Frame {
	return after(m, host.Event{Kind: host.StickAxis, Device: 1, Code: code, Value: value, Rest: rest})
}

func idle(m *Mapper, ticks int) {
	for range ticks {
		after(m)
	}
}

func TestASensorOpensNoBinderTakesNoSeatAndDoesNotSteer(t *testing.T) {
	for _, buttonless := range []bool{true, false} {
		// The first release wrote an empty binding for a sensor whose binder had timed out.
		for _, bindings := range []map[string]string{nil, {"sensor-1": ""}} {
			m := withBindings(bindings)
			plugged := after(m, host.Event{Kind: host.PadAdded, Device: 1, Pad: host.PadInfo{Model: "sensor", Buttonless: buttonless}})
			shaken := tilted(m, 0, 30000, 0)
			if plugged.UnknownPads != nil || shaken.UnknownPads != nil || shaken.Held != 0 || buttonless && len(shaken.Taps) > 0 {
				t.Errorf("buttonless %v: %+v and then %+v", buttonless, plugged, shaken)
			}
			plugPads(m, 2)
			if got := tap(m, host.PadButton, 2, host.ButtonA).Held; got != Fire1 {
				t.Errorf("the pad gives %b", got)
			}
			if after(m, host.Event{Kind: host.PadRemoved, Device: 1}).Interrupted {
				t.Error("its going pauses the game")
			}
		}
	}
}

func TestAnUnknownStickAsksForTheBinderAtItsFirstButton(t *testing.T) {
	m := withBindings(nil)
	plugStick(m, 1, encoderOn12)
	first, second := tap(m, host.StickButton, 1, 0), tap(m, host.StickButton, 1, 0)
	if len(first.UnknownPads) != 1 || second.UnknownPads != nil || tilted(m, 0, 32767, 0).Held != Right1 {
		t.Errorf("%v and then %v", first.UnknownPads, second.UnknownPads)
	}
}

func TestAPadThatIsSwitchedOffLetsGoAndDoesNothing(t *testing.T) {
	chosen := config
	chosen.Bindings = map[string]string{encoderOn12 + "-1": allBound}
	m := NewMapper(chosen, nil)
	plugStick(m, 1, encoderOn12)
	tilted(m, 0, 32767, 0)

	chosen.Ignored = map[string]bool{m.Joysticks()[0].ID: true}
	m.Configure(chosen)
	if f := tap(m, host.StickButton, 1, 2); f.Held != 0 || len(f.Touching) > 0 {
		t.Errorf("switched off, it gives %+v", f)
	}
	chosen.Ignored = nil
	m.Configure(chosen)
	if f := tap(m, host.StickButton, 1, 2); f.Held != Fire1 {
		t.Errorf("switched on again, it gives %b", f.Held)
	}
}

func TestPadsAreSeatedInTheOrderThatTheyArePressed(t *testing.T) {
	m := withBindings(nil)
	plugPads(m, 3, 4)
	if first, second := starts(m, 4), starts(m, 3); first != Start1 || second != Start2 {
		t.Errorf("they start %b and %b", first, second)
	}
}

func TestWhoeverPressesStartAloneIsPlayer1(t *testing.T) {
	for name, leave := range map[string]func(*Mapper){
		"unplugged": func(m *Mapper) { after(m, host.Event{Kind: host.PadRemoved, Device: 3}) },
		"put down":  func(m *Mapper) { idle(m, awayTicks) },
	} {
		for _, twoPlaying := range []bool{false, true} {
			chosen := config
			chosen.KeepSeats = twoPlaying
			m := NewMapper(chosen, nil)
			plugPads(m, 3, 4)
			starts(m, 3)
			starts(m, 4)
			leave(m)
			start, fire := starts(m, 4), tap(m, host.PadButton, 4, host.ButtonA).Held
			if want := map[bool]Actions{false: Start1 | Fire1, true: Start2 | Fire2}[twoPlaying]; start|fire != want {
				t.Errorf("with the other %s, and two playing %v, it gives %b", name, twoPlaying, start|fire)
			}
		}
	}
}

func TestALonePadIsPlayer1EvenWithThePlayersSwapped(t *testing.T) {
	m := NewMapper(Config{Keyboard: Desktop, Swap: true}, nil)
	plugPads(m, 3)
	if got := starts(m, 3); got != Start1 {
		t.Errorf("it gives %b", got)
	}
}

func TestTheSecondOfTwinsIsPlayer2UntilItIsAlone(t *testing.T) {
	m := withBindings(map[string]string{encoderOn12 + "-1": allBound})
	plugStick(m, 1, encoderOn12)
	plugStick(m, 2, encoderOn12)
	idle(m, awayTicks)
	paired := tap(m, host.StickButton, 2, 3).Held & Start
	after(m, host.Event{Kind: host.PadRemoved, Device: 1})
	if alone := tap(m, host.StickButton, 2, 3).Held & Start; paired != Start2 || alone != Start1 {
		t.Errorf("it gives %b, and then %b", paired, alone)
	}
}

func TestAStickThatIsHeldOverWhenOpenedStillHasAMiddle(t *testing.T) {
	for _, binding := range []string{"", allBound} {
		m := withBindings(map[string]string{encoderOn12 + "-1": binding})
		plugStick(m, 1, encoderOn12)
		tap(m, host.StickButton, 1, 2)
		for _, step := range []struct {
			value int
			held  Actions
		}{{-32768, Left1}, {0, 0}, {32767, Right1}, {0, 0}, {-32768, Left1}} {
			if f := tilted(m, 0, step.value, -32768); f.Held != step.held || step.value == 0 && len(f.Touching) > 0 {
				t.Errorf("bound as %q, at %d it gives %b and %v", binding, step.value, f.Held, f.Touching)
			}
			idle(m, 30)
		}
		if touching := after(m).Touching; len(touching) != 1 {
			t.Errorf("the binder would see %v", touching)
		}
	}
}

func TestATriggerWorksWhereverItWasWhenOpened(t *testing.T) {
	for _, rest := range []int{-32768, 0, 32767} {
		m := withBindings(map[string]string{encoderOn12 + "-1": "fire=axis5+"})
		plugStick(m, 1, encoderOn12)
		released, pulled, again := tilted(m, 5, -32768, rest), tilted(m, 5, 32767, rest), tilted(m, 5, -32768, rest)
		if released.Held != 0 || pulled.Held != Fire1 || again.Held != 0 {
			t.Errorf("opened at %d, it gives %b, %b and %b", rest, released.Held, pulled.Held, again.Held)
		}
		if rest < 0 && len(again.Touching) > 0 {
			t.Errorf("at rest it touches %v", again.Touching)
		}
	}
}

func TestABindingSurvivesAChangeOfChecksum(t *testing.T) {
	for name, c := range map[string]struct {
		bindings map[string]string
		want     Actions
	}{
		"saved on 12":              {map[string]string{encoderOn12 + "-1": allBound}, Fire1},
		"and passed over on 13":    {map[string]string{encoderOn12 + "-1": allBound, encoderOn13 + "-1": ""}, Fire1},
		"and set up again on 13":   {map[string]string{encoderOn12 + "-1": allBound, encoderOn13 + "-1": "alt=button2"}, Alt1},
		"saved for another device": {map[string]string{"0300f020790000001100000010010000-1": allBound, encoderOn13 + "-1": ""}, Other},
	} {
		m := withBindings(c.bindings)
		plugStick(m, 1, encoderOn13)
		if f := tap(m, host.StickButton, 1, 2); f.Held != c.want || f.UnknownPads != nil {
			t.Errorf("%s: %+v", name, f)
		}
	}
}

func TestAPanelIsPromptedWithWhatItHas(t *testing.T) {
	for binding, want := range map[string][2]string{
		"fire=button2":                             {"Hold ↓", ""},
		"fire=button2 alt=button1 start=button3":   {"Start", "Button 2"},
		"fire=button2 pause=button4 start=button3": {"Pause", ""},
	} {
		m := withBindings(map[string]string{encoderOn12 + "-1": binding})
		plugStick(m, 1, encoderOn12)
		if l := tap(m, host.StickButton, 1, 2).Labels; [2]string{l.Pause, l.Back} != want {
			t.Errorf("%q is prompted as %+v", binding, l)
		}
	}
}

func TestACabinetPromptsForItsStickBeforeAnythingIsPressed(t *testing.T) {
	m := NewMapper(Config{Keyboard: Desktop, Panel: true, Bindings: map[string]string{encoderOn12 + "-1": allBound}}, nil)
	plugStick(m, 1, encoderOn12)
	if first, typed := after(m).Labels.Confirm, after(m, keyEvent(host.KeySpace, 1)).Labels.Confirm; first != "Button 1" || typed != "Enter" {
		t.Errorf("it prompts %q, and then %q", first, typed)
	}
}

func TestADeviceKeepsItsBindingFromAnotherWithTheSameUSBID(t *testing.T) {
	m := withBindings(map[string]string{encoderOn12 + "-1": allBound})
	plugStick(m, 1, encoderOn12)
	after(m, host.Event{Kind: host.PadAdded, Device: 2, Pad: host.PadInfo{Model: encoderOn13, Mapped: true}})
	if got := tap(m, host.PadButton, 2, host.ButtonA).Held; !got.Has(Fire) {
		t.Errorf("the other gives %b", got)
	}
}

func TestTheTwinOfOneThatIsOffIsPlayer1AndStaysOn(t *testing.T) {
	for _, swap := range []bool{false, true} {
		chosen := Config{Keyboard: Desktop, Swap: swap, Bindings: map[string]string{encoderOn12 + "-1": allBound}}
		m := NewMapper(chosen, nil)
		plugStick(m, 1, encoderOn12)
		plugStick(m, 2, encoderOn12)
		chosen.Ignored = map[string]bool{m.Joysticks()[0].ID: true}
		m.Configure(chosen)
		beside := tap(m, host.StickButton, 2, 3).Held & Start

		m = NewMapper(chosen, nil) // after a boot without the faulty one
		plugStick(m, 1, encoderOn12)
		if alone := tap(m, host.StickButton, 1, 2).Held; beside != Start1 || !alone.Has(Fire) {
			t.Errorf("swapped %v: it gives %b, and then %b", swap, beside, alone)
		}
	}
}

func TestAStickThatIsHeldCountsFromTheFirstButton(t *testing.T) {
	m := withBindings(nil)
	plugPads(m, 1)
	after(m, padEvent(host.PadAxis, 1, host.AxisLeftX, 32767))
	if got := tap(m, host.PadButton, 1, host.ButtonA).Held; got != Right1|Fire1 {
		t.Errorf("it gives %b", got)
	}
}
