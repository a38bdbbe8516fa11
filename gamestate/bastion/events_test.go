package bastion

import (
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

// awaitEvent plays until the first event of a type.
func awaitEvent[E any](t *testing.T, w *world) E {
	t.Helper()
	for range 3 * 60 * second {
		w.wait(1)
		if events := ruletest.EventsOf[E](w); events != nil {
			return events[0]
		}
	}
	t.Fatalf("no %T came", *new(E))
	return *new(E)
}

func TestATowerIsEarnedUpgradedAndSold(t *testing.T) {
	w := newWorld(standard())
	w.coins = 1000
	w.click(t, "basic", "spot")
	info := TowerInfo{Kind: "basic", Level: 1, At: w.pending.cell.middle().Point()}
	ticks := revision1.input.doubleClickTicks + 2
	w.reply(true)
	ruletest.Expect(t, w, QuestionAnswered{Outcome: game.Outcome{Points: 100}, Right: true, Ticks: ticks, Tower: info})
	ruletest.Expect(t, w, TowerBuilt{Tower: info})

	info.Level = 2
	w.click(t, "tower", "upgrade")
	w.reply(false)
	ruletest.Expect(t, w, QuestionAnswered{Index: 1, Ticks: ticks, Tower: info})
	ruletest.Expect[TowerUpgraded](t, w)
	w.click(t, "tower", "upgrade")
	w.reply(true)
	ruletest.Expect(t, w, TowerUpgraded{Tower: info})

	w.click(t, "tower", "sell")
	ruletest.Expect(t, w, TowerSold{Tower: info, Coins: 66})
}

func TestAKillNamesTheEnemyAndTheTower(t *testing.T) {
	w := skirmish(sniper, kitty)
	w.enemies[0].health = 1
	w.enemies[0].at = w.Roads[0].Along(0)
	w.wait(1)
	ruletest.Expect(t, w, EnemyRevealed{Kind: "kitty"})
	ruletest.Expect(t, w, EnemyKilled{Outcome: game.Outcome{Points: 20}, Kind: "kitty", By: w.describe(&w.towers[0]), Coins: 7})
}

func TestADestroyedTowerNamesTheCause(t *testing.T) {
	bitten := awaitEvent[TowerDestroyed](t, skirmish(defense, goblin))
	burnt := awaitEvent[TowerDestroyed](t, skirmish(freeze, chicken))
	if bitten.Tower.Kind != "defense" || bitten.Cause != "goblin" || burnt.Tower.Kind != "freeze" || burnt.Cause != "fire" {
		t.Errorf("got %+v and %+v", bitten, burnt)
	}
}

func TestABreachTakesOnlyTheLivesThatAreLeft(t *testing.T) {
	w := newWorld(standard())
	w.Lives = 3
	w.enemies = []enemy{{kind: chicken, health: 1, distance: w.Roads[0].Length()}, {kind: slime, health: 1, distance: w.Roads[0].Length()}}
	w.wait(1)
	ruletest.Expect(t, w, game.LifeLost{Outcome: game.Outcome{Lives: -3}, Cause: "chicken"})
}

func TestAWaveStartsEarlyOrOnTimeAndIsCleared(t *testing.T) {
	w := newWorld(standard())
	w.click(t, "wave")
	ruletest.Expect(t, w, WaveStarted{Wave: 1, Early: true, Coins: 14})
	cleared := awaitEvent[WaveCleared](t, w)
	next := awaitEvent[WaveStarted](t, w)
	if cleared.Wave != 1 || next != (WaveStarted{Wave: 2}) {
		t.Errorf("got %+v and %+v", cleared, next)
	}
}

func TestTheTimeLimitIsAWinWithItsBonuses(t *testing.T) {
	options := standard()
	options.Quiz.Seconds = 1
	w := newWorld(options)
	w.wait(second)
	ruletest.Expect(t, w, TimeUp{})
	ruletest.Expect(t, w, game.LevelCleared{Level: 1})
	ruletest.Expect(t, w,
		game.Bonus{Outcome: game.Outcome{Points: 2}, Reason: "survival"},
		game.Bonus{Outcome: game.Outcome{Points: 2000}, Reason: "win"},
		game.Bonus{Outcome: game.Outcome{Points: 20 * 100}, Reason: "lives"})
}
