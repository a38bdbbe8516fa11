package drift

import (
	"testing"

	"upright/gamestate/game"
)

// whirling returns a game of Wrecking Ball whose anchor is over the ship, and would be thrown east.
func whirling() *world {
	w := emptyShift(wreckingBall1)
	for w.wait(second); w.shift.whirl > w.rules.sling.turnRate; {
		w.wait(1)
	}
	return w
}

func TestWreckingBallSmashesOnlyOnceItIsThrown(t *testing.T) {
	w := whirling()
	w.still(rubble, small, 184, 120)
	w.hold(game.Down, 3*second)
	expect(t, "score while it whirls", w.Score, 0)
	expect(t, "loads on the line, after Down", w.tow.count, 1)

	w = whirling()
	w.still(rubble, small, 230, 98)
	expect(t, "weapon", holdUntil[EnemyDestroyed](t, w, game.Fire, 1).By, ByLoad)
	expect(t, "shots", w.fired, 0)
}

func TestWreckingBallKeepsTheRateUnlessAThrowMissesBothWays(t *testing.T) {
	for _, hitsOnReturn := range []bool{true, false} {
		w := whirling()
		w.shift.rate.steps = 4
		w.tap(game.Fire)
		w.wait(3 * second)
		expect(t, "loads on the line", w.tow.count, 0)
		want := 1
		if hitsOnReturn {
			x, y := middle.Add(displacement(middle, w.slungAnchor().at).Part(1, 2)).Pixel()
			w.still(rubble, small, x, y)
			want = 5
		}
		holdUntil[LoadHooked](t, w, game.Fire, 2)
		expect(t, "rate", w.rated(1), want)
	}
}

func TestWreckingBallCannotBeThrownForTwoSecondsAfterAMiss(t *testing.T) {
	w := whirling()
	w.tap(game.Fire)
	w.wait(3 * second)
	holdUntil[LoadHooked](t, w, game.Fire, 2)
	for _, whirls := range []bool{true, false} {
		w.wait(second)
		w.tap(game.Fire)
		expect(t, "it still whirls", w.isWhirling(), whirls)
	}
}

func TestKickbackMovesOnlyByRecoil(t *testing.T) {
	w := emptyShift(kickback1)
	w.hold(game.Up, second)
	expect(t, "place after thrust", w.hull().at, middle)
	w.hold(game.Fire, second)
	expectBetween(t, "x after firing east", w.hull().at.X.Int(), 60, 120)
}

func TestKickbackBuoysRaiseARateThatRunsDown(t *testing.T) {
	w := emptyShift(kickback1, put(buoy, 130, 120))
	expect(t, "pay", holdUntil[BuoyLit](t, w, game.Fire, 2).Points, 500)
	expect(t, "a kill's pay", w.kill(), 200)
	w.hull().at, w.hull().motion = middle, game.Vec{}
	w.wait(4 * second)
	expect(t, "a kill's pay four seconds on", w.kill(), 100)
	if f := w.fixtures.slots[0]; f.done || f.at == game.At(130, 120) {
		t.Errorf("the buoy has not been set out afresh: %+v", f)
	}
}

func TestMaelstromPaysByTheLengthOfTheThrow(t *testing.T) {
	for distance, want := range map[int]int{50: 3000, 70: 6000, 120: 12_000, 150: 15_000} {
		w := emptyShift(maelstrom1, put(whirlpool, 160+distance, 100))
		w.addLoad(load{cargo: crate, at: game.At(160, 100)})
		w.wait(1)
		w.loads[0].motion = game.At(1, 0).Part(distance, 100)
		w.hold(game.Alt, 1)
		expect(t, "pay", holdUntil[LoadDocked](t, w, 0, 8).Points, want)
	}
}

func TestMaelstromSwallowsAShipThatDoesNotPullAway(t *testing.T) {
	w := emptyShift(maelstrom1, put(whirlpool, 120, 120))
	expect(t, "cause", holdUntil[game.LifeLost](t, w, 0, 2).Cause, "whirlpool")

	w = emptyShift(maelstrom1, put(whirlpool, 120, 120))
	w.hold(game.Up, 3*second/2)
	expectBetween(t, "distance after thrusting away", w.distanceTo(game.At(120, 120)), 56, 160)
}

func TestBatteringRamNeedsSpeed(t *testing.T) {
	w := emptyShift(batteringRam1)
	w.still(rubble, small, 180, 120)
	w.hull().motion = game.At(1, 0).Part(1, 2)
	holdUntil[ShieldBounce](t, w, game.Fire, 1)
	expect(t, "score", w.Score, 0)
	expect(t, "shots", w.fired, 0)
}

func TestBatteringRamRechargesAndPaysMoreUntilItIsLowered(t *testing.T) {
	w := emptyShift(batteringRam1)
	w.ship.battery = second
	for i := range 3 {
		w.still(rubble, small, 200+40*i, 120)
	}
	for _, want := range []int{100, 100, 200} {
		expect(t, "pay", holdUntil[EnemyDestroyed](t, w, game.Fire|game.Up, 1).Points, want)
	}
	expectBetween(t, "battery", w.ship.battery, 2*second, 4*second)
	w.wait(5)
	expect(t, "rate after a gap of autofire", w.rated(1), 2)
	w.wait(10)
	expect(t, "rate once it is down", w.rated(1), 1)
}

func TestBatteringRamBreaksAThingOnceInAPass(t *testing.T) {
	w := emptyShift(batteringRam1)
	w.still(rubble, big, 220, 120)
	holdUntil[EnemyDestroyed](t, w, game.Fire|game.Up, 1)
	w.hold(game.Fire|game.Up, second/2)
	expect(t, "score", w.Score, 25)
}
