package gamestate

import (
	"slices"
	"testing"

	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
)

func TestTheRuleSetsOfInvadersKeepTheirSoundsAndBackdropsApart(t *testing.T) {
	for _, rules := range []struct {
		name, bank, otherBank string
		backdrop              bool
	}{
		{"Invaders 1978", "invaders", "rapid", true},
		{"Invaders Rapid", "rapid", "invaders", false},
	} {
		r := switchOn(t, disktest.New(), controls.Keyboard)
		r.choose(rules.name, "Start Game")
		r.wait(6 * second)
		heard := func(bank string) bool {
			return slices.ContainsFunc(r.speaker.started, func(s host.Sound) bool { return s.Bank == bank })
		}
		if !heard(rules.bank) || heard(rules.otherBank) || r.ShowsBackdrop() != rules.backdrop {
			t.Errorf("%s played %v, and the backdrop shows: %v", rules.name, r.speaker.started, r.ShowsBackdrop())
		}
	}
}
