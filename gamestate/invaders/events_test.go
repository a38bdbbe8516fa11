package invaders

import (
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

// next waits for an event of one type, and returns it.
func next[E any](b *bench) E {
	b.t.Helper()
	b.until(func() bool { return ruletest.EventsOf[E](b) != nil })
	return ruletest.EventsOf[E](b)[0]
}

func TestAShotThatKillsNamesItsVictim(t *testing.T) {
	b := start(t, noBombs).wait(130).cannonAt(56).fire()
	want(t, "shot", next[game.ShotFired](b), game.ShotFired{Shots: 1})
	want(t, "kill", next[InvaderKilled](b), InvaderKilled{Outcome: game.Outcome{Points: 10}, Column: 3, Remaining: 54})
	want(t, "misses", len(ruletest.EventsOf[ShotMissed](b)), 0)
}

func TestTheLongShotNamesTheInvaderThatDied(t *testing.T) {
	b := start(t, noBombs).keepOnly(number(2, 1), number(4, 5)).cannonAt(180)
	b.rack.x, b.rack.y = 10, 216
	want(t, "kill", next[InvaderKilled](b.still().fire()),
		InvaderKilled{Outcome: game.Outcome{Points: 10}, Row: 2, Column: 1, Remaining: 1, LongShot: true})
}

func TestAMissSaysWhereItStopped(t *testing.T) {
	for x, miss := range map[int]ShotMissed{16: {X: 24, Y: 36, ReachedTop: true}, 26: {X: 34, Y: 204}} {
		want(t, "miss", next[ShotMissed](start(t, noBombs).cannonAt(x).still().fire()), miss)
	}
}

func TestTheSaucerIsHitAndPaysOrEscapes(t *testing.T) {
	b := saucerDue(t)
	want(t, "arrival", next[SaucerAppeared](b), SaucerAppeared{FromLeft: true})
	b.wait(30).shot.ended = 22
	b.strike(b.saucer.x+10, 44)
	want(t, "hit", next[SaucerHit](b), SaucerHit{Shot: 23})
	want(t, "points", next[SaucerPaid](b).Points, 300)

	b = saucerDue(t)
	next[SaucerEscaped](b)
	want(t, "still up", b.saucer.up, false)
}

func TestAHitIsToldAtOnceAndTheLostLifeWhenTheExplosionEnds(t *testing.T) {
	b := start(t, noBombs).cannonAt(56).still()
	b.dropBomb(plunger, 62, 200)
	want(t, "hit", next[CannonHit](b), CannonHit{Cause: "plunger", X: 56})
	want(t, "heard on that tick", b.heard("death"), true)
	hitOn := b.tick
	want(t, "loss", next[game.LifeLost](b), game.LifeLost{Outcome: game.Outcome{Lives: -1}, Cause: "plunger"})
	want(t, "ticks between them", b.tick-hitOn, 60)
}

func TestTheRackTurnsAndLandsAndEveryLifeIsLost(t *testing.T) {
	b := start(t, noBombs)
	want(t, "first turn", next[RackTurned](b), RackTurned{HeadingLeft: true})
	next[RackLanded](b)
	wantList(t, "hits", ruletest.EventsOf[CannonHit](b), []CannonHit{{Cause: "landing", X: 16}})
	want(t, "loss", next[game.LifeLost](b), game.LifeLost{Outcome: game.Outcome{Lives: -3}, Cause: "landing"})
}

func TestAWaveIsClearedOnceThoughTheTurnChanges(t *testing.T) {
	b := lastKill(t, twoPlayers)
	wantList(t, "at the last kill", ruletest.EventsOf[game.LevelCleared](b), []game.LevelCleared{{Level: 1}})
	want(t, "whose turn", next[TurnChanged](b.die()).Player, 1)
	want(t, "and then", next[TurnChanged](b.die()).Player, 0)
	b.until(func() bool {
		want(t, "cleared again", len(ruletest.EventsOf[game.LevelCleared](b)), 0)
		return b.player().Level == 2
	})
}
