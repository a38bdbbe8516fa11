package sim

import (
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
)

func takeCommands(s *Session) {
	rules := *s.Match.Rules
	rules.Commands = true
	s.Match.Rules = &rules
}

func TestCommandLastsForTheFirstTickOfItsLine(t *testing.T) {
	r := run(t, "2 key 9 fire\nscroll up\nleft scroll down", takeCommands)
	fire := game.Press(game.Fire)
	want := []game.Input{fire.With(9), fire, game.Input{}.With(game.ScrollUp), game.Press(game.Left).With(game.ScrollDown)}
	if r.err != nil || !slices.Equal(r.inputs, want) {
		t.Errorf("got %v, %v; want %v", r.inputs, r.err, want)
	}
}

func TestBadCommandIsRefusedWithItsMend(t *testing.T) {
	for line, want := range map[string]string{
		"key": "1 to 9", "key 0": "1 to 9", "key 10": "1 to 9", "scroll": "up or down", "scroll left": "up or down",
		"key 1 key 2": "a line of its own", "p2-left": "no second controller",
	} {
		if r := run(t, line, takeCommands); r.err == nil || !strings.Contains(r.err.Error(), want) {
			t.Errorf("%q gave %v, want %q", line, r.err, want)
		}
	}
	if r := run(t, "key 1", nil); r.err == nil || !strings.Contains(r.err.Error(), "--revision latest") {
		t.Errorf("rules without commands gave %v", r.err)
	}
}
