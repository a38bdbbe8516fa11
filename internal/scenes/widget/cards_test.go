package widget

import (
	"fmt"
	"slices"
	"testing"

	"upright/gamestate/drift"
	"upright/gamestate/game"
	"upright/gamestate/snowfall"
	"upright/internal/controls"
	"upright/internal/ui"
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
		if got := fmt.Sprint(ControlHints(c.title, c.title.RuleSets[0], &c.labels)); got != c.want {
			t.Errorf("%s has %s, want %s", c.title.Name, got, c.want)
		}
	}
}

func TestNumberKeysAreListedWhereTheyWork(t *testing.T) {
	listed := func(commands, types bool) bool {
		hints := ControlHints(drift.Title, &game.RuleSet{Commands: commands}, &controls.Labels{Types: types})
		return slices.Contains(hints, ui.Hint{Control: "1 to 9", Verb: "Answer"})
	}
	if !listed(true, true) || listed(true, false) || listed(false, true) {
		t.Error("want them only for a keyboard, and rules with commands")
	}
}
