package controls

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/internal/host"
)

func TestEachCommandHasATickOfItsOwn(t *testing.T) {
	m := NewMapper(Config{Keyboard: Desktop, Commands: true}, nil)
	for _, key := range []host.Key{host.Key2, host.Key2, host.KeyPad9, host.KeyPad1} {
		m.Feed(keyEvent(key, 1))
		m.Feed(keyEvent(key, 0))
	}
	m.Feed(keyEvent(host.Key5, 1))
	m.Feed(host.Event{Kind: host.WheelTurned, Value: -2})
	m.Feed(host.Event{Kind: host.WheelTurned, Value: 1})
	var keys, notches []game.Command
	for range 60 {
		switch command := after(m).Command; {
		case command > game.MaxNumber:
			notches = append(notches, command)
		case command != game.NoCommand:
			keys = append(keys, command)
		}
	}
	if !slices.Equal(keys, []game.Command{2, 2, 9, 1, 5}) {
		t.Errorf("the keys gave %v", keys)
	}
	if !slices.Equal(notches, []game.Command{game.ScrollDown, game.ScrollDown, game.ScrollUp}) {
		t.Errorf("the wheel gave %v", notches)
	}
}

func TestNumberKeyHasOneJob(t *testing.T) {
	bound := map[string]string{KeyboardID: "fire=key34"}
	for name, c := range map[string]struct {
		config  Config
		key     host.Key
		actions Actions
		command game.Command
	}{
		"without commands":  {Config{Keyboard: Desktop}, host.Key5, Coin, 0},
		"at a desktop":      {Config{Keyboard: Desktop, Commands: true}, host.Key5, Other, 5},
		"bound":             {Config{Keyboard: Desktop, Commands: true, Bindings: bound}, host.Key5, Fire1, 0},
		"in a cabinet":      {Config{Keyboard: Desktop, Commands: true, Panel: true}, host.Key5, Coin, 0},
		"free in a cabinet": {Config{Keyboard: Desktop, Commands: true, Panel: true}, host.Key6, Other, 6},
		"on an encoder":     {Config{Keyboard: MAME, Commands: true}, host.Key1, Start1, 0},
	} {
		m := NewMapper(c.config, func(host.Key) string { return "" })
		f := after(m, keyEvent(c.key, 1))
		if f.Pressed != c.actions || f.Command != c.command || (f.Coins > 0) != (c.actions == Coin) {
			t.Errorf("%s: actions %b, command %d, coins %d", name, f.Pressed, f.Command, f.Coins)
		}
	}
}

func TestSpinningWheelDelaysNoKey(t *testing.T) {
	f := after(NewMapper(config, nil), host.Event{Kind: host.WheelTurned, Value: 1000}, keyEvent(host.KeySpace, 1))
	if !f.Pressed.Has(Fire) || f.Command != game.ScrollUp {
		t.Errorf("actions %b, command %d", f.Pressed, f.Command)
	}
}
