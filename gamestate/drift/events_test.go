package drift

import (
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

func TestADestroyedEnemyNamesItsKindSizeAndWeapon(t *testing.T) {
	w := bare(1)
	w.shootAt(w.still(gazer, medium, 280, 40))
	ruletest.Expect(t, w, EnemyDestroyed{game.Outcome{Points: 400}, "gazer", "medium", ByShot})

	w = bare(1)
	w.still(shard, big, 100, 100)
	w.dropGift(bomb, middle)
	w.wait(1)
	ruletest.Expect(t, w, GiftCollected{Gift: "bomb"})
	ruletest.Expect(t, w, EnemyDestroyed{game.Outcome{Points: 50}, "shard", "big", ByBomb})

	w.still(spore, small, 160, 120)
	w.wait(1)
	ruletest.Expect(t, w, game.LifeLost{Outcome: game.Outcome{Lives: -1}, Cause: "spore"})
	ruletest.Expect(t, w, EnemyDestroyed{game.Outcome{Points: 400}, "spore", "small", ByRamming})
}

func TestTheShieldReportsBouncesAndAFlatBattery(t *testing.T) {
	w := bare(1)
	w.ship.battery = 1
	w.still(bolt, big, 160, 120)
	w.hold(game.Alt, 1)
	ruletest.Expect(t, w, ShieldBounce{Kind: "bolt"})
	ruletest.Expect(t, w, BatteryFlat{})

	w.still(bolt, big, 160, 120)
	w.hold(game.Alt, 1)
	ruletest.Expect[BatteryFlat](t, w)
	ruletest.Expect(t, w, game.LifeLost{Outcome: game.Outcome{Lives: -1}, Cause: "bolt"})
}

func TestAGiftIsCollectedOrMissed(t *testing.T) {
	w := bare(1)
	w.dropGift(extraLife, middle)
	w.still(pickup, big, 280, 40).gift = moreBullets
	w.wait(1)
	ruletest.Expect(t, w, GiftCollected{Gift: "extra-life"})
	ruletest.Expect(t, w, game.LifeGained{Outcome: game.Outcome{Lives: 1}})
	w.wait(revision1.gifts.lifeTicks)
	ruletest.Expect(t, w, GiftMissed{Gift: "more-bullets"})
}

func TestAVolleyIsOneShotFired(t *testing.T) {
	w := bare(9)
	w.hold(game.Fire, 1)
	ruletest.Expect(t, w, game.ShotFired{Shots: 3})
}

func TestALevelIsClearedWithItsTimeBonusOrAfterTimeIsUp(t *testing.T) {
	w := bare(7)
	w.timeLeft = 31 * second
	w.shootAt(w.first(rubble))
	ruletest.Expect(t, w, game.LevelCleared{Level: 7})
	ruletest.Expect(t, w, game.Bonus{Outcome: game.Outcome{Points: 31 * 7}, Reason: "time"})

	w = bare(7)
	w.timeLeft = 1
	w.wait(1)
	ruletest.Expect(t, w, TimeUp{})
	w.wait(second)
	w.shootAt(w.first(platform))
	ruletest.Expect(t, w, EnemyHit{Kind: "platform", By: ByShot})
	w.shootAt(w.first(rubble))
	ruletest.Expect(t, w, game.LevelCleared{Level: 7})
	ruletest.Expect[game.Bonus](t, w)
}

func TestEachBossPhaseEndsAndTheLastTakesTheDebrisWithIt(t *testing.T) {
	w := playing(16)
	w.still(rubble, small, 20, 200)
	b := w.first(magpie)
	for phase := 1; phase <= w.bossSpec().phases; phase++ {
		w.ClearEvents()
		w.boss.clock = 500
		w.strike(b, 1000, ByBomb)
		ruletest.Expect(t, w, BossPhaseEnded{Phase: phase, Ticks: 500})
		if phase < w.bossSpec().phases {
			ruletest.Expect(t, w, EnemyHit{Kind: "magpie", By: ByBomb, Damage: 60})
		}
	}
	ruletest.Expect(t, w,
		EnemyDestroyed{game.Outcome{Points: 10_000}, "magpie", "big", ByBomb},
		EnemyDestroyed{game.Outcome{Points: 100}, "rubble", "small", WithBoss})
}
