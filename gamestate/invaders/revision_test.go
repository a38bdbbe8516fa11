package invaders

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
)

func TestRevision1IsFrozen(t *testing.T) { ruletest.Pin(t, &revision1, "65972cf2c155fab9") }

func TestRevision2IsFrozen(t *testing.T) { ruletest.Pin(t, &revision2, "021b9c6f70a1979b") }

func TestTheWholeHashCoversAllThatTheRulesUse(t *testing.T) {
	rules := &revision2
	ticks := 4000
	if testing.Short() {
		ticks = 500
	}
	for players := 1; players <= game.MaxPlayers; players++ {
		options := game.Defaults(Title, rules1978).For(players)
		options.Level = 2 // low enough for the saucer to come
		newGame := func() game.Game { return rules.start(options) }
		piloted := newGame()
		for _, inputs := range [][]game.Input{
			ruletest.Inputs(piloted, piloted.Autopilot(1), ticks),
			ruletest.Inputs(newGame(), &gametest.Monkey{Rand: 1}, ticks),
		} {
			if missed := ruletest.UnhashedFields(newGame, inputs); missed != nil {
				t.Errorf("with %d players it leaves out %v", players, missed)
			}
		}
	}
}
