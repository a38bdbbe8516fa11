package rapid

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
)

func TestRevision1IsFrozen(t *testing.T) { ruletest.Pin(t, &revision1, "910185324e78ad28") }

func TestTheWholeHashCoversAllThatTheRulesUse(t *testing.T) {
	rules := revision1
	rules.partialHash = false
	ticks := 4000
	if testing.Short() {
		ticks = 500
	}
	for players := 1; players <= game.MaxPlayers; players++ {
		options := game.Options{Difficulty: game.Normal, Seed: 1, Level: 5, Players: players}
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
