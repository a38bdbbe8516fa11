package cli

import (
	"strings"
	"testing"
)

func TestLaunchesGame(t *testing.T) {
	for line, want := range map[string]bool{
		"":                            true,
		"--cabinet --data-dir sim":    true,
		"play invaders --fullscreen":  true,
		"dropped-on-the-icon.txt":     true,
		"--no-such-flag":              true,
		"--data-dir play sim swarm":   false,
		"replay --verify game.upr":    false,
		"demo invaders --out out.gif": false,
		"--version":                   false,
		"play --help":                 false,
		"help play":                   false,
		"completion powershell":       false,
	} {
		if got := LaunchesGame(strings.Fields(line)); got != want {
			t.Errorf("LaunchesGame(%q) = %v", line, got)
		}
	}
}
