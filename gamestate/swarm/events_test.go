package swarm

import (
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

func TestKillingADivingAnglerNamesItsTwoEscorts(t *testing.T) {
	w := peaceful(2)
	w.until(t, "the formation", func() bool { return w.act == fighting && w.count(homing) == 0 })
	e, p := &w.enemies[4], &w.players[0]
	w.startDive(e, e, p)
	w.callEscorts(e, p)
	w.wait(60)
	w.hit(e)
	ruletest.Expect(t, w, EnemyHit{Kind: "angler", By: "single"})
	w.hit(e)
	ruletest.Expect(t, w, EnemyDestroyed{Outcome: game.Outcome{Points: 1600}, Kind: "angler", While: Diving, Escorts: 2, By: "single"})
}

func TestALostShipNamesWhatHitIt(t *testing.T) {
	oneLife := game.Outcome{Lives: -1}
	w, _, p := duel(normal, minnow)
	w.bombShip(p)
	ruletest.Expect(t, w, game.LifeLost{Outcome: oneLife, Cause: "bomb"})

	w, e, p := duel(normal, crab)
	w.startDive(e, e, p)
	e.origin = w.placeOf(&p.ship).Add(game.At(0, -1))
	e.bend = 0
	w.wait(1)
	ruletest.Expect(t, w, game.LifeLost{Outcome: oneLife, Cause: "crab"})
	ruletest.Expect(t, w, EnemyDestroyed{Outcome: game.Outcome{Points: 300}, Kind: "crab", While: Diving, By: ByRamming})

	w, e, p = duel(normal, angler)
	w.startStalking(e, p)
	w.until(t, "the catch", func() bool { return p.state == caught })
	ruletest.Expect(t, w, ShipCaught{})
	w.until(t, "the loss", func() bool { return p.state == lost })
	ruletest.Expect(t, w, game.LifeLost{Outcome: oneLife, Cause: "beam"})
}

func TestARescueIsToldFromStartToEnd(t *testing.T) {
	w, e, p := captured(t)
	w.startDive(e, e, p)
	w.wait(30)
	w.kill(e)
	ruletest.Expect(t, w, CaptiveRescued{game.Outcome{Points: 1000}})
	w.until(t, "the pair", func() bool { return p.pair })
	ruletest.Expect(t, w, PairFormed{})
	w.hold(game.Fire, 1)
	ruletest.Expect(t, w, game.ShotFired{Shots: 2})
	p.shield = 0
	w.bombShip(p)
	ruletest.Expect(t, w, PairBroken{Cause: "bomb"})
	ruletest.Expect[game.LifeLost](t, w)

	w, e, _ = captured(t)
	w.kill(e)
	ruletest.Expect(t, w, CaptiveLost{})
}

func TestAChallengeEndsWithItsTally(t *testing.T) {
	w := peaceful(3)
	w.until(t, "a target", func() bool { return w.enemies[1].present() && inPicture(w.enemies[1].at.Sub(game.At(0, 20))) })
	w.kill(&w.enemies[1])
	hits := w.stageHits
	w.until(t, "the tally", func() bool { return w.act == leaving })
	ruletest.Expect(t, w, ChallengeEnded{Outcome: game.Outcome{Points: 100 * hits}, Hits: hits, Targets: 40})
	ruletest.Expect(t, w, game.LevelCleared{Level: 3})
}
