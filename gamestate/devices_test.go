package gamestate

import (
	"testing"

	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
)

func TestTheLongPressWorksWhateverTheButtonIsBoundTo(t *testing.T) {
	for name, c := range map[string]struct {
		press host.Event
		opens bool
	}{
		"a button bound to up": {host.Event{Kind: host.StickButton, Device: 1, Code: 0, Value: 1}, true},
		"a key bound to left":  {host.Event{Kind: host.KeyChanged, Code: int(host.KeyLeftCtrl), Value: 1}, true},
		"an arrow":             {host.Event{Kind: host.KeyChanged, Code: int(host.KeyDown), Value: 1}, false},
	} {
		r := cabinetWith(t, "[bindings]\nboard-1 = 'up=button0'\nkeyboard = 'left=key224 down=key81'")
		r.wait(1)
		r.mapper.Feed(host.Event{Kind: host.PadAdded, Device: 1, Pad: host.PadInfo{Model: "board"}})
		r.mapper.Feed(host.Event{Kind: host.StickAxis, Device: 1, Code: 3, Value: 32767}) // and it stays there
		r.mapper.Feed(c.press)
		r.wait(rebindHold + 1)
		if (r.scene() == "binder") != c.opens {
			t.Errorf("%s leads to %s", name, r.scene())
		}
	}
}

func TestAPadIsSwitchedOffFromAnotherDeviceAndStaysOff(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Pad)
	r.choose("Settings", "Controls", "Pads and sticks", "Pad")
	r.wait(second)
	r.expectWords("You are using that one")
	r.expect("PADS AND STICKS")

	r.device = controls.Keyboard
	r.choose("Pad")
	r = r.afterPowerCut()
	r.device = controls.Pad
	r.tap(controls.Fire)
	r.expect("main menu")

	r.device = controls.Keyboard
	r.choose("Settings", "Controls", "Pads and sticks", "Pad")
	r.device = controls.Pad
	r.choose("Back")
	r.expect("CONTROLS")
}

func TestTheSoundPageSaysThatThereIsNoneAndSeesALateCard(t *testing.T) {
	r := cabinetWith(t, "")
	r.soundTrouble = "No sound: there is no output that works."
	r.openOperatorMenu()
	r.choose("Sound")
	r.expect("SOUND")
	r.expectWords("No sound")

	r.soundTrouble, r.outputs = "", []host.SoundOutput{{ID: "usb", Name: "USB"}}
	r.wait(second)
	r.choose("Output")
	if r.shows("No sound") || r.Settings.Sound.Output != "usb" {
		t.Errorf("the output is %q", r.Settings.Sound.Output)
	}
}

func TestTheScreenSaverIsHeldOffOnlyInPlayOrInACabinet(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	expect := func(awake bool) {
		t.Helper()
		if r.KeepsAwake() != awake {
			t.Errorf("in %s it is held off: %v", r.scene(), !awake)
		}
	}
	expect(false)
	r.choose("Invaders Rapid", "Start Game")
	expect(true)
	r.pause()
	expect(false)
	r.device = controls.Pad
	r.choose("Quit to menu")
	expect(true)
	r.wait(attractWait + 1)
	expect(false)

	r = cabinetWith(t, "")
	expect(true)
}
