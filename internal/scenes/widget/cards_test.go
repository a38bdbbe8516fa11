package widget

import (
	"fmt"
	"testing"

	"upright/gamestate/drift"
	"upright/gamestate/game"
	"upright/gamestate/snowfall"
	"upright/internal/controls"
)

func TestControlHintsListEveryKeyThatTheDeviceHas(t *testing.T) {
	pad := controls.Labels{Across: "←→", Up: "↑", Down: "↓", Fire: "A", Alt: "B", Pause: "Start"}
	keyboard := controls.Labels{Across: "←→", Up: "↑", Down: "↓", Fire: "Space", Alt: "X", Pause: "Esc", Rewind: "Backspace", Types: true}
	mouse := controls.Labels{Across: "Point", Up: "Point", Down: "↓", Fire: "Click", Alt: "X", Pause: "Right click", Points: true}
	for _, c := range []struct {
		title  *game.Title
		labels controls.Labels
		want   string
	}{
		{drift.Title, keyboard, "[{←→ Turn} {↑ Thrust} {Space Fire} {X Shield} {or Enter } {↓ Let go} {Esc Pause} {or hold ↓ } {Backspace Rewind} {Q Quit}]"},
		{drift.Title, pad, "[{←→ Turn} {↑ Thrust} {A Fire} {B Shield} {↓ Let go} {Start Pause} {or hold ↓ }]"},
		{drift.Title, mouse, "[{Point Turn} {Point Thrust} {Click Fire} {Right click Shield} {or Enter } {↓ Let go} {Middle click Pause} {Q Quit}]"},
		{snowfall.Title, keyboard, "[{←→ Run} {Space Jump} {R Turn the wind} {or X } {Esc Pause} {or hold ↓ } {Backspace Rewind}]"},
	} {
		if got := fmt.Sprint(ControlHints(c.title, &c.labels)); got != c.want {
			t.Errorf("%s has %s, want %s", c.title.Name, got, c.want)
		}
	}
}
