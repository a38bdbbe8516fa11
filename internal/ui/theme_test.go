package ui

import "testing"

func TestTheTickStartsAgainBeforeItCanOverflow(t *testing.T) {
	theme := Theme{Tick: tickPeriod - 2}
	for _, want := range []int{tickPeriod - 1, 0, 1} {
		theme.Advance()
		if theme.Tick != want {
			t.Errorf("got %d, want %d", theme.Tick, want)
		}
	}
}
