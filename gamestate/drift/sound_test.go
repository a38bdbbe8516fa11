package drift

import (
	"testing"

	"upright/gamestate/game"
)

func TestEachLoopComesFromItsSource(t *testing.T) {
	w := bare(1)
	w.hull().at = game.At(100, 100)
	w.still(saucer, big, 280, 40)
	w.still(platform, big, 30, 40)
	for name, want := range map[string]int{"thrust": 100, "shield": 100, "saucer": 280, "platform": 30} {
		if x, placed := w.LoopPlace(name); !placed || x.Int() != want {
			t.Errorf("%s is at %d, placed: %v", name, x.Int(), placed)
		}
	}
}
