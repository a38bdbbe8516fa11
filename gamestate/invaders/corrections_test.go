package invaders

import (
	"testing"

	"upright/gamestate/game"
)

func revised(t *testing.T, changes ...option) *bench { return startWith(t, &revision2, changes...) }

// clearWave kills the last invader, as the checks of the last tick might have.
func (b *bench) clearWave() *bench {
	b.keepOnly(0).strike(b.rack.x+8, b.rack.y+4)
	b.runChecks(0)
	return b
}

// ticksToPhaseA waits for a wipe to end, and for the first tick after it that draws an invader.
func (b *bench) ticksToPhaseA() int {
	b.t.Helper()
	return b.until(func() bool { return b.stage != stagePlay }) + b.until(func() bool { return b.ink(0, 48, 224, 144) > 0 && b.stage == stagePlay })
}

func TestA48TheWipeTakes13Ticks(t *testing.T) {
	for player, counter := range []int{1, 2} {
		b := revised(t, noBombs, twoPlayers).wait(130)
		b.active = player
		b.clearWave()
		want(t, "ticks to the wave", b.until(func() bool { return b.player().Level == 2 }), 48+13)
		want(t, "c, which a lone phase B has counted down", b.bombs.counter, counter)
		want(t, "the first invader waits for phase A", b.ink(24, 152, 16, 8), 0)
		want(t, "and then is drawn", b.wait(1).ink(24, 152, 16, 8) > 0, true)
	}
}

func TestA48TheLoneBMakesTheFirstBombSquiggly(t *testing.T) {
	firstBomb := func(b *bench) string {
		b.until(func() bool { return len(b.seen().Bombs) > 0 })
		return b.seen().Bombs[0].Kind
	}
	want(t, "in wave 1", firstBomb(revised(t)), "rolling")
	want(t, "in wave 2", firstBomb(revised(t).wait(130).clearWave()), "squiggly")
}

func TestA48TheWipeIsSeenToCrossTheField(t *testing.T) {
	b := revised(t, noBombs).wait(130).clearWave().wait(48 + 6)
	c := picture(b, testView())
	want(t, "the ground on the left", c.Pix[groundY*c.W+10], c.Pix[0])
	want(t, "the ground on the right", c.Pix[groundY*c.W+210] != c.Pix[0], true)
}

func TestA49Swap(t *testing.T) {
	b := revised(t, noBombs, twoPlayers).wait(130)
	want(t, "ticks to player 2", b.die().ticksToPhaseA(), 330)
	want(t, "ticks to player 1", b.die().ticksToPhaseA(), 329)
	b.player().Lives = 1
	want(t, "ticks after a farewell", b.die().ticksToPhaseA(), 514)
}

func TestA50ThePhaseAfterAKillHasTheOldPace(t *testing.T) {
	b := revised(t, noBombs).keepOnly(firstOf(9)...).wait(130)
	b.player().Score = 290
	b.shot = shot{state: shotFlying, x: b.rack.x + 8, y: b.rack.y + 4, overlapped: true}
	b.runChecks(0)
	want(t, "score", b.player().Score, 300)
	want(t, "after the kill", b.bombPace(), bombPace{speed: 4, reloadAge: 48})
	b.runChecks(0)
	want(t, "a phase later", b.bombPace(), bombPace{speed: 5, reloadAge: 16})
}

func TestA51AKillDuringALandingIsPaidToTheOtherPlayer(t *testing.T) {
	b := revised(t, noBombs, twoPlayers).wait(130)
	b.land()
	b.strike(b.rack.x+8, b.rack.y+4)
	b.until(func() bool { return b.stage == stageTurnWipe })
	want(t, "scores before the turn", b.players[0].Score+b.players[1].Score, 0)
	b.until(func() bool { return b.stage == stagePlay })
	want(t, "scores", [...]int64{b.players[0].Score, b.players[1].Score}, [...]int64{0, 10})
	want(t, "the event", b.Events()[0].Result(), game.Outcome{Player: 1, Points: 10})
	want(t, "it is paid once", b.wait(5).player().Score, 10)
}

func TestA51ASaucerThatPaysAfterTheLastKillWaitsForTheNextWave(t *testing.T) {
	b := revised(t, noBombs).wait(130)
	b.launchSaucer()
	b.hitSaucer()
	want(t, "before the wipe", b.clearWave().wait(48).player().Score, 10)
	want(t, "after it", b.wait(13).player().Score > 10, true)
}

func TestA52ATurnOnAnEmptyRackWaits47Ticks(t *testing.T) {
	b := revised(t, noBombs, twoPlayers).wait(130).clearWave().swap().swap()
	b.wait(1) // its first phase A
	want(t, "ticks to the wipe", b.until(func() bool { return b.stage == stageWaveWipe }), 47)
}

func TestA53LandedInvadersAreDrawnAsTheLastChosen(t *testing.T) {
	for rules, kind := range map[*revision]int{&revision1: 0, &revision2: 2} {
		b := startWith(t, rules, noBombs, onWave(7)).wait(3304)
		want(t, "the second of the bottom row", b.shows(masks1.invaders[kind][b.rack.frame], b.rack.x+pitch, landingY), true)
	}
}

func TestOnlyTheShieldOfRevision2IsNew(t *testing.T) {
	old, latest := start(t), revised(t)
	want(t, "the notch in revision 2", latest.lit(32+7, shieldY), false)
	want(t, "no notch in revision 1", old.lit(32+7, shieldY), true)
	want(t, "the cannon", latest.wait(130).shows(masks1.cannon, cannonMinX, cannonY), true)
}

func TestBothRevisionsRankOnOneTable(t *testing.T) {
	want(t, "table revision", latest1978.TableRevision(), rules1978.TableRevision())
}

func TestBestDoesNotWrap(t *testing.T) {
	view := testView()
	view.HighScore = 123_450
	wantText(t, picture(revised(t), view), 80, 24, "123450")
	b := revised(t, noBombs).cannonAt(16)
	b.player().Score, b.player().Lives = 10_020, 1
	wantText(t, picture(b.die(), testView()), 84, 24, "10020")
}
