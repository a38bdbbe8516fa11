package invaders

import (
	"testing"

	"upright/gamestate/game"
)

func TestAutopilotUsuallyClearsTwoWaves(t *testing.T) {
	const games = 100
	cleared := 0
	levels := map[int]int{}
	for seed := range uint64(games) {
		m := newMachine(&revision1, game.Defaults(Title, rules1978))
		for pilot := m.Autopilot(seed); !m.Status().Over; {
			m.Step(pilot.Next())
		}
		levels[m.player().Level]++
		if m.player().Level > 2 {
			cleared++
		}
	}
	t.Logf("games by the wave that they ended on: %v", levels)
	if cleared < games*8/10 {
		t.Errorf("cleared two waves in only %d of %d games", cleared, games)
	}
}

func BenchmarkTickUnderAutopilot(b *testing.B) {
	m := newMachine(&revision1, game.Defaults(Title, rules1978))
	pilot := m.Autopilot(1)
	for b.Loop() {
		if m.stage == stageOver {
			*m = *newMachine(&revision1, game.Defaults(Title, rules1978))
		}
		m.Step(pilot.Next())
	}
}
