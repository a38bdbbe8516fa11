package drift

import (
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

func TestACurrentCarriesTheShipAndRubbleAndCanBeStemmed(t *testing.T) {
	w := arena([]fixtureSpec{row(120, 1)})
	rock := w.still(rubble, small, 40, 110)
	w.wait(2 * second)
	if w.hull().motion.X < game.One || rock.at.X < game.Px(70) {
		t.Errorf("the ship does %v, and the rock is at %v", w.hull().motion.Point(), rock.at.Point())
	}
	rock.dead = true
	w.hull().heading = game.West
	w.hold(game.Up, 2*second)
	expect(t, "going upstream", w.hull().motion.X < -game.One/2, true)
}

func TestAnEddyGoesRoundTheWayThatItSpins(t *testing.T) {
	for _, spin := range []int{1, -1} {
		w := arena([]fixtureSpec{put(eddy, 160, 150).turning(spin)})
		w.wait(20)
		expect(t, "the way at its top", game.Clamp(int(w.hull().motion.X), -1, 1), spin)
	}
}

func TestABuoyIsLitByABumpAndThrowsTheShipBack(t *testing.T) {
	w := arena([]fixtureSpec{put(buoy, 160, 70)})
	w.hold(game.Fire, second)
	expect(t, "jobs left after shots", w.jobsLeft(), 1)
	expect(t, "points", holdUntil[BuoyLit](t, w, game.Up, 2).Points, 250)
	expect(t, "going back", w.hull().motion.Y >= game.One, true)
	w.hold(game.Up, 3*second)
	expect(t, "score", w.Score, 250)
}

func TestAFloeStopsTheShipAndBanksAShot(t *testing.T) {
	w := arena([]fixtureSpec{put(floe, 160, 60)})
	w.hold(game.Up, 5*second)
	expect(t, "outside it", w.distanceTo(game.At(160, 60)) >= 26, true)
	expect(t, "lives", w.Lives, 3)

	w = arena([]fixtureSpec{put(floe, 176, 70)})
	w.still(rubble, big, 120, 88)
	expect(t, "hit", holdUntil[EnemyDestroyed](t, w, game.Fire, 2).Kind, "rubble")
}

func TestNoEnemyStaysInsideASolid(t *testing.T) {
	for k := rubble; k <= beetle; k++ {
		w := arena([]fixtureSpec{put(floe, 60, 60).sized(28)})
		b := w.spawn(k, big, game.At(60, 60), 0)
		w.wait(second / 2)
		expect(t, w.kindName(b)+" is out", displacement(b.at, game.At(60, 60)).Within(game.Px(27)+b.radius), false)
	}
}

func TestTheShipCoastsOnInTheIce(t *testing.T) {
	for level, slows := range map[int]bool{1: true, 8: false} {
		w := flying(level)
		w.ship.grace = never
		w.hull().motion = game.At(0, -1)
		w.wait(second / 3)
		expect(t, "it slows", w.hull().motion != game.At(0, -1), slows)
	}
}

func TestAThicketDragsIsMownAndGrowsBack(t *testing.T) {
	w := arena([]fixtureSpec{put(thicket, 160, 110)})
	w.hold(game.Up, second)
	expect(t, "slow", w.hull().motion.Within(game.One*2/3), true)

	w = arena([]fixtureSpec{put(thicket, 160, 60)})
	w.hold(game.Fire, 4*second)
	expect(t, "mown", w.fixtures.slots[0].radius < game.Px(18), true)
	w.wait(20 * second)
	expect(t, "radius", w.fixtures.slots[0].radius, game.Px(30))
}

func TestABellowsBlowsAndAMagnetPullsOnlyAfterAWait(t *testing.T) {
	for k, way := range map[fixtureKind]int{bellows: 1, magnet: -1} {
		w := arena([]fixtureSpec{put(k, 110, 120)})
		w.wait(3*second - 1)
		expect(t, "at rest", w.hull().motion, game.Vec{})
		w.until(t, "its force", func() bool { return w.hull().motion != game.Vec{} })
		expect(t, fixtureNames[k], game.Clamp(int(w.hull().motion.X), -1, 1), way)
		expect(t, "it hums", w.sounding("magnet"), k == magnet)
	}
}

func TestAMagnetBendsShotsAndTheShipCanPullAway(t *testing.T) {
	w := arena([]fixtureSpec{put(magnet, 130, 90).ahead(4 * second)})
	w.hold(game.Fire, 15)
	expect(t, "bent", w.first(shot).motion.X < -game.One/2, true)
	w.hull().heading = game.Degrees(135)
	w.hold(game.Up, 2*second)
	expect(t, "clear", w.distanceTo(game.At(130, 90)) > fixtures2.magnet.reach, true)
}

func TestAGearWrecksTheShipUnlessItIsShielded(t *testing.T) {
	w := arena([]fixtureSpec{put(gear, 160, 70).turning(1)})
	w.hold(game.Up|game.Alt, second)
	expect(t, "lives", w.Lives, 3)
	expect(t, "flung along its rim", w.hull().at.X < game.Px(155), true)

	w = arena([]fixtureSpec{put(gear, 160, 70).turning(1)})
	expect(t, "cause", holdUntil[game.LifeLost](t, w, game.Up, 2).Cause, "gear")
}

func TestAWaveLastsUntilItsJobsAreDoneAndItsStraysRunOut(t *testing.T) {
	w := flying(3)
	w.ship.grace, w.timeLeft = never, never
	w.loads = [mostLoads]load{}
	w.beginWave(1)
	kills := 0
	clear(w.bodies.slots[1:])
	for range 60 * second {
		w.wait(1)
		if b := w.first(rubble); b != nil {
			expect(t, "a stray fades in", b.arrivesIn > 0, true)
			b.dead = true
			kills++
		}
	}
	expect(t, "strays", kills, w.currentWave().strays.count)
	expect(t, "wave", w.wave, 1)
	w.loads = [mostLoads]load{}
	w.wait(1)
	ruletest.Expect(t, w, WaveBegan{Wave: 3})
}

func TestGiftsComeToTheShipOnceTheLevelIsClear(t *testing.T) {
	w := arena([]fixtureSpec{put(floe, 100, 120)})
	w.still(pickup, big, 10, 120).gift = extraLife
	w.first(rubble).dead = true
	holdUntil[game.LifeGained](t, w, 0, 3)
	expect(t, "level", w.Level, 1)
}

func TestNoEnemyTurnsSolidBesideTheShip(t *testing.T) {
	w := arena(nil)
	b := w.summon(rubble, big, game.At(165, 120), 0, second)
	b.speed = 0
	w.wait(3 * second)
	expect(t, "lives", w.Lives, 3)
	w.hull().at = game.At(60, 120)
	w.wait(1)
	expect(t, "ticks until it arrives", b.arrivesIn, 0)
}

func TestADockMayMove(t *testing.T) {
	w := arena([]fixtureSpec{put(dock, 300, 60).moving(1, 0)})
	w.wait(100)
	expect(t, "its place", w.fixtures.slots[0].at.Point(), game.Point{X: 20, Y: 60})
}
