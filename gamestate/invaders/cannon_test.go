package invaders

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
)

func TestA15CannonMoves(t *testing.T) {
	b := start(t, noBombs).hold(game.Right, 128)
	want(t, "active on tick 128", b.seen().Cannon.Active, false)
	want(t, "active on tick 129", b.hold(game.Right, 1).seen().Cannon.Active, true)
	want(t, "x on tick 129", b.cannon.x, 17)
	want(t, "right beats left", b.hold(game.Left|game.Right, 3).cannon.x, 20)
	want(t, "right limit", b.hold(game.Right, 200).cannon.x, 185)
	want(t, "left limit", b.hold(game.Left, 200).cannon.x, 16)
}

func TestA15FirstShots(t *testing.T) {
	b := start(t).hold(game.Fire, 127)
	want(t, "shots on tick 127", len(b.seen().Shots), 0)
	want(t, "shots on tick 128", len(b.hold(game.Fire, 1).seen().Shots), 1)
	b.until(func() bool { return len(b.seen().Bombs) > 0 })
	want(t, "tick of the first bomb", b.tick, 128+48)
}

func TestA16Death(t *testing.T) {
	b := start(t, noBombs, onWave(2)).wait(200)
	b.hitCannon("rolling")
	b.hold(game.Right|game.Fire, 4)
	want(t, "moved or fired", b.cannon.x != 16 || b.shot.state != shotIdle, false)
	want(t, "whole on the 4th", b.shows(masks1.cannon, 16, 216), true)
	want(t, "one frame on the 5th", b.wait(1).shows(masks1.wreck[1], 16, 216), true)
	chosen, beat := b.rack.chosen, b.march.timer
	b.hitCannon("rolling")
	want(t, "the other on the 10th", b.wait(5).shows(masks1.wreck[0], 16, 216), true)
	want(t, "lives on the 59th", b.wait(49).player().Lives, 3)

	b.field.change(20, 208, 0, 1)
	counter, timer := b.bombs.counter, b.saucer.timer
	want(t, "lives on the 60th", b.wait(1).player().Lives, 2)
	want(t, "c steps once, in phase B", b.bombs.counter, (counter+2)%3)
	want(t, "the saucer's timer", b.saucer.timer, timer)
	want(t, "ink", b.ink(16, 208, 16, 16), 0)

	b.wait(128)
	want(t, "rack and march while it is away", [2]int{b.rack.chosen, b.march.timer}, [2]int{chosen, beat})
	want(t, "the rack moves when it acts", b.wait(1).rack.chosen != chosen, true)
}

func TestA16HitWhileAbsent(t *testing.T) {
	b := start(t, noBombs).wait(10)
	want(t, "tick of the removal", b.die().tick, 128+60)
}

func TestA16NoBombsUntilTheNextCannonSettles(t *testing.T) {
	b := start(t).wait(170).die()
	b.until(func() bool { return len(b.seen().Bombs) == 0 })
	b.until(func() bool { return b.cannon.active() })
	if ticks := b.until(func() bool { return len(b.seen().Bombs) > 0 }); ticks < 47 || ticks > 49 {
		t.Errorf("a bomb fell %d ticks after the cannon's first", ticks)
	}
}

func TestA17NoAutofire(t *testing.T) {
	b := start(t, noBombs).cannonAt(16).hold(game.Fire, 300)
	want(t, "shots while held", b.player().shots, 1)
	b.fire().wait(3).hold(game.Fire, 200)
	want(t, "shots after a release during the flight", b.player().shots, 2)
	want(t, "shots after a release with none", b.fire().player().shots, 3)
}

func TestA18ShotAppearsInPhaseB(t *testing.T) {
	for _, x := range []int{16, 100} {
		b := start(t, noBombs).cannonAt(x).fire()
		wantList(t, "on its first tick", b.seen().Shots, []art.SeenShot{{X: x + 8, Y: 212}})
		wantList(t, "on its second", b.wait(1).seen().Shots, []art.SeenShot{{X: x + 8, Y: 208}})
	}
}

func TestA19Miss(t *testing.T) {
	b := start(t, noBombs).cannonAt(16).still().fire()
	want(t, "ticks of flight", b.until(func() bool { return len(b.seen().Shots) == 0 }), 44)
	want(t, "burst", b.wait(1).shows(masks1.shotBurst, 21, 34), true)
	want(t, "ticks of burst", b.until(func() bool { return b.shot.state == shotIdle }), 15)
	want(t, "ink left", b.ink(21, 34, 8, 8), 0)
}

func TestA20HitIsJudgedByPosition(t *testing.T) {
	for _, hit := range []struct{ x, y, victim, points int }{
		{30, 138, -1, 0}, {30, 137, 0, 10}, {40, 122, 0, 10}, {41, 121, 12, 10},
		{30, 100, 22, 20}, {30, 84, 33, 20}, {200, 68, 54, 30}, {201, 68, -1, 0}, {30, 52, -1, 0},
	} {
		b := start(t)
		b.strike(hit.x, hit.y)
		expected := uint64(1<<55 - 1)
		if hit.victim >= 0 {
			expected &^= 1 << hit.victim
		}
		want(t, "living", b.rack.alive, expected)
		want(t, "score", b.player().Score, int64(hit.points))
	}
}

func TestA20ShotRestsWhileItsVictimExplodes(t *testing.T) {
	b := start(t, noBombs).wait(130).cannonAt(56).fire()
	b.until(func() bool { return b.rack.count() == 54 })
	want(t, "listed", len(b.seen().Shots), 0)
	want(t, "ticks until it ends", b.until(func() bool { return b.shot.state == shotIdle }), 16)
}

func TestA21Column(t *testing.T) {
	for _, c := range []struct{ rx, x, column int }{
		{24, 20, 1}, {24, 24, 1}, {24, 40, 1}, {24, 41, 2}, {24, 201, 12},
		{79, 24, 1}, {80, 80, 16}, {80, 24, 13}, {-100, 24, 8}, {-100, 157, 1},
	} {
		want(t, "column", (&formation{x: c.rx}).column(c.x), c.column)
	}
}

func TestA16NoBombStartsDuringTheExplosion(t *testing.T) {
	b := underFire(t)
	b.hitCannon("rolling")
	b.wait(4).bombs = newBombs()
	for range 55 {
		want(t, "bombs", len(b.wait(1).seen().Bombs), 0)
	}
}

func TestA20SaucerHeights(t *testing.T) {
	for y, hit := range map[int]bool{36: false, 40: true, 44: true, 48: false} {
		b := saucerDue(t).wait(30)
		b.strike(b.saucer.x+10, y)
		want(t, "saucer hit", b.saucer.hit, hit)
		want(t, "the shot ends with no burst", b.wait(1).shot.state == shotIdle, hit)
	}
}

func TestA20ExplosionWrapsAt256(t *testing.T) {
	b := start(t)
	b.rack.x = 100
	b.strike(30, 132) // column 12
	want(t, "explosion", b.shows(masks1.explosion, 100+16*11-256, 128), true)
}
