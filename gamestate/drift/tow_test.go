package drift

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
)

func TestFlyingByALoadHooksItWithNoButton(t *testing.T) {
	w := arena(nil, moor(crate, 175, 60))
	expect(t, "the event", holdUntil[LoadHooked](t, w, game.Up, 2), LoadHooked{Cargo: "crate", Train: 1})
	expect(t, "heard", gametest.Heard(w, "hook"), true)
}

func TestAHeavierLoadSlowsTheShipMore(t *testing.T) {
	last := never
	for _, train := range [][]cargo{nil, {lamp}, {crate}, {boat}, {boat, boat, boat}} {
		w, gone := towing(nil, train...), game.Fixed(0)
		for range 2 * second {
			w.hold(game.Up, 1)
			gone += w.hull().motion.X
		}
		if gone.Int() > 9*last/10 {
			t.Errorf("with %v it goes %d pixels, and with less %d", train, gone.Int(), last)
		}
		last = gone.Int()
	}
}

func TestALoadSwingsOnWhenTheShipTurns(t *testing.T) {
	w := towing(nil, crate)
	w.hold(game.Up, second)
	w.hull().heading = game.North
	furthest := 0
	for range 3 * second / 2 {
		w.hold(game.Up, 1)
		furthest = max(furthest, displacement(w.hull().at, w.loads[0].at).X.Int())
	}
	if furthest < 10 {
		t.Errorf("it swung only %d pixels past the ship", furthest)
	}
}

func TestTheLineHoldsHoweverTheShipIsFlown(t *testing.T) {
	fixtures := []fixtureSpec{put(floe, 60, 60), put(buoy, 250, 100), put(magnet, 100, 180), put(bellows, 240, 190), row(30, 1)}
	w, monkey := towing(fixtures, boat, crate, anchor), &gametest.Monkey{Rand: 1}
	w.ship.grace, w.timeLeft = never, never
	w.bodies.slots[1].arrivesIn = never // so that the level lasts
	for range gametest.LongRun() / 20 {
		w.hold(monkey.Next().Players[0]&^game.Down, 1)
		if gap := w.distanceTo(w.loads[w.tow.hooked[0]].at); w.tow.count != 3 || gap > 60 {
			t.Fatalf("%d are in tow, the first %d pixels off", w.tow.count, gap)
		}
	}
}

func TestATrainHasThreeLoadsAndEachPaysMoreThanTheLast(t *testing.T) {
	w := towing([]fixtureSpec{put(dock, 280, 120)}, crate, crate, crate, crate)
	expect(t, "in tow", w.tow.count, 3)
	for _, points := range []int{500, 1000, 1500} {
		expect(t, "points", holdUntil[LoadDocked](t, w, game.Up, 6).Points, points)
	}
	w.hull().motion = game.Vec{}
	w.wait(tow2.streakTicks)
	w.loads[3].at, w.loads[3].moored = game.At(280, 120), false
	expect(t, "a late one", holdUntil[LoadDocked](t, w, 0, 1).Points, 500)
}

func TestOnlyStraightDownCastsOffAndAThrownLoadDocks(t *testing.T) {
	w := towing([]fixtureSpec{put(dock, 300, 130)}, crate)
	w.hold(game.Up, 70)
	w.hold(game.Down|game.Left, 1)
	w.hold(game.Alt, 1)
	expect(t, "in tow", w.tow.count, 1)
	w.hold(game.Down, 1)
	ruletest.Expect(t, w, LoadDropped{Cargo: "crate", Cause: "cast-off"})
	w.hull().at = game.At(100, 30)
	expect(t, "thrown", holdUntil[LoadDocked](t, w, 0, 5).Thrown, true)
}

func TestALoadThatIsCastOffGivesTheShipTimeToLeaveIt(t *testing.T) {
	for _, leaves := range []bool{false, true} {
		w := towing(nil, anchor)
		w.hold(game.Down, 1)
		if leaves {
			w.hull().at = game.At(200, 120)
			w.wait(1)
			w.hull().at = middle
		}
		w.wait(2 * second)
		expect(t, "hooked again", w.tow.count == 1, leaves)
		w.wait(second)
		expect(t, "in tow at last", w.tow.count, 1)
	}
}

func TestAWreckDropsItsLoadAndLeavesItsBarrelAdrift(t *testing.T) {
	w := towing(nil, boat)
	w.ship.bullets = 2
	w.still(bolt, big, 160, 120)
	w.wait(1)
	ruletest.Expect(t, w, LoadDropped{Cargo: "boat", Cause: "wreck"})
	expect(t, "barrels", w.ship.bullets, 1)
	expect(t, "the gift", w.first(pickup).gift, moreBullets)
}

func TestASwungCrateSmashesForDoubleAndASlowOneDoesNot(t *testing.T) {
	for speed, want := range map[game.Fixed]int64{game.One / 4: 0, 2 * game.One: 800} {
		w := arena(nil, moor(crate, 60, 60))
		w.loads[0].moored, w.loads[0].motion = false, game.Vec{X: speed}
		w.still(spore, small, 70, 60)
		w.wait(10)
		expect(t, "score", w.Score, want)
	}
}

func TestEachDentCostsAThirdOfABoatButNeverAll(t *testing.T) {
	for knocks, want := range []int{1500, 1000, 500, 500} {
		w := towing([]fixtureSpec{put(dock, 40, 60)}, boat)
		for range knocks {
			b := w.still(shard, small, 140, 120)
			w.wait(2)
			b.dead = true
			w.wait(second)
		}
		w.loads[0].at = game.At(40, 60)
		expect(t, "points", holdUntil[LoadDocked](t, w, 0, 1).Points, want)
	}
}

func TestAKnockUnhooksALampAndAllBehindIt(t *testing.T) {
	w := towing(nil, boat, lamp, anchor)
	w.loads[0].at, w.loads[1].at = game.At(100, 120), game.At(126, 120)
	w.still(spore, small, 126, 126)
	w.wait(1)
	ruletest.Expect(t, w, LoadDropped{Cargo: "lamp", Cause: "spore"}, LoadDropped{Cargo: "boat", Cause: "spore"})
	expect(t, "in tow", w.tow.count, 1)
}

func TestASocketTakesOneLampAndADockNone(t *testing.T) {
	w := arena([]fixtureSpec{put(socket, 60, 60), put(dock, 250, 60)}, moor(lamp, 60, 60), moor(lamp, 60, 60), moor(lamp, 250, 60))
	for i := range 3 {
		w.loads[i].moored = false
	}
	w.wait(second)
	expect(t, "jobs left", w.jobsLeft(), 2)
	expect(t, "score", w.Score, 600)
}

func TestIceMustBeShotOrSmashedBeforeALoadCanBeHooked(t *testing.T) {
	w := arena(nil, moor(boat, 160, 99).frozen(3))
	w.wait(second)
	expect(t, "in tow", w.tow.count, 0)
	expect(t, "freed", holdUntil[LoadFreed](t, w, game.Fire, 2), LoadFreed{Cargo: "boat", By: ByShot})
	expect(t, "shots", w.fired, 3)
	expect(t, "in tow", w.tow.count, 1)

	w = arena(nil, moor(crate, 100, 60).frozen(30), moor(anchor, 60, 60))
	w.loads[1].moored, w.loads[1].motion = false, game.At(2, 0)
	expect(t, "freed", holdUntil[LoadFreed](t, w, 0, 1), LoadFreed{Cargo: "crate", By: ByLoad})
}

func TestAMooredLoadStaysPutWhateverPushes(t *testing.T) {
	w := arena([]fixtureSpec{row(60, 1), put(magnet, 90, 60)}, moor(crate, 60, 60))
	w.still(rubble, big, 62, 60)
	w.wait(10 * second)
	expect(t, "place", w.loads[0].at, game.At(60, 60))
}

func TestThickIceIsSolidTurnsShotsAndYieldsToAnAnchorThatPassesBy(t *testing.T) {
	w := arena(nil, moor(crate, 160, 80).inThickIce())
	w.hold(game.Fire|game.Up, 5*second)
	expect(t, "still frozen", w.loads[0].thick, true)
	expect(t, "outside it", w.distanceTo(w.loads[0].at) >= 17, true)

	w = towing(nil, anchor)
	w.moorLoad(moor(crate, 220, 150).inThickIce())
	w.hold(game.Up, second)
	expect(t, "freed", holdUntil[LoadFreed](t, w, 0, 3), LoadFreed{Cargo: "crate", By: ByLoad})
}

func TestOnlyTheAnchorBreaksAHulk(t *testing.T) {
	w := towing(nil, anchor)
	b := w.still(hulk, big, 230, 150)
	w.detonate(b.at)
	w.shootAt(b)
	expect(t, "whole", b.alive(), true)
	w.hold(game.Up, second)
	expect(t, "broken", holdUntil[EnemyDestroyed](t, w, 0, 3), EnemyDestroyed{game.Outcome{Points: 1000}, "hulk", "big", ByLoad})
	expect(t, "gyres", w.bodies.count(only(gyre)), 2)
}

func TestDownIsAlsoTheShieldAndKeysCanLetGoInMidTurn(t *testing.T) {
	w := towing(nil, crate)
	w.hold(game.Up|game.Left|game.Down, 1)
	expect(t, "in tow", w.tow.count, 0)
	expect(t, "shielded", w.ship.shielded, true)

	w = bare(1)
	w.hold(game.Down, 1)
	expect(t, "shielded in revision 1", w.ship.shielded, false)
}

func TestALoadPaysDoubleAmongFiveEnemies(t *testing.T) {
	for others, want := range map[int]int{3: 500, 4: 1000} {
		w := arena([]fixtureSpec{put(dock, 60, 60)}, moor(crate, 60, 60))
		w.loads[0].moored = false
		for range others {
			w.still(shard, small, 280, 200)
		}
		expect(t, "points", holdUntil[LoadDocked](t, w, 0, 1).Points, want)
	}
}
