package snowfall

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
)

func TestTheJumpIsThatOfRevision1(t *testing.T) { expect(t, "the hero", tour2.hero, tour1.hero) }

func TestAFlapHoldsInItsOwnWindAndAFifthOfASecondMore(t *testing.T) {
	w := sketch("", "..H.", ".>>>.", "....", "#")
	w.hold(0, second)
	expect(t, "level", w.level(), 2*tile)
	w.hold(game.Alt, 11)
	expect(t, "standing", w.grounded, true)
	w.hold(0, second)
	expect(t, "level", w.level(), 0)
}

func TestTurningTheWindInTheAirPutsOutAFlapToLandOn(t *testing.T) {
	for turns, want := range map[game.Buttons]int{0: 0, game.Alt: 2 * tile} {
		w := sketch("", "<<<<<<<<<<.", "..H.", "#")
		w.hold(game.Fire, 25)
		w.hold(turns, second)
		expect(t, "level", w.level(), want)
	}
}

func TestASailCarriesTheHeroWithTheWindToEitherEnd(t *testing.T) {
	w := sketch("", "...H.", "..SSS~~~~~~.", "#")
	w.hold(0, 2*second)
	expect(t, "at the right end", w.feet.X.Int(), 9*tile+8-1)
	w.turnTheWind()
	w.hold(0, 2*second)
	expect(t, "at the left end", w.feet.X.Int(), 3*tile+8-1)
}

func TestAMooredSailWaitsToBeBoarded(t *testing.T) {
	w := sketch("", "H.", "#YYY~~~~~~.", "#")
	w.hold(0, second)
	expect(t, "moving", w.sailIsMoving(0), false)
	expect(t, "on", holdUntil[Landed](t, w, game.Fire, 2).On, "sail")
}

func TestAGateOpensInItsOwnWindClosesSlowlyAndNeverCrushes(t *testing.T) {
	w := sketch("", "...[.", "...[.", ".H.[.", "#")
	w.hold(game.Right, second)
	expect(t, "stopped at", w.feet.X.Int(), 3*tile-4)
	w.turnTheWind()
	w.hold(0, second)
	w.turnTheWind()
	w.hold(0, 3*second/2)
	w.hold(game.Right, 10)
	expect(t, "under it", tileOf(w.feet.X), 3)
	w.hold(0, 3*second)
	expect(t, "caught in it", w.inGate(), false)
	w.hold(game.Right, second/2)
	w.hold(0, second)
	w.hold(game.Left, second)
	expect(t, "shut out at", w.feet.X.Int(), 4*tile+4)
}

func TestADriftBuildsUnderTheHeroAndBlowsAwayAgain(t *testing.T) {
	w := sketch("", ".'.", ".", ".", "H(((.", "#")
	w.hold(game.Right, 20)
	w.turnTheWind()
	w.hold(0, tour2.works.driftTicks)
	expect(t, "level", w.level(), 4*tile)
	w.turnTheWind()
	w.hold(0, 3*second)
	expect(t, "level", w.level(), 0)
}

func TestAnUpdraftLiftsOnlyInItsOwnWind(t *testing.T) {
	w := sketch("", ".'.", ".", ".", ".", ".", "Hnnn.", "#")
	w.hold(game.Right, 20)
	w.hold(0, second)
	expect(t, "level", w.level(), 0)
	w.turnTheWind()
	w.hold(0, 45)
	expect(t, "lifted", w.level() > 5*tile, true)
}

func TestABalloonRisesWithTheHeroAndIsSteeredByTheWind(t *testing.T) {
	w := sketch("", "......H.", "......BB.", "#")
	w.hold(0, second)
	start := w.feet.X
	expect(t, "risen", w.level() > 3*tile, true)
	w.turnTheWind()
	w.hold(0, second)
	expect(t, "gone left", w.feet.X < start-game.Px(tile), true)
	w.hold(game.Right, 3*second)
	at, _ := w.balloonAt(0)
	expect(t, "back at its mooring", at, w.balloons[0])
}

func TestABalloonSlidesUnderRockAndBurstsOnIcicles(t *testing.T) {
	w := sketch("", "#", "........vvvv.", ".", ".", ".", "..H.", "..BB.", "#")
	holdUntil[BalloonBurst](t, w, 0, 3)
	expect(t, "it slid that far", tileOf(w.feet.X) >= 7, true)
	w.hold(0, second)
	expect(t, "level", w.level(), 0)
}

func TestAGalePushesOnTheGroundButNotInTheLeeOfATree(t *testing.T) {
	w := sketch("gale 70", ".....T.H.", "#")
	w.hold(0, second)
	expect(t, "in the lee", w.feet, w.start)
	w.turnTheWind()
	w.hold(0, 2*second)
	expect(t, "blown as far as the tree", tileOf(w.feet.X), 5)
}

func TestTheWindPushesAHeroOnIce(t *testing.T) {
	w := sketch("", ".H.", "i")
	w.hold(0, second)
	expect(t, "pushed", w.feet.X > w.start.X+game.Px(30), true)
}

func TestABurrRollsWithTheWindAndStopsInALee(t *testing.T) {
	w := sketch("", ".H...b...T.", "#")
	w.hold(0, 3*second)
	expect(t, "it stops at", tileOf(w.burrsAt[0]), 9)

	w = sketch("", ".H...b.", "#")
	w.turnTheWind()
	expect(t, "cause", holdUntil[game.LifeLost](t, w, 0, 2).Cause, "burr")
}

func TestWhatEndsATry(t *testing.T) {
	for cause, w := range map[string]*world{
		"fall":      sketch("", "H.", "."),
		"avalanche": sketch("avalanche 100", "H.", "#"),
		"whiteout":  sketch("whiteout 100", "H.", "#"),
		"icicle":    sketch("", "vvvvvv.", ".", "H.", "#"),
	} {
		expect(t, "cause", holdUntil[game.LifeLost](t, w, game.Fire, 4).Cause, cause)
	}
}

func TestTheNorthWindDrawsBreathAndThenTurnsTheWind(t *testing.T) {
	w := sketch("rival 120", "H.", "#")
	w.hold(0, 120-tour2.works.breathTicks)
	expect(t, "heard", gametest.Heard(w, "breath"), true)
	expect(t, "the turn", holdUntil[WindTurned](t, w, 0, 1), WindTurned{Direction: -1, ByRival: true})
}

func TestOnlyStraightDownTurnsTheWindAndOnlyOnTheMountains(t *testing.T) {
	w, old := sketch("", "H.", "#"), onStage(1)
	w.hold(game.Down|game.Right, 5)
	expect(t, "wind", w.windDirection, 1)
	for _, w := range []*world{w, old} {
		w.hold(game.Down, 5)
	}
	expect(t, "wind", w.windDirection, -1)
	expect(t, "wind in revision 1", old.windDirection, 1)
}
